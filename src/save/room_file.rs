//! A room file at any path.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::room::{MAX_BYTES, Room, RoomError};
use crate::words::Message;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum LoadError {
    Unreadable(PathBuf, std::io::Error),
    Invalid(PathBuf, RoomError),
}

impl LoadError {
    pub fn message(&self) -> Message {
        let (LoadError::Unreadable(path, _) | LoadError::Invalid(path, _)) = self;
        let location = path.display().to_string();
        match self {
            LoadError::Unreadable(_, error) => {
                message!("save-cannot-read", location, cause = error.to_string())
            }
            LoadError::Invalid(_, error) => {
                message!("save-mistake-in", name = location, cause = error.message())
            }
        }
    }
}

pub fn load_room(path: &Path) -> Result<Room, LoadError> {
    Room::from_bytes(&read_limited(path)?)
        .map_err(|error| LoadError::Invalid(path.to_owned(), error))
}

/// One byte past the limit at most. The limit is on what is read, as a pipe or a device has no length.
pub(super) fn read_limited(path: &Path) -> Result<Vec<u8>, LoadError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| LoadError::Unreadable(path.to_owned(), error))?;
    Ok(bytes)
}
