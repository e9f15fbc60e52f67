//! The built-in rooms, and the packs that put them in order. They are read from `puzzles/`.
//! The packs that players make are here too.

mod catalogue;
#[cfg(test)]
mod journey_tests;
mod lands;
mod manifest;
mod player_pack;
mod room_id;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use catalogue::Catalogue;
pub use manifest::is_manifest;
pub use player_pack::{Kinship, Neighbours, PlayerPack};
pub use room_id::RoomId;

use crate::room::Room;
use crate::world::land::Land;
use crate::world::{PlaceRole, glades};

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
    /// It gives the rooms their look and music. In the Journey, they stand in it.
    pub land: &'static Land,
    title: String,
    pub rooms: Vec<Entry>,
    /// In the Journey, the room that opens once half of the others are won.
    pub crown: Option<Entry>,
    pub places: Vec<ChapterPlace>,
}

pub struct ChapterPlace {
    pub entry: Entry,
    pub role: PlaceRole,
    /// The room behind the portal of a vault or a lair.
    pub secret: Option<Entry>,
}

impl Chapter {
    /// One with no title of its own has its land's name.
    pub fn title(&self) -> String {
        if self.title.is_empty() { self.land.name.to_string() } else { self.title.clone() }
    }

    /// Those of its courts, its crown, and then its secrets.
    pub fn all_rooms(&self) -> impl Iterator<Item = &Entry> {
        self.rooms.iter().chain(&self.crown).chain(self.places.iter().flat_map(|it| &it.secret))
    }
}

impl Pack {
    /// The chapter of each of the Journey's lands, in the terrain's order and not the manifest's.
    pub fn journey_chapters(&self) -> impl Iterator<Item = &Chapter> {
        glades::lands().filter_map(|land| self.chapters.iter().find(|it| it.land == land))
    }

    /// Every room and place, chapter by chapter.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| {
            let places =
                chapter.places.iter().flat_map(|it| [&it.entry].into_iter().chain(&it.secret));
            chapter.rooms.iter().chain(&chapter.crown).chain(places)
        })
    }
}
