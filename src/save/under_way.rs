//! The history of each room that was left unsolved outside an adventure: in a pack, in My rooms, from a
//! link, or as the daily room.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::under_way::RoomUnderWay;
use super::format::{Format, Text};
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Fault, Store, capture, frame, recovery, restore};
use crate::game::{Attempt, Patch, Run};
use crate::room::{Room, Status};
use crate::words::Message;

pub(super) const STEM: &str = "rooms-under-way";

/// By [`Room::puzzle_key`], so a room keeps its history until its grid or its rules change.
type Histories = BTreeMap<String, Vec<Patch<Run>>>;
/// A room's key, with what was added to its history, or `None` if that has ended.
type Entry = (String, Option<Patch<Run>>);

pub struct RoomsUnderWay {
    histories: Histories,
    unwritten: Vec<Entry>,
    pub writer: DebouncedWriter,
}

impl RoomsUnderWay {
    /// Also says what was wrong with the file.
    pub fn open(store: &Store) -> (RoomsUnderWay, Option<Message>) {
        let found = recovery::find(store, STEM, |_, payloads| read(payloads));
        let (histories, writer, notice) = recovery::resume(found);
        let histories = histories.unwrap_or_default();
        (RoomsUnderWay { histories, unwritten: Vec::new(), writer }, notice)
    }

    pub fn holds(&self, key: &str) -> bool {
        self.histories.contains_key(key)
    }

    /// The room with this key as it was left, or else at its start.
    pub fn attempt(&mut self, key: &str, room: Arc<Room>) -> Attempt {
        let history = self.histories.get(key).map_or(&[][..], Vec::as_slice);
        Attempt::restored(room.clone(), history).unwrap_or_else(|_| {
            self.add((key.into(), None));
            Attempt::new(room)
        })
    }

    /// Call it whenever the attempt may have changed. A won room is forgotten.
    pub fn note(&mut self, key: &str, attempt: &mut Attempt) {
        let last_done = self.histories.get(key).and_then(|it| it.last()).map(|patch| patch.done);
        if attempt.state().status == Status::Won {
            if last_done.is_some() {
                self.add((key.into(), None));
            }
            return;
        }
        let patch = attempt.take_patch(last_done.is_none());
        if !patch.added.is_empty() || patch.done != last_done.unwrap_or(0) {
            self.add((key.into(), Some(patch)));
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.writer
            .update(seconds, |is_whole| snapshot(&self.histories, &mut self.unwritten, is_whole));
    }

    pub fn flush(&mut self) {
        self.writer.flush(|is_whole| snapshot(&self.histories, &mut self.unwritten, is_whole));
    }

    fn add(&mut self, entry: Entry) {
        absorb(&mut self.histories, entry.clone());
        self.unwritten.push(entry);
        self.writer.note_change();
    }
}

fn absorb(histories: &mut Histories, (key, patch): Entry) {
    match patch {
        None => _ = histories.remove(&key),
        Some(patch) => histories.entry(key).or_default().push(patch),
    }
}

fn read(payloads: &[&[u8]]) -> Result<Histories, Fault> {
    let mut histories = Histories::new();
    for record in frame::records(payloads) {
        let RoomUnderWay { key: Text(key), patch } = record?;
        absorb(&mut histories, (key, patch.map(restore::room_patch).transpose()?));
    }
    Ok(histories)
}

fn snapshot(histories: &Histories, unwritten: &mut Vec<Entry>, is_whole: bool) -> Encode {
    let mut entries = std::mem::take(unwritten);
    if is_whole {
        let patches = histories.iter().flat_map(|(key, all)| all.iter().map(move |it| (key, it)));
        entries = patches.map(|(key, patch)| (key.clone(), Some(patch.clone()))).collect();
    }
    Box::new(move || {
        let record = |(key, patch): Entry| RoomUnderWay {
            key: Text(key),
            patch: patch.map(capture::room_patch),
        };
        let records: Vec<_> = entries.into_iter().map(record).collect();
        Ok(Bytes::of_frame(Format::V1, frame::encode(&records), is_whole))
    })
}
