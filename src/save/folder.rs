//! A store in a folder of the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use chrono::{DateTime, Local, NaiveDateTime};

use super::pack_file::leads_out;
use super::{Disk, Store};
use crate::words::Message;

impl Store {
    /// In the given folder, or else the platform's.
    pub fn new(folder: Option<PathBuf>) -> Result<Store, Message> {
        let usual = || Some(dirs::data_dir()?.join("powerwalk"));
        let path = folder.or_else(usual).ok_or(message!("save-no-data-dir"))?;
        Ok(Store::on(Arc::new(Folder { path, lock: Mutex::new(None) })))
    }
}

struct Folder {
    path: PathBuf,
    /// The system releases it however the process ends.
    lock: Mutex<Option<File>>,
}

impl Disk for Folder {
    fn location(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        match fs::metadata(self.path.join(name)) {
            Ok(file) if file.is_file() => Ok(Some(file.len())),
            // Opening a pipe would wait for ever.
            Ok(_) => Err(io::Error::other(message!("save-not-a-file"))),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn last_changed(&self, name: &str) -> Option<NaiveDateTime> {
        let time = fs::metadata(self.path.join(name)).ok()?.modified().ok()?;
        let seconds = time.duration_since(std::time::UNIX_EPOCH).ok()?.as_secs().try_into().ok()?;
        Some(DateTime::from_timestamp(seconds, 0)?.with_timezone(&Local).naive_local())
    }

    fn leads_out(&self, name: &str) -> bool {
        leads_out(&self.path.join(name))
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
        let (to, folder) = (self.path.join(to), self.path.join(to).with_file_name(""));
        fs::create_dir_all(&folder)?;
        fs::rename(self.path.join(from), to)?;
        // So that the new name outlasts a power cut. Windows cannot open a folder, and need not.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.lock()?;
        fs::remove_file(self.path.join(name))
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
            return Err(io::Error::new(ErrorKind::WouldBlock, message!("save-other-copy")));
        }
        // Any other failure is a file system without locks, which is no reason not to save.
        *lock = Some(file);
        Ok(())
    }
}
