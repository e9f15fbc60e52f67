//! Notices when a room's file changes, or any file of a land.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{LoadError, land_folder, load_land, load_room};
use crate::game::Adventure;
use crate::room::Room;

/// Seconds between looks. A change must last from one to the next, as editors save in steps.
const INTERVAL: f32 = 0.2;

/// When each ordinary file was written, and its length.
type Stamp = Vec<(SystemTime, u64)>;

pub enum Reloaded {
    Room(Box<Room>),
    Land(Box<Adventure>),
}

pub struct Watcher {
    path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    waited: f32,
}

impl Watcher {
    /// Begin before the file is first read, so that no change falls between the two.
    pub fn new(path: &Path) -> Watcher {
        let path = land_folder(path).unwrap_or(path.into());
        Watcher { loaded: stamp(&path), seen: stamp(&path), path, waited: 0.0 }
    }

    pub fn poll(&mut self, seconds: f32) -> Option<Result<Reloaded, LoadError>> {
        self.waited += seconds;
        if self.waited < INTERVAL {
            return None;
        }
        let before = std::mem::replace(&mut self.seen, stamp(&self.path));
        self.waited = 0.0;
        let has_changed =
            before == self.seen && std::mem::replace(&mut self.loaded, before) != self.seen;
        has_changed.then(|| match self.path.is_dir() {
            true => load_land(&self.path).map(|it| Reloaded::Land(it.into())),
            false => load_room(&self.path).map(|it| Reloaded::Room(it.into())),
        })
    }
}

fn stamp(path: &Path) -> Stamp {
    let within = path.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    let files =
        within.chain([path.into()]).filter_map(|it| it.metadata().ok()).filter(|it| it.is_file());
    let mut stamp: Vec<_> = files.filter_map(|it| Some((it.modified().ok()?, it.len()))).collect();
    stamp.sort();
    stamp
}
