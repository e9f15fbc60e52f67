//! Notices when a room's file changes.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{LoadError, load_room};
use crate::room::Room;

/// Seconds between looks. A change must last from one to the next, as editors save in steps.
const INTERVAL: f32 = 0.2;

/// `None` while there is no ordinary file.
type Stamp = Option<(SystemTime, u64)>;

pub struct RoomWatcher {
    path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    waited: f32,
}

impl RoomWatcher {
    /// Begin before the file is first read, so that no change falls between the two.
    pub fn new(path: &Path) -> RoomWatcher {
        RoomWatcher { path: path.into(), loaded: stamp(path), seen: stamp(path), waited: 0.0 }
    }

    pub fn poll(&mut self, seconds: f32) -> Option<Result<Room, LoadError>> {
        self.waited += seconds;
        if self.waited < INTERVAL {
            return None;
        }
        let before = std::mem::replace(&mut self.seen, stamp(&self.path));
        self.waited = 0.0;
        let has_changed =
            before == self.seen && std::mem::replace(&mut self.loaded, self.seen) != self.seen;
        has_changed.then(|| load_room(&self.path))
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok().filter(|it| it.is_file())?;
    Some((file.modified().ok()?, file.len()))
}
