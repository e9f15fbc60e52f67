//! The player's own rooms, as ordinary room files.

use std::io;

use super::{Fault, Store};
use crate::room::{MAX_BYTES, Room, decode};

const ROOMS: &str = "rooms";
/// For what is removed, or would lose something by being saved over.
pub(super) const OLD_ROOMS: &str = "old-rooms";

impl Store {
    pub fn rooms_place(&self) -> String {
        self.disk.place(ROOMS)
    }

    /// With numbers in their natural order.
    pub fn room_names(&self) -> Vec<String> {
        let mut names = self.disk.list(ROOMS);
        names.retain(|name| name.to_lowercase().ends_with(".toml"));
        alphanumeric_sort::sort_str_slice(&mut names);
        names
    }

    pub fn load_room(&self, name: &str) -> Result<Room, String> {
        let bytes = self.read(&format!("{ROOMS}/{name}"), MAX_BYTES).map_err(Fault::into_cause)?;
        let room = decode(&bytes.ok_or("the file is gone")?).and_then(|text| Room::parse(&text));
        room.map_err(|error| error.to_string())
    }

    /// Returns the file's name. A new one is numbered, as a title must never choose a path.
    /// `replaces` is a file with the text that was last seen in it: any other is kept aside.
    pub fn save_room(&self, room: &Room, replaces: Option<(&str, &str)>) -> io::Result<String> {
        let text = room.to_text();
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other("it is larger than 1 MiB, the limit for a room"));
        }
        let name =
            replaces.map_or_else(|| self.numbered_name(ROOMS, "room"), |it| Ok(it.0.into()))?;
        let path = format!("{ROOMS}/{name}");
        if let Some(found) = self.read(&path, MAX_BYTES).map_err(io::Error::other)?
            && replaces.is_none_or(|(_, known)| known.as_bytes() != found)
        {
            self.replace(&self.old_name(&name), &found, None)?;
        }
        self.replace(&path, text.as_bytes(), None).map(|()| name)
    }

    /// The name of a saved room that is this one in every way.
    pub fn find_room(&self, room: &Room) -> Option<String> {
        let text = room.to_text();
        self.room_names()
            .into_iter()
            .find(|it| self.load_room(it).is_ok_and(|it| it.to_text() == text))
    }

    pub fn keep_draft_aside(&self, draft: &Room) -> io::Result<()> {
        self.replace(&self.old_name("draft.toml"), draft.to_text().as_bytes(), None)
    }

    pub fn remove_room(&self, name: &str) -> io::Result<()> {
        self.disk.rename(&format!("{ROOMS}/{name}"), &self.old_name(name))
    }

    fn old_name(&self, name: &str) -> String {
        self.spare_name(&format!("{OLD_ROOMS}/{name}"), "old")
    }
}
