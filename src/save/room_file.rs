//! A room file at any path.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::room::{MAX_BYTES, Room, RoomError, decode};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, std::io::Error),
    #[error("{0}: {1}")]
    Invalid(PathBuf, RoomError),
}

pub fn load_room(path: &Path) -> Result<Room, LoadError> {
    let room = decode(&read_limited(path)?).and_then(|text| Room::parse(&text));
    room.map_err(|error| LoadError::Invalid(path.to_owned(), error))
}

/// One byte past the limit at most. The limit is on what is read, as a pipe or a device has no length.
pub(super) fn read_limited(path: &Path) -> Result<Vec<u8>, LoadError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| LoadError::Unreadable(path.to_owned(), error))?;
    Ok(bytes)
}
