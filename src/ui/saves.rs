//! Finding the adventure to continue, and starting another, without ever losing a save.

use crate::game::Adventure;
use crate::save::{Autosave, Fault, Lock, SaveError, Store};
use crate::session::Session;

pub struct Saves {
    store: Store,
    _lock: Option<Lock>,
}

pub struct Opened {
    pub saves: Saves,
    pub session: Option<Session>,
    /// Something about the save that the player should know.
    pub notice: Option<String>,
}

impl Saves {
    pub fn open(store: Store) -> Result<Opened, SaveError> {
        let lock = match store.lock() {
            Err(error @ SaveError::InUse(_)) => return Err(error),
            // A folder that cannot be written is no reason not to play. The autosave will warn.
            other => other.ok(),
        };
        let (loaded, trouble) = match store.load() {
            Ok(Some(loaded)) if loaded.unread > 0 => {
                (Some(loaded), Some("The end of your save was damaged, so it resumes earlier."))
            }
            Err(SaveError::Unusable(_, Fault::Damaged(_))) => {
                (None, Some("Your save is damaged and could not be loaded."))
            }
            other => (other?, None),
        };
        let keep =
            |trouble| Ok(format!("{trouble} A copy is kept as {}.", store.keep_copy("damaged")?));
        let notice = trouble.map(keep).transpose()?;
        let session = loaded.map(|mut loaded| {
            let autosave = Autosave::resume(&store, &mut loaded);
            Session::new(loaded.adventure, autosave)
        });
        Ok(Opened { saves: Saves { store, _lock: lock }, session, notice })
    }

    pub fn begin(&self, seed: u64, replacing: Option<&mut Session>) -> Result<Session, SaveError> {
        if let Some(old) = replacing {
            old.flush();
            if self.store.path().exists() {
                self.store.keep_copy("old")?;
            }
        }
        Ok(Session::new(Adventure::new(seed), Autosave::anew(&self.store)))
    }
}
