//! Jobs off the main loop: making chunks and rooms, and planning for hostiles and the player.
//!
//! Each kind has a queue of its own, so that a chunk never waits behind a search.

pub mod executor;
mod job_queue;
mod latest_job;
mod planner;
mod streamer;
mod wild_rooms;

pub use job_queue::panic_message;
pub use job_queue::{Crashed, JobQueue};
pub use latest_job::LatestJob;
pub use planner::Planner;
pub use streamer::Streamer;
pub use wild_rooms::WildRoomGenerator;
