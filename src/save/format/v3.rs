//! Save format 3, which adds the continent to format 2. bincode stores no names, so the order of every
//! field and variant here is the format: once it is released, any change needs a new version.

use serde::{Deserialize, Serialize};

use super::v1::{self, Piece, Pos, Text};
use super::v2;

#[derive(Serialize, Deserialize)]
pub enum Record {
    V2(v2::Record),
    /// It comes straight after a continent's `Begin`: a [`Map`] in bincode, deflated.
    Map(Vec<u8>),
    /// It stands for format 2's record of that name.
    Notes {
        kept: u32,
        added: Vec<(u32, Note)>,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Note {
    V2(v2::Note),
    Reverted(u32),
    Fed(Pos, i32),
}

#[derive(Serialize, Deserialize)]
pub struct Map {
    pub lands: Vec<Land>,
    pub top_left: Pos,
    pub width: u16,
    /// The country's, in reading order: the number of the floor, the piece, and that of the surface.
    pub cells: Vec<(u8, Piece, u8)>,
    /// Each with its name and its words.
    pub inhabitants: Vec<(Pos, Text, Text)>,
    /// An arm is a direction (up, right, down, left) and the number of a land.
    pub signposts: Vec<(Pos, Vec<(u8, u8)>)>,
    pub beacons: Vec<Beacon>,
}

#[derive(Serialize, Deserialize)]
pub struct Beacon {
    pub name: Text,
    pub pos: Pos,
    pub foot: Pos,
    pub gives: i16,
    pub seat: Option<Pos>,
}

#[derive(Serialize, Deserialize)]
pub struct Land {
    pub top_left: Pos,
    pub manifest: Text,
    /// Each zone and place: its name in the manifest, and its text.
    pub files: Vec<(Text, Text)>,
}

/// The migrations from the earlier formats, all of whose records mean what they did.
impl From<v2::Record> for Record {
    fn from(record: v2::Record) -> Record {
        Record::V2(record)
    }
}

impl From<v1::Record> for Record {
    fn from(record: v1::Record) -> Record {
        Record::V2(record.into())
    }
}
