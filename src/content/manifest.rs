//! A pack's manifest, as people type it: a TOML file that lists rooms by name. A built-in pack's and
//! a player's differ only in the keys that they may have.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::room::{
    MAX_BYTES, RoomError, decode, even_white_space, explain, one_line, unknown_word,
};
use crate::words::Message;
use crate::world::PlaceRole;

const FORMAT: i64 = 1;

pub struct AllowedKeys {
    of_file: &'static [&'static str],
    of_chapter: &'static [&'static str],
    needed_in_chapter: &'static [&'static str],
}

pub const PLAYER_KEYS: AllowedKeys = AllowedKeys {
    of_file: &["title", "author", "rooms", "chapters", "files", "format"],
    of_chapter: &["title", "rooms"],
    needed_in_chapter: &["title", "rooms"],
};

pub const BUILT_IN_KEYS: AllowedKeys = AllowedKeys {
    of_file: &["chapters", "notes"],
    of_chapter: &["land", "title", "rooms", "crown", "places"],
    needed_in_chapter: &["rooms"],
};

#[derive(Default, Serialize)]
pub struct Manifest {
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    pub rooms: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chapters: Vec<ChapterList>,
    pub files: BTreeMap<String, String>,
    /// By the room's id.
    #[serde(skip)]
    pub notes: BTreeMap<String, Notes>,
}

#[derive(Default, Serialize)]
pub struct ChapterList {
    pub title: String,
    pub rooms: Vec<String>,
    #[serde(skip)]
    pub land: String,
    #[serde(skip)]
    pub crown: Option<String>,
    #[serde(skip)]
    pub places: Vec<PlaceLine>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceLine {
    pub id: String,
    pub role: PlaceRole,
    pub secret: Option<String>,
}

/// Words for a room whose file is released, and so cannot change. They replace the file's own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    pub idea: Option<String>,
    pub hints: Vec<String>,
    pub lure: Option<String>,
}

/// Whether this file lists rooms, where a room's would have a grid.
pub fn is_manifest(bytes: &[u8]) -> bool {
    Keys::of_file(bytes).is_ok_and(|keys| keys.lists_rooms())
}

/// The keys of one table that have yet to be read, in lower case.
struct Keys(Table);

impl Manifest {
    pub fn read(bytes: &[u8], allowed: &AllowedKeys) -> Result<Manifest, RoomError> {
        let mut keys = Keys::of_file(bytes)?;
        let cause = match keys.0.remove("format").map_or(Some(FORMAT), |it| it.as_integer()) {
            Some(FORMAT) if keys.lists_rooms() => return Manifest::of(keys, allowed),
            Some(FORMAT) => message!("manifest-not-one"),
            Some(2..) => message!("manifest-newer"),
            _ => message!("manifest-unknown-format"),
        };
        Err(RoomError::whole(cause))
    }

    fn of(mut keys: Keys, allowed: &AllowedKeys) -> Result<Manifest, RoomError> {
        keys.allow_only(allowed.of_file)?;
        let chapter = |table| ChapterList::read(table, allowed);
        let chapters: Vec<Table> = keys.take("chapters")?;
        Ok(Manifest {
            title: keys.take("title")?,
            author: keys.take("author")?,
            rooms: keys.take("rooms")?,
            chapters: chapters.into_iter().map(chapter).collect::<Result<_, _>>()?,
            files: keys.take("files")?,
            notes: keys.take("notes")?,
        })
    }
}

impl ChapterList {
    pub fn of(title: String, rooms: Vec<String>) -> ChapterList {
        ChapterList { title, rooms, ..ChapterList::default() }
    }

    fn read(table: Table, allowed: &AllowedKeys) -> Result<ChapterList, RoomError> {
        let mut keys = Keys::of(table)?;
        keys.allow_only(allowed.of_chapter)?;
        if allowed.needed_in_chapter.iter().any(|&key| !keys.0.contains_key(key)) {
            return Err(RoomError::whole(message!("manifest-half-chapter")));
        }
        Ok(ChapterList {
            title: keys.take("title")?,
            rooms: keys.take("rooms")?,
            land: keys.take("land")?,
            crown: keys.take("crown")?,
            places: keys.take("places")?,
        })
    }
}

impl Keys {
    fn of_file(bytes: &[u8]) -> Result<Keys, RoomError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(RoomError::whole(message!("manifest-too-large")));
        }
        let text = even_white_space(&decode(bytes)?);
        Keys::of(toml::from_str(&text).map_err(|error| explain(&text, &error))?)
    }

    fn of(typed: Table) -> Result<Keys, RoomError> {
        let mut keys = Table::new();
        for (key, value) in typed {
            if keys.insert(key.to_lowercase(), value).is_some() {
                return Err(RoomError::whole(message!("room-key-twice", key = one_line(&key))));
            }
        }
        Ok(Keys(keys))
    }

    fn lists_rooms(&self) -> bool {
        let has = |key| self.0.contains_key(key);
        !has("grid") && (has("rooms") || has("chapters"))
    }

    fn allow_only(&self, known: &[&str]) -> Result<(), RoomError> {
        let stray = self.0.keys().find(|key| !known.contains(&key.as_str()));
        stray.map_or(Ok(()), |key| Err(RoomError::whole(unknown_word("key", key, known))))
    }

    fn take<T: Default + DeserializeOwned>(&mut self, key: &str) -> Result<T, RoomError> {
        let value = self.0.remove(key).map_or(Ok(T::default()), Value::try_into);
        value.map_err(|error| {
            RoomError::whole(match key {
                // Only built-in packs have these, and their tables can be wrong in many ways.
                "places" | "notes" => Message::verbatim(format!("{key}: {}", error.message())),
                _ => message!("manifest-wrong-type", key),
            })
        })
    }
}
