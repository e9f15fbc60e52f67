//! Save format 2, which adds the Journey to format 1. bincode stores no names, so the order of every
//! field and variant here is the format: once it is released, any change needs a new version.

use serde::{Deserialize, Serialize};

use super::v1::{self, Move, Pos, RoomResult, Text};

#[derive(Serialize, Deserialize)]
pub enum Record {
    V1(v1::Record),
    /// It comes straight after a Journey's `Begin`.
    Roster(Vec<Land>),
    /// Each note comes with the number of its turn.
    Notes {
        kept: u32,
        added: Vec<(u32, Note)>,
    },
    /// The ranks that a room was won with.
    Values {
        id: Text,
        ranks: Vec<i8>,
    },
    PlaceResult {
        id: Text,
        result: RoomResult,
    },
}

/// Rooms are stored by id, as a released one never leaves the catalogue.
#[derive(Serialize, Deserialize)]
pub struct Land {
    pub rooms: Vec<Text>,
    pub crown: Option<Text>,
    pub places: Vec<Place>,
}

/// A place is stored with its text, as its cells are part of the terrain.
#[derive(Serialize, Deserialize)]
pub struct Place {
    pub id: Text,
    pub text: Text,
    pub role: Role,
    pub secret: Option<Text>,
}

#[derive(Serialize, Deserialize)]
pub enum Role {
    Inner,
    Exit,
    Side,
    Summit,
}

#[derive(Serialize, Deserialize)]
pub enum Note {
    Entered { place: u8, rank: i8, push_limit: u8, crowns: u8 },
    Moved(Move),
    Rewound(u32),
    Left,
    Cleared(u8),
    Paid(Pos),
    Regrown(u8),
}

/// The migration from format 1, all of whose records mean what they did.
impl From<v1::Record> for Record {
    fn from(record: v1::Record) -> Record {
        Record::V1(record)
    }
}
