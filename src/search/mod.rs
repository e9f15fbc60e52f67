//! The searches that the solver, the hostiles' plans and the player's walks have in common.
//!
//! None of them knows what a room is. `space` and `deepening` walk any state forwards and back, within a
//! budget that `memory` helps to keep. `walk_map` and `jps` find ways over empty cells. `path_node` and
//! `path` find ways through tiles, by the real rules.

pub mod deepening;
pub mod jps;
pub mod memory;
pub mod path;
pub mod path_node;
pub mod space;
pub mod walk_map;

pub use memory::{MEGABYTE, USUAL_BYTES};
pub use space::{Budget, Search, Verdict};
