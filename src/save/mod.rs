//! The adventure on disk: a journal of what changed, written by a thread of its own.
//!
//! `docs/saves.md` describes the file.

mod autosave;
mod capture;
mod classic;
mod format;
mod frame;
mod journal;
mod restore;
mod store;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;

pub use autosave::Autosave;
pub use classic::ClassicSaver;
pub use store::{Loaded, Lock, Store};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot use {0}: {1}")]
    Io(PathBuf, io::Error),
    #[error("{0} cannot be loaded: {1}")]
    Unusable(PathBuf, Fault),
    #[error("another copy of Powerwalk is using {0}; close it, or give this one a --data-dir")]
    InUse(PathBuf),
    #[error("this system has no usual folder for saves; give one with --data-dir")]
    NoDataDir,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it was saved by a newer version of Powerwalk; update the game")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl Fault {
    fn damaged(cause: impl ToString) -> Fault {
        Fault::Damaged(cause.to_string())
    }
}
