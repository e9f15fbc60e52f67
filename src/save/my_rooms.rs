//! The player's own rooms, and the editor's draft. All are ordinary room files.

use std::io;

use super::writer::{DebouncedWriter, Write};
use super::{Fault, Store};
use crate::room::{MAX_BYTES, Room, decode};

const ROOMS: &str = "rooms";
/// For what is removed, or would lose something by being saved over.
const OLD_ROOMS: &str = "old-rooms";
const DRAFT: &str = "draft.toml";
/// Begins the draft's first line, if it is of a room on the shelf.
const DRAFT_OF: &str = "# A draft of ";

impl Store {
    pub fn rooms_place(&self) -> String {
        self.disk.place(ROOMS)
    }

    /// With numbers in their natural order.
    pub fn room_names(&self) -> Vec<String> {
        let mut names = self.disk.list(ROOMS);
        names.retain(|name| name.to_lowercase().ends_with(".toml"));
        names.sort_by_cached_key(|name| {
            (name.replace(char::is_numeric, ""), name.len(), name.clone())
        });
        names
    }

    pub fn load_room(&self, name: &str) -> Result<Room, String> {
        Room::parse(&self.text(&format!("{ROOMS}/{name}"))?.ok_or("the file is gone")?)
            .map_err(|it| it.to_string())
    }

    /// Returns the file's name. A new one is numbered, as a title must never choose a path.
    /// `replaces` is a file with the text that was last seen in it: any other is kept aside.
    pub fn save_room(&self, room: &Room, replaces: Option<(&str, &str)>) -> io::Result<String> {
        let text = room.to_text();
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other("it is larger than 1 MiB, the limit for a room"));
        }
        let free = || {
            (1..100_000)
                .map(|number| format!("room-{number}.toml"))
                .find(|name| !self.holds(&format!("{ROOMS}/{name}")))
        };
        let name = replaces
            .map(|(name, _)| name.into())
            .or_else(free)
            .ok_or(io::Error::other("its folder cannot be read"))?;
        let path = format!("{ROOMS}/{name}");
        if let Some(found) = self.read(&path, MAX_BYTES).map_err(io::Error::other)?
            && replaces.is_none_or(|(_, known)| known.as_bytes() != found)
        {
            self.replace(&self.old_name(&name), &found, None)?;
        }
        self.replace(&path, text.as_bytes(), None).map(|()| name)
    }

    pub fn remove_room(&self, name: &str) -> io::Result<()> {
        self.disk.rename(&format!("{ROOMS}/{name}"), &self.old_name(name))
    }

    fn old_name(&self, name: &str) -> String {
        self.spare_name(&format!("{OLD_ROOMS}/{name}"), "old")
    }

    fn text(&self, name: &str) -> Result<Option<String>, String> {
        let bytes = self.read(name, MAX_BYTES).map_err(|fault| match fault {
            Fault::Damaged(cause) => cause,
            fault => fault.to_string(),
        })?;
        bytes.map(|bytes| decode(&bytes).map_err(|it| it.to_string())).transpose()
    }
}

/// A draft, and the file on the shelf that it is a draft of.
pub type SavedDraft = (Room, Option<String>);

pub struct DraftFile {
    pub writer: DebouncedWriter,
    store: Store,
    /// What is there could not be read, and is kept aside when it is replaced.
    damaged: Option<Result<Option<String>, String>>,
}

impl DraftFile {
    /// With the draft, or what is wrong with it.
    pub fn open(store: &Store) -> (DraftFile, Result<Option<SavedDraft>, String>) {
        let read = |text: String| {
            let name = text.lines().next().and_then(|line| line.strip_prefix(DRAFT_OF));
            let name = store.room_names().into_iter().find(|it| Some(it.as_str()) == name);
            Ok((Room::parse_draft(&text).map_err(|it| it.to_string())?, name))
        };
        let found = store.text(DRAFT).and_then(|text| text.map(read).transpose());
        let file = DraftFile {
            writer: DebouncedWriter::new(false),
            store: store.clone(),
            damaged: found.is_err().then(|| store.text(DRAFT)),
        };
        (
            file,
            found.map_err(|cause| {
                format!(
                    "{DRAFT}: {cause}. It will be kept as {}",
                    store.spare_name(DRAFT, "damaged")
                )
            }),
        )
    }

    pub fn note_change(&mut self) {
        self.writer.note_change();
    }

    pub fn update(&mut self, room: &Room, name: Option<&str>, seconds: f32) {
        self.writer.update(seconds, || prepare(&self.store, &self.damaged, room, name));
    }

    pub fn flush(&mut self, room: &Room, name: Option<&str>) {
        self.writer.flush(|| prepare(&self.store, &self.damaged, room, name));
    }
}

fn prepare(
    store: &Store,
    damaged: &Option<Result<Option<String>, String>>,
    room: &Room,
    name: Option<&str>,
) -> Write {
    let (store, damaged, room) = (store.clone(), damaged.clone(), room.clone());
    let header = name
        .filter(|it| !it.contains(char::is_control))
        .map_or(String::new(), |name| format!("{DRAFT_OF}{name}\n"));
    Box::new(move || {
        let label = damaged.filter(|found| *found == store.text(DRAFT)).map(|_| "damaged");
        store.replace(DRAFT, (header + &room.to_text()).as_bytes(), label)
    })
}
