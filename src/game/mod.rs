//! The adventure: portals, places, points, history and the hostiles' turns. It reads no clock, file
//! or device.

mod adventure;
mod attempt;
mod bot;
mod command;
mod explored;
mod history;
pub mod hostiles;
mod mode;
mod overworld;
pub mod places;
mod portal;
mod progress;
pub mod rehearsal;
#[cfg(test)]
mod tests;
mod turn_log;
mod world_rules;

pub use adventure::{Adventure, Finding, Stored, ZoneView};
pub use attempt::{Attempt, Run};
pub use bot::Bot;
pub use command::{Aftermath, Command, Denial, Event, Events, Purchase, Victory};
pub use explored::Explored;
pub use history::{History, Mismatch, Patch, TurnRecord};
pub use hostiles::HostileClock;
pub use mode::Mode;
pub use overworld::{Overworld, Setback};
pub use portal::{Lock, Portal, PortalTarget, SUMMIT_ROOMS, SUMMIT_VALUE};
pub use progress::{Payout, Position, Progress, RoomRecord, Stats};
pub use turn_log::{Note, NotesPatch};
pub use world_rules::{Compass, Ending, HostilePace, TravelValue, WorldRules};
