//! A land's `land.toml`, as it is typed. Saves hold this text, so a key's meaning must never change.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::grid::{Dir, Pos, Value};
use crate::world::land::Monument;

/// From the map's top left corner. A byte holds any cell of a map, and no sum of two overflows.
#[derive(Clone, Copy, Deserialize)]
pub struct At(u8, u8);

impl At {
    pub fn from(self, origin: Pos) -> Pos {
        origin + Pos::new(self.0.into(), self.1.into())
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub struct Number(pub Value);

impl TryFrom<i64> for Number {
    type Error = String;

    fn try_from(number: i64) -> Result<Number, String> {
        Value::try_from(number).map(Number).map_err(String::from)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub land: String,
    pub title: Option<String>,
    pub landmark: String,
    pub picture: Option<Monument>,
    /// What its gates make the player.
    pub value: Option<Number>,
    /// A hunt's.
    pub hints: Vec<String>,
    pub map: String,
    pub key: BTreeMap<char, String>,
    pub zones: Vec<ZoneLine>,
    pub places: Vec<PlaceLine>,
    pub savepoints: Vec<SavepointLine>,
    pub beacon: Option<BeaconLine>,
    pub portals: Vec<PortalLine>,
    pub crown: Option<PortalLine>,
    pub inhabitants: Vec<InhabitantLine>,
    pub ways: Vec<WayLine>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ZoneLine {
    pub file: String,
    pub at: At,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceLine {
    pub id: String,
    pub door: At,
    pub facing: Facing,
    #[serde(default)]
    pub mirrored: bool,
    #[serde(default)]
    pub summit: bool,
    pub secret: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub fn dir(self) -> Dir {
        Dir::ALL[self as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavepointLine {
    pub at: At,
    pub value: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BeaconLine {
    pub at: At,
    pub value: Number,
    pub gives: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortalLine {
    pub room: String,
    pub at: At,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InhabitantLine {
    pub at: At,
    pub name: String,
    pub says: String,
    pub once_lit: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WayLine {
    pub kind: WayKind,
    pub room: String,
    pub at: At,
    pub zone: Option<String>,
    pub from: At,
    pub push_limit: Option<u8>,
    pub moves: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WayKind {
    Fatter,
    Changed,
    Kin,
    Doorstop,
    Behind,
    Limit,
    Cliff,
    Hunt,
}

impl WayKind {
    /// Whether it is another way through a zone.
    pub fn is_second_way(self) -> bool {
        !matches!(self, WayKind::Cliff | WayKind::Hunt)
    }
}
