//! The play screen, for the adventure and for single rooms.

mod arrival;
mod card;
mod defeat;
mod description;
mod doors;
mod effects;
pub mod explore;
mod framing;
mod game;
mod glide;
mod heading;
mod help;
mod lookback;
mod map;
mod map_key;
mod markers;
mod next_step;
mod origin;
mod pages;
mod phase;
mod playback;
mod portals;
mod preview;
mod prompts;
mod route;
mod score;
mod screen;
mod speech;
mod state;
mod threats;
mod tips;
mod view;
mod walk;
mod waymarks;

#[cfg(test)]
pub use pages::Page;
pub use screen::PlayScreen;
pub use state::Play;
#[cfg(any(test, feature = "unstable-internals"))]
pub use {game::Game, phase::Phase, playback::Playback};
