//! Jobs off the main loop: making chunks and rooms, and planning for hostiles and the player.
//!
//! Each kind has a lane of its own, so that a chunk never waits behind a search.

mod builder;
pub mod crew;
mod desk;
mod lane;
mod planner;
mod streamer;

pub use builder::Builder;
pub use desk::Desk;
pub use lane::{Crashed, Lane, panic_message};
pub use planner::Planner;
pub use streamer::Streamer;
