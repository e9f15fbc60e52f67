//! The stack of screens, and what a screen is. Nothing here knows any particular screen.

mod context;
mod pages;
mod screen;
mod screen_stack;
mod shared;

pub use context::Context;
pub(crate) use pages::pages_getters;
pub use pages::{DelayedPage, HasPages, Pages};
pub use screen::{AnyPages, News, Presence, Screen, Transition};
pub use screen_stack::ScreenStack;
pub use shared::Shared;
