//! The play screen, for the adventure and for single rooms.

mod defeat;
mod effects;
mod framing;
mod game;
mod glide;
mod help;
mod hud;
mod map;
mod markers;
mod origin;
mod pages;
mod phase;
mod playback;
mod portals;
mod prompts;
mod screen;
mod state;
mod threats;
mod tips;
mod view;
mod walk;
#[cfg(not(target_arch = "wasm32"))]
mod watched_file;

pub use screen::PlayScreen;
pub use state::Play;
#[cfg(test)]
pub use {pages::Page, phase::Phase, playback::Playback};
