//! The adventure: campaign, points, history and the hostiles' clock. No clock, file or window.

mod adventure;
mod attempt;
pub mod campaign;
mod clock;
mod command;
mod history;
mod overworld;
mod progress;
#[cfg(test)]
mod tests;

pub use adventure::Adventure;
pub use attempt::{Attempt, Run};
pub use clock::HostileClock;
pub use command::{Command, Denial, Event, Events, Mode, Victory};
pub use history::{History, Mismatch, Patch, TurnRecord};
pub use overworld::Overworld;
pub use progress::{Payout, Progress, RoomRecord};
