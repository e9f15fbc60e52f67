//! Writes a command's file whole, or not at all.

use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

/// Fails if the file exists.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Ok(written_beside(path, bytes)?.persist_noclobber(path).map(drop)?)
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device such as /dev/stdout is written to, and never replaced.
    if path.symlink_metadata().is_ok_and(|it| !it.is_file()) {
        return std::fs::write(path, bytes);
    }
    Ok(written_beside(path, bytes)?.persist(path).map(drop)?)
}

fn written_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    // Made in this way, it gets the permissions of any other new file.
    let mut file = Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_data().map(|()| file)
}
