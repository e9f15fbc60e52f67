//! The files that were kept aside when something replaced them, or when they were found damaged.

use std::io;

use super::my_packs::OLD_PACKS;
use super::my_rooms::OLD_ROOMS;
use super::recovery::MOST_BYTES;
use super::{Fault, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeptKind {
    Adventure,
    Room,
    Pack,
    Other,
}

pub struct KeptFile {
    /// With its folder.
    pub path: String,
    pub kind: KeptKind,
}

impl KeptFile {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

impl Store {
    pub fn kept_files(&self) -> Vec<KeptFile> {
        let is_kept = |name: &String| name.contains("-old-") || name.contains("-damaged-");
        let mut paths: Vec<_> = self.disk.list("").into_iter().filter(is_kept).collect();
        for folder in [OLD_ROOMS, OLD_PACKS] {
            paths.extend(self.disk.list(folder).iter().map(|name| format!("{folder}/{name}")));
        }
        // A pack that is a folder is for a file manager.
        paths.retain(|path| matches!(self.disk.length(path), Ok(Some(_))));
        alphanumeric_sort::sort_str_slice(&mut paths);
        paths.dedup();
        let kinds = [
            ("adventure-", KeptKind::Adventure),
            (OLD_ROOMS, KeptKind::Room),
            (OLD_PACKS, KeptKind::Pack),
        ];
        let describe = |path: String| {
            let known = kinds.iter().find(|(start, _)| path.starts_with(start));
            KeptFile { kind: known.map_or(KeptKind::Other, |&(_, kind)| kind), path }
        };
        paths.into_iter().map(describe).collect()
    }

    pub fn read_kept(&self, file: &KeptFile) -> Result<Vec<u8>, String> {
        self.read(&file.path, MOST_BYTES)
            .map_err(Fault::into_cause)?
            .ok_or("the file is gone".into())
    }

    /// This is the only way in which the game deletes a file.
    pub fn delete_kept(&self, file: &KeptFile) -> io::Result<()> {
        self.disk.remove(&file.path)
    }
}
