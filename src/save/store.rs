//! Where everything is stored, and the safe ways to read and replace a file there.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::{Disk, Fault};
use crate::words::Message;

/// A file's bytes, or `None` if there is no such file.
pub(super) type FileBytes = Result<Option<Vec<u8>>, Fault>;

#[derive(Clone)]
pub struct Store {
    pub(super) disk: Arc<dyn Disk>,
}

impl Store {
    pub fn on(disk: Arc<dyn Disk>) -> Store {
        Store { disk }
    }

    /// Fails only if another copy of the game has the store. One that cannot be written is no reason
    /// not to play: each write tries again, and says why it failed.
    pub fn claim(&self) -> Result<(), Message> {
        let is_in_use = self.disk.lock().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        if is_in_use {
            Err(message!("save-in-use", location = self.disk.location("")))
        } else {
            Ok(())
        }
    }

    pub fn is_settled(&self) -> bool {
        self.disk.is_settled()
    }

    pub fn trouble(&self) -> Option<String> {
        self.disk.trouble()
    }

    /// One of over `most` bytes is refused unread.
    pub(super) fn read(&self, name: &str, most: u64) -> FileBytes {
        match self.disk.length(name)? {
            Some(length) if length > most => {
                Err(Fault::Damaged(message!("save-too-large", mebibytes = most >> 20)))
            }
            length => Ok(length.map(|_| self.disk.read(name, most)).transpose()?),
        }
    }

    /// For a file that the player has chosen from a list, so that its absence is a fault too.
    pub(super) fn read_listed(&self, name: &str, most: u64) -> Result<Vec<u8>, Message> {
        self.read(name, most).map_err(Fault::into_cause)?.ok_or(message!("save-gone"))
    }

    /// The old file stays until the new one is whole. With a `label`, it is then kept aside.
    pub(super) fn replace(&self, name: &str, bytes: &[u8], label: Option<&str>) -> io::Result<()> {
        let draft = format!("{name}.tmp");
        let write_and_swap = || {
            self.disk.write(&draft, 0, bytes)?;
            if let Some(label) = label.filter(|_| self.holds(name)) {
                self.disk.rename(name, &self.spare_name(name, label))?;
            }
            self.disk.rename(&draft, name)
        };
        // What a failed write leaves would only make a full disk fuller.
        write_and_swap().inspect_err(|_| _ = self.disk.remove(&draft))
    }

    /// The first of `a-label-1.sav`, `a-label-2.sav` … that is free, for the name `a.sav`.
    pub(super) fn spare_name(&self, name: &str, label: &str) -> String {
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut names = (1..10_000).map(|number| format!("{stem}-{label}-{number}{extension}"));
        names.find(|name| !self.holds(name)).unwrap_or_else(|| format!("{stem}-{label}{extension}"))
    }

    /// The first of `stem-1.toml`, `stem-2.toml` … that is free in the folder.
    pub(super) fn numbered_name(&self, folder: &str, stem: &str) -> io::Result<String> {
        let mut names = (1..100_000).map(|number| format!("{stem}-{number}.toml"));
        let free = names.find(|name| !self.holds(&format!("{folder}/{name}")));
        free.ok_or(io::Error::other(message!("save-no-folder")))
    }

    pub(super) fn holds(&self, name: &str) -> bool {
        !matches!(self.disk.length(name), Ok(None))
    }
}
