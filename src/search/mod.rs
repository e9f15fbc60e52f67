//! The searches that the solver, the hostiles' plans and the player's walks have in common.

pub mod deepening;
pub mod jps;
pub mod memory;
pub mod path;
pub mod path_node;
mod route;
pub mod space;
pub mod walk_map;

pub use memory::{MEGABYTE, USUAL_BYTES};
pub use route::{Router, route};
pub use space::{Budget, Search, Verdict};
