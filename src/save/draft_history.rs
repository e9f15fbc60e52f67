//! The editor's undo history and half-typed text. They are kept apart from the draft, so that the
//! draft stays an ordinary room file.

use std::io;

use serde::{Deserialize, Serialize};

use super::text_file::TextFile;
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Fault, Store};
use crate::draft::Draft;
use crate::room::{MAX_BYTES, Room};
use crate::words::Message;

const NAME: &str = "draft-history.toml";
/// These two limits hold for undo and for redo each.
const MOST_STEPS: usize = 200;
const MOST_BYTES: usize = MAX_BYTES as usize / 3;
/// A draft that is kept aside is written only once, so its history may be far larger.
const MOST_KEPT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HalfTyped {
    pub field: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct StoredHistory {
    /// The checksum of the draft that the rest belongs to.
    draft: u32,
    /// Room texts, the nearest first.
    undo: Vec<String>,
    redo: Vec<String>,
    typing: Option<HalfTyped>,
}

pub struct DraftHistoryFile {
    pub writer: DebouncedWriter,
}

/// What a history file gives back.
pub struct Restored {
    pub draft: Draft,
    pub half_typed: Option<HalfTyped>,
}

impl DraftHistoryFile {
    /// Gives the room its history, if the file has one for it. Also says what was wrong with the file.
    pub fn open(store: &Store, room: Room) -> (DraftHistoryFile, Restored, Option<Message>) {
        let (file, found) = TextFile::open(store, NAME, |bytes| parse(&room, bytes));
        let notice = found
            .is_err()
            .then(|| message!("save-draft-history-damaged", kept = file.spare_name()));
        let restored = found.ok().flatten().unwrap_or_else(|| without_history(room));
        (DraftHistoryFile { writer: DebouncedWriter::new(file, false) }, restored, notice)
    }

    pub fn update(&mut self, draft: &Draft, typing: &Option<HalfTyped>, seconds: f32) {
        self.writer.update(seconds, |_| snapshot(draft, typing));
    }

    pub fn flush(&mut self, draft: &Draft, typing: &Option<HalfTyped>) {
        self.writer.flush(|_| snapshot(draft, typing));
    }
}

pub(super) fn for_keeping(draft: &Draft) -> io::Result<Vec<u8>> {
    encode(&draft.trimmed(MOST_STEPS), None, MOST_KEPT_BYTES)
}

pub(super) fn as_kept(room: Room, history: &[u8]) -> Draft {
    parse(&room, history).unwrap_or_else(|_| without_history(room)).draft
}

fn without_history(room: Room) -> Restored {
    Restored { draft: Draft::of(room), half_typed: None }
}

fn parse(room: &Room, bytes: &[u8]) -> Result<Restored, Fault> {
    let StoredHistory { draft, undo, redo, typing } =
        toml::from_slice(bytes).map_err(Fault::damaged)?;
    if draft != checksum(room) {
        return Ok(without_history(room.clone()));
    }
    let rooms = |texts: Vec<String>| {
        let rooms = texts.iter().take(MOST_STEPS).map(|text| Room::parse_draft(text));
        rooms.collect::<Result<Vec<_>, _>>()
    };
    let draft = Draft::with_versions(room.clone(), rooms(undo)?, rooms(redo)?);
    Ok(Restored { draft, half_typed: typing })
}

fn checksum(room: &Room) -> u32 {
    crc32fast::hash(room.to_text().as_bytes())
}

fn snapshot(draft: &Draft, typing: &Option<HalfTyped>) -> Encode {
    let (draft, typing) = (draft.trimmed(MOST_STEPS), typing.clone());
    Box::new(move || encode(&draft, typing, MOST_BYTES).map(Bytes::Whole))
}

fn encode(draft: &Draft, typing: Option<HalfTyped>, most_bytes: usize) -> io::Result<Vec<u8>> {
    let [undo, redo] = [Draft::undo, Draft::redo].map(|step| {
        let (mut draft, mut bytes) = (draft.clone(), 0);
        let texts = std::iter::from_fn(|| step(&mut draft).then(|| draft.room.to_text()));
        let fits = |text: &String| {
            bytes += text.len();
            bytes <= most_bytes
        };
        texts.take_while(fits).collect()
    });
    let stored = StoredHistory { draft: checksum(&draft.room), undo, redo, typing };
    Ok(toml::to_string_pretty(&stored).map_err(io::Error::other)?.into())
}
