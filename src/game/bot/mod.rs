//! A player that gives only the keyboard's commands, and wins each puzzle by its official solution.

mod distances;
mod journey;
mod objective;
mod open_country;
mod overland;
mod trips;

use super::{Adventure, Attempt, Command, Denial, Event, Events, HostileClock, Portal};
use crate::generator::generate;
use crate::grid::{Board, Cell, Playfield, Pos};
use crate::hunt;
use crate::room::check_solution;
use crate::rules::Move;
use crate::slices::Finish;
use journey::JourneyBot;
use open_country::OpenCountryBot;

/// How long the hostiles' clock runs for each move: a brisk player's pace, below a held key's.
const SECONDS_A_MOVE: f32 = 0.125;
/// Commands between one win and the next, beyond which the bot is going round in circles.
const MOST_COMMANDS: u32 = 20_000;

#[derive(Default)]
pub struct Bot {
    /// Its moves outside rooms and places.
    pub travel_moves: u64,
    commands_since_win: u32,
    clock: HostileClock,
    /// It travels as if there were no hostiles, until it is consumed.
    is_careless: bool,
    /// It has been consumed since its last win, which is where a trip in Open Country begins.
    is_wary: bool,
    open_country: OpenCountryBot,
    journey: JourneyBot,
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
        let events = match adventure.apply(&command) {
            // A land that is already as it began needs no regrowing.
            Err(Denial::AlreadyThere) => Vec::new(),
            events => events?,
        };
        if events.iter().any(|event| matches!(event, Event::Won(_) | Event::PlaceSolved(_))) {
            self.commands_since_win = 0;
        }
        let (terrain, player) = (adventure.terrain().clone(), adventure.world().player_pos());
        adventure.chunks_mut().make_around(&terrain, player);
        if adventure.overworld().hostiles_may_move() && !adventure.hostiles_answer_moves() {
            self.clock.pass_time(SECONDS_A_MOVE);
        } else {
            self.clock.reset();
        }
        if self.clock.is_due() || adventure.overworld().owes_hostile_step() {
            self.clock.reset();
            let plan = hunt::plan(adventure.overworld().surroundings()).finish();
            adventure.apply(&Command::Hostiles(plan.intents))?;
        }
        Ok(events)
    }

    fn end_trip(&mut self) {
        (self.is_wary, self.open_country, self.journey) = Default::default();
    }

    pub fn next_command(&mut self, adventure: &Adventure) -> Result<Command, BotError> {
        if let Some(attempt) = adventure.attempt() {
            self.end_trip();
            return Ok(next_official_move(attempt)?.map_or(Command::Restart, Command::Move));
        }
        if let Some(visit) = adventure.visit() {
            let (file, room) = (&visit.entry.room, visit.attempt.room());
            if (&room.start, room.push_limit) != (&file.start, file.push_limit) {
                return Ok(Command::Leave);
            }
            self.end_trip();
            let mv = next_official_move(&visit.attempt)?;
            return Ok(mv.map_or(Command::Restart, |mv| Command::Move(visit.to_world(mv))));
        }
        self.is_wary |= adventure.world().player_value().is_none();
        match adventure.terrain().lands().first() {
            Some(_) => self.journey.next_command(adventure, self.is_careless),
            None => self.open_country.next_command(adventure, self.is_careless && !self.is_wary),
        }
    }
}

/// `None` if the run has left the official solution.
fn next_official_move(attempt: &Attempt) -> Result<Option<Move>, BotError> {
    let room = attempt.room();
    let solution = check_solution(room).map_err(|_| BotError::Unsolved(room.title.clone()))?;
    Ok(solution.moves.strip_prefix(&attempt.moves()[..]).and_then(<[_]>::first).copied())
}

/// Enters the portal underfoot, and first generates its room if that is a new wild one.
fn enter(adventure: &Adventure, portal: Portal) -> Command {
    match portal.wild_room().filter(|_| !adventure.wild_rooms().contains_key(&portal.id())) {
        Some(wild) => Command::EnterWild(generate(wild.seed, wild.difficulty).finish().into()),
        None => Command::Enter,
    }
}

fn without_hostiles(land: &Board) -> Board {
    land.mapped(|_, cell| if cell.has_hostile() { Cell::bare(cell.floor) } else { cell })
}
