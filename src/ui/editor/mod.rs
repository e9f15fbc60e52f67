//! The room editor: a draft, the tools that change it, and the solver's running opinion of it.

mod critic;
mod draw;
mod pages;
mod tools;

use macroquad::math::Rect;

pub use pages::{Dial, Field, Page};

use super::play::Notices;
use super::view::Camera;
use crate::draft::Draft;
use crate::grid::{Pos, Value};
use crate::room::Room;
use crate::rules::Move;
use crate::save::{DraftFile, Store};
use crate::sound::Effect;
use critic::Critic;
use tools::{Grip, Tool};

pub struct Editor {
    pub(super) draft: Draft,
    pub(super) critic: Critic,
    pub file: DraftFile,
    pub notices: Notices,
    pub sounds: Vec<Effect>,
    /// What is being typed on a [`Page::Type`].
    pub typing: String,
    /// The file on the shelf that this is a draft of, and the text that it was last known to have.
    origin: Option<(String, String)>,
    /// The room as it was last opened or saved.
    kept: Room,
    store: Store,
    cursor: Pos,
    /// The pointer has left the board for the palette, so the wheel is the brush's.
    is_aside: bool,
    /// A place in the palette.
    brush: usize,
    value: Value,
    tool: Tool,
    grip: Grip,
    pub(super) camera: Camera,
    /// The part of the screen that is the board's.
    view: Rect,
}

impl Editor {
    /// On the draft that was left last time, if there is one.
    pub fn open(store: &Store) -> Editor {
        let ((file, found), blank) = (DraftFile::open(store), Draft::blank());
        let mut editor = Editor {
            kept: blank.room.clone(),
            draft: blank,
            critic: Critic::new(),
            file,
            notices: Notices::default(),
            sounds: Vec::new(),
            typing: String::new(),
            origin: None,
            store: store.clone(),
            cursor: Pos::new(2, 2),
            is_aside: false,
            brush: 0,
            value: Value::TWO,
            tool: Tool::Paint,
            grip: Grip::None,
            camera: Camera::at(Default::default(), 1.0),
            view: Rect::default(),
        };
        match found {
            Ok(Some((room, name))) => {
                editor.load(name.and_then(|name| Some((store.load_room(&name).ok()?, name))));
                editor.draft = Draft::of(room);
                // The file may be what has changed since, so saving over it must keep it.
                if editor.has_unsaved_work() {
                    editor.origin.iter_mut().for_each(|(_, known)| known.clear());
                }
            }
            Ok(None) => {}
            Err(damage) => editor.notices.say(damage),
        }
        editor.critic.consider(&editor.draft);
        editor
    }

    /// Drops the draft for a room from the shelf, with its file's name, or else for a blank one.
    pub fn begin(&mut self, room: Option<(Room, String)>) {
        self.load(room);
        self.changed();
    }

    pub fn has_unsaved_work(&self) -> bool {
        // The rest is worked out afresh for each save.
        let design = |it: &Room| {
            (
                it.title.clone(),
                it.author.clone(),
                it.hint.clone(),
                it.push_limit,
                it.allow.clone(),
                it.exit,
            )
        };
        design(&self.draft.room) != design(&self.kept) || self.draft.room.start != self.kept.start
    }

    pub fn is_of(&self, name: &str) -> bool {
        self.origin.as_ref().is_some_and(|(it, _)| it == name)
    }

    /// With the best solution known so far. If it cannot be played, the player is told what it lacks.
    pub fn playable(&mut self) -> Option<Room> {
        self.let_go();
        if let Some(lack) = self.draft.lack() {
            self.notices.say(format!("The room needs {lack} first"));
            return None;
        }
        let unreviewed = || {
            let solution = self.draft.winning_run().and(self.draft.room.solution.clone());
            Room { best_known: solution.is_some(), solution, ..self.draft.room.clone() }
        };
        Some(self.critic.review.as_ref().map_or_else(unreviewed, |it| it.room.clone()))
    }

    pub fn offer_run(&mut self, moves: Vec<Move>) {
        let before = self.draft.room.solution.clone();
        self.draft.offer_run(moves);
        if self.draft.room.solution != before {
            self.changed();
        }
    }

    pub fn save(&mut self, room: &Room) {
        match self
            .store
            .save_room(room, self.origin.as_ref().map(|(name, text)| (&**name, &**text)))
        {
            Ok(name) => {
                (self.origin, self.kept) = (Some((name, room.to_text())), self.draft.room.clone());
                self.file.note_change();
                self.sounds.push(Effect::Savepoint);
            }
            Err(why) => self.notices.say(format!("The room was not saved: {why}")),
        }
    }

    /// Its file has left the shelf.
    pub fn orphan(&mut self) {
        self.origin = None;
        self.file.note_change();
    }

    /// Returns whether the solver is still at work, or had news.
    pub fn update(&mut self, seconds: f32) -> bool {
        self.notices.update(seconds);
        self.file.update(&self.draft.room, self.origin.as_ref().map(|(name, _)| &**name), seconds);
        self.critic.update()
    }

    pub fn flush(&mut self) {
        self.file.flush(&self.draft.room, self.origin.as_ref().map(|(name, _)| &**name));
    }

    fn load(&mut self, room: Option<(Room, String)>) {
        self.origin = room.as_ref().map(|(room, name)| (name.clone(), room.to_text()));
        self.draft = room.map_or_else(Draft::blank, |(room, _)| Draft::of(room));
        (self.kept, self.grip) = (self.draft.room.clone(), Grip::None);
    }

    /// Ends an edit: one step of undo.
    fn commit(&mut self) {
        if self.draft.commit() {
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.cursor = self.within(self.cursor);
        self.critic.consider(&self.draft);
        self.file.note_change();
    }

    fn within(&self, pos: Pos) -> Pos {
        let area = self.draft.room.start.area();
        Pos::new(pos.x.clamp(0, area.width - 1), pos.y.clamp(0, area.height - 1))
    }
}
