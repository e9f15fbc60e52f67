//! The built-in rooms, and the packs that put them in order. They are read from `puzzles/`.

mod catalogue;
mod manifest;
mod room_id;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use catalogue::Catalogue;
pub use room_id::RoomId;

use crate::room::Room;

/// A room of the catalogue.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: RoomId,
    pub room: Arc<Room>,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.id == other.id
    }
}

impl Eq for Entry {}

/// Rooms in the order in which they are meant to be played.
pub struct Pack {
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub title: String,
    pub rooms: Vec<Entry>,
}

impl Pack {
    #[cfg(test)]
    pub fn rooms(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.rooms)
    }
}
