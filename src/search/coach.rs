//! Help for a player who is stuck: whether a room can still be won, how, and else where it went wrong.

use super::estimate::Estimate;
use super::solver::{any_turn, solve_from};
use super::{Budget, Verdict};
use crate::grid::{Cell, Floor, Pos, Stage};
use crate::room::{Exit, Room, RoomState, check_solution};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This move begins a way to win.
    Go(Move),
    Stuck(Stuck),
}

/// No way to win was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck {
    /// There is none: the search did not just give up.
    pub is_certain: bool,
    pub rewind: Option<Rewind>,
}

/// An earlier position of the run from which the room can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewind {
    /// How many moves back it lies.
    pub moves: usize,
    /// The position after it is proved lost.
    pub is_last: bool,
}

/// `run` leads from the room's start to the player's position. The budget is for each search.
pub fn advise(room: &Room, run: &[Move], budget: Budget) -> Advice {
    let coach = Coach::new(room, budget);
    let positions = positions(room, run);
    let is_certain = match coach.way_on(&positions[positions.len() - 1]) {
        Verdict::Solved(moves) if !moves.is_empty() => return Advice::Go(moves[0]),
        verdict => verdict == Verdict::Unsolvable,
    };
    // Whatever leads to a position that can be won can be won itself, so bisection finds the last.
    let on_line = positions.iter().rposition(|it| coach.official_way(it).is_some());
    let (mut good, mut bad, mut is_last) = (on_line, positions.len() - 1, is_certain);
    while good.map_or(0, |good| good + 1) < bad {
        let middle = (good.map_or(0, |good| good + 1) + bad) / 2;
        match coach.way_on(&positions[middle]) {
            Verdict::Solved(_) => good = Some(middle),
            verdict => (bad, is_last) = (middle, verdict == Verdict::Unsolvable),
        }
    }
    let rewind = good.map(|good| Rewind { moves: positions.len() - 1 - good, is_last });
    Advice::Stuck(Stuck { is_certain, rewind })
}

struct Coach<'a> {
    room: &'a Room,
    budget: Budget<'a>,
    official: &'a [Move],
    /// Before each move of the official solution.
    line: Vec<RoomState>,
}

impl<'a> Coach<'a> {
    fn new(room: &'a Room, budget: Budget<'a>) -> Coach<'a> {
        let official = check_solution(room).map_or(&[][..], |solution| &solution.moves);
        let mut line = positions(room, official);
        line.pop();
        Coach { room, budget, official, line }
    }

    fn official_way(&self, state: &RoomState) -> Option<&[Move]> {
        self.line.iter().rposition(|it| it == state).map(|done| &self.official[done..])
    }

    fn way_on(&self, state: &RoomState) -> Verdict {
        if let Some(moves) = self.official_way(state) {
            return Verdict::Solved(moves.into());
        }
        let savepoints = self.savepoints_ahead(state);
        let by_stages = (!savepoints.is_empty()).then(|| self.by_stages(state, &savepoints));
        by_stages.flatten().map_or_else(|| self.search(self.room, state), Verdict::Solved)
    }

    /// Those of the official solution that are nearer to the portal than the player is.
    fn savepoints_ahead(&self, state: &RoomState) -> Vec<Pos> {
        let distances = Estimate::walking(self.room);
        let here = distances.at(state.board.player_pos());
        let landings =
            self.line.iter().filter(|it| it.board.floor_under_player() == Floor::Savepoint);
        landings.map(|it| it.board.player_pos()).filter(|&it| distances.at(it) < here).collect()
    }

    /// A long room is too much for one search, but its stages are not.
    fn by_stages(&self, state: &RoomState, savepoints: &[Pos]) -> Option<Vec<Move>> {
        let (mut state, mut way) = (state.clone(), Vec::new());
        for stop in savepoints.iter().map(Some).chain([None]) {
            let verdict = match stop {
                Some(&savepoint) => self.search_to(savepoint, &state),
                None => self.search(self.room, &state),
            };
            let Verdict::Solved(moves) = verdict else { return None };
            moves.iter().try_for_each(|&mv| state.play_turn(self.room, mv).map(drop)).ok()?;
            way.extend(moves);
        }
        Some(way)
    }

    /// With at least the points that the official solution has there.
    fn search_to(&self, savepoint: Pos, state: &RoomState) -> Verdict {
        let official = self.line.iter().find(|it| it.board.player_pos() == savepoint);
        let exit = Exit {
            value: official.and_then(|it| it.board.player_value()),
            points: self.room.exit.points.and(official).map(|it| it.points),
            clear: false,
        };
        let board = state.board.mapped(|pos, cell| match cell.floor {
            _ if pos == savepoint => Cell { floor: Floor::Portal, ..cell },
            Floor::Portal => Cell { floor: Floor::Savepoint, ..cell },
            _ => cell,
        });
        let stage = Room { exit, start: board.clone(), ..self.room.clone() };
        self.search(&stage, &RoomState { board, ..*state })
    }

    fn search(&self, room: &Room, state: &RoomState) -> Verdict {
        solve_from(room, state.clone(), any_turn, self.budget).verdict
    }
}

/// The start, and the position after each of these moves.
fn positions(room: &Room, moves: &[Move]) -> Vec<RoomState> {
    let mut state = RoomState::new(room);
    let start = state.clone();
    let later = moves.iter().map_while(|&mv| state.play_turn(room, mv).ok().map(|_| state.clone()));
    [start].into_iter().chain(later).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::campaign;
    use crate::testing::{moves, mv, room};

    const CORNER: &str = ". . . #\n@2 8 . P\n. . . #";

    fn advice(settings: &str, run: &str, states: u64) -> Advice {
        let room = room(&format!("allow = ['slide']\n{settings}"), CORNER);
        advise(&room, &moves(run), Budget::of(states))
    }

    #[test]
    fn the_next_move_is_from_the_current_position() {
        assert_eq!(advice("solution = 'd r r u r'", "d", 0), Advice::Go(mv("r")));
        assert_eq!(advice("solution = 'd r r u r'", "u r r", 1000), Advice::Go(mv("d")));
    }

    #[test]
    fn a_lost_run_is_rewound_to_just_before_the_mistake() {
        let rewind = Some(Rewind { moves: 4, is_last: true });
        for settings in ["", "solution = 'd r r u r'"] {
            let advice = advice(settings, "u d r r l l d", 1000);
            assert_eq!(advice, Advice::Stuck(Stuck { is_certain: true, rewind }));
        }
    }

    #[test]
    fn a_search_that_gives_up_claims_nothing() {
        let rewind = Some(Rewind { moves: 1, is_last: false });
        let advice = advice("solution = 'r d r u r'", "r l u", 0);
        assert_eq!(advice, Advice::Stuck(Stuck { is_certain: false, rewind }));
    }

    #[test]
    fn a_room_that_could_never_be_won_has_no_rewind() {
        let advice = advice("exit_value = 4", "u", 1000);
        assert_eq!(advice, Advice::Stuck(Stuck { is_certain: true, rewind: None }));
    }

    #[test]
    fn advice_wins_each_long_room_without_its_official_solution_being_followed() {
        for entry in campaign::rooms().iter().filter(|entry| entry.room.best_known) {
            let coach = Coach::new(&entry.room, Budget::of(1_000_000));
            let start = RoomState::new(&entry.room);
            let way = coach.by_stages(&start, &coach.savepoints_ahead(&start));
            assert_eq!(way.map(|way| way.len()), Some(coach.official.len()), "{}", entry.id);
        }
    }
}
