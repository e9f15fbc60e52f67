//! The manifest of a player's pack, as people type it.

use std::collections::BTreeMap;

use serde::Serialize;
use toml::{Table, Value};

use crate::room::{
    MAX_BYTES, RoomError, decode, even_white_space, explain, one_line, unknown_word,
};

const FORMAT: i64 = 1;

#[derive(Default, Serialize)]
pub struct Manifest {
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    pub rooms: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chapters: Vec<Chapter>,
    pub files: BTreeMap<String, String>,
}

#[derive(Serialize)]
pub struct Chapter {
    pub title: String,
    pub rooms: Vec<String>,
}

/// The keys of one table that have yet to be read, in lower case.
struct Keys(Table);

impl Manifest {
    /// Whether this file lists rooms, where a room's would have a grid.
    pub fn is_one(bytes: &[u8]) -> bool {
        Keys::of_file(bytes).is_ok_and(|keys| keys.lists_rooms())
    }

    pub fn read(bytes: &[u8]) -> Result<Manifest, RoomError> {
        let mut keys = Keys::of_file(bytes)?;
        let cause = match keys.0.remove("format").map_or(Some(FORMAT), |it| it.as_integer()) {
            Some(FORMAT) if keys.lists_rooms() => return Manifest::of(keys),
            Some(FORMAT) => message!("manifest-not-one"),
            Some(2..) => message!("manifest-newer"),
            _ => message!("manifest-unknown-format"),
        };
        Err(RoomError::whole(cause))
    }

    fn of(mut keys: Keys) -> Result<Manifest, RoomError> {
        keys.allow_only(&["title", "author", "rooms", "chapters", "files", "format"])?;
        let chapters: Vec<Table> = keys.take("chapters")?;
        Ok(Manifest {
            title: keys.take("title")?,
            author: keys.take("author")?,
            rooms: keys.take("rooms")?,
            chapters: chapters.into_iter().map(Chapter::of).collect::<Result<_, _>>()?,
            files: keys.take("files")?,
        })
    }
}

impl Chapter {
    fn of(table: Table) -> Result<Chapter, RoomError> {
        let mut keys = Keys::of(table)?;
        keys.allow_only(&["title", "rooms"])?;
        if keys.0.len() < 2 {
            return Err(RoomError::whole(message!("manifest-half-chapter")));
        }
        Ok(Chapter { title: keys.take("title")?, rooms: keys.take("rooms")? })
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

    fn take<T: Default + serde::de::DeserializeOwned>(
        &mut self,
        key: &str,
    ) -> Result<T, RoomError> {
        let value = self.0.remove(key).map_or(Ok(T::default()), Value::try_into);
        value.map_err(|_| RoomError::whole(message!("manifest-wrong-type", key)))
    }
}
