//! A pack's manifest: a TOML file that lists its rooms by id.

use serde::Deserialize;

use super::{Chapter, ChapterPlace, Entry, Pack};
use crate::world::journey::PlaceRole;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    chapters: Vec<ChapterList>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterList {
    title: String,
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

/// `find` gives the room that has an id.
pub fn parse(text: &str, find: impl Fn(&str) -> Option<Entry>) -> Result<Pack, String> {
    let manifest: Manifest = toml::from_str(text).map_err(|error| error.to_string())?;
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
            title: list.title,
            crown: optional(&list.crown)?,
            places: list.places.iter().map(place).collect::<Result<_, String>>()?,
            rooms: list.rooms.iter().map(entry).collect::<Result<_, String>>()?,
        })
    };
    let chapters = manifest.chapters.into_iter().map(chapter);
    Ok(Pack { chapters: chapters.collect::<Result<_, String>>()? })
}
