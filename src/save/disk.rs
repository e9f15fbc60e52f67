//! The few file operations that everything stored is built from.

use std::io;

use chrono::NaiveDateTime;

/// Names are relative, with `/` between their parts.
pub trait Disk: Send + Sync {
    /// Where the player would look for it.
    fn location(&self, name: &str) -> String;

    /// `None` if there is no such file.
    fn length(&self, name: &str) -> io::Result<Option<u64>>;

    /// When its contents last changed, by the player's clock. A rename keeps that.
    fn last_changed(&self, name: &str) -> Option<NaiveDateTime>;

    /// Whether it is a symbolic link to something outside its own folder.
    fn leads_out(&self, _name: &str) -> bool {
        false
    }

    /// No more than the first `most` bytes.
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>>;

    /// Makes the file if need be, and replaces all of it from `start` on.
    fn write(&self, name: &str, start: u64, bytes: &[u8]) -> io::Result<()>;

    /// All or nothing.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names within a folder, or for `""`, at the top.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Keeps other copies of the game from writing, for as long as this one runs. It fails with
    /// [`io::ErrorKind::WouldBlock`] if another came first.
    fn lock(&self) -> io::Result<()>;

    /// Whether every write that seemed to work has been made lasting.
    fn is_settled(&self) -> bool {
        true
    }

    /// Why writes that seemed to work have not been made lasting.
    fn trouble(&self) -> Option<String> {
        None
    }
}
