//! A pack that a player made: a manifest, with its rooms beside it in a folder or within it.
//! `docs/packs.md` gives the format.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::manifest::{ChapterList, Manifest, PLAYER_KEYS};
use crate::room::{MAX_BYTES, Room, RoomError, check_solution, decode, one_line};
use crate::words::Message;

const MOST_ROOMS: usize = 500;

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
    /// A text from the pack's own file is kept even if it has a mistake, so that the pack can be
    /// written again whole. A file beside the manifest could be anything, so it is kept only if it
    /// is a room.
    text: Option<String>,
}

/// The files that lie beside a manifest.
pub struct Neighbours<'a> {
    pub names: &'a [String],
    /// It is given only one of those names.
    pub read: &'a dyn Fn(&str) -> Result<Vec<u8>, Message>,
}

/// How one of My rooms stands to a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kinship {
    /// The pack has it just as it is.
    Copied,
    /// The room at this index is surely its older copy.
    Outdated(usize),
    /// The rooms at these indices may be its older copies, or other rooms. Only the player knows.
    Unsure(Vec<usize>),
    New,
}

impl PlayerPack {
    /// The name of a folder's manifest.
    pub const MANIFEST: &str = "pack.toml";
    pub const UNTITLED: &str = "Untitled pack";

    pub fn empty() -> PlayerPack {
        PlayerPack { title: PlayerPack::UNTITLED.into(), author: String::new(), rooms: Vec::new() }
    }

    /// The manifest among a folder's files, in whatever letter case.
    pub fn manifest_among(names: &[String]) -> Option<&str> {
        let manifests = names.iter().filter(|it| it.eq_ignore_ascii_case(PlayerPack::MANIFEST));
        // Small letters sort last.
        manifests.max().map(String::as_str)
    }

    /// Only a mistake in the manifest is an error. A broken room keeps its own.
    pub fn read(bytes: &[u8], beside: Option<Neighbours>) -> Result<PlayerPack, RoomError> {
        let Manifest { title, author, rooms, chapters, files, .. } =
            Manifest::read(bytes, &PLAYER_KEYS)?;
        let chapters = [ChapterList::of(String::new(), rooms)].into_iter().chain(chapters);
        let listed: Vec<_> = chapters
            .flat_map(|it| it.rooms.into_iter().map(move |name| (one_line(&it.title), name)))
            .collect();
        if listed.len() > MOST_ROOMS {
            return Err(RoomError::whole(message!("manifest-too-many-rooms", most = MOST_ROOMS)));
        }
        let title = Some(one_line(&title)).filter(|it| !it.is_empty());
        let title = title.unwrap_or_else(|| PlayerPack::UNTITLED.into());
        let (mut pack, mut size) =
            (PlayerPack { title, author: one_line(&author), rooms: Vec::new() }, 0);
        for (chapter, name) in listed {
            let (text, is_own) = match (find(&name, files.keys()), &beside) {
                (Err(_), Some(beside)) => (text_beside(&name, beside), false),
                (found, _) => (found.map(|key| files[key].clone()), true),
            };
            size += text.as_ref().map_or(0, String::len) as u64;
            if size > MAX_BYTES {
                return Err(RoomError::whole(message!("manifest-too-large")));
            }
            let room = text.clone().and_then(|text| Room::parse(&text)).map(Arc::new);
            let text = text.ok().filter(|_| is_own || room.is_ok());
            pack.rooms.push(PackRoom { name, chapter, room, text });
        }
        Ok(pack)
    }

    /// As one file, which fails if it could not be read again.
    pub fn to_file(&self) -> Result<Vec<u8>, RoomError> {
        let (title, author) = (self.title.clone(), self.author.clone());
        let mut manifest = Manifest { title, author, ..Manifest::default() };
        for run in self.rooms.chunk_by(|a, b| a.chapter == b.chapter) {
            let (title, rooms) =
                (run[0].chapter.clone(), run.iter().map(|it| it.name.clone()).collect());
            if title.is_empty() && manifest.chapters.is_empty() {
                manifest.rooms = rooms;
            } else {
                manifest.chapters.push(ChapterList::of(title, rooms));
            }
        }
        let file = |it: &PackRoom| Some((it.name.clone(), it.text.clone()?));
        manifest.files = self.rooms.iter().filter_map(file).collect();
        let text = toml::to_string_pretty(&manifest)
            .map_err(|it| RoomError::whole(Message::verbatim(it)))?;
        PlayerPack::read(text.as_bytes(), None).map(|_| text.into())
    }

    /// What a player who is sent the pack would run into: each room's name or title, and its fault.
    pub fn flaws(&self) -> Vec<(String, Message)> {
        let flaw = |it: &PackRoom| match &it.room {
            Err(error) => Some((one_line(&it.name), error.message())),
            Ok(room) if room.solution.is_none() => {
                Some((room.title.clone(), message!("manifest-no-solution")))
            }
            Ok(room) => check_solution(room).err().map(|error| (room.title.clone(), error.cause)),
        };
        self.rooms.iter().filter_map(flaw).collect()
    }

    /// A room has no lasting id: its title and its grid can change, and its file's `name` goes to
    /// another room once it is removed. So one thing in common proves nothing.
    pub fn kinship(&self, name: &str, room: &Room) -> Kinship {
        let listed = || self.rooms.iter().enumerate();
        let copies =
            || listed().filter_map(|(at, it)| Some((at, &it.name, it.room.as_ref().ok()?)));
        if copies().any(|(.., copy)| copy.source == room.source) {
            return Kinship::Copied;
        }
        let mut unsure = Vec::new();
        for (index, listed, copy) in copies() {
            // A name that was taken has had a number added.
            let unnumbered = listed.rsplit_once('-').map(|(stem, _)| stem);
            let has_name = listed == name || unnumbered == Some(name);
            let has_title = copy.title == room.title && room.title != Room::UNTITLED;
            let has_grid = copy.start == room.start;
            if has_name && has_grid {
                return Kinship::Outdated(index);
            }
            unsure.extend((has_name || has_title || has_grid).then_some(index));
        }
        if unsure.is_empty() { Kinship::New } else { Kinship::Unsure(unsure) }
    }

    /// Puts the room at the end.
    pub fn add(&mut self, name: &str, room: Arc<Room>) {
        let mut names = [name.into()].into_iter().chain((2..).map(|it| format!("{name}-{it}")));
        let name = names.find(|name| self.rooms.iter().all(|it| plain(&it.name) != plain(name)));
        let chapter = self.rooms.last().map(|it| it.chapter.clone()).unwrap_or_default();
        let text = Some(room.source.clone());
        self.rooms.push(PackRoom { name: name.unwrap_or_default(), chapter, room: Ok(room), text });
    }

    pub fn replace(&mut self, index: usize, room: Arc<Room>) {
        let listed = &mut self.rooms[index];
        (listed.text, listed.room) = (Some(room.source.clone()), Ok(room));
    }

    /// The two rooms trade positions, and so chapters.
    pub fn swap(&mut self, a: usize, b: usize) {
        let chapters = [a, b].map(|it| self.rooms[it].chapter.clone());
        self.rooms.swap(a, b);
        [self.rooms[a].chapter, self.rooms[b].chapter] = chapters;
    }
}

fn text_beside(name: &str, beside: &Neighbours) -> Result<String, RoomError> {
    let bytes = (beside.read)(find(name, beside.names.iter())?);
    decode(&bytes.map_err(RoomError::whole)?)
}

/// The file that a manifest means by this name. Where none has it exactly, `.toml`, letter case and
/// the form of an accent do not count.
fn find<'a>(
    name: &str,
    files: impl Iterator<Item = &'a String> + Clone,
) -> Result<&'a String, RoomError> {
    let spellings = [name.to_owned(), format!("{name}.toml")];
    if let Some(exact) = spellings.iter().find_map(|it| files.clone().find(|&file| file == it)) {
        return Ok(exact);
    }
    let name = plain(name);
    match files.filter(|file| plain(file) == name).collect::<Vec<_>>()[..] {
        [file] => Ok(file),
        [] => Err(RoomError::whole(message!("manifest-no-such-file"))),
        _ => Err(RoomError::whole(message!("manifest-several-files"))),
    }
}

fn plain(name: &str) -> String {
    let name: String = name.to_lowercase().nfc().collect();
    name.strip_suffix(".toml").unwrap_or(&name).into()
}
