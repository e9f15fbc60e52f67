//! Help for a player who is stuck: whether a room can still be won, how, and else where it went wrong.

use super::solver::solve_from;
use super::{Budget, Solver, Verdict, stages};

use crate::room::{Room, RoomState, Status};
use crate::rules::Move;
use crate::slices::pause;

/// An answer may need dozens of searches, for stages and earlier positions. Each gets this share.
const SIDE_SHARE: u64 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// These moves win, and there is at least one.
    Go(Vec<Move>),
    Stuck(Stuck),
}

/// What the player wants to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    CanStillWin,
    /// It gets a shortest way, if one is found in time.
    NextMove,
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

/// `run` leads from the room's start to the player's position. `advised` is the whole run that the last
/// next move was part of. The advice keeps to it, as fresh ways that are not shortest could lead in
/// a circle.
pub async fn advise(
    room: &Room,
    run: &[Move],
    advised: &[Move],
    question: Question,
    budget: Budget<'_>,
) -> Advice {
    let search = HintSearch::new(room, advised, budget);
    let positions = positions(room, run);
    pause().await;
    let is_certain = match search.best_way(&positions[positions.len() - 1], question).await {
        Verdict::Solved(moves) if !moves.is_empty() => return Advice::Go(moves),
        verdict => verdict == Verdict::Unsolvable,
    };
    // Whatever leads to a position that can be won can be won itself, so bisection finds the last.
    let on_line = positions.iter().rposition(|it| search.known_way(it).is_some());
    let (mut good, mut bad, mut is_last) = (on_line, positions.len() - 1, is_certain);
    while good.map_or(0, |good| good + 1) < bad {
        let middle = (good.map_or(0, |good| good + 1) + bad) / 2;
        match search.any_way(&positions[middle]).await {
            Verdict::Solved(_) => good = Some(middle),
            verdict => (bad, is_last) = (middle, verdict == Verdict::Unsolvable),
        }
    }
    let rewind = good.map(|good| Rewind { moves: positions.len() - 1 - good, is_last });
    Advice::Stuck(Stuck { is_certain, rewind })
}

struct HintSearch<'a> {
    room: &'a Room,
    budget: Budget<'a>,
    official: Line<'a>,
    advised: Line<'a>,
}

/// A run from the room's start to a win. Moves that do not win give an empty one.
#[derive(Default)]
struct Line<'a> {
    moves: &'a [Move],
    /// Before each move.
    positions: Vec<RoomState>,
}

impl<'a> Line<'a> {
    fn new(room: &Room, moves: &'a [Move]) -> Line<'a> {
        let mut positions = positions(room, moves);
        let wins = positions.pop().is_some_and(|it| it.status == Status::Won);
        if wins && positions.len() == moves.len() {
            Line { moves, positions }
        } else {
            Line::default()
        }
    }

    fn rest_from(&self, state: &RoomState) -> Option<Vec<Move>> {
        self.positions.iter().rposition(|it| it == state).map(|done| self.moves[done..].into())
    }
}

impl<'a> HintSearch<'a> {
    fn new(room: &'a Room, advised: &'a [Move], budget: Budget<'a>) -> HintSearch<'a> {
        let official = room.solution.as_ref().map_or(&[][..], |solution| &solution.moves);
        HintSearch {
            room,
            budget,
            official: Line::new(room, official),
            advised: Line::new(room, advised),
        }
    }

    fn known_way(&self, state: &RoomState) -> Option<Vec<Move>> {
        self.official.rest_from(state).or_else(|| self.advised.rest_from(state))
    }

    /// Along a known line, or by the savepoints of the official one.
    async fn guided_way(&self, state: &RoomState) -> Option<Vec<Move>> {
        let budget = self.budget.share(SIDE_SHARE);
        match self.known_way(state) {
            None => stages::solve(self.room, &self.official.positions, state, budget).await,
            known => known,
        }
    }

    async fn any_way(&self, state: &RoomState) -> Verdict {
        match self.guided_way(state).await {
            Some(moves) => Verdict::Solved(moves),
            None => self.search(state, Solver::Any, self.budget.share(SIDE_SHARE)).await,
        }
    }

    async fn best_way(&self, state: &RoomState, question: Question) -> Verdict {
        if let Some(moves) = self.guided_way(state).await {
            return Verdict::Solved(moves);
        }
        match self.search(state, Solver::Any, self.budget.share(SIDE_SHARE)).await {
            Verdict::Unknown => self.search(state, Solver::AStar, self.budget).await,
            Verdict::Solved(moves) if question == Question::NextMove => {
                let budget = self.budget.share(2).within(moves.len().saturating_sub(1));
                match self.search(state, Solver::AStar, budget).await {
                    Verdict::Solved(shorter) => Verdict::Solved(shorter),
                    _ => Verdict::Solved(moves),
                }
            }
            verdict => verdict,
        }
    }

    async fn search(&self, state: &RoomState, solver: Solver, budget: Budget<'_>) -> Verdict {
        solve_from(self.room, state.clone(), solver, budget).await.verdict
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
    use crate::testing::{moves, open_floor, room};

    const CORNER: &str = ". . . #\n@2 8 . P\n. . . #";

    fn advice(settings: &str, run: &str, states: u64) -> Advice {
        let room = room(&format!("allow = ['slide']\n{settings}"), CORNER);
        advise(&room, &moves(run), &[], Question::NextMove, Budget::of(states)).finish()
    }

    #[test]
    fn the_next_move_is_from_the_current_position() {
        assert_eq!(advice("solution = 'd r r u r'", "d", 0), Advice::Go(moves("r r u r")));
        assert_eq!(advice("solution = 'd r r u r'", "u r r", 1000), Advice::Go(moves("d r")));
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
            let search = HintSearch::new(&entry.room, &[], Budget::while_waiting(&entry.room));
            let (start, budget) = (RoomState::new(&entry.room), search.budget.share(SIDE_SHARE));
            let way =
                stages::solve(&entry.room, &search.official.positions, &start, budget).finish();
            assert_eq!(way.map(|way| way.len()), Some(search.official.moves.len()), "{}", entry.id);
        }
    }

    #[test]
    fn next_moves_lead_to_a_win_even_where_no_way_is_proved_shortest() {
        let mut wins = 0;
        for room in (0..30).map(open_floor) {
            let (mut run, mut advised) = (Vec::new(), Vec::new());
            // This is too few states for a shortest way.
            let ask = |run: &[Move], advised: &[Move]| {
                advise(&room, run, advised, Question::NextMove, Budget::of(1600)).finish()
            };
            while let Advice::Go(way) = ask(&run, &advised) {
                assert!(run.is_empty() || run.len() + way.len() == advised.len());
                advised = [&run[..], &way].concat();
                run.push(way[0]);
                if way.len() == 1 {
                    break;
                }
            }
            let is_won = positions(&room, &run).pop().unwrap().status == Status::Won;
            assert!(is_won || run.is_empty());
            wins += i32::from(is_won);
        }
        assert!(wins >= 15, "{wins}");
    }
}
