//! The editor's draft, as an ordinary room file.

use super::Store;
use super::text_file::TextFile;
use super::writer::{Bytes, DebouncedWriter, Encode};
use crate::room::{Room, decode};
use crate::words::Message;

const NAME: &str = "draft.toml";
/// Begins the draft's first line, if it is a draft of one of the player's saved rooms.
const DRAFT_OF: &str = "# A draft of ";

/// A draft, and the name of the saved room that it is a draft of.
pub type SavedDraft = (Room, Option<String>);

pub struct DraftFile {
    pub writer: DebouncedWriter,
}

impl DraftFile {
    /// Also gives the draft, or what is wrong with it.
    pub fn open(store: &Store) -> (DraftFile, Result<Option<SavedDraft>, Message>) {
        let (file, found) = TextFile::open(store, NAME, |bytes| {
            let text = decode(bytes)?;
            let name = text.lines().next().and_then(|line| line.strip_prefix(DRAFT_OF));
            let name = store.room_names().into_iter().find(|it| Some(it.as_str()) == name);
            Ok((Room::parse_draft(&text)?, name))
        });
        let found = found.map_err(|fault| {
            let (cause, kept) = (fault.into_cause(), file.spare_name());
            message!("save-draft-damaged", file = NAME, cause, kept)
        });
        (DraftFile { writer: DebouncedWriter::new(file, false) }, found)
    }

    pub fn update(&mut self, room: &Room, name: Option<&str>, seconds: f32) {
        self.writer.update(seconds, |_| snapshot(room, name));
    }

    pub fn flush(&mut self, room: &Room, name: Option<&str>) {
        self.writer.flush(|_| snapshot(room, name));
    }
}

fn snapshot(room: &Room, name: Option<&str>) -> Encode {
    let name = name.filter(|it| !it.contains(char::is_control));
    let (header, room) =
        (name.map_or(String::new(), |name| format!("{DRAFT_OF}{name}\n")), room.clone());
    Box::new(move || Ok(Bytes::Whole((header + &room.to_text()).into())))
}
