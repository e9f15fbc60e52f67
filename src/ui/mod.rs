//! The window: screens, input and drawing.

mod app;
mod arcade;
pub mod art;
mod editor;
mod gfx;
mod home;
mod host;
mod input;
mod menu;
mod meter;
mod play;
mod settings;
mod shelf;
mod slots;
#[cfg(test)]
pub mod tests;
mod view;
mod window;

pub use app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use host::open;
#[cfg(target_arch = "wasm32")]
pub use host::run;

const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Short enough to read out to a friend.
fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // In a browser, the standard library's keys are the same at every start.
    RandomState::new().hash_one(macroquad::miniquad::date::now().to_bits()) % 1_000_000
}
