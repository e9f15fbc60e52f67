//! Jobs off the main loop: making chunks and planning for hostiles.
//!
//! Each kind has a lane of its own, so that a chunk never waits behind a search.

mod lane;
mod planner;
mod streamer;

pub use lane::Lane;
pub use planner::Planner;
pub use streamer::Streamer;
