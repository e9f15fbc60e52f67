//! The window: screens, input and drawing. `tests/layers.rs` lists which module may use which.

mod app;
pub mod art;
#[cfg(any(test, feature = "unstable-internals"))]
pub mod driver;
mod geometry;
mod gfx;
mod host;
pub mod hosts;
mod input;
mod menu;
mod meter;
mod screens;
mod stack;
#[cfg(test)]
mod tests;
mod view;
mod window;

pub use app::App;
pub use screens::explore;
