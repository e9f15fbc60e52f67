//! Which rooms were solved outside an adventure, and in how few moves.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::text_file::TextFile;
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Fault, Store};
use crate::room::{Room, decode};

const NAME: &str = "solved.toml";

/// A later release may add keys, so unknown ones are kept.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Contents {
    /// By [`Room::puzzle_key`].
    #[serde(default)]
    moves: BTreeMap<String, usize>,
    #[serde(flatten)]
    others: toml::Table,
}

pub struct SolvedRooms {
    contents: Contents,
    store: Store,
    pub writer: DebouncedWriter,
}

impl SolvedRooms {
    /// Also says what was wrong with the file.
    pub fn open(store: &Store) -> (SolvedRooms, Option<String>) {
        let (file, found) = TextFile::open(store, NAME, parse);
        let notice = found.clone().err().map(|fault| {
            format!("{NAME}: {}. It will be kept as {}.", fault.into_cause(), file.spare_name())
        });
        let (contents, writer) =
            (found.ok().flatten().unwrap_or_default(), DebouncedWriter::new(file, false));
        (SolvedRooms { contents, store: store.clone(), writer }, notice)
    }

    /// The fewest moves in which the room with this key has been solved.
    pub fn best(&self, key: &str) -> Option<usize> {
        self.contents.moves.get(key).copied()
    }

    pub fn note(&mut self, room: &Room, moves: usize) {
        // `powerwalk play` runs beside the game, which may have added to the file since.
        let on_disk = TextFile::open(&self.store, NAME, parse).1.ok().flatten().unwrap_or_default();
        for (key, moves) in on_disk.moves.into_iter().chain([(room.puzzle_key(), moves)]) {
            let best = self.contents.moves.entry(key).or_insert(moves);
            *best = moves.min(*best);
        }
        self.writer.note_change();
    }

    pub fn update(&mut self, seconds: f32) {
        self.writer.update(seconds, |_| snapshot(&self.contents));
    }

    pub fn flush(&mut self) {
        self.writer.flush(|_| snapshot(&self.contents));
    }
}

fn parse(bytes: &[u8]) -> Result<Contents, Fault> {
    let text = decode(bytes).map_err(Fault::damaged)?;
    toml::from_str(&text).map_err(|error| Fault::damaged(error.message()))
}

fn snapshot(contents: &Contents) -> Encode {
    let contents = contents.clone();
    Box::new(move || Ok(Bytes::Whole(toml::to_string(&contents).map_err(io::Error::other)?.into())))
}
