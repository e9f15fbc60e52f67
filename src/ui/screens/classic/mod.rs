//! Classic 2048: a screen to set a game up, and one to play it.

mod game;
mod screen;
mod setup;

pub use game::Classic;
pub use setup::ClassicSetupScreen;
#[cfg(test)]
pub use {game::Outcome, screen::ClassicScreen, screen::Page};
