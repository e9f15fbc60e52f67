//! Commands in the open: the player's moves, the hostiles' steps, travel and recall.

use super::Adventure;
use crate::game::{Command, Denial, Event, Events, HostilePace, TravelValue};
use crate::grid::{Piece, Playfield, Pos, Value};
use crate::room::Illegal;
use crate::rules::{Move, Step};

impl Adventure {
    /// Whether the overworld's hostiles take a step for each move of the player.
    pub fn hostiles_answer_moves(&self) -> bool {
        self.rules.hostiles == HostilePace::TakeTurns || self.progress.relaxed
    }

    /// Lets an adventure that is only for show travel to these cells.
    pub fn reveal_landmarks(&mut self, cells: &[Pos]) {
        self.progress.visited.extend(cells);
    }

    pub(super) fn apply_outside(&mut self, command: &Command) -> Result<Events, Denial> {
        let terrain = self.terrain().clone();
        if let Some(continent) = terrain.continent() {
            match *command {
                Command::Revert if self.zone().is_some() => return self.rewind_in_zone(usize::MAX),
                Command::Rewind(moves) if self.zone().is_some() => {
                    return self.rewind_in_zone(moves);
                }
                Command::Revert | Command::Restart => return self.start_again(continent),
                _ => {}
            }
        }
        match *command {
            Command::Repeat(mv) if self.is_fatal(mv) => Err(Denial::Fatal),
            Command::Move(mv) | Command::Repeat(mv) => {
                let step = self.resolve(mv)?;
                self.overworld.begin_turn();
                Ok(self.walk(&step))
            }
            Command::Revert => self.set_down(Vec::new(), self.progress.recall_point, Value::TWO),
            Command::Restart if self.rules.restart_regrows => {
                self.regrow(self.progress.recall_point, Value::TWO)
            }
            Command::TakeValue(value) => self.take_value(value),
            Command::Travel(goal) => self.travel(goal),
            Command::Enter => match self.portal_underfoot() {
                Some(portal) => Ok(vec![self.enter_portal(portal)?]),
                None => Ok(vec![self.replay_place()?]),
            },
            Command::Replay(ref id) => Ok(vec![self.replay(id)?]),
            Command::EnterWild(ref room) => {
                let portal = self.portal_underfoot().filter(|it| it.is_wild());
                let portal = portal.ok_or(Denial::NoPortal)?;
                self.wild_rooms.entry(portal.id()).or_insert_with(|| room.clone());
                Ok(vec![self.enter_portal(portal)?])
            }
            Command::Hostiles(ref intents) => {
                let mut events = Vec::new();
                for &intent in intents {
                    if let Some(step) = self.overworld.resolve_intent(intent) {
                        events.extend(self.take_step(&step));
                    }
                }
                self.overworld.end_hostile_step();
                Ok(events)
            }
            _ => Err(Denial::NotInRoom),
        }
    }

    /// Whether the move gets the player consumed, by itself or by the hostiles' answer to it.
    pub fn is_fatal(&self, mv: Move) -> bool {
        match (self.attempt(), self.visit()) {
            (Some(attempt), _) => attempt.is_fatal(mv),
            (_, Some(visit)) if !visit.leads_out(mv) => visit.attempt.is_fatal(visit.to_local(mv)),
            _ => self.is_fatal_outside(mv),
        }
    }

    fn is_fatal_outside(&self, mv: Move) -> bool {
        // There is no running past a hostile that answers every move.
        self.resolve(mv).is_ok_and(|step| {
            step.consumes_player()
                || (self.hostiles_answer_moves() && self.overworld.invites_strike(&step))
        })
    }

    /// Adds the player's step to the turn that has begun, with all that comes of where it ends.
    pub(super) fn walk(&mut self, step: &Step) -> Events {
        let answer = self.overworld.answer(step);
        let backed_out = self.zone().and_then(|it| it.backing_out_as(self.world(), step.dir()));
        let is_pulled_up = self.overworld.is_pulled_up(step);
        let mut events = self.take_steps([step].into_iter().chain(&answer));
        events.extend(is_pulled_up.then_some(Event::PulledUp));
        events.extend(backed_out.map(Event::BackedOut));
        events.extend(self.reach_gate());
        self.overworld.release_hostiles(self.hostiles_answer_moves());
        if self.world().player_value().is_none() {
            return events;
        }
        events.extend(self.reach_door(step.destination()));
        if self.overworld.world.floor_under_player().is_landmark() {
            match self.terrain().beacon_at(step.destination()).cloned() {
                Some(beacon) => events.extend(self.light(&beacon)),
                None => self.visit_landmark(step.destination()),
            }
            let unsolved = self.portal_underfoot().filter(|&portal| !self.record_of(portal).won);
            let entered = unsolved.and_then(|portal| self.enter_portal(portal).ok());
            events.push(entered.unwrap_or(Event::Landed));
        }
        events
    }

    /// One turn that gives each listed cell its piece, and puts the player at a landmark.
    pub(super) fn set_down(
        &mut self,
        pieces: Vec<(Pos, Option<Piece>)>,
        landmark: Pos,
        value: Value,
    ) -> Result<Events, Denial> {
        // A secret portal stays visited when the solving of its place is undone.
        let doorstep =
            self.places.unsolved_at(landmark).map(|it| self.terrain().sites()[it].doorstep());
        self.overworld.rearrange(pieces, doorstep.unwrap_or(landmark), value, self.rules.arrival)
    }

    /// It becomes the recall point, if the player could start again there.
    pub(super) fn visit_landmark(&mut self, landmark: Pos) {
        let last = self.progress.recall_point;
        self.progress.visit(landmark);
        if self.terrain().continent().is_some_and(|it| self.value_on(it, landmark).is_none()) {
            self.progress.recall_point = last;
        }
    }

    /// The landmarks that travel goes to, in the order of their first visits.
    pub fn travel_goals(&self) -> impl DoubleEndedIterator<Item = Pos> {
        let continent = self.terrain().continent();
        let is_goal = move |&pos: &Pos| continent.is_none_or(|it| self.value_on(it, pos).is_some());
        self.progress.visited.iter().copied().filter(is_goal)
    }

    /// What travel to this landmark would make the player.
    pub fn arrival_value(&self, goal: Pos) -> Option<Value> {
        match (self.rules.travel_value, self.world().player_value()) {
            (TravelValue::Kept, value) => value,
            (TravelValue::Two, _) => Some(Value::TWO),
            (TravelValue::OfSavepoint, Some(Value::SUMMIT)) if self.has_ended() => {
                Some(Value::SUMMIT)
            }
            (TravelValue::OfSavepoint, _) => self.value_on(self.terrain().continent()?, goal),
        }
    }

    fn travel(&mut self, goal: Pos) -> Result<Events, Denial> {
        let is_goal = self.travel_goals().any(|it| it == goal);
        let value = match self.arrival_value(goal) {
            None if self.world().player_value().is_none() => return Err(Illegal::Consumed.into()),
            value => value.filter(|_| is_goal).ok_or(Denial::NotVisited)?,
        };
        let events = match self.rules.travel_value {
            TravelValue::OfSavepoint => self.regrow(goal, value),
            TravelValue::Kept | TravelValue::Two => self.set_down(Vec::new(), goal, value),
        };
        // A restart that follows must not go elsewhere, even if the player was here already.
        if matches!(events, Ok(_) | Err(Denial::AlreadyThere)) {
            self.progress.visit(goal);
        }
        events
    }
}
