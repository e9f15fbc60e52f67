//! What the editor holds: a draft, the tools that change it, and the solver's running opinion of it.

mod analysis;
mod draw;
mod export;
mod properties;
mod tools;

use macroquad::math::Rect;

pub use export::Export;
pub use properties::{Dial, Field};

use crate::draft::Draft;
use crate::grid::{Board, Pos, Value};
use crate::room::{Room, check_solution};
use crate::rules::Move;
use crate::save::{DraftFile, DraftHistoryFile, HalfTyped, Store};
use crate::sound::Effect;
use crate::ui::stack::Context;
use crate::ui::view::{Camera, Notices};
use analysis::Analysis;
use tools::{Tool, ToolState};

pub struct Editor {
    pub draft: Draft,
    pub analysis: Analysis,
    file: DraftFile,
    history_file: DraftHistoryFile,
    /// The field that is open, so that a reload keeps its text.
    pub half_typed: Option<HalfTyped>,
    pub before_resizing: Board,
    pub notices: Notices,
    sounds: Vec<Effect>,
    /// The seconds for which a code will go on waiting for the solver, before it is copied.
    pending_copy: Option<f32>,
    /// The names of rooms that were just saved without the solver's findings, for the reviewer to take.
    pub saved_early: Vec<String>,
    /// The draft holds a playtest's win that is shorter than the saved room's solution.
    has_unsaved_win: bool,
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
        let ((file, found), blank) = (DraftFile::open(store), Draft::blank().room);
        let room = found.iter().flatten().next().map_or(blank.clone(), |(room, _)| room.clone());
        let (history_file, restored, history_damage) = DraftHistoryFile::open(store, room);
        let mut editor = Editor {
            before_resizing: blank.start.clone(),
            last_saved: blank,
            draft: restored.draft,
            analysis: Analysis::new(),
            file,
            history_file,
            half_typed: restored.half_typed,
            notices: Notices::default(),
            sounds: Vec::new(),
            pending_copy: None,
            saved_early: Vec::new(),
            has_unsaved_win: false,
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
        if let Some(damage) = history_damage {
            editor.notices.say(damage);
        }
        match found {
            Ok(Some((_, name))) => {
                editor.set_origin(name.and_then(|name| Some((store.load_room(&name).ok()?, name))));
                // The file may be what has changed since, so saving over it must keep it.
                if editor.has_unsaved_design()
                    && let Some((_, text)) = &mut editor.origin
                {
                    text.clear();
                }
            }
            Ok(None) => {}
            Err(damage) => editor.notices.say(damage),
        }
        editor.cursor = editor.within(editor.cursor);
        editor.analysis.restart(&editor.draft);
        editor
    }

    /// Replaces the draft with a saved room and its file's name, or else with a blank room.
    pub fn begin(&mut self, room: Option<(Room, String)>) {
        let draft = room.as_ref().map_or_else(Draft::blank, |(room, _)| Draft::of(room.clone()));
        self.replace_draft(draft, room);
    }

    /// Whatever the old draft alone holds is kept aside first.
    pub fn replace_draft(&mut self, draft: Draft, origin: Option<(Room, String)>) {
        if self.would_lose_work()
            && let Err(why) = self.store.keep_draft_aside(&self.draft)
        {
            return self.notices.say(say!("editor-draft-stays", cause = why.to_string()));
        }
        (self.draft, self.tool_state, self.pending_copy) = (draft, ToolState::None, None);
        self.set_origin(origin);
        self.changed();
    }

    /// Whether the draft holds anything that is not in My rooms, even if that is undone for now.
    pub fn would_lose_work(&self) -> bool {
        self.has_unsaved_work() || self.draft.can_redo()
    }

    pub fn is_of_saved_room(&self) -> bool {
        self.origin.is_some()
    }

    pub fn set_half_typed(&mut self, half_typed: Option<HalfTyped>) {
        if std::mem::replace(&mut self.half_typed, half_typed) != self.half_typed {
            self.history_file.writer.note_change();
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.has_unsaved_win || self.has_unsaved_design()
    }

    fn has_unsaved_design(&self) -> bool {
        design(&self.draft.room) != design(&self.last_saved)
    }

    pub fn is_draft_of(&self, name: &str) -> bool {
        self.origin.as_ref().is_some_and(|(it, _)| it == name)
    }

    /// The room with its best known solution. If it cannot be played, the player is told why.
    pub fn playable(&mut self) -> Option<Room> {
        self.end_gesture();
        if let Some(lack) = self.draft.lack() {
            self.notices.say(say!("editor-needs-first", lack));
            return None;
        }
        let unreviewed = || {
            let solution = self.draft.winning_run().and(self.draft.room.solution.clone());
            Room { best_known: solution.is_some(), solution, ..self.draft.room.clone() }
        };
        Some(self.analysis.review.as_ref().map_or_else(unreviewed, |it| it.room.clone()))
    }

    /// Takes a playtest's win. A room that is saved as it stands gains it at once, if it is the shorter.
    pub fn offer_run(&mut self, moves: Vec<Move>) {
        let before = self.draft.room.solution.clone();
        self.draft.offer_run(moves);
        if self.draft.room.solution != before {
            self.changed();
        }
        self.compare_wins();
        if self.has_unsaved_win {
            self.save(false);
        }
    }

    fn compare_wins(&mut self) {
        let saved = || check_solution(&self.last_saved).map_or(usize::MAX, |it| it.moves.len());
        self.has_unsaved_win = self.origin.is_some()
            && !self.has_unsaved_design()
            && self.draft.winning_run().is_some_and(|length| length < saved());
    }

    /// Is called when the saved room that this is a draft of has been removed.
    pub fn forget_origin(&mut self) {
        self.set_origin(None);
        self.file.writer.note_change();
    }

    pub fn update(&mut self, seconds: f32, cx: &mut Context) {
        self.notices.update(seconds);
        self.file.update(&self.draft.room, self.origin.as_ref().map(|(name, _)| &**name), seconds);
        self.history_file.update(&self.draft, &self.half_typed, seconds);
        if self.analysis.update() {
            cx.wake();
        }
        self.update_export(seconds, cx);
        cx.sounds.append(&mut self.sounds);
    }

    pub fn flush(&mut self) {
        self.file.flush(&self.draft.room, self.origin.as_ref().map(|(name, _)| &**name));
        self.history_file.flush(&self.draft, &self.half_typed);
    }

    pub fn save_failure(&self) -> Option<String> {
        self.file.writer.failure().or(self.history_file.writer.failure()).map(String::from)
    }

    fn set_origin(&mut self, room: Option<(Room, String)>) {
        self.origin = room.as_ref().map(|(room, name)| (name.clone(), room.to_text()));
        self.last_saved = room.map_or_else(|| Draft::blank().room, |(room, _)| room);
        self.compare_wins();
    }

    fn note_change(&mut self) {
        self.file.writer.note_change();
        self.history_file.writer.note_change();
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
        self.note_change();
    }

    fn within(&self, pos: Pos) -> Pos {
        let area = self.draft.room.start.area();
        Pos::new(pos.x.clamp(0, area.width - 1), pos.y.clamp(0, area.height - 1))
    }
}

/// What a room's author decides. The rest is worked out afresh for each save.
fn design(room: &Room) -> impl PartialEq {
    let Room { title, author, hints, push_limit, allow, kin, exit, start, .. } = room;
    (title, author, hints, push_limit, allow, kin, exit, start)
}
