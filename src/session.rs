//! An adventure that is being played: the pure game, with its workers, clock and autosave.

use crate::game::{Adventure, Command, Denial, Event, Events, HostileClock};
use crate::grid::Playfield;
use crate::save::Autosave;
use crate::search::pack::{self, Plan};
use crate::worker::{Planner, Streamer, WildRoomGenerator};

pub struct Session {
    adventure: Adventure,
    /// `None` for a game that is only for show.
    autosave: Option<Autosave>,
    streamer: Streamer,
    planner: Planner,
    wild_rooms: WildRoomGenerator,
    clock: HostileClock,
    /// The player waits on a wild portal for its room.
    is_awaiting_room: bool,
}

impl Session {
    pub fn new(adventure: Adventure, autosave: impl Into<Option<Autosave>>) -> Session {
        let autosave = autosave.into();
        let streamer = Streamer::new(&adventure.overworld.world);
        let (planner, wild_rooms, clock) =
            (Planner::new(pack::plan), WildRoomGenerator::new(), HostileClock::default());
        Session {
            adventure,
            autosave,
            streamer,
            planner,
            wild_rooms,
            clock,
            is_awaiting_room: false,
        }
    }

    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.as_ref()?.writer.failure()
    }

    /// What the overworld's hostiles mean to do next.
    pub fn plan(&self) -> &Plan {
        self.planner.plan()
    }

    pub fn is_awaiting_room(&self) -> bool {
        self.is_awaiting_room
    }

    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        let events = self.adventure.apply(command)?;
        self.autosave.iter_mut().for_each(Autosave::note_change);
        if !events.is_empty() {
            self.is_awaiting_room = events.contains(&Event::AwaitingRoom);
        }
        if matches!(command, Command::Undo | Command::Redo | Command::Revert | Command::Travel(_)) {
            self.planner.forget();
        }
        if self.adventure.progress.relaxed
            && matches!(command, Command::Move(_) | Command::Repeat(_))
        {
            self.clock.owe_beat();
        }
        Ok(events)
    }

    /// Streams and saves. Call it every frame, paused or not. It never waits.
    pub fn update_always(&mut self, seconds: f32) {
        let world = &mut self.adventure.overworld.world;
        self.streamer.update(world, world.player_pos());
        self.wild_rooms.update(&self.adventure);
        self.autosave.iter_mut().for_each(|it| it.update(&mut self.adventure, seconds));
    }

    /// Lets time pass in the game. It never waits.
    pub fn update_unpaused(&mut self, seconds: f32) -> Events {
        self.adventure.progress.stats.milliseconds += (seconds * 1000.0).round() as u64;
        let awaited = self.adventure.portal_underfoot().filter(|_| self.is_awaiting_room);
        if awaited.is_some_and(|portal| self.wild_rooms.has_failed(portal)) {
            self.is_awaiting_room = false;
        }
        match awaited.and_then(|portal| self.wild_rooms.room_for(portal)) {
            Some(room) => self.apply(&Command::EnterWild(room)).unwrap_or_default(),
            None => self.run_hostiles(seconds),
        }
    }

    /// A beat is put off until a plan is there.
    fn run_hostiles(&mut self, seconds: f32) -> Events {
        let (overworld, is_relaxed) = (&self.adventure.overworld, self.adventure.progress.relaxed);
        if !overworld.hostiles_may_move() {
            self.clock = HostileClock::default();
        } else if !is_relaxed {
            self.clock.pass_time(seconds);
        }
        // On the clock, a plan that is a move old will do, or a player who kept moving would never
        // be chased. Relaxed hostiles can wait for one that fits.
        let has_plan =
            self.planner.is_current(overworld) || (!is_relaxed && self.planner.has_plan());
        let mut events = Vec::new();
        if self.clock.is_due() && has_plan {
            self.clock.take_beat();
            if !self.planner.plan().intents.is_empty() {
                let command = Command::Hostiles(self.planner.take_intents());
                events = self.apply(&command).unwrap_or_default();
            }
        }
        // Last, so that a step is always drawn before it is taken.
        self.planner.update(&self.adventure.overworld);
        events
    }

    pub fn flush(&mut self) {
        self.autosave.iter_mut().for_each(|it| it.flush(&mut self.adventure));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Portal;
    use crate::grid::{Area, Grid, Pos};

    use crate::search::generate::generate;
    use crate::slices::Finish;
    use crate::testing::{adventure_on, arrive_beside, mv, with_wins};

    fn session(adventure: Adventure) -> Session {
        Session::new(adventure, None)
    }

    fn chased() -> Session {
        session(adventure_on("@2 . . . . !8"))
    }

    /// Passes time once the worker has caught up, and says where the hostile then stands.
    fn hostile_after(session: &mut Session, seconds: f32) -> Option<i32> {
        loop {
            session.run_hostiles(0.0);
            if session.planner.is_current(&session.adventure.overworld) {
                break;
            }
            std::thread::yield_now();
        }
        session.run_hostiles(seconds);
        (0..7).find(|&x| session.adventure.overworld.world.cell(Pos::new(x, 0)).has_hostile())
    }

    #[test]
    fn hostiles_step_on_the_clock_and_hold_still_after_an_undo() {
        let mut session = chased();
        assert_eq!(hostile_after(&mut session, 9.0), Some(5));
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!(hostile_after(&mut session, 0.3), Some(5));
        assert_eq!(hostile_after(&mut session, 0.3), Some(4));
        assert_eq!(hostile_after(&mut session, 9.0), Some(3));
        session.apply(&Command::Undo).unwrap();
        assert_eq!(hostile_after(&mut session, 9.0), Some(5));
    }

    #[test]
    fn a_wild_portal_opens_on_the_generator_s_room_once_the_worker_has_made_it() {
        let mut adventure = with_wins(48);
        let portals = adventure.portals_in(Area::around(Pos::ORIGIN, 600));
        let wild =
            |it: Portal| Some((it.pos, it.wild_room().filter(|it| it.difficulty == 1)?.seed));
        let (pos, seed) = portals.filter_map(wild).next().unwrap();
        arrive_beside(&mut adventure, pos, 2);
        let mut session = session(adventure);
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert!(session.is_awaiting_room());
        while !session.update_unpaused(0.0).contains(&Event::Entered) {
            session.update_always(0.0);
            std::thread::yield_now();
        }
        assert_eq!(**session.adventure.attempt().unwrap().room(), generate(seed, 1).finish());
        assert!(!session.is_awaiting_room());
    }

    #[test]
    fn a_plan_that_panics_is_reported_and_the_chase_goes_on() {
        let mut session = chased();
        session.planner = Planner::new(|land| async move {
            assert_ne!(land.player_pos().x, 1, "bad plan");
            pack::plan(land).await
        });
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!(hostile_after(&mut session, 9.0), Some(5));
        assert!(crate::worker::executor::take_crash().unwrap().contains("bad plan"));
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!(hostile_after(&mut session, 9.0), Some(4));
    }

    #[test]
    fn relaxed_hostiles_move_only_when_the_player_does() {
        let mut session = chased();
        session.apply(&Command::ToggleRelaxed).unwrap();
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!(hostile_after(&mut session, 0.0), Some(4));
        assert_eq!(hostile_after(&mut session, 9.0), Some(4));
    }
}
