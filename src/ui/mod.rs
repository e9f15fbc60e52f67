//! The window: screens, input and drawing.

mod app;
mod arcade;
pub mod art;
mod gfx;
mod home;
mod input;
mod menu;
mod play;
mod slots;
#[cfg(test)]
mod tests;
mod view;
mod window;

pub use app::App;
pub use window::open;
