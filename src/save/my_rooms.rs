//! The player's own rooms, as ordinary room files.

use std::io;

use super::Store;
use crate::room::{MAX_BYTES, Room};
use crate::words::Message;

const ROOMS: &str = "rooms";
/// For what is removed, or would lose something by being saved over.
pub(super) const OLD_ROOMS: &str = "old-rooms";
/// It has an empty file for each room that still waits for the solver, under that room's name.
const UNREVIEWED: &str = "unreviewed";

impl Store {
    pub fn rooms_location(&self) -> String {
        self.disk.location(ROOMS)
    }

    /// With numbers in their natural order.
    pub fn room_names(&self) -> Vec<String> {
        let mut names = self.disk.list(ROOMS);
        names.retain(|name| name.to_lowercase().ends_with(".toml"));
        alphanumeric_sort::sort_str_slice(&mut names);
        names
    }

    pub fn load_room(&self, name: &str) -> Result<Room, Message> {
        let bytes = self.read_listed(&format!("{ROOMS}/{name}"), MAX_BYTES)?;
        Room::from_bytes(&bytes).map_err(|error| error.message())
    }

    /// Returns the file's name. A new one is numbered, as a title must never choose a path.
    /// `replaces` is a file with the text that was last seen in it: any other is kept aside.
    pub fn save_room(&self, room: &Room, replaces: Option<(&str, &str)>) -> io::Result<String> {
        let text = room.to_text();
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other(message!("save-room-too-large")));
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
        let is_it = |name: &String| self.load_room(name).is_ok_and(|it| it.to_text() == text);
        self.room_names().into_iter().find(is_it)
    }

    /// Puts a file in My rooms just as it is, with any comment or mistake, unless it is there already.
    /// Returns its name.
    pub fn add_room_file(&self, bytes: &[u8]) -> io::Result<String> {
        let is_it = |name: &String| {
            self.read_listed(&format!("{ROOMS}/{name}"), MAX_BYTES).is_ok_and(|it| it == bytes)
        };
        if let Some(name) = self.room_names().into_iter().find(is_it) {
            return Ok(name);
        }
        let name = self.numbered_name(ROOMS, "room")?;
        self.replace(&format!("{ROOMS}/{name}"), bytes, None).map(|()| name)
    }

    /// The rooms that were saved before the solver had finished with them.
    pub fn unreviewed_rooms(&self) -> Vec<String> {
        self.disk.list(UNREVIEWED)
    }

    pub fn mark_unreviewed(&self, name: &str, is_unreviewed: bool) -> io::Result<()> {
        let path = format!("{UNREVIEWED}/{name}");
        match (is_unreviewed, self.holds(&path)) {
            (true, false) => self.disk.write(&path, 0, &[]),
            (false, true) => self.disk.remove(&path),
            _ => Ok(()),
        }
    }

    pub fn remove_room(&self, name: &str) -> io::Result<()> {
        self.disk.rename(&format!("{ROOMS}/{name}"), &self.old_name(name))?;
        self.mark_unreviewed(name, false)
    }

    fn old_name(&self, name: &str) -> String {
        self.spare_name(&format!("{OLD_ROOMS}/{name}"), "old")
    }
}
