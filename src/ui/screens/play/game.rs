//! What is being played: the adventure, or one room on its own.

use std::sync::Arc;

use crate::game::places::Visit;
use crate::game::{
    Adventure, Attempt, Command, Denial, Events, Mode, RoomRecord, Setback, WorldRules, ZoneView,
};
use crate::grid::Playfield;
use crate::room::{Illegal, Room, Status};
use crate::rules::{Move, Step};
use crate::session::Session;
use crate::words::Message;
use crate::world::drawn::DrawnLand;

pub enum Game {
    Adventure(Box<Session>),
    Room(Box<Attempt>, Mode),
}

impl Game {
    pub fn session(&self) -> Option<&Session> {
        match self {
            Game::Adventure(session) => Some(session),
            Game::Room(..) => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Game::Adventure(session) => Some(session),
            Game::Room(..) => None,
        }
    }

    pub fn adventure(&self) -> Option<&Adventure> {
        self.session().map(Session::adventure)
    }

    /// The room that the player is in.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Game::Adventure(session) => session.adventure().attempt(),
            Game::Room(attempt, _) => Some(attempt),
        }
    }

    /// The unsolved place that the player is in.
    pub fn visit(&self) -> Option<&Visit> {
        self.adventure()?.visit()
    }

    /// The room or the unsolved place that the player is in.
    pub fn puzzle(&self) -> Option<&Attempt> {
        self.attempt().or(self.visit().map(|visit| &visit.attempt))
    }

    /// The zone that the player stands in, as a room.
    pub fn zone(&self) -> Option<&ZoneView> {
        self.adventure()?.zone_view()
    }

    /// The room, place or zone whose kin and hostiles answer the player, and that help is for.
    pub fn rules_here(&self) -> Option<&Room> {
        self.puzzle().map(Attempt::room).or(self.zone().map(|it| &it.room)).map(|it| &**it)
    }

    pub fn hunt(&self) -> Option<&DrawnLand> {
        self.adventure()?.hunt()
    }

    pub fn has_help(&self) -> bool {
        self.rules_here().is_some() || self.hunt().is_some()
    }

    /// Those of the room, the place, the zone or the hunt.
    pub fn hints(&self) -> &[String] {
        let of_hunt = self.hunt().map(|it| &it.hints);
        self.puzzle_file().map(|it| &it.hints).or(of_hunt).map_or(&[], |it| it)
    }

    /// That as its file has it, which is what its solution is for.
    pub fn puzzle_file(&self) -> Option<&Arc<Room>> {
        let of_place = self.visit().map(|visit| &visit.entry.room);
        self.attempt().map(Attempt::room).or(of_place).or(self.zone().map(|it| &it.room))
    }

    /// The key by which a message chooses between its wordings.
    pub fn puzzle_noun(&self) -> &'static str {
        match (self.visit(), self.zone()) {
            (Some(_), _) => "place",
            (_, Some(_)) => "zone",
            _ => "room",
        }
    }

    /// Whether this is an adventure in a world that has this rule.
    pub fn world_has(&self, rule: fn(&WorldRules) -> bool) -> bool {
        self.adventure().is_some_and(|adventure| rule(adventure.rules()))
    }

    pub fn is_waiting_for_hostiles(&self) -> bool {
        self.session().is_some_and(Session::is_waiting_for_hostiles)
    }

    pub fn playfield(&self) -> &dyn Playfield {
        match self {
            Game::Adventure(session) => session.adventure().playfield(),
            Game::Room(attempt, _) => &attempt.state().board,
        }
    }

    pub fn chosen_mode(&self) -> Mode {
        match self {
            Game::Adventure(session) => session.adventure().progress().mode,
            Game::Room(_, mode) => *mode,
        }
    }

    /// The mode in force, which a room may overrule.
    pub fn mode(&self) -> Mode {
        match self {
            Game::Adventure(session) => session.adventure().mode(),
            Game::Room(attempt, mode) => attempt.mode(*mode),
        }
    }

    /// What the player's move would do.
    pub fn resolve(&self, mv: Move) -> Result<Step, Illegal> {
        match self {
            Game::Adventure(session) => session.adventure().resolve(mv),
            Game::Room(attempt, _) => attempt.state().resolve(attempt.room(), mv),
        }
    }

    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        match (self, command) {
            (Game::Adventure(session), _) => session.apply(command),
            (Game::Room(_, mode), Command::ToggleMode) => {
                *mode = mode.toggled();
                Ok(Vec::new())
            }
            (Game::Room(attempt, mode), _) => attempt.apply(command, *mode),
        }
    }

    /// The player's record in the room or place that it is in. A room on its own has none.
    pub fn record(&self) -> Option<&RoomRecord> {
        let adventure = self.adventure()?;
        Some(adventure.record(adventure.puzzle_id()?))
    }

    /// What this room's solution would cost; `None` if it is free or already bought.
    pub fn solution_price(&self) -> Option<i64> {
        self.record()?.solution_price(self.puzzle()?.room())
    }

    /// Whether the player stands in a won room. The adventure leaves a room as soon as it is won.
    pub fn is_won(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.state().status == Status::Won)
    }

    /// What the next undo would take back, if that is a restart or its like.
    pub fn last_setback(&self) -> Option<Setback> {
        match self.attempt() {
            Some(attempt) => attempt.has_just_returned().then_some(Setback::Restart),
            None => self.adventure()?.overworld().last_setback(),
        }
    }

    /// Whether the move can be made, and leaves the player unconsumed.
    pub fn is_safe(&self, mv: Move) -> bool {
        let is_fatal = match self {
            Game::Adventure(session) => session.adventure().is_fatal(mv),
            Game::Room(attempt, _) => attempt.is_fatal(mv),
        };
        self.resolve(mv).is_ok() && !is_fatal
    }

    pub fn progress_in_words(&self) -> Option<String> {
        Some(say!("play-tab-rooms", summary = self.adventure()?.rooms_summary()))
    }

    pub fn is_consumed(&self) -> bool {
        self.playfield().player_value().is_none()
    }

    pub fn flush(&mut self) {
        if let Some(session) = self.session_mut() {
            session.flush();
        }
    }

    pub fn save_failure(&self) -> Option<&Message> {
        self.session()?.save_failure()
    }
}
