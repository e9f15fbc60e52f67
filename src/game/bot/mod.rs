//! A player that gives only the keyboard's commands, and wins each puzzle by its official solution.
//!
//! Between puzzles, `goal` or the continent's `tour` picks where to go, a `trip` gets there, and `overland` finds its moves.

mod distances;
mod goal;
mod keys;
mod overland;
#[cfg(test)]
mod tests;
mod tour;
mod trip;

use std::collections::VecDeque;

use super::{Adventure, Attempt, Command, Denial, Event, Events, HostileClock};
use crate::grid::{Playfield, Pos};
use crate::room::{Room, check_solution};
use crate::rules::Move;
use tour::{Leg, Tour};
use trip::Trip;

/// How long the hostiles' clock runs for each move: a brisk player's pace, below a held key's.
const SECONDS_A_MOVE: f32 = 0.125;
/// Commands between one win and the next, beyond which the bot is going round in circles.
const MOST_COMMANDS: u32 = 20_000;
/// Wild portals that it may find no way to, between one win and the next.
const MOST_PASSED_OVER: usize = 12;

#[derive(Default)]
pub struct Bot {
    /// Its moves outside rooms and places.
    pub travel_moves: u64,
    /// It gives up once nothing is left but wild rooms.
    pub shuns_wild: bool,
    commands_since_win: u32,
    clock: HostileClock,
    /// It begins each trip as if there were no hostiles.
    is_careless: bool,
    trip: Option<Trip>,
    passed_over: Vec<Pos>,
    tour: Option<Tour>,
    /// What is left of a leg of the tour.
    known: VecDeque<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("it found no way from {},{} to {},{}", .0.x, .0.y, .1.x, .1.y)]
    Unreachable(Pos, Pos),
    #[error("it found nothing left to solve that it can reach")]
    NothingLeft,
    #[error("the room {0:?} has no solution that wins")]
    Unsolved(String),
    #[error("it is getting no nearer to its next win")]
    GoingInCircles,
    #[error(transparent)]
    Denied(#[from] Denial),
}

impl Bot {
    pub fn new(is_careless: bool) -> Bot {
        Bot { is_careless, ..Bot::default() }
    }

    /// Gives one command, and lets the hostiles answer. They plan on this thread, so that a seed
    /// always gives the same game.
    pub fn play_turn(&mut self, adventure: &mut Adventure) -> Result<Events, BotError> {
        self.commands_since_win += 1;
        if self.commands_since_win > MOST_COMMANDS {
            return Err(BotError::GoingInCircles);
        }
        let command = self.next_command(adventure)?;
        self.travel_moves +=
            u64::from(matches!(command, Command::Move(_)) && adventure.puzzle().is_none());
        self.give(adventure, &command)
    }

    fn give(&mut self, adventure: &mut Adventure, command: &Command) -> Result<Events, BotError> {
        let events = match adventure.take_turn(command) {
            // It may travel to where it stands, or regrow a land that is as it began.
            Err(Denial::AlreadyThere) => Vec::new(),
            events => events?,
        };
        if events.iter().any(|event| matches!(event, Event::Won(_) | Event::PlaceSolved(_))) {
            self.commands_since_win = 0;
        }
        let (terrain, player) = (adventure.terrain().clone(), adventure.world().player_pos());
        adventure.chunks_mut().make_around(&terrain, player);
        self.clock.pass_time(SECONDS_A_MOVE, adventure.hostile_clock_runs());
        if self.clock.strikes() {
            adventure.apply(&adventure.hostile_step())?;
        }
        Ok(events)
    }

    pub fn next_command(&mut self, adventure: &Adventure) -> Result<Command, BotError> {
        let Some(attempt) = adventure.puzzle() else { return self.travel(adventure) };
        let visit = adventure.visit().filter(|_| adventure.attempt().is_none());
        let room = attempt.room();
        // The official solution of a place is for the key and the push limit in its file.
        let is_as_drawn =
            |file: &Room| (&room.start, room.push_limit) == (&file.start, file.push_limit);
        if visit.is_some_and(|it| !is_as_drawn(&it.entry.room)) {
            return Ok(Command::Leave);
        }
        (self.trip, self.passed_over, self.known) = Default::default();
        let mv = next_official_move(attempt)?.map(|mv| visit.map_or(mv, |it| it.to_world(mv)));
        Ok(mv.map_or(Command::Restart, Command::Move))
    }

    fn travel(&mut self, adventure: &Adventure) -> Result<Command, BotError> {
        loop {
            let of_trip = || self.trip.as_mut().and_then(|it| it.next_command(adventure));
            if let Some(command) = self.known.pop_front().or_else(of_trip) {
                return Ok(command);
            }
            let tour = adventure
                .terrain()
                .continent()
                .map(|it| self.tour.get_or_insert_with(|| Tour::of(it)));
            let goal = match tour.and_then(|tour| tour.next(adventure)) {
                Some(Leg::Known(commands)) => {
                    (self.known, self.trip) = (commands.into(), None);
                    continue;
                }
                Some(Leg::Trip(goal)) => goal,
                None => goal::next(adventure, &self.passed_over).ok_or(BotError::NothingLeft)?,
            };
            if self.shuns_wild && adventure.portal_at(goal.pos).is_some_and(|it| it.is_wild()) {
                return Err(BotError::NothingLeft);
            }
            self.trip.take_if(|trip| trip.goal.pos != goal.pos);
            let trip = self.trip.get_or_insert_with(|| Trip::new(goal, self.is_careless));
            match trip.plan(adventure, self.clock) {
                Err(_) if goal.is_optional && self.passed_over.len() < MOST_PASSED_OVER => {
                    self.passed_over.push(goal.pos)
                }
                outcome => outcome?,
            }
        }
    }
}

/// `None` if the run has left the official solution.
fn next_official_move(attempt: &Attempt) -> Result<Option<Move>, BotError> {
    let room = attempt.room();
    let solution = check_solution(room).map_err(|_| BotError::Unsolved(room.title.clone()))?;
    Ok(solution.moves.strip_prefix(&attempt.moves()[..]).and_then(<[_]>::first).copied())
}
