//! Search over the rules: the room solver and all that is built on it, routes, the hostiles' plans,
//! and the 2048 AI.

pub mod audit;
mod best_first;
mod deepening;
mod estimate;
pub mod expectimax;
pub mod generate;
mod greedy;
pub mod hints;
mod intricacy;
pub mod jps;
mod memory;
#[cfg(not(target_arch = "wasm32"))]
pub mod overland;
pub mod pack;
#[cfg(not(target_arch = "wasm32"))]
mod parallel;
pub mod path;
mod path_node;
pub mod review;
mod room_space;
#[cfg(not(target_arch = "wasm32"))]
mod route;
mod solver;
mod space;
mod stages;
mod supplies;
#[cfg(test)]
mod tests;
mod tour;
mod trail;
mod tree;
pub mod walk_map;

#[cfg(not(target_arch = "wasm32"))]
pub use memory::{MEGABYTE, USUAL_BYTES};
#[cfg(not(target_arch = "wasm32"))]
pub use route::{Router, route};
pub use solver::{Solver, solve};
pub use space::{Budget, Search, Verdict};
