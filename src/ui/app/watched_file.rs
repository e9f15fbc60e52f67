//! The file of a room that reloads whenever it is edited.

use crate::room::Room;
use crate::save::RoomWatcher;

pub struct WatchedFile {
    watcher: RoomWatcher,
    /// Why the file cannot be loaded as it now stands.
    pub mistake: Option<String>,
}

impl WatchedFile {
    pub fn new(watcher: RoomWatcher) -> WatchedFile {
        WatchedFile { watcher, mistake: None }
    }

    /// Returns the room if the file has changed and can be loaded.
    pub fn poll(&mut self, seconds: f32) -> Option<Room> {
        let reloaded = self.watcher.poll(seconds)?;
        self.mistake = reloaded.as_ref().err().map(ToString::to_string);
        reloaded.ok()
    }
}
