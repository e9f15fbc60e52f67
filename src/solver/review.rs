//! What the editor tells an author about a room.

use super::audit::Auditor;
use super::intricacy::difficulty_of;
use super::{Solver, solve, waiting_budget};
use crate::grid::Pos;
use crate::room::{Room, Solution, check_solution, unused_lessons};
use crate::rules::Move;
use crate::search::{Budget, Verdict};
use crate::slices::pause;

/// A first answer, and a room without one piece, each get this share of the room's own budget.
const SIDE_SHARE: u64 = 4;
/// All the rooms without one piece get this many of those shares.
const VARIANTS: u64 = 10;
/// Setting a search up costs about a state for this many cells.
const CELLS_A_STATE: u64 = 8;

pub struct Review {
    pub verdict: Verdict,
    /// As it should be saved: with the best solution known, and its difficulty.
    pub room: Room,
}

/// Whether a way to win is found at once.
pub async fn is_plainly_solvable(room: Room) -> bool {
    any_solution(&room).await.is_some()
}

async fn any_solution(room: &Room) -> Option<Vec<Move>> {
    solve(room, Solver::Any, side_budget(room)).await.verdict.solution()
}

fn side_budget(room: &Room) -> Budget<'static> {
    waiting_budget(room).share(SIDE_SHARE)
}

/// Where no solution is proved shortest, the shorter of the room's own and the first found stands.
pub async fn review(mut room: Room) -> Review {
    let verdict = solve(&room, Solver::AStar, waiting_budget(&room)).await.verdict;
    let found = match verdict.clone() {
        Verdict::Unknown => any_solution(&room).await,
        known => known.solution(),
    };
    let (found, own) =
        (found.map(|moves| Solution { moves, line: 0 }), check_solution(&room).ok().cloned());
    room.solution = found.into_iter().chain(own).min_by_key(|it| it.moves.len());
    room.best_known = verdict == Verdict::Unknown && room.solution.is_some();
    if let Some(length) = room.solution.as_ref().map(|it| it.moves.len()) {
        let unused = unused_lessons(&room);
        room.teaches.retain(|lesson| !unused.contains(lesson));
        room.difficulty = difficulty_of(&room);
        if room.weight() == 1 {
            room.difficulty =
                Auditor::new(side_budget(&room)).difficulty_upheld(&room, length).await;
        }
    }
    // The editor cannot change a lure, so one that the edits have spoilt is left out. A search that
    // gives up has shown no such thing.
    let mut auditor = Auditor::new(side_budget(&room));
    if auditor.check_lure(&room).await.is_err() && auditor.unsettled == 0 {
        room.lure = None;
    }
    Review { verdict, room }
}

/// The pieces without which the shortest solution is just as long, and whether all were settled.
pub async fn idle_pieces(room: Room) -> (Vec<Pos>, bool) {
    let (budget, mut idle) = (side_budget(&room), Vec::new());
    let mut auditor = Auditor::new(budget);
    let (length, cells) = (room.official_moves().len(), room.start.area().size() as u64);
    for (tried, (pos, _)) in (0..).zip(room.start.pieces().filter(|(_, it)| !it.is_player())) {
        let setting_up = tried * cells / CELLS_A_STATE / room.weight();
        if auditor.expanded + setting_up > VARIANTS * budget.states {
            return (idle, false);
        }
        idle.extend(auditor.is_idle(&room, pos, length).await.then_some(pos));
        pause().await;
    }
    (idle, auditor.unsettled == 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slices::Finish;
    use crate::testing::{open_country_rooms, room};

    #[test]
    fn a_review_finds_the_shortcut_and_the_pieces_that_do_not_matter() {
        let reviewed =
            review(room("exit_value = 4\nsolution = 'r l r r'", "@2 2 P\n8 . .")).finish().room;
        assert!(reviewed.to_text().contains("solution = \"r r\"") && !reviewed.best_known);
        assert_eq!(idle_pieces(reviewed).finish(), (vec![Pos::new(0, 1)], true));

        let walled = review(room("solution = 'r r'", "@2 # P")).finish();
        assert_eq!((walled.verdict, walled.room.solution), (Verdict::Unsolvable, None));
    }

    #[test]
    fn a_lure_is_dropped_only_once_it_is_shown_to_be_spoilt() {
        let sound = &crate::testing::catalogue().room("mountain-too-big-to-fall").unwrap().room;
        let mut auditor = Auditor::new(side_budget(sound));
        assert!(auditor.check_lure(sound).finish().is_err() && auditor.unsettled == 1);
        assert_eq!(review(Room::clone(sound)).finish().room.lure, sound.lure);
        for spoilt in ["lure = 'u'", "lure = 'r'"] {
            assert_eq!(review(room(spoilt, "@2 . P")).finish().room.lure, None);
        }
    }

    #[test]
    fn the_author_s_run_stands_where_the_solver_gives_up() {
        let summit = &open_country_rooms()[47].room;
        let Review { verdict, room } =
            review(Room { best_known: false, ..(**summit).clone() }).finish();
        assert!(verdict == Verdict::Unknown && room.best_known && room.solution == summit.solution);
    }
}
