//! Every built-in room and pack, by id.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::manifest::{BUILT_IN_KEYS, ChapterList, Manifest, Notes, PlaceLine};
use super::{Chapter, ChapterPlace, Entry, Pack, RoomId};
use crate::room::{Room, RoomError};
use crate::world::land::Land;

pub(super) static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
/// Files in this folder are manifests, and all others are rooms.
const MANIFESTS: &str = "packs";
/// Those in this one belong to the continent.
pub(super) const WONDERS: &str = "wonders";

pub struct Catalogue {
    rooms: BTreeMap<RoomId, Entry>,
    pub(super) packs: BTreeMap<String, Pack>,
}

impl Catalogue {
    /// The names of the two worlds' packs.
    pub const OPEN_COUNTRY: &str = "open-country";
    pub const JOURNEY: &str = "journey";
    /// The land of kin, and the rooms that the Journey has no more.
    pub const MERE: &str = "mere";
    pub const EXTRAS: &str = "extras";

    pub fn built_in() -> &'static Catalogue {
        static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| {
            Catalogue::read(Catalogue::built_in_files()).expect("the built-in files are tested")
        });
        &BUILT_IN
    }

    /// Each file's path within `puzzles/`, and its text.
    pub fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static str)> {
        let files = PUZZLES.dirs().filter(|it| !it.path().ends_with(WONDERS)).flat_map(Dir::files);
        files
            .filter(|file| file.path().extension().is_some_and(|it| it == "toml"))
            .map(|file| (file.path(), file.contents_utf8().unwrap_or_default()))
    }

    /// An error names the file at fault.
    pub fn read<'a>(files: impl Iterator<Item = (&'a Path, &'a str)>) -> Result<Catalogue, String> {
        let (manifests, rooms): (Vec<_>, Vec<_>) =
            files.partition(|(path, _)| path.starts_with(MANIFESTS));
        let in_file = |path: &Path, cause: String| format!("{}: {cause}", path.display());
        let mut catalogue = Catalogue { rooms: BTreeMap::new(), packs: BTreeMap::new() };
        for (path, text) in rooms {
            let room = Room::parse(text).map_err(|error| in_file(path, error.to_string()))?;
            let entry = Entry { id: stem(path).into(), room: Arc::new(room) };
            if catalogue.rooms.insert(entry.id.clone(), entry).is_some() {
                return Err(in_file(path, "another room has the same name".into()));
            }
        }
        let mut parsed = Vec::new();
        for (path, text) in manifests {
            let manifest = Manifest::read(text.as_bytes(), &BUILT_IN_KEYS)
                .map_err(|error| in_file(path, error.to_string()))?;
            for (id, notes) in &manifest.notes {
                let in_notes =
                    |cause: String| in_file(path, format!("the notes on {id:?}: {cause}"));
                let entry = catalogue.rooms.get_mut(id.as_str());
                let entry = entry.ok_or_else(|| in_notes("there is no such room".into()))?;
                let noted = with_notes(&entry.room, notes);
                entry.room = Arc::new(noted.map_err(|error| in_notes(error.cause.into()))?);
            }
            parsed.push((path, manifest));
        }
        for (path, manifest) in parsed {
            let chapters = manifest.chapters.into_iter().map(|list| catalogue.chapter(list));
            let chapters =
                chapters.collect::<Result<_, _>>().map_err(|cause| in_file(path, cause))?;
            catalogue.packs.insert(stem(path).into(), Pack { chapters });
        }
        Ok(catalogue)
    }

    fn chapter(&self, list: ChapterList) -> Result<Chapter, String> {
        let entry =
            |id: &String| self.room(id).cloned().ok_or_else(|| format!("there is no room {id:?}"));
        let optional = |id: &Option<String>| id.as_ref().map(entry).transpose();
        let place = |PlaceLine { id, role, secret }| {
            Ok(ChapterPlace { entry: entry(&id)?, role, secret: optional(&secret)? })
        };
        Ok(Chapter {
            land: Land::with_id(&list.land).ok_or(format!("there is no land {:?}", list.land))?,
            title: list.title,
            rooms: list.rooms.iter().map(entry).collect::<Result<_, _>>()?,
            crown: optional(&list.crown)?,
            places: list.places.into_iter().map(place).collect::<Result<_, String>>()?,
        })
    }

    /// In the order of their ids.
    pub fn rooms(&self) -> impl Iterator<Item = &Entry> {
        self.rooms.values()
    }

    pub fn room(&self, id: &str) -> Option<&Entry> {
        self.rooms.get(id)
    }

    /// The land of the built-in room or place that this is a copy of.
    pub fn land_of(&self, room: &Room) -> Option<&'static Land> {
        let is_it = |it: &&Entry| it.room.title == room.title && it.room.start == room.start;
        let entry = self.rooms().find(is_it)?;
        let holds_it = |chapter: &&Chapter| {
            chapter
                .all_rooms()
                .chain(chapter.places.iter().map(|it| &it.entry))
                .any(|it| it == entry)
        };
        let in_pack = || self.packs.values().find_map(|pack| pack.chapters.iter().find(holds_it));
        Catalogue::drawn_land_of(&entry.id)
            .map(|it| it.tract.land)
            .or_else(|| Some(in_pack()?.land))
    }

    /// The pack whose manifest has this name. One that is missing has no rooms.
    pub fn pack(&self, name: &str) -> &Pack {
        static EMPTY: Pack = Pack { chapters: Vec::new() };
        self.packs.get(name).unwrap_or(&EMPTY)
    }
}

/// It goes through the room's text, so that the lure is checked and the source has the notes too.
fn with_notes(room: &Room, Notes { idea, hints, lure }: &Notes) -> Result<Room, RoomError> {
    let idea = idea.as_ref().unwrap_or(&room.idea).clone();
    let own_lure = room.lure.clone().filter(|_| lure.is_none());
    let noted = Room { idea, hints: hints.clone(), lure: own_lure, ..room.clone() };
    let lure = lure.as_ref().map(|lure| format!("lure = {lure:?}\n")).unwrap_or_default();
    Room::parse(&Room::parse(&(noted.to_text() + &lure))?.to_text())
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
