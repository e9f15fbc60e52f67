//! Writes frames so that a kill at any moment leaves a file that loads.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::frame;

pub struct Journal {
    path: PathBuf,
    /// Where the next frame goes. `None` until the file has been written anew.
    end: Option<u64>,
    /// Frames not yet on disk. They are kept through a failure, and go with the next write.
    pending: Vec<u8>,
}

impl Journal {
    pub fn new(path: PathBuf, end: Option<u64>) -> Journal {
        Journal { path, end, pending: Vec::new() }
    }

    pub fn write(&mut self, frame: &[u8]) -> io::Result<()> {
        self.pending.extend_from_slice(frame);
        self.end = Some(match self.end {
            Some(end) => self.append(end)?,
            None => self.replace()?,
        });
        self.pending = Vec::new();
        Ok(())
    }

    fn append(&self, end: u64) -> io::Result<u64> {
        let mut file = File::options().write(true).open(&self.path)?;
        // Drops what an interrupted write left.
        file.set_len(end)?;
        file.seek(SeekFrom::Start(end))?;
        file.write_all(&self.pending)?;
        file.sync_data()?;
        file.stream_position()
    }

    fn replace(&self) -> io::Result<u64> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let draft = self.path.with_extension("tmp");
        let mut file = File::create(&draft)?;
        file.write_all(&frame::header())?;
        file.write_all(&self.pending)?;
        file.sync_all()?;
        let end = file.stream_position()?;
        drop(file);
        fs::rename(&draft, &self.path)?;
        Ok(end)
    }
}
