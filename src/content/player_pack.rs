//! A pack that a player made: a manifest, with its rooms beside it in a folder or within it.
//! `docs/packs.md` gives the format.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::room::{MAX_BYTES, Room, RoomError, decode, even_white_space, explain, one_line};

const FORMAT: i64 = 1;
const MOST_ROOMS: usize = 500;
const TOO_LARGE: &str = "it is larger than 1 MiB, the limit for a pack";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerPack {
    pub title: String,
    pub author: String,
    pub rooms: Vec<PackRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackRoom {
    /// What the manifest calls it. It is only ever compared, and is never used as a path.
    pub name: String,
    /// Empty in a pack without chapters.
    pub chapter: String,
    pub room: Result<Arc<Room>, RoomError>,
    /// It is kept even if it has a mistake, so that the pack can be written again whole.
    text: Option<String>,
}

/// The files that lie beside a manifest.
pub struct Neighbours<'a> {
    pub names: &'a [String],
    /// It is given only one of those names.
    pub read: &'a dyn Fn(&str) -> Result<Vec<u8>, String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    author: String,
    rooms: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chapters: Vec<Chapter>,
    files: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    title: String,
    rooms: Vec<String>,
}

impl PlayerPack {
    /// The name of a folder's manifest.
    pub const MANIFEST: &str = "pack.toml";
    pub const UNTITLED: &str = "Untitled pack";

    pub fn empty() -> PlayerPack {
        PlayerPack { title: PlayerPack::UNTITLED.into(), author: String::new(), rooms: Vec::new() }
    }

    /// Whether this file lists rooms, where a room's would have a grid.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_manifest(bytes: &[u8]) -> bool {
        keys(bytes).is_ok_and(|it| {
            !it.contains_key("grid") && (it.contains_key("rooms") || it.contains_key("chapters"))
        })
    }

    /// Only a mistake in the manifest is an error. A broken room keeps its own.
    pub fn read(bytes: &[u8], beside: Option<Neighbours>) -> Result<PlayerPack, RoomError> {
        let Manifest { title, author, rooms, chapters, files } = Manifest::read(bytes)?;
        let chapters = [Chapter { title: String::new(), rooms }].into_iter().chain(chapters);
        let listed: Vec<_> = chapters
            .flat_map(|it| it.rooms.into_iter().map(move |name| (one_line(&it.title), name)))
            .collect();
        if listed.len() > MOST_ROOMS {
            return Err(RoomError::whole(format!("a pack holds at most {MOST_ROOMS} rooms")));
        }
        let title = Some(one_line(&title)).filter(|it| !it.is_empty());
        let title = title.unwrap_or_else(|| PlayerPack::UNTITLED.into());
        let (mut pack, mut size) =
            (PlayerPack { title, author: one_line(&author), rooms: Vec::new() }, 0);
        for (chapter, name) in listed {
            let text = match files.get(&name) {
                Some(text) => Ok(text.clone()),
                None => text_beside(&name, beside.as_ref()),
            };
            size += text.as_ref().map_or(0, String::len) as u64;
            if size > MAX_BYTES {
                return Err(RoomError::whole(TOO_LARGE));
            }
            let room = text.clone().and_then(|text| Room::parse(&text)).map(Arc::new);
            pack.rooms.push(PackRoom { name, chapter, room, text: text.ok() });
        }
        Ok(pack)
    }

    /// As one file, which fails if it could not be read again.
    pub fn to_file(&self) -> Result<Vec<u8>, RoomError> {
        let mut manifest = Manifest {
            title: self.title.clone(),
            author: self.author.clone(),
            ..Manifest::default()
        };
        for run in self.rooms.chunk_by(|a, b| a.chapter == b.chapter) {
            let (title, rooms) =
                (run[0].chapter.clone(), run.iter().map(|it| it.name.clone()).collect());
            if title.is_empty() && manifest.chapters.is_empty() {
                manifest.rooms = rooms;
            } else {
                manifest.chapters.push(Chapter { title, rooms });
            }
        }
        let file = |it: &PackRoom| Some((it.name.clone(), it.text.clone()?));
        manifest.files = self.rooms.iter().filter_map(file).collect();
        let text =
            toml::to_string_pretty(&manifest).map_err(|it| RoomError::whole(it.to_string()))?;
        PlayerPack::read(text.as_bytes(), None).map(|_| text.into())
    }

    /// Where this room's copy is, as it is now or as it was under the same name and title.
    pub fn copy_of(&self, name: &str, room: &Room) -> Option<usize> {
        self.rooms.iter().position(|it| {
            it.room.as_ref().is_ok_and(|copy| {
                copy.source == room.source || (it.name == name && copy.title == room.title)
            })
        })
    }

    /// Puts the room at the end, or in place of its older copy.
    pub fn add(&mut self, name: &str, room: Room) {
        let (older, text) = (self.copy_of(name, &room), Some(room.source.clone()));
        let room = Ok(Arc::new(room));
        match older {
            Some(index) => self.rooms[index] = PackRoom { room, text, ..self.rooms[index].clone() },
            None => {
                let mut names =
                    [name.into()].into_iter().chain((2..).map(|it| format!("{name}-{it}")));
                let name = names.find(|name| self.rooms.iter().all(|it| it.name != *name));
                let chapter = self.rooms.last().map(|it| it.chapter.clone()).unwrap_or_default();
                self.rooms.push(PackRoom { name: name.unwrap_or_default(), chapter, room, text });
            }
        }
    }

    /// The two rooms trade places, and so chapters.
    pub fn swap(&mut self, a: usize, b: usize) {
        let chapters = [a, b].map(|it| self.rooms[it].chapter.clone());
        self.rooms.swap(a, b);
        [self.rooms[a].chapter, self.rooms[b].chapter] = chapters;
    }
}

impl Manifest {
    fn read(bytes: &[u8]) -> Result<Manifest, RoomError> {
        let mut keys = keys(bytes)?;
        match keys.remove("format").map_or(Some(FORMAT), |it| it.as_integer()) {
            Some(FORMAT) => {}
            Some(2..) => {
                return Err(RoomError::whole(
                    "it is from a newer version of Powerwalk; update the game",
                ));
            }
            _ => return Err(RoomError::whole("format must be 1")),
        }
        if keys.contains_key("grid")
            || !["rooms", "chapters"].iter().any(|&it| keys.contains_key(it))
        {
            return Err(RoomError::whole(
                "this is not a pack: one has rooms = [\"…\"], and no grid",
            ));
        }
        keys.try_into().map_err(|error| RoomError::whole(one_line(&error.to_string())))
    }
}

/// With their names in lower case.
fn keys(bytes: &[u8]) -> Result<toml::Table, RoomError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(RoomError::whole(TOO_LARGE));
    }
    let text = even_white_space(&decode(bytes)?);
    let typed: toml::Table = toml::from_str(&text).map_err(|error| explain(&text, &error))?;
    let mut keys = toml::Table::new();
    for (key, value) in typed {
        if keys.insert(key.to_lowercase(), value).is_some() {
            return Err(RoomError::whole(format!("{} is given twice", one_line(&key))));
        }
    }
    Ok(keys)
}

/// A name may leave out `.toml`, and differ in case where no file has it exactly.
fn text_beside(name: &str, beside: Option<&Neighbours>) -> Result<String, RoomError> {
    let missing = || RoomError::whole("the pack has no file of this name");
    let Neighbours { names, read } = beside.ok_or_else(missing)?;
    let spellings = [name.to_owned(), format!("{name}.toml")];
    let exact = spellings.iter().find(|it| names.contains(it));
    let is_alike =
        |file: &&String| spellings.iter().any(|it| it.to_lowercase() == file.to_lowercase());
    match (exact, &names.iter().filter(is_alike).collect::<Vec<_>>()[..]) {
        (Some(file), _) | (None, &[file]) => decode(&read(file).map_err(RoomError::whole)?),
        (None, []) => Err(missing()),
        (None, _) => Err(RoomError::whole("several files have this name, but for letter case")),
    }
}
