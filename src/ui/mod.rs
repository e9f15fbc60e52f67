//! The window: screens, input and drawing. `tests/layers.rs` lists which module may use which.

mod app;
pub mod art;
#[cfg(any(test, feature = "unstable-internals"))]
pub mod driver;
mod geometry;
mod gfx;
mod host;
mod input;
mod menu;
mod meter;
mod platform;
mod screens;
mod stack;
#[cfg(test)]
mod tests;
mod view;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use app::App;
#[cfg(not(target_arch = "wasm32"))]
pub use host::open;
#[cfg(target_arch = "wasm32")]
pub use host::run;
