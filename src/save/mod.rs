//! All that is stored: adventures, classic games, rooms and settings. `docs/saves.md` describes the files.

mod autosave;
mod capture;
mod classic;
mod disk;
mod draft;
mod draft_history;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod frame;
mod journal;
mod kept_aside;
mod my_packs;
mod my_rooms;
mod pack_file;
mod recovery;
mod restore;
mod room_file;
mod room_watcher;
mod settings;
mod settings_file;
mod settings_text;
mod solved;
mod store;
#[cfg(any(test, feature = "unstable-internals"))]
pub mod test_disk;
#[cfg(test)]
pub mod tests;
mod text_file;
mod transfer;
mod under_way;
mod writer;

pub use autosave::{Autosave, Slot};
pub use classic::ClassicSaver;
pub use disk::Disk;
pub use draft::DraftFile;
pub use draft_history::{DraftHistoryFile, HalfTyped};
pub use kept_aside::{KeptFile, KeptKind};
pub use pack_file::load_pack;
pub use recovery::MOST_BYTES;
pub use room_file::{LoadError, load_room};
pub use room_watcher::RoomWatcher;
pub use settings::{Settings, Theme};
pub use settings_file::SettingsFile;
#[cfg(test)]
pub use settings_text::parse as parse_settings;
pub use solved::SolvedRooms;
pub use store::Store;
pub use transfer::check_start;
pub use transfer::{Import, import};
pub use under_way::RoomsUnderWay;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{0} cannot be loaded: {1}")]
    Unusable(String, Fault),
    #[error("another copy of Powerwalk is using {0}; close it, or give this one a --data-dir")]
    InUse(String),
    #[error("this system has no usual folder for saves; give one with --data-dir")]
    NoDataDir,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it was saved by a newer version of Powerwalk; update the game")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it cannot be read ({0})")]
    Unreadable(String),
}

impl Fault {
    /// Without the words "it is damaged", for a file in which people make mistakes.
    fn into_cause(self) -> String {
        match self {
            Fault::Damaged(cause) => cause,
            fault => fault.to_string(),
        }
    }

    fn damaged(cause: impl ToString) -> Fault {
        Fault::Damaged(cause.to_string())
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Fault {
        Fault::Unreadable(error.to_string())
    }
}

/// The outcome of a last write, for whoever is about to exit.
pub fn saved_unless(failure: Option<impl std::fmt::Display>) -> Result<(), String> {
    failure.map_or(Ok(()), |why| Err(format!("the game was not saved: {why}")))
}
