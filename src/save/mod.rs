//! All that is stored: adventures, classic games, rooms and settings. `docs/saves.md` describes the files.

mod autosave;
mod capture;
mod classic;
mod disk;
mod draft;
mod draft_history;
mod file_pair;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod frame;
mod kept_aside;
mod land_folder;
mod my_packs;
mod my_rooms;
mod nowhere;
mod pack_file;
mod recovery;
mod restore;
mod room_file;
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
mod watcher;
mod writer;

pub use autosave::{Autosave, Slot};
pub use classic::ClassicSaver;
pub use disk::Disk;
pub use draft::DraftFile;
pub use draft_history::{DraftHistoryFile, HalfTyped};
pub use kept_aside::{KeptFile, KeptKind};
pub use land_folder::{land_folder, load_land};
pub use pack_file::load_pack;
pub use recovery::{Found, MOST_BYTES};
pub use room_file::{LoadError, load_room};
pub use settings::{Settings, Theme};
pub use settings_file::SettingsFile;
#[cfg(test)]
pub use settings_text::parse as parse_settings;
pub use solved::SolvedRooms;
pub use store::Store;
pub use transfer::{Import, check_start, import};
pub use under_way::RoomsUnderWay;
pub use watcher::{Reloaded, Watcher};

use crate::room::RoomError;
use crate::words::Message;

/// What is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Fault {
    Newer,
    Damaged(Message),
    Unreadable(Message),
}

impl Fault {
    pub fn message(&self) -> Message {
        match self {
            Fault::Newer => message!("save-newer"),
            Fault::Damaged(cause) => message!("save-damaged", cause),
            Fault::Unreadable(cause) => message!("save-unreadable", cause),
        }
    }

    /// Without the words "it is damaged", for a file in which people make mistakes.
    fn into_cause(self) -> Message {
        match self {
            Fault::Damaged(cause) => cause,
            fault => fault.message(),
        }
    }

    /// For a cause that is not in the game's own words.
    fn damaged(cause: impl ToString) -> Fault {
        Fault::Damaged(Message::verbatim(cause))
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Fault {
        Fault::Unreadable(error.into())
    }
}

impl From<RoomError> for Fault {
    fn from(error: RoomError) -> Fault {
        Fault::Damaged(error.message())
    }
}

/// The outcome of a last write, for whoever is about to exit.
pub fn saved_unless(failure: Option<impl Into<String>>) -> Result<(), Message> {
    failure.map_or(Ok(()), |cause| Err(message!("save-failed", cause = cause.into())))
}
