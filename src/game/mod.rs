//! The adventure: portals, points, history and the hostiles' turns. It reads no clock, file or device.

mod adventure;
mod attempt;
mod bot;

mod clock;
mod command;
mod explored;
mod history;
mod overworld;
mod portal;
mod progress;
#[cfg(test)]
mod tests;

pub use adventure::Adventure;
pub use attempt::{Attempt, Run};
pub use bot::Bot;
pub use clock::HostileClock;
pub use command::{Command, Denial, Event, Events, Mode, Victory};
pub use explored::Explored;
pub use history::{History, Mismatch, Patch, TurnRecord};
pub use overworld::Overworld;
pub use portal::{Portal, PortalTarget, SUMMIT_ROOMS, SUMMIT_VALUE};
pub use progress::{Payout, Progress, RoomRecord, Stats};
