//! The files that were kept aside when something replaced them, or when they were found damaged.

use std::cmp::Reverse;
use std::io;

use chrono::NaiveDateTime;

use super::my_packs::OLD_PACKS;
use super::my_rooms::OLD_ROOMS;
use super::recovery::MOST_BYTES;
use super::{Store, draft_history, under_way};
use crate::draft::Draft;
use crate::room::{Room, decode};
use crate::words::Message;

/// The ending of the file that holds a kept draft's undo and redo. It lies beside the draft's own.
const HISTORY: &str = ".history";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeptKind {
    Adventure,
    Room,
    Draft,
    Pack,
    /// It cannot be brought back, and these words say what it was.
    Other(Message),
}

pub struct KeptFile {
    /// With its folder.
    pub path: String,
    pub kind: KeptKind,
    /// `None` where the store did not note it.
    pub last_changed: Option<NaiveDateTime>,
}

impl KeptFile {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_backup(&self) -> bool {
        self.path.ends_with(".bak")
    }
}

impl Store {
    /// The latest first.
    pub fn kept_files(&self) -> Vec<KeptFile> {
        let is_kept = |name: &String| name.contains("-old-") || name.contains("-damaged-");
        let mut paths: Vec<_> = self.disk.list("").into_iter().filter(is_kept).collect();
        for folder in [OLD_ROOMS, OLD_PACKS] {
            paths.extend(self.disk.list(folder).iter().map(|name| format!("{folder}/{name}")));
        }
        paths.retain(|path| !path.ends_with(HISTORY) && !path.ends_with(".tmp"));
        // A pack that is a folder is for a file manager.
        paths.retain(|path| matches!(self.disk.length(path), Ok(Some(_))));
        alphanumeric_sort::sort_str_slice_rev(&mut paths);
        paths.dedup();
        let describe = |path: String| KeptFile {
            kind: kind_of(&path),
            last_changed: self.disk.last_changed(&path),
            path,
        };
        let mut files: Vec<_> = paths.into_iter().map(describe).collect();
        files.sort_by_key(|file| Reverse(file.last_changed));
        files
    }

    pub fn read_kept(&self, file: &KeptFile) -> Result<Vec<u8>, Message> {
        self.read_listed(&file.path, MOST_BYTES)
    }

    /// With its undo and redo.
    pub fn keep_draft_aside(&self, draft: &Draft) -> io::Result<()> {
        let path = self.spare_name(&format!("{OLD_ROOMS}/draft.toml"), "old");
        self.replace(&format!("{path}{HISTORY}"), &draft_history::for_keeping(draft)?, None)?;
        self.replace(&path, draft.room.to_text().as_bytes(), None)
    }

    /// Without its history, if that is missing or damaged.
    pub fn read_kept_draft(&self, file: &KeptFile) -> Result<Draft, Message> {
        let room = decode(&self.read_kept(file)?).and_then(|text| Room::parse_draft(&text));
        let history = self.read(&format!("{}{HISTORY}", file.path), MOST_BYTES);
        let room = room.map_err(|error| error.message())?;
        Ok(draft_history::as_kept(room, &history.ok().flatten().unwrap_or_default()))
    }

    /// This is the only way in which the game deletes a player's work.
    pub fn delete_kept(&self, file: &KeptFile) -> io::Result<()> {
        let history = format!("{}{HISTORY}", file.path);
        self.disk.remove(&file.path)?;
        if self.holds(&history) { self.disk.remove(&history) } else { Ok(()) }
    }
}

fn kind_of(path: &str) -> KeptKind {
    let kinds = [
        ("adventure-", KeptKind::Adventure),
        (&format!("{OLD_ROOMS}/draft-old-"), KeptKind::Draft),
        (OLD_ROOMS, KeptKind::Room),
        (OLD_PACKS, KeptKind::Pack),
        ("draft-history-", KeptKind::Other(message!("kept-draft-history"))),
        ("draft-", KeptKind::Draft),
        ("classic-", KeptKind::Other(message!("kept-classic"))),
        ("settings-", KeptKind::Other(message!("kept-settings"))),
        ("solved-", KeptKind::Other(message!("kept-solved"))),
        (under_way::STEM, KeptKind::Other(message!("kept-under-way"))),
    ];
    let known = kinds.into_iter().find(|(start, _)| path.starts_with(start));
    known.map_or(KeptKind::Other(message!("kept-unknown")), |(_, kind)| kind)
}
