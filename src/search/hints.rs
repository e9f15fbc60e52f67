//! Help for a player who is stuck: whether a room can still be won, how, and else where it went wrong.

use super::solver::{any_turn, solve_from};
use super::{Budget, Verdict, stages};

use crate::room::{Room, RoomState, check_solution};
use crate::rules::Move;
use crate::slices::pause;

/// What the game allows the search from the player's position: a second or two, and under 50 MB.
pub const STATES: u64 = 1_200_000;
/// An answer may need dozens more, for stages and earlier positions. Each gets this share of that.
const SIDE_SHARE: u64 = 8;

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

/// `run` leads from the room's start to the player's position.
pub async fn advise(room: &Room, run: &[Move], budget: Budget<'_>) -> Advice {
    let search = HintSearch::new(room, budget);
    let positions = positions(room, run);
    pause().await;
    let is_certain = match search.way_on(&positions[positions.len() - 1], budget).await {
        Verdict::Solved(moves) if !moves.is_empty() => return Advice::Go(moves[0]),
        verdict => verdict == Verdict::Unsolvable,
    };
    // Whatever leads to a position that can be won can be won itself, so bisection finds the last.
    let on_line = positions.iter().rposition(|it| search.official_way(it).is_some());
    let (mut good, mut bad, mut is_last) = (on_line, positions.len() - 1, is_certain);
    while good.map_or(0, |good| good + 1) < bad {
        let middle = (good.map_or(0, |good| good + 1) + bad) / 2;
        match search.way_on(&positions[middle], search.side_budget).await {
            Verdict::Solved(_) => good = Some(middle),
            verdict => (bad, is_last) = (middle, verdict == Verdict::Unsolvable),
        }
    }
    let rewind = good.map(|good| Rewind { moves: positions.len() - 1 - good, is_last });
    Advice::Stuck(Stuck { is_certain, rewind })
}

struct HintSearch<'a> {
    room: &'a Room,
    side_budget: Budget<'a>,
    official: &'a [Move],
    /// Before each move of the official solution.
    line: Vec<RoomState>,
}

impl<'a> HintSearch<'a> {
    fn new(room: &'a Room, budget: Budget<'a>) -> HintSearch<'a> {
        let official = check_solution(room).map_or(&[][..], |solution| &solution.moves);
        let mut line = positions(room, official);
        line.pop();
        let side_budget = Budget { states: budget.states / SIDE_SHARE, ..budget };
        HintSearch { room, side_budget, official, line }
    }

    fn official_way(&self, state: &RoomState) -> Option<&[Move]> {
        self.line.iter().rposition(|it| it == state).map(|done| &self.official[done..])
    }

    async fn way_on(&self, state: &RoomState, budget: Budget<'_>) -> Verdict {
        if let Some(moves) = self.official_way(state) {
            return Verdict::Solved(moves.into());
        }
        match stages::solve(self.room, &self.line, state, self.side_budget).await {
            Some(moves) => Verdict::Solved(moves),
            None => solve_from(self.room, state.clone(), any_turn, budget).await.verdict,
        }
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
    use crate::slices::Finish;
    use crate::testing::open_country_rooms;
    use crate::testing::{moves, mv, room};

    const CORNER: &str = ". . . #\n@2 8 . P\n. . . #";

    fn advice(settings: &str, run: &str, states: u64) -> Advice {
        let room = room(&format!("allow = ['slide']\n{settings}"), CORNER);
        advise(&room, &moves(run), Budget::of(states)).finish()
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
        let rewind = Some(Rewind { moves: 2, is_last: false });
        let advice = advice("solution = 'r d r u r'", "r l u", 0);
        assert_eq!(advice, Advice::Stuck(Stuck { is_certain: false, rewind }));
    }

    #[test]
    fn a_room_that_could_never_be_won_has_no_rewind() {
        let advice = advice("exit_value = 4", "u", 1000);
        assert_eq!(advice, Advice::Stuck(Stuck { is_certain: true, rewind: None }));
    }

    #[test]
    fn each_long_room_can_be_solved_stage_by_stage_within_the_budget() {
        for entry in open_country_rooms().iter().filter(|entry| entry.room.best_known) {
            let search = HintSearch::new(&entry.room, Budget::of(STATES));
            let start = RoomState::new(&entry.room);
            let way = stages::solve(&entry.room, &search.line, &start, search.side_budget).finish();
            assert_eq!(way.map(|way| way.len()), Some(search.official.len()), "{}", entry.id);
        }
    }
}
