//! "Rooms": packs that are played without the overworld, and the making of them.

mod contents;
mod editor;
mod list;
mod pack;

pub use list::PackListScreen;
pub use pack::PackScreen;
