//! Search over the rules: the room solver, routes over empty cells, and the hostiles' plans.

mod best_first;
mod deepening;
mod estimate;
pub mod jps;
pub mod pack;
mod route;
mod solver;
mod space;
#[cfg(test)]
mod tests;
pub mod walk_map;

pub use route::{Router, route};
pub use solver::{Solver, solve};
pub use space::{Budget, Search, Verdict};
