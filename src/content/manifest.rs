//! A pack's manifest: a TOML file that lists its rooms by id.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Chapter, ChapterPlace, Entry, Pack};
use crate::room::Room;
use crate::world::journey::PlaceRole;
use crate::world::land::Land;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    chapters: Vec<ChapterList>,
    /// By the room's id.
    #[serde(default)]
    pub notes: BTreeMap<String, Notes>,
}

/// What a manifest adds to a room whose file is released, and so cannot change.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    idea: String,
    hints: Vec<String>,
    #[serde(default)]
    lure: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterList {
    land: String,
    title: Option<String>,
    rooms: Vec<String>,
    crown: Option<String>,
    #[serde(default)]
    places: Vec<PlaceLine>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlaceLine {
    id: String,
    role: PlaceRole,
    secret: Option<String>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Manifest, String> {
        toml::from_str(text).map_err(|error| error.to_string())
    }

    /// `find` gives the room that has an id.
    pub fn into_pack(self, find: impl Fn(&str) -> Option<Entry>) -> Result<Pack, String> {
        let entry = |id: &String| find(id).ok_or_else(|| format!("there is no room {id:?}"));
        let optional = |id: &Option<String>| id.as_ref().map(entry).transpose();
        let place = |line: &PlaceLine| {
            Ok(ChapterPlace {
                entry: entry(&line.id)?,
                role: line.role,
                secret: optional(&line.secret)?,
            })
        };
        let chapter = |list: ChapterList| {
            Ok(Chapter {
                land: Land::with_id(&list.land)
                    .ok_or_else(|| format!("there is no land {:?}", list.land))?,
                title: list.title,
                crown: optional(&list.crown)?,
                places: list.places.iter().map(place).collect::<Result<_, String>>()?,
                rooms: list.rooms.iter().map(entry).collect::<Result<_, String>>()?,
            })
        };
        let chapters = self.chapters.into_iter().map(chapter);
        Ok(Pack { chapters: chapters.collect::<Result<_, String>>()? })
    }
}

impl Notes {
    pub fn added_to(&self, room: &Room) -> Result<Room, String> {
        let noted = Room { idea: self.idea.clone(), hints: self.hints.clone(), ..room.clone() };
        let text = format!("{}lure = {:?}\n", noted.to_text(), self.lure);
        let noted = Room::parse(&text).and_then(|it| Room::parse(&it.to_text()));
        noted.map_err(|error| error.cause.into())
    }
}
