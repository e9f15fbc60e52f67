//! Which rooms are solved, and in how few moves, for the lists of rooms.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::text_file::TextFile;
use super::writer::{Bytes, DebouncedWriter, Destination, as_toml};
use super::{Fault, Store};
use crate::room::{MAX_BYTES, decode, explain};
use crate::words::Message;

const NAME: &str = "solved.toml";
const BACKUP: &str = "solved.bak";

/// A later release may add keys, so unknown ones are kept.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Marks {
    /// By [`Room::puzzle_key`](crate::room::Room::puzzle_key).
    #[serde(default)]
    moves: BTreeMap<String, usize>,
    #[serde(flatten)]
    others: toml::Table,
}

pub struct SolvedRooms {
    marks: Marks,
    store: Store,
    /// One of the two files lacks something that the other has.
    needs_mending: bool,
    pub writer: DebouncedWriter,
}

/// The file, and then its backup.
struct Files([TextFile; 2]);

impl SolvedRooms {
    /// Also says what was wrong with the files.
    pub fn open(store: &Store) -> (SolvedRooms, Option<Message>) {
        let (files, [found, backup]) = Files::open(store);
        let [own, mut marks] =
            [&found, &backup].map(|it| it.clone().ok().flatten().unwrap_or_default());
        let is_backed_up = marks.moves == own.moves;
        marks.add(own.moves.clone());
        marks.others.extend(own.others);

        let damage = |index: usize, fault: &Fault| {
            let (file, kept) = ([NAME, BACKUP][index], files.0[index].spare_name());
            message!("save-kept-aside", file, cause = fault.clone().into_cause(), kept)
        };
        let is_restored = marks.moves != own.moves;
        let fault = match (&found, &backup) {
            (Err(fault), _) => Some(damage(0, fault)),
            (_, Err(fault)) => Some(damage(1, fault)),
            (Ok(None), _) if is_restored => Some(message!("save-missing", file = NAME)),
            _ => is_restored.then(|| message!("save-lost-lines", file = NAME)),
        };
        let outcome = is_restored.then_some(message!("save-solved-restored"));
        let needs_mending = fault.is_some() || !is_backed_up;
        let writer = DebouncedWriter::new(files, false);
        let notice = fault.into_iter().chain(outcome).reduce(Message::then);
        (SolvedRooms { marks, store: store.clone(), needs_mending, writer }, notice)
    }

    /// Brings the file and its backup into line. It is for the copy of the game that has the store.
    pub fn mend(&mut self) {
        if std::mem::take(&mut self.needs_mending) {
            self.writer.note_change();
        }
    }

    /// The fewest moves in which the room with this key has been solved.
    pub fn best(&self, key: &str) -> Option<usize> {
        self.marks.moves.get(key).copied()
    }

    /// Takes each room's key, with the moves of a win.
    pub fn note(&mut self, wins: impl IntoIterator<Item = (String, usize)>) {
        if self.marks.add(wins) {
            // `powerwalk play` runs beside the game, which may have added to the file since.
            let (_, [on_disk, _]) = Files::open(&self.store);
            self.marks.add(on_disk.ok().flatten().unwrap_or_default().moves);
            self.writer.note_change();
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.writer.update(seconds, |_| as_toml(&self.marks));
    }

    pub fn flush(&mut self) {
        self.writer.flush(|_| as_toml(&self.marks));
    }
}

impl Marks {
    /// Returns whether any win was new, or shorter.
    fn add(&mut self, wins: impl IntoIterator<Item = (String, usize)>) -> bool {
        let mut has_changed = false;
        for (key, moves) in wins {
            if self.moves.get(&key).is_none_or(|&best| moves < best) {
                self.moves.insert(key, moves);
                has_changed = true;
            }
        }
        has_changed
    }
}

impl Files {
    fn open(store: &Store) -> (Files, [Result<Option<Marks>, Fault>; 2]) {
        let [bytes, backup_bytes] =
            [NAME, BACKUP].map(|name| store.read(name, MAX_BYTES).ok().flatten());
        // A file that is cut within its last number still parses, with 12 moves as 1.
        let unless_cut = |bytes: &[u8], whole: Option<Vec<u8>>| {
            let next = whole.and_then(|it| it.strip_prefix(bytes)?.first().copied());
            let is_cut =
                next.zip(bytes.last()).is_some_and(|(next, &last)| ![next, last].contains(&b'\n'));
            if is_cut { Err(Fault::Damaged(message!("save-cut-short"))) } else { parse(bytes) }
        };
        let (file, found) = TextFile::open(store, NAME, |it| unless_cut(it, backup_bytes));
        let (backup_file, backup) = TextFile::open(store, BACKUP, |it| unless_cut(it, bytes));
        (Files([file, backup_file]), [found, backup])
    }
}

impl Destination for Files {
    fn write(&mut self, (Bytes::Whole(bytes) | Bytes::More(bytes)): Bytes) -> io::Result<()> {
        self.0.iter_mut().try_for_each(|file| file.write(Bytes::Whole(bytes.clone())))
    }
}

fn parse(bytes: &[u8]) -> Result<Marks, Fault> {
    let text = decode(bytes)?;
    let table: toml::Table = toml::from_str(&text).map_err(|error| explain(&text, &error))?;
    if table.is_empty() {
        return Err(Fault::Damaged(message!("save-empty")));
    }
    table.try_into().map_err(|_| Fault::Damaged(message!("save-solved-not-moves")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::tests::{State, TestDisk, store_with};

    fn with_two_marks() -> State {
        let (disk, store) = TestDisk::with(State::default());
        let (mut solved, _) = SolvedRooms::open(&store);
        solved.note([("a".into(), 12), ("b".into(), 34)]);
        solved.flush();
        disk.snapshot()
    }

    #[test]
    fn no_cut_of_either_file_loses_or_changes_a_mark_and_a_loss_is_told_once() {
        let sound = with_two_marks();
        let whole = &sound.files[NAME];
        for name in [NAME, BACKUP] {
            // The last byte is only a line's end.
            for length in (0..whole.len() - 1).map(Some).chain([None]) {
                let (disk, store) = TestDisk::with(sound.clone());
                match length {
                    Some(length) => disk.state().files.get_mut(name).unwrap().truncate(length),
                    None => _ = disk.state().files.remove(name),
                }
                let (mut solved, notice) = SolvedRooms::open(&store);
                assert_eq!([solved.best("a"), solved.best("b")], [Some(12), Some(34)]);
                assert!(name == BACKUP || notice.is_some(), "{length:?}");
                solved.mend();
                solved.flush();
                assert_eq!(SolvedRooms::open(&store).1, None);
                assert!([NAME, BACKUP].iter().all(|&it| disk.state().files[it] == *whole));
            }
        }
    }

    #[test]
    fn an_emptied_file_with_no_backup_is_told() {
        let (_, store) = store_with(NAME, "");
        let (cause, kept) = (message!("save-empty"), "solved-damaged-1.toml");
        let notice = message!("save-kept-aside", file = NAME, cause, kept);
        assert_eq!(SolvedRooms::open(&store).1, Some(notice));
    }
}
