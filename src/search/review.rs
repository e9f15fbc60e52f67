//! What the editor tells an author about a room.

use super::audit::Auditor;
use super::generate::difficulty_of;
use super::{Budget, Solver, Verdict, solve};
use crate::grid::Pos;
use crate::room::{Room, Solution, check_solution, unused_lessons};
use crate::slices::pause;

/// For the room itself: a second or two, and under 50 MB.
const STATES: u64 = 1_200_000;
/// For the room without one piece, and for all such searches together.
const VARIANT_STATES: (u64, u64) = (300_000, 3_000_000);
/// Setting a search up costs about a state for this many cells.
const CELLS_A_STATE: u64 = 8;

pub struct Review {
    pub verdict: Verdict,
    /// As it should be saved: with the best solution known, and its difficulty.
    pub room: Room,
}

/// Where the solver gives up, a solution that the room came with stands, if it wins.
pub async fn review(mut room: Room) -> Review {
    let verdict = solve(&room, Solver::AStar, Budget::of(STATES / room.weight())).await.verdict;
    room.solution = match &verdict {
        Verdict::Solved(moves) => Some(Solution { moves: moves.clone(), line: 0 }),
        _ => check_solution(&room).ok().cloned(),
    };
    room.best_known = verdict == Verdict::Unknown && room.solution.is_some();
    if let Some(length) = room.solution.as_ref().map(|it| it.moves.len()) {
        let unused = unused_lessons(&room);
        room.teaches.retain(|lesson| !unused.contains(lesson));
        room.difficulty = difficulty_of(&room);
        if room.weight() == 1 {
            room.difficulty = Auditor::new(VARIANT_STATES.0).difficulty_upheld(&room, length).await;
        }
    }
    Review { verdict, room }
}

/// The pieces without which the shortest solution is just as long, and whether all were tried.
pub async fn idle_pieces(room: Room) -> (Vec<Pos>, bool) {
    let (mut auditor, mut idle) = (Auditor::new(VARIANT_STATES.0 / room.weight()), Vec::new());
    let length = room.solution.as_ref().map_or(0, |it| it.moves.len());
    let (pieces, area) = (
        room.start.iter().filter(|(_, cell)| cell.piece.is_some_and(|it| !it.is_player())),
        room.start.area(),
    );
    for (tried, (pos, _)) in (0..).zip(pieces) {
        if auditor.expanded * room.weight()
            + tried * (area.width * area.height) as u64 / CELLS_A_STATE
            > VARIANT_STATES.1
        {
            return (idle, false);
        }
        idle.extend(auditor.is_idle(&room, pos, length).await.then_some(pos));
        pause().await;
    }
    (idle, true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slices::Finish;
    use crate::testing::open_country_rooms;
    use crate::testing::room;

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
    fn the_author_s_run_stands_where_the_solver_gives_up() {
        let summit = &open_country_rooms()[47].room;
        let Review { verdict, room } =
            review(Room { best_known: false, ..(**summit).clone() }).finish();
        assert!(verdict == Verdict::Unknown && room.best_known && room.solution == summit.solution);
    }
}
