//! Versus: a screen to seat the players, and one to play their matches.

mod game;
mod screen;
mod seat;
mod setup;

#[cfg(test)]
pub use screen::{Page, VersusScreen};
pub use seat::Seat;
pub use setup::VersusSetupScreen;
