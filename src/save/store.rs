//! The folder that holds the save.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::restore::restore;
use super::{Fault, SaveError, frame};
use crate::game::Adventure;

/// A file of more autosaves than this is rewritten as one when it is next played.
const MOST_FRAMES: usize = 10_000;

#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
}

pub struct Loaded {
    pub adventure: Adventure,
    /// Bytes at the end of the file that were not a whole autosave.
    pub unread: usize,
    /// Where to go on writing; `None` if the file is due to be rewritten.
    pub(super) end: Option<u64>,
}

/// Keeps other copies of the game out. The system releases it however the process ends.
pub struct Lock {
    _file: File,
}

impl Store {
    /// In the given folder, or else the platform's.
    pub fn new(folder: Option<PathBuf>) -> Result<Store, SaveError> {
        let folder = folder.or_else(|| Some(dirs::data_dir()?.join("powerwalk")));
        folder.map(|folder| Store { folder }).ok_or(SaveError::NoDataDir)
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("adventure.sav")
    }

    /// `None` if there is no save. Changes nothing on disk.
    pub fn load(&self) -> Result<Option<Loaded>, SaveError> {
        load(self.path(), read)
    }

    pub(super) fn classic_path(&self, size: usize) -> PathBuf {
        self.folder.join(format!("classic-{size}x{size}.sav"))
    }

    pub fn lock(&self) -> Result<Lock, SaveError> {
        let failed = |error| SaveError::Io(self.folder.clone(), error);
        fs::create_dir_all(&self.folder).map_err(failed)?;
        let file = File::create(self.folder.join("lock")).map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(Lock { _file: file }),
            Err(TryLockError::WouldBlock) => Err(SaveError::InUse(self.folder.clone())),
            Err(TryLockError::Error(error)) => Err(failed(error)),
        }
    }

    /// Copies the save to a name of its own, such as `adventure-old-1.sav`, and returns that.
    pub fn keep_copy(&self, label: &str) -> Result<String, SaveError> {
        self.keep_copy_of(&self.path(), label)
    }

    pub(super) fn keep_copy_of(&self, path: &Path, label: &str) -> Result<String, SaveError> {
        let stem = path.file_stem().unwrap_or_default().display();
        let mut names = (1..).map(|number| format!("{stem}-{label}-{number}.sav"));
        let name = names.find(|name| !self.folder.join(name).exists()).unwrap_or_default();
        let copy = |to: &Path| fs::copy(path, to).map_err(|e| SaveError::Io(to.into(), e));
        copy(&self.folder.join(&name)).map(|_| name)
    }
}

/// `None` if there is no such file.
pub(super) fn load<T>(
    path: PathBuf,
    read: impl Fn(&[u8]) -> Result<T, Fault>,
) -> Result<Option<T>, SaveError> {
    match fs::read(&path) {
        Ok(bytes) => read(&bytes).map(Some).map_err(|fault| SaveError::Unusable(path, fault)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(SaveError::Io(path, error)),
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Loaded, Fault> {
    let frame::Decoded { frames, sound_length } = frame::decode(bytes)?;
    let end = (frames.len() <= MOST_FRAMES).then_some(sound_length as u64);
    let adventure = restore(frames.into_iter().flatten())?;
    Ok(Loaded { adventure, unread: bytes.len() - sound_length, end })
}
