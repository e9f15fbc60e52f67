//! An adventure that is being played: the pure game, with its workers, clock and autosave.

use crate::game::{Adventure, Command, Denial, Event, Events, HostileClock};
use crate::grid::Playfield;
use crate::hunt::{self, Plan};
use crate::save::Autosave;
use crate::words::Message;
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
        let streamer = Streamer::new(adventure.world());
        let (planner, wild_rooms, clock) =
            (Planner::new(hunt::plan), WildRoomGenerator::new(), HostileClock::default());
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

    pub fn save_failure(&self) -> Option<&Message> {
        self.autosave.as_ref()?.writer.failure()
    }

    /// What the overworld's hostiles mean to do next.
    pub fn plan(&self) -> &Plan {
        self.planner.plan()
    }

    pub fn is_awaiting_room(&self) -> bool {
        self.is_awaiting_room
    }

    /// Whether the hostiles are still planning their answer to the last move. A caller that must not
    /// wait holds its next command back until they have taken it.
    pub fn is_waiting_for_hostiles(&self) -> bool {
        self.adventure.overworld().owes_hostile_step()
    }

    /// Whether a worker has yet to give something that the player will see or must wait for.
    pub fn is_thinking(&self) -> bool {
        self.is_awaiting_room
            || self.is_waiting_for_hostiles()
            || !self.planner.is_current(self.adventure.overworld())
    }

    /// The same commands give the same game at any pace: a step that is owed is taken first.
    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        self.finish_hostile_step();
        let events = self.apply_now(command)?;
        if self.is_waiting_for_hostiles() {
            self.planner.update(self.adventure.overworld());
        }
        Ok(events)
    }

    fn apply_now(&mut self, command: &Command) -> Result<Events, Denial> {
        let events = self.adventure.apply(command)?;
        if let Some(autosave) = &mut self.autosave {
            autosave.writer.note_change();
        }
        if !events.is_empty() {
            self.is_awaiting_room = events.contains(&Event::AwaitingRoom);
        }
        // An old plan is no guide once the player has jumped.
        if matches!(
            command,
            Command::Undo
                | Command::Redo
                | Command::Revert
                | Command::Restart
                | Command::Travel(_)
                | Command::TakeValue(_)
                | Command::Leave
        ) {
            self.planner.forget();
        }
        Ok(events)
    }

    /// Stops the hostiles' clock until the player's next move.
    pub fn hold_hostiles(&mut self) {
        self.finish_hostile_step();
        self.adventure.hold_hostiles();
    }

    /// Streams and saves. Call it every frame, paused or not. It never waits.
    pub fn update_always(&mut self, seconds: f32) {
        let player = self.adventure.world().player_pos();
        self.streamer.update(self.adventure.chunks_mut(), player);
        self.wild_rooms.update(&self.adventure);
        // A save of half a turn would lose the hostiles' step.
        let is_waiting = self.is_waiting_for_hostiles();
        if let Some(autosave) = self.autosave.as_mut().filter(|_| !is_waiting) {
            autosave.update(&mut self.adventure, seconds);
        }
    }

    /// Lets time pass in the game. It never waits.
    pub fn update_unpaused(&mut self, seconds: f32) -> Events {
        self.adventure.count_time(seconds);
        let awaited = self.adventure.portal_underfoot().filter(|_| self.is_awaiting_room);
        if awaited.is_some_and(|portal| self.wild_rooms.has_failed(portal)) {
            self.is_awaiting_room = false;
        }
        match awaited.and_then(|portal| self.wild_rooms.room_for(portal)) {
            Some(room) => self.apply(&Command::EnterWild(room)).unwrap_or_default(),
            None => self.run_hostiles(seconds),
        }
    }

    /// Takes the step that is owed, if its plan has arrived. It never waits.
    pub fn poll_hostile_step(&mut self) -> Events {
        self.planner.update(self.adventure.overworld());
        let is_ready =
            self.is_waiting_for_hostiles() && self.planner.is_current(self.adventure.overworld());
        let events = if is_ready { self.step_hostiles() } else { Vec::new() };
        // A player who keeps moving leaves no other moment between turns.
        if let Some(autosave) = self.autosave.as_mut().filter(|_| is_ready) {
            autosave.update(&mut self.adventure, 0.0);
        }
        events
    }

    fn run_hostiles(&mut self, seconds: f32) -> Events {
        let mut events = self.poll_hostile_step();
        self.clock.pass_time(seconds, self.adventure.hostile_clock_runs());
        // On the clock, a plan that is a move old will do, or a player who kept moving would never
        // be chased.
        let is_ready = self.planner.has_plan() && !self.is_waiting_for_hostiles();
        if is_ready && self.clock.strikes() && !self.planner.plan().intents.is_empty() {
            events.extend(self.step_hostiles());
        }
        events
    }

    fn step_hostiles(&mut self) -> Events {
        let command = Command::Hostiles(self.planner.take_intents());
        self.apply_now(&command).unwrap_or_default()
    }

    /// Plans on this thread, and so may take a few milliseconds.
    fn finish_hostile_step(&mut self) {
        if self.is_waiting_for_hostiles() {
            self.planner.forget();
            _ = self.apply_now(&self.adventure.hostile_step());
        }
    }

    pub fn flush(&mut self) {
        self.finish_hostile_step();
        if let Some(autosave) = &mut self.autosave {
            autosave.flush(&mut self.adventure);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Portal;
    use crate::generator::generate;
    use crate::grid::{Area, Grid, Pos};
    use crate::slices::Finish;
    use crate::testing::{
        adventure_on, arrive_beside, mv, random_move, rng, wait_until, with_wins,
    };

    fn session(adventure: Adventure) -> Session {
        Session::new(adventure, None)
    }

    fn chased() -> Session {
        session(adventure_on("@2 . . . . !8"))
    }

    /// Passes time once the worker has caught up, and says where the hostile then stands.
    fn hostile_after(session: &mut Session, seconds: f32) -> Option<i32> {
        wait_until(|| {
            session.run_hostiles(0.0);
            session.planner.is_current(session.adventure.overworld())
        });
        session.run_hostiles(seconds);
        (0..7).find(|&x| session.adventure.world().cell(Pos::new(x, 0)).has_hostile())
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
        wait_until(|| {
            session.update_always(0.0);
            session.update_unpaused(0.0).contains(&Event::Entered)
        });
        assert_eq!(**session.adventure.attempt().unwrap().room(), generate(seed, 1).finish());
        assert!(!session.is_awaiting_room());
    }

    #[test]
    fn a_plan_that_panics_is_reported_and_the_chase_goes_on() {
        let mut session = chased();
        session.planner = Planner::new(|land| async move {
            assert_ne!(land.player_pos().x, 1, "bad plan");
            hunt::plan(land).await
        });
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!(hostile_after(&mut session, 9.0), Some(5));
        assert!(crate::worker::executor::take_crash().unwrap().contains("bad plan"));
        session.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!(hostile_after(&mut session, 9.0), Some(4));
    }

    #[test]
    fn the_same_moves_give_the_same_game_at_any_pace_in_both_worlds() {
        let open_country = || {
            let mut adventure = adventure_on("@2 . . . . !32\n. . . . . .\n. . . . !-64 .");
            adventure.apply(&Command::ToggleRelaxed).unwrap();
            adventure
        };
        let journey = || {
            let mut adventure = crate::testing::journey(1);
            let terrain = adventure.terrain().clone();
            let guarded =
                terrain.sites().iter().find(|it| it.key_source.manhattan(it.door) > 28).unwrap();
            adventure
                .overworld_mut()
                .teleport(
                    guarded.doorstep().steps(guarded.placement.forward, -3),
                    crate::grid::Value::clamped(12),
                )
                .unwrap();
            adventure
        };
        for start in [open_country, journey] {
            let play = |is_patient: bool| {
                let (mut session, mut rng, mut steps) = (session(start()), rng(1), 0);
                for _ in 0..40 {
                    _ = session.apply(&Command::Move(random_move(&mut rng)));
                    steps += u32::from(session.is_waiting_for_hostiles());
                    wait_until(|| {
                        session.update_unpaused(if is_patient { 2.0 } else { 0.0 });
                        !is_patient || !session.is_waiting_for_hostiles()
                    });
                }
                session.flush();
                assert!(steps > 5, "the hostiles answered only {steps} moves");
                session.adventure.hash()
            };
            assert_eq!(play(true), play(false));
        }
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
