//! The few file operations that everything stored is built from, and the folder that does them.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// Names are relative, with `/` between their parts.
pub trait Disk: Send + Sync {
    /// For messages.
    fn place(&self, name: &str) -> String;

    /// `None` if there is no such file.
    fn length(&self, name: &str) -> io::Result<Option<u64>>;

    /// No more than the first `most` bytes.
    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>>;

    /// Makes the file if need be, and replaces all of it from `start` on.
    fn write(&self, name: &str, start: u64, bytes: &[u8]) -> io::Result<()>;

    /// All or nothing.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// The names within a folder.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Keeps other copies of the game from writing, for as long as this one runs. It fails with
    /// [`ErrorKind::WouldBlock`] if another came first.
    fn lock(&self) -> io::Result<()>;

    /// Why writes that seemed to work have not been made lasting.
    fn trouble(&self) -> Option<String> {
        None
    }
}

pub struct Folder {
    path: PathBuf,
    /// The system releases it however the process ends.
    lock: Mutex<Option<File>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Folder {
        Folder { path, lock: Mutex::new(None) }
    }
}

impl Disk for Folder {
    fn place(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        match fs::metadata(self.path.join(name)) {
            Ok(file) if file.is_file() => Ok(Some(file.len())),
            // Opening a pipe would wait for ever.
            Ok(_) => Err(io::Error::other("it is not an ordinary file")),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let file = File::open(self.path.join(name))?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, name: &str, start: u64, bytes: &[u8]) -> io::Result<()> {
        // The folder may have been read-only when the game began.
        self.lock()?;
        let path = self.path.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.set_len(start)?;
        file.seek(SeekFrom::Start(start))?;
        file.write_all(bytes)?;
        file.sync_data()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.lock()?;
        fs::rename(self.path.join(from), self.path.join(to))?;
        // So that the new name outlasts a power cut. Windows cannot open a folder, and need not.
        _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path.join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn lock(&self) -> io::Result<()> {
        let mut lock = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        if lock.is_some() {
            return Ok(());
        }
        fs::create_dir_all(&self.path)?;
        let path = self.path.join("lock");
        let file = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::new(
                ErrorKind::WouldBlock,
                "another copy of Powerwalk is running",
            ));
        }
        // Any other failure is a file system without locks, which is no reason not to save.
        *lock = Some(file);
        Ok(())
    }
}
