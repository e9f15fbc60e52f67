//! Help for a player who is stuck: whether a room can still be won, how, and else where it went wrong.

use super::trail::Trail;
use super::{Solver, solve_from, stages};
use crate::room::{Room, RoomState};
use crate::rules::Move;
use crate::search::{Budget, Verdict};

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

/// `run` leads from the room's start to `state`, the player's position. `advised` is the whole run that
/// the last next move was part of. The advice keeps to it, as fresh ways that are not shortest could
/// lead in a circle.
pub async fn advise(
    room: &Room,
    state: &RoomState,
    run: &[Move],
    advised: &[Move],
    question: Question,
    budget: Budget<'_>,
) -> Advice {
    let search = HintSearch::new(room, advised, budget).await;
    let is_certain = match search.best_way(state, question).await {
        Verdict::Solved(moves) if !moves.is_empty() => return Advice::Go(moves),
        verdict => verdict == Verdict::Unsolvable,
    };
    Advice::Stuck(Stuck { is_certain, rewind: search.rewind(run, is_certain).await })
}

struct HintSearch<'a> {
    room: &'a Room,
    budget: Budget<'a>,
    official: Trail<'a>,
    advised: Trail<'a>,
}

impl<'a> HintSearch<'a> {
    async fn new(room: &'a Room, advised: &'a [Move], budget: Budget<'a>) -> HintSearch<'a> {
        let official = Trail::of(room, room.official_moves(), budget).await;
        HintSearch { room, budget, official, advised: Trail::of(room, advised, budget).await }
    }

    /// Whatever leads to a position that can be won can be won itself, so bisection finds the last.
    /// Of a run that is too long to replay, only the start is looked at.
    async fn rewind(&self, run: &[Move], is_lost: bool) -> Option<Rewind> {
        let trail = Trail::of(self.room, run, self.budget).await;
        let mut good = trail.last_shared_with_a_win([&self.official, &self.advised]);
        let mut bad = run.len().min(trail.replayed() + 1);
        let mut is_last = is_lost && bad == run.len();
        // Each position is played on from the last good one, so all of them cost about one replay.
        let (mut base, mut played) = (RoomState::new(self.room), 0);
        while good.map_or(0, |good| good + 1) < bad {
            let middle = (good.map_or(0, |good| good + 1) + bad) / 2;
            let state = trail.play_on(base.clone(), played..middle).await;
            match self.any_way(&state).await {
                Verdict::Solved(_) => (good, base, played) = (Some(middle), state, middle),
                verdict => (bad, is_last) = (middle, verdict == Verdict::Unsolvable),
            }
        }
        good.map(|good| Rewind { moves: run.len() - good, is_last })
    }

    /// Along a known line, or by the savepoints of the official one.
    async fn guided_way(&self, state: &RoomState) -> Option<Vec<Move>> {
        let budget = self.budget.share(SIDE_SHARE);
        match self.official.win_from(state).or_else(|| self.advised.win_from(state)) {
            None => stages::solve(self.room, self.official.landings(), state, budget).await,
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
                let shorter = self.search(state, Solver::AStar, budget).await.solution();
                Verdict::Solved(shorter.unwrap_or(moves))
            }
            verdict => verdict,
        }
    }

    async fn search(&self, state: &RoomState, solver: Solver, budget: Budget<'_>) -> Verdict {
        solve_from(self.room, state.clone(), solver, budget).await.verdict
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slices::Finish;
    use crate::solver::waiting_budget;
    use crate::testing::{after, moves, open_country_rooms, open_floor, room};

    const CORNER: &str = ". . . #\n@2 8 . P\n. . . #";

    fn advice(settings: &str, run: &str, states: u64) -> Advice {
        let (room, run) = (room(&format!("allow = ['slide']\n{settings}"), CORNER), moves(run));
        advise(&room, &after(&room, &run), &run, &[], Question::NextMove, Budget::of(states))
            .finish()
    }

    #[test]
    fn a_run_too_long_to_replay_gets_its_answer_and_a_rewind_to_where_the_replay_ends() {
        let stuck = |moves, is_last| {
            Advice::Stuck(Stuck { is_certain: true, rewind: Some(Rewind { moves, is_last }) })
        };
        let run = "u d ".repeat(5000) + "r r";
        assert_eq!(advice("", &run, 100_000), stuck(1, true));
        assert_eq!(advice("", &run, 4000), stuck(10_002 - 4000, false));
    }

    #[test]
    fn the_replay_of_a_long_run_pauses() {
        let (room, run) =
            (room("allow = ['slide']", CORNER), moves(&("u d ".repeat(50_000) + "r r")));
        let state = after(&room, &run);
        let budget = waiting_budget(&room);
        let mut work =
            std::pin::pin!(advise(&room, &state, &run, &[], Question::CanStillWin, budget));
        let slices = (1..).find(|_| crate::slices::run_slice(work.as_mut()).is_ready());
        assert!(slices > Some(100), "{slices:?}");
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
    fn a_consumed_player_is_certainly_lost_in_a_room_with_a_savepoint_too() {
        let (room, run) = (room("solution = 'r r'", "!2 . @2 S P"), moves("l"));
        let (state, budget) = (after(&room, &run), Budget::of(1000));
        let advice = advise(&room, &state, &run, &[], Question::CanStillWin, budget).finish();
        let rewind = Some(Rewind { moves: 1, is_last: true });
        assert_eq!(advice, Advice::Stuck(Stuck { is_certain: true, rewind }));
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
            let search = HintSearch::new(&entry.room, &[], waiting_budget(&entry.room)).finish();
            let (start, budget) = (RoomState::new(&entry.room), search.budget.share(SIDE_SHARE));
            let way =
                stages::solve(&entry.room, search.official.landings(), &start, budget).finish();
            assert_eq!(way.map(|way| way.len()), Some(search.official.replayed()), "{}", entry.id);
        }
    }

    #[test]
    fn next_moves_lead_to_a_win_even_where_no_way_is_proved_shortest() {
        let mut wins = 0;
        for room in (0..30).map(open_floor) {
            let (mut run, mut advised) = (Vec::new(), Vec::new());
            // This is too few states for a shortest way.
            let ask = |run: &[Move], advised: &[Move]| {
                let (state, budget) = (after(&room, run), Budget::of(1600));
                advise(&room, &state, run, advised, Question::NextMove, budget).finish()
            };
            while let Advice::Go(way) = ask(&run, &advised) {
                assert!(run.is_empty() || run.len() + way.len() == advised.len());
                advised = [&run[..], &way].concat();
                run.push(way[0]);
                if way.len() == 1 {
                    break;
                }
            }
            let is_won = after(&room, &run).status == crate::room::Status::Won;
            assert!(is_won || run.is_empty());
            wins += i32::from(is_won);
        }
        assert!(wins >= 15, "{wins}");
    }
}
