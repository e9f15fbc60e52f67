//! The editor's undo history and half-typed text. They are kept apart from the draft, so that the
//! draft stays an ordinary room file.

use std::io;

use serde::{Deserialize, Serialize};

use super::text_file::TextFile;
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Fault, Store};
use crate::draft::Draft;
use crate::room::{MAX_BYTES, Room, decode};

const NAME: &str = "draft-history.toml";
/// These two limits hold for undo and for redo each.
const MOST_STEPS: usize = 200;
const MOST_BYTES: usize = MAX_BYTES as usize / 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HalfTyped {
    pub field: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct Contents {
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

impl DraftHistoryFile {
    /// Gives the room its history, if the file has one for it. A damaged file is kept aside.
    pub fn open(store: &Store, room: Room) -> (DraftHistoryFile, Draft, Option<HalfTyped>) {
        let (file, found) = TextFile::open(store, NAME, |bytes| {
            let text = decode(bytes).map_err(Fault::damaged)?;
            let Contents { draft, undo, redo, typing } =
                toml::from_str(&text).map_err(|error| Fault::damaged(error.message()))?;
            let rooms = |texts: Vec<String>| {
                let rooms = texts.iter().take(MOST_STEPS).map(|text| Room::parse_draft(text));
                rooms.collect::<Result<Vec<_>, _>>().map_err(Fault::damaged)
            };
            Ok((draft == checksum(&room)).then_some((rooms(undo)?, rooms(redo)?, typing)))
        });
        let (earlier, later, typing) = found.ok().flatten().flatten().unwrap_or_default();
        let file = DraftHistoryFile { writer: DebouncedWriter::new(file, false) };
        (file, Draft::with_versions(room, earlier, later), typing)
    }

    pub fn note_change(&mut self) {
        self.writer.note_change();
    }

    pub fn update(&mut self, draft: &Draft, typing: &Option<HalfTyped>, seconds: f32) {
        self.writer.update(seconds, |_| snapshot(draft, typing));
    }

    pub fn flush(&mut self, draft: &Draft, typing: &Option<HalfTyped>) {
        self.writer.flush(|_| snapshot(draft, typing));
    }
}

fn checksum(room: &Room) -> u32 {
    crc32fast::hash(room.to_text().as_bytes())
}

fn snapshot(draft: &Draft, typing: &Option<HalfTyped>) -> Encode {
    let (draft, typing) = (draft.trimmed(MOST_STEPS), typing.clone());
    Box::new(move || {
        let [undo, redo] = [Draft::undo, Draft::redo].map(|step| {
            let (mut draft, mut bytes) = (draft.clone(), 0);
            let texts = std::iter::from_fn(|| step(&mut draft).then(|| draft.room.to_text()));
            let fits = |text: &String| {
                bytes += text.len();
                bytes <= MOST_BYTES
            };
            texts.take_while(fits).collect()
        });
        let contents = Contents { draft: checksum(&draft.room), undo, redo, typing };
        Ok(Bytes::Whole(toml::to_string_pretty(&contents).map_err(io::Error::other)?.into()))
    })
}
