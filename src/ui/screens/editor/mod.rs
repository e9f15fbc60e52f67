//! The room editor, and the list of the rooms that it has saved.

mod handle;
mod my_rooms;
mod pages;
mod reviewer;
mod screen;
mod share;
mod size_page;
mod state;

pub use handle::EditorHandle;
pub use my_rooms::MyRoomsScreen;
pub use screen::EditorScreen;
#[cfg(test)]
pub use state::Editor;
