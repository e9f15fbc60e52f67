//! Solutions of rooms under all the rules, and the checks, hints and reviews that rest on them.
//!
//! A [`RoomSpace`] plays turns forwards and back on one board, and each [`Solver`] walks it in its own
//! order. `estimate`, `supplies`, `tour` and `disguise` spare it most moves, in the rooms for which
//! their `assumptions` hold.

mod assumptions;
pub mod audit;
mod best_first;
mod disguise;
mod estimate;
mod greedy;
pub mod hints;
pub mod intricacy;
#[cfg(not(target_arch = "wasm32"))]
mod parallel;
#[cfg(test)]
mod properties;
pub mod review;
mod room_space;
mod route;
mod stages;
mod supplies;
#[cfg(test)]
mod tests;
mod tour;
mod trail;
mod tree;

use best_first::best_first;
use estimate::Estimate;
use greedy::greedy;
use room_space::RoomSpace;
pub use route::{Router, route};
use tour::Tours;

use crate::grid::Change;
use crate::room::{Room, RoomState};
use crate::search::deepening::deepening;
use crate::search::{Budget, Search, Verdict};

const STATES_WHILE_WAITING: u64 = 1_200_000;
/// Most searches end within this many moves, before tours could pay for their tables.
const MOVES_BEFORE_TOURS: u64 = 4000;
/// A tour that a hostile may share costs as much as ten states do. So such a room is first searched
/// without tours, for this many states, and only then searched again with them.
const STATES_BEFORE_SHARED_TOURS: u64 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Solver {
    Bfs,
    AStar,
    /// For a caller that has the machine to itself, as it works for long between pauses. A browser
    /// has one core for it, and runs plain A*.
    ParallelAStar,
    IdaStar,
    /// A* that knows only the distance to a portal.
    ByDistance,
    /// The first solution that it finds, which need not be a shortest one.
    Any,
}

/// For a search that a player waits for: a second or two, whatever the room.
pub fn waiting_budget(room: &Room) -> Budget<'static> {
    Budget::of(STATES_WHILE_WAITING / room.weight() / Tours::weight(room))
}

pub async fn solve(room: &Room, solver: Solver, budget: Budget<'_>) -> Search {
    solve_from(room, RoomState::new(room), solver, budget).await
}

async fn solve_from(room: &Room, start: RoomState, solver: Solver, budget: Budget<'_>) -> Search {
    solve_using(room, start, solver, |_| true, budget).await
}

/// Uses only the turns whose changes it `accepts`.
async fn solve_using(
    room: &Room,
    start: RoomState,
    solver: Solver,
    accepts: impl Fn(&[Change]) -> bool + Sync,
    budget: Budget<'_>,
) -> Search {
    let space_from = |start| {
        let estimate = if solver == Solver::Bfs { Estimate::zero() } else { Estimate::of(room) };
        RoomSpace::new(room, start, estimate, &accepts)
    };
    let mut spent = 0;
    let is_a_star = matches!(solver, Solver::AStar | Solver::ParallelAStar);
    if is_a_star && start.board.hostiles().next().is_some() && Tours::suit(room) {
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

        #[cfg(not(target_arch = "wasm32"))]
        Solver::ParallelAStar => {
            use parallel::Cores;
            let cores = Cores { count: 0, after_states: waiting_budget(room).states };
            let start = space.state().clone();
            let copy = || space_from(start.clone()).with_tours_after(0);
            let space = space.with_tours_after(MOVES_BEFORE_TOURS);
            parallel::best_first(space, copy, cores, budget).await
        }
        Solver::IdaStar => deepening(space.with_tours_after(MOVES_BEFORE_TOURS), budget).await,
        Solver::Any => {
            greedy(space, Tours::suit(room).then(|| Tours::new(room, false)), budget).await
        }
        _ => best_first(space.with_tours_after(MOVES_BEFORE_TOURS), budget).await,
    };
    Search { expanded: spent + search.expanded, ..search }
}
