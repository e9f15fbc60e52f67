use super::*;
use crate::room::{Room, RoomState};
use crate::slices::Finish;
use crate::solver::estimate::Estimate;
use crate::solver::properties::length;
use crate::solver::room_space::RoomSpace;
use crate::solver::{Solver, solve};
use crate::testing::{open_floor, room};

fn on_cores(count: usize, room: &Room, budget: Budget) -> Search {
    let space = || {
        RoomSpace::new(room, RoomState::new(room), Estimate::of(room), |_| true).with_tours_after(0)
    };
    best_first(space(), space, Cores { count, after_states: 0 }, budget).finish()
}

/// Its exit needs a tile that is walled off, and it is too crowded for tours to see that.
fn endless() -> Room {
    room("exit_value = 4096", "@64 32 16 8 . # 4096\n32 . 4 . 2 # #\n. 16 . . P # #")
}

#[test]
fn any_number_of_cores_finds_the_same_shortest_solution_after_the_same_states() {
    let mut of_many_batches = 0;
    for room in (0..24).map(open_floor) {
        let alone = solve(&room, Solver::AStar, Budget::of(60_000)).finish();
        let Some(shortest) = alone.verdict.solution() else { continue };
        let [one, several] = [1, 5].map(|count| on_cores(count, &room, Budget::of(u64::MAX)));
        assert_eq!(one, several, "{}", room.source);
        assert_eq!(length(&room, &one), Some(shortest.len()), "{}", room.source);
        of_many_batches += usize::from(one.expanded > 2 * BATCH as u64);
    }
    assert!(of_many_batches >= 3, "{of_many_batches}");
}

#[test]
fn the_budget_s_states_and_length_hold() {
    let search = on_cores(3, &endless(), Budget::of(20_000));
    assert_eq!(search, Search { verdict: Verdict::Unknown, expanded: 20_000 });
    let corridor = room("allow = ['slide']", "@2 . . P");
    let within = |moves| on_cores(3, &corridor, Budget::of(100).within(moves)).verdict;
    assert_eq!(within(2), Verdict::Unsolvable);
    assert!(matches!(within(3), Verdict::Solved(_)));
}

#[test]
fn memory_runs_out_at_the_same_state_on_any_number_of_cores() {
    let bytes = 2 * WORKERS_SHARE * LEAST_WORKER_BYTES;
    let budget = Budget { bytes, ..Budget::of(u64::MAX) };
    let [one, two] = [1, 2].map(|count| on_cores(count, &endless(), budget));
    assert_eq!(one, two);
    assert_eq!(one.verdict, Verdict::Unknown);
    assert!(one.expanded < bytes as u64 / 20, "{}", one.expanded);
}
