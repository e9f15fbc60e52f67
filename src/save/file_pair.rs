//! Writes a save and its backup, one after the other, so that at every moment one of them loads.

use std::io;

use super::Store;
use super::writer::{Bytes, Destination};

pub(super) fn names(stem: &str) -> [String; 2] {
    ["sav", "bak"].map(|extension| format!("{stem}.{extension}"))
}

pub struct FilePair {
    store: Store,
    /// The save, and then its backup.
    targets: [Target; 2],
    /// Only a whole game may be written next.
    pub(super) needs_whole: bool,
    /// The save is damaged but still the best copy, so it is replaced only once the backup is sound.
    pub(super) starts_with_backup: bool,
}

struct Target {
    name: String,
    /// As it was found or last left. A file of any other length is not ours to overwrite.
    length: Option<u64>,
    /// What to call a file that is in the way, when it is kept aside.
    label: &'static str,
    /// Not yet on disk. It is kept through a failure, and goes with the next write.
    pending: Vec<u8>,
    /// `pending` is a whole file.
    is_new: bool,
}

impl FilePair {
    /// Whatever is there is kept aside as old.
    pub(super) fn anew(store: &Store, stem: &str) -> FilePair {
        let mut files = FilePair::over(store, stem, [None; 2]);
        files.targets.iter_mut().for_each(|target| target.label = "old");
        files
    }

    pub(super) fn keep_backup_aside(&mut self) {
        (self.targets[1].length, self.targets[1].label) = (None, "old");
    }

    /// For files that were found sound at these lengths. Any other is kept aside as damaged.
    pub(super) fn over(store: &Store, stem: &str, lengths: [Option<u64>; 2]) -> FilePair {
        let mut lengths = lengths.into_iter();
        let target = |name| Target {
            name,
            length: lengths.next().flatten(),
            label: "damaged",
            pending: Vec::new(),
            is_new: false,
        };
        let targets = names(stem).map(target);
        FilePair { store: store.clone(), targets, needs_whole: true, starts_with_backup: false }
    }

    fn append(&mut self, frame: &[u8]) -> io::Result<()> {
        self.targets.iter_mut().for_each(|target| target.pending.extend_from_slice(frame));
        let first = usize::from(self.starts_with_backup);
        self.write_one(first).and_then(|()| self.write_one(1 - first))?;
        self.starts_with_backup = false;
        Ok(())
    }

    fn write_one(&mut self, index: usize) -> io::Result<()> {
        let (disk, Target { name, length, label, pending, is_new }) =
            (&self.store.disk, &mut self.targets[index]);
        let is_ours = disk.length(name).is_ok_and(|found| found == *length);
        let start = match *length {
            _ if *is_new => {
                self.store.replace(name, pending, Some(*label).filter(|_| !is_ours))?;
                0
            }
            Some(end) if is_ours => {
                disk.write(name, end, pending).inspect_err(|_| _ = disk.write(name, end, &[]))?;
                end
            }
            _ => {
                self.needs_whole = true;
                return Err(io::Error::other(message!("save-changed", file = &*name)));
            }
        };
        (*length, *is_new) = (Some(start + std::mem::take(pending).len() as u64), false);
        *label = "damaged";
        Ok(())
    }
}

impl Destination for FilePair {
    fn needs_whole(&self) -> bool {
        self.needs_whole
    }

    fn write(&mut self, bytes: Bytes) -> io::Result<()> {
        match bytes {
            Bytes::More(frame) => self.append(&frame),
            Bytes::Whole(file) => {
                self.needs_whole = false;
                for target in &mut self.targets {
                    (target.pending, target.is_new) = (Vec::new(), true);
                }
                self.append(&file)
            }
        }
    }
}
