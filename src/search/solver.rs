//! Solutions of rooms, under all the rules.

use super::best_first::best_first;
use super::deepening::deepening;
use super::estimate::Estimate;
use super::greedy::greedy;
use super::room_space::RoomSpace;
use super::space::{Budget, Search, Verdict};
use super::tour::Tours;
use crate::grid::Change;
use crate::room::{Room, RoomState};

/// Most searches end within this many moves, before tours could pay for their tables.
const MOVES_BEFORE_TOURS: u64 = 4000;
/// A tour that a hostile may share costs as much as ten states do. So such a room is first searched
/// without tours, for this many states, and only then searched again with them.
const STATES_BEFORE_SHARED_TOURS: u64 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line chooses"))]
pub enum Solver {
    Bfs,
    AStar,
    /// For a caller that has the machine to itself, as it works for long between pauses.
    #[cfg(not(target_arch = "wasm32"))]
    ParallelAStar,
    IdaStar,
    /// A* that knows only the distance to a portal.
    ByDistance,
    /// The first solution that it finds, which need not be a shortest one.
    Any,
}

impl Solver {
    fn is_a_star_with_tours(self) -> bool {
        !matches!(self, Solver::Bfs | Solver::IdaStar | Solver::ByDistance | Solver::Any)
    }
}

pub async fn solve(room: &Room, solver: Solver, budget: Budget<'_>) -> Search {
    solve_from(room, RoomState::new(room), solver, budget).await
}

pub async fn solve_from(
    room: &Room,
    start: RoomState,
    solver: Solver,
    budget: Budget<'_>,
) -> Search {
    solve_using(room, start, solver, |_| true, budget).await
}

/// Uses only the turns whose changes it `accepts`.
pub async fn solve_using(
    room: &Room,
    start: RoomState,
    solver: Solver,
    accepts: impl Fn(&[Change]) -> bool + Sync,
    budget: Budget<'_>,
) -> Search {
    let space_from = |start| {
        let estimate =
            if solver == Solver::Bfs { Estimate::zero(room) } else { Estimate::of(room) };
        RoomSpace::new(room, start, estimate, &accepts)
    };
    let mut spent = 0;
    if solver.is_a_star_with_tours() && start.board.hostiles().next().is_some() && Tours::suit(room)
    {
        let states = budget.states.min(STATES_BEFORE_SHARED_TOURS);
        let search = best_first(space_from(start.clone()), Budget { states, ..budget }).await;
        if search.verdict != Verdict::Unknown || states == budget.states {
            return search;
        }
        spent = search.expanded;
    }
    let (space, budget) = (space_from(start), Budget { states: budget.states - spent, ..budget });
    let search = match solver {
        Solver::Bfs | Solver::ByDistance => best_first(space, budget).await,
        Solver::AStar => best_first(space.with_tours_after(MOVES_BEFORE_TOURS), budget).await,
        #[cfg(not(target_arch = "wasm32"))]
        Solver::ParallelAStar => {
            use super::parallel::{self, Cores};
            let cores = Cores { count: 0, after_states: Budget::while_waiting(room).states };
            let start = space.state().clone();
            let copy = || space_from(start.clone()).with_tours_after(0);
            let space = space.with_tours_after(MOVES_BEFORE_TOURS);
            parallel::best_first(space, copy, cores, budget).await
        }
        Solver::IdaStar => deepening(space.with_tours_after(MOVES_BEFORE_TOURS), budget).await,
        Solver::Any => {
            greedy(space, Tours::suit(room).then(|| Tours::new(room, false)), budget).await
        }
    };
    Search { expanded: spent + search.expanded, ..search }
}
