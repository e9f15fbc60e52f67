//! What the editor holds: a draft, the tools that change it, and the solver's running opinion of it.

mod analysis;
mod draw;
mod properties;
mod tools;

use macroquad::math::Rect;

pub use properties::{Dial, Field};

use super::share::share;
use crate::draft::Draft;
use crate::grid::{Pos, Value};
use crate::room::Room;
use crate::rules::Move;
use crate::save::{DraftFile, Store};
use crate::sound::Effect;
use crate::ui::stack::Context;
use crate::ui::view::{Camera, Notices};
use analysis::Analysis;
use tools::{Tool, ToolState};

/// Seconds that an export waits for the solver to find the draft's solution.
const SOLVER_WAIT: f32 = 8.0;

#[derive(Clone, Copy)]
pub enum Export {
    Save,
    CopyCode,
}

pub struct Editor {
    pub draft: Draft,
    pub analysis: Analysis,
    pub file: DraftFile,
    pub notices: Notices,
    sounds: Vec<Effect>,
    /// An export that waits for the solver, and the seconds for which it will go on waiting.
    pending_export: Option<(Export, f32)>,
    /// The name of the saved room that this is a draft of, and the text that it last had.
    origin: Option<(String, String)>,
    /// The room as it was last opened or saved.
    last_saved: Room,
    store: Store,
    cursor: Pos,
    /// The pointer is outside the board, so the wheel changes the brush's value and not a piece's.
    is_off_board: bool,
    /// An index into the palette.
    brush: usize,
    value: Value,
    tool: Tool,
    tool_state: ToolState,
    pub camera: Camera,
    /// The part of the screen in which the board is drawn.
    view: Rect,
}

impl Editor {
    /// Opens the draft that was left last time, if there is one.
    pub fn open(store: &Store) -> Editor {
        let ((file, found), blank) = (DraftFile::open(store), Draft::blank());
        let mut editor = Editor {
            last_saved: blank.room.clone(),
            draft: blank,
            analysis: Analysis::new(),
            file,
            notices: Notices::default(),
            sounds: Vec::new(),
            pending_export: None,
            origin: None,
            store: store.clone(),
            cursor: Pos::new(2, 2),
            is_off_board: false,
            brush: 0,
            value: Value::TWO,
            tool: Tool::Paint,
            tool_state: ToolState::None,
            camera: Camera::at(Default::default(), 1.0),
            view: Rect::default(),
        };
        match found {
            Ok(Some((room, name))) => {
                editor.load(name.and_then(|name| Some((store.load_room(&name).ok()?, name))));
                editor.draft = Draft::of(room);
                // The file may be what has changed since, so saving over it must keep it.
                if editor.has_unsaved_work()
                    && let Some((_, text)) = &mut editor.origin
                {
                    text.clear();
                }
            }
            Ok(None) => {}
            Err(damage) => editor.notices.say(damage),
        }
        editor.analysis.restart(&editor.draft);
        editor
    }

    /// Replaces the draft with a saved room and its file's name, or else with a blank room.
    pub fn begin(&mut self, room: Option<(Room, String)>) {
        self.pending_export = None;
        self.load(room);
        self.changed();
    }

    pub fn has_unsaved_work(&self) -> bool {
        // The rest is worked out afresh for each save.
        let design = |it: &Room| {
            (
                it.title.clone(),
                it.author.clone(),
                it.hints.clone(),
                it.push_limit,
                it.allow.clone(),
                it.exit,
            )
        };
        design(&self.draft.room) != design(&self.last_saved)
            || self.draft.room.start != self.last_saved.start
    }

    pub fn is_draft_of(&self, name: &str) -> bool {
        self.origin.as_ref().is_some_and(|(it, _)| it == name)
    }

    /// The room with its best known solution. If it cannot be played, the player is told why.
    pub fn playable(&mut self) -> Option<Room> {
        self.end_gesture();
        if let Some(lack) = self.draft.lack() {
            self.notices.say(format!("The room needs {lack} first"));
            return None;
        }
        let unreviewed = || {
            let solution = self.draft.winning_run().and(self.draft.room.solution.clone());
            Room { best_known: solution.is_some(), solution, ..self.draft.room.clone() }
        };
        Some(self.analysis.review.as_ref().map_or_else(unreviewed, |it| it.room.clone()))
    }

    pub fn offer_run(&mut self, moves: Vec<Move>) {
        let before = self.draft.room.solution.clone();
        self.draft.offer_run(moves);
        if self.draft.room.solution != before {
            self.changed();
        }
    }

    /// It happens once the solver has finished, so that the room includes its solution.
    pub fn export(&mut self, export: Export) {
        self.pending_export = Some((export, SOLVER_WAIT));
    }

    fn save(&mut self, room: &Room) {
        match self
            .store
            .save_room(room, self.origin.as_ref().map(|(name, text)| (&**name, &**text)))
        {
            Ok(name) => {
                (self.origin, self.last_saved) =
                    (Some((name, room.to_text())), self.draft.room.clone());
                self.file.note_change();
                self.sounds.push(Effect::Savepoint);
            }
            Err(why) => self.notices.say(format!("The room was not saved: {why}")),
        }
    }

    /// Is called when the saved room that this is a draft of has been removed.
    pub fn forget_origin(&mut self) {
        self.origin = None;
        self.file.note_change();
    }

    pub fn update(&mut self, seconds: f32, cx: &mut Context) {
        self.notices.update(seconds);
        self.file.update(&self.draft.room, self.origin.as_ref().map(|(name, _)| &**name), seconds);
        if self.analysis.update() {
            cx.wake();
        }
        self.update_export(seconds, cx);
        cx.sounds.append(&mut self.sounds);
    }

    pub fn flush(&mut self) {
        self.file.flush(&self.draft.room, self.origin.as_ref().map(|(name, _)| &**name));
    }

    fn update_export(&mut self, seconds: f32, cx: &mut Context) {
        let Some((export, seconds_left)) = self.pending_export.take() else { return };
        if self.analysis.is_reviewing() && seconds_left > 0.0 {
            self.pending_export = Some((export, seconds_left - seconds));
            return self.notices.say("Waiting for the solver");
        }
        self.notices.clear_toast();
        match (self.playable(), export) {
            (Some(room), Export::Save) => self.save(&room),
            (Some(room), Export::CopyCode) => self.notices.say(share(&room, cx)),
            (None, _) => {}
        }
    }

    fn load(&mut self, room: Option<(Room, String)>) {
        self.origin = room.as_ref().map(|(room, name)| (name.clone(), room.to_text()));
        self.draft = room.map_or_else(Draft::blank, |(room, _)| Draft::of(room));
        (self.last_saved, self.tool_state) = (self.draft.room.clone(), ToolState::None);
    }

    /// Ends an edit: one step of undo.
    fn commit(&mut self) {
        if self.draft.commit() {
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.cursor = self.within(self.cursor);
        self.analysis.restart(&self.draft);
        self.file.note_change();
    }

    fn within(&self, pos: Pos) -> Pos {
        let area = self.draft.room.start.area();
        Pos::new(pos.x.clamp(0, area.width - 1), pos.y.clamp(0, area.height - 1))
    }
}
