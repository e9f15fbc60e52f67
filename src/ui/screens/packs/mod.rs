//! "Rooms": packs that are played without the overworld, and the making of them.

mod editor;
mod list;
mod listing;
mod pack;

pub use list::PackListScreen;
pub use pack::PackScreen;
