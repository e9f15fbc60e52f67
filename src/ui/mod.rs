//! The window: screens, input and drawing.

mod app;
mod arcade;
pub mod art;
mod gfx;
mod home;
mod host;
mod input;
mod menu;
mod meter;
mod play;
mod settings;
mod slots;
#[cfg(test)]
pub mod tests;
mod view;
mod window;

pub use app::App;
pub use host::open;
