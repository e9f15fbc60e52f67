//! Reads a save and its backup, and finds the last good state that either holds.

use super::file_pair::{FilePair, names};
use super::format::Format;
use super::frame::{self, Frames};
use super::store::FileBytes;
use super::writer::{DebouncedWriter, Refused};
use super::{Fault, Store};
use crate::words::Message;

/// Some fourteen million moves.
pub const MOST_BYTES: u64 = 512 << 20;
/// A file of more autosaves than this is rewritten as one when it is next played.
const MOST_FRAMES: usize = 10_000;

/// Reading changes nothing on disk. The first write through `files` makes any repair.
pub struct Found<T> {
    /// `None` if there was no save, or nothing of it is left.
    pub saved: Option<T>,
    /// What was wrong, if anything.
    pub damage: Option<Message>,
    /// Says so if the save was copied over another of the same game. Nothing is wrong with it.
    pub copy_notice: Option<Message>,
    pub(super) files: FilePair,
}

impl<T> Found<T> {
    /// All that the player should know of the files.
    pub fn report(&self) -> Option<&Message> {
        self.damage.as_ref().or(self.copy_notice.as_ref())
    }
}

/// Gives what was saved, the writer for its files, and what the player should know of them. The writer
/// mends damaged files at once, and leaves refused ones as they are.
pub(super) fn resume<T>(
    found: Result<Found<T>, Message>,
) -> (Option<T>, DebouncedWriter, Option<Message>) {
    match found {
        Ok(found) => {
            let notice = found.report().cloned();
            (found.saved, DebouncedWriter::new(found.files, notice.is_some()), notice)
        }
        Err(why) => (None, DebouncedWriter::new(Refused(why.clone()), false), Some(why)),
    }
}

/// What was read from one of the two files.
struct Reading<'a> {
    name: &'a str,
    /// `None` if it is missing or unreadable.
    length: Option<u64>,
    frames: Frames<'a>,
    fault: Option<Fault>,
}

/// Fails if the files must be left as they are. `restore` makes a game from the first so many frames.
pub(super) fn find<T>(
    store: &Store,
    stem: &str,
    restore: impl Fn(Format, &[&[u8]]) -> Result<T, Fault>,
) -> Result<Found<T>, Message> {
    let names = names(stem);
    // In this order, a game that is writing meanwhile cannot make the save look behind its backup.
    let (backup, save) = (read(store, &names[1]), read(store, &names[0]));
    let mut readings = [Reading::of(&names[0], &save), Reading::of(&names[1], &backup)];
    let are_twins = compare(&mut readings);

    // The save is written first, so a backup that is ahead of it counts only if the save is damaged.
    let [saved, backed_up] = readings.each_ref().map(|reading| reading.frames.payloads.len());
    let first = usize::from(are_twins && readings[0].fault.is_some() && backed_up > saved);
    let best = [first, 1 - first]
        .into_iter()
        .find_map(|index| Some((readings[index].last_good(&restore)?, index)));
    let is_refused = |fault: &&Fault| match fault {
        Fault::Newer => true,
        Fault::Unreadable(_) => best.is_none(),
        Fault::Damaged(_) => false,
    };
    for Reading { name, fault, .. } in &readings {
        if let Some(cause) = fault.as_ref().filter(is_refused).map(Fault::message) {
            return Err(message!("save-unusable", location = store.disk.location(name), cause));
        }
    }

    let lengths = readings.each_ref().map(|it| it.length.filter(|_| it.fault.is_none()));
    let mut files = FilePair::over(store, stem, lengths);
    // A kill between the two writes leaves the backup one frame behind. Two sound files that differ in
    // any other way may be two games, as when one save was copied over another.
    let is_copy = lengths.iter().all(Option::is_some)
        && !(are_twins && (backed_up..=backed_up + 1).contains(&saved));
    if is_copy {
        files.keep_backup_aside();
    }
    let copy_notice = (is_copy && are_twins).then(|| {
        let (file, kept) = (&names[0], store.spare_name(&names[1], "old"));
        match saved < backed_up {
            true => message!("save-behind-backup", file, kept),
            false => message!("save-ahead-of-backup", file, kept),
        }
    });
    let is_sound = readings.iter().all(|it| it.fault.is_none() && it.length.is_some());
    files.needs_whole =
        !is_sound || save != backup || readings[0].frames.payloads.len() > MOST_FRAMES;
    files.starts_with_backup = matches!(best, Some((_, 0))) && readings[0].fault.is_some();

    let mut losses: Vec<_> =
        readings.iter().filter_map(|reading| reading.complaint(store)).collect();
    if (save == Ok(None)) != (backup == Ok(None)) {
        losses.push(message!("save-missing", file = &names[usize::from(backup == Ok(None))]));
    }
    let outcome = match best {
        Some((_, 0)) if readings[0].fault.is_none() => message!("save-loaded-whole"),
        Some(_) => message!("save-loaded-last-good"),
        None => message!("save-loaded-nothing"),
    };
    let damage = losses.into_iter().reduce(Message::then).map(|losses| losses.then(outcome));
    Ok(Found { saved: best.map(|(saved, _)| saved), damage, copy_notice, files })
}

/// The last good state of one file that has no backup, and what was wrong with the rest of it.
pub(super) fn salvage<T>(
    bytes: &[u8],
    restore: impl Fn(Format, &[&[u8]]) -> Result<T, Fault>,
) -> Result<(T, Option<Fault>), Fault> {
    let frames = frame::split(bytes)?;
    let mut reading = Reading { name: "", length: None, fault: frames.fault(), frames };
    match (reading.last_good(restore), reading.fault) {
        (Some(saved), fault) if fault != Some(Fault::Newer) => Ok((saved, fault)),
        (_, fault) => Err(fault.unwrap_or_else(|| Fault::Damaged(message!("save-no-game")))),
    }
}

/// What does not begin like a save is not read to its end.
fn read(store: &Store, name: &str) -> FileBytes {
    if store.disk.length(name)?.is_some() {
        frame::split(&store.disk.read(name, frame::HEADER_BYTES as u64)?)?;
    }
    store.read(name, MOST_BYTES)
}

/// Notes the faults that only the other file can show. Returns whether one is the start of the other.
fn compare(readings: &mut [Reading; 2]) -> bool {
    let [save, backup] = readings.each_ref().map(|reading| &reading.frames);
    let shared = save.payloads.len().min(backup.payloads.len());
    let are_twins = shared > 0 && save.payloads[..shared] == backup.payloads[..shared];
    let others = [backup.version, save.version];
    for (reading, version) in readings.iter_mut().zip(others).filter(|_| are_twins) {
        if reading.frames.format().is_none() && Format::from_repr(version).is_some() {
            // A newer game would have rewritten the frames too.
            reading.fault = Some(Fault::Damaged(message!("save-garbled-version")));
        }
    }
    are_twins
}

impl<'a> Reading<'a> {
    fn of(name: &'a str, bytes: &'a FileBytes) -> Reading<'a> {
        let length = bytes.iter().flatten().next().map(|bytes| bytes.len() as u64);
        let split = bytes.as_ref().map_err(Fault::clone);
        match split.and_then(|it| it.as_deref().map(frame::split).transpose()) {
            Ok(Some(frames)) => Reading { name, length, fault: frames.fault(), frames },
            other => Reading { name, length, fault: other.err(), frames: Frames::default() },
        }
    }

    /// A frame can pass its checksum and still make no sense. Then the game before it is the one.
    fn last_good<T>(
        &mut self,
        restore: impl Fn(Format, &[&[u8]]) -> Result<T, Fault>,
    ) -> Option<T> {
        let format = self.frames.format()?;
        let restore = |payloads| restore(format, payloads);
        let payloads = Some(&self.frames.payloads[..]).filter(|it| !it.is_empty())?;
        restore(payloads).map_err(|fault| self.fault = Some(fault)).ok().or_else(|| {
            let counts: Vec<_> = (1..payloads.len()).collect();
            let sound = counts.partition_point(|&count| restore(&payloads[..count]).is_ok());
            restore(&payloads[..sound]).ok()
        })
    }

    fn complaint(&self, store: &Store) -> Option<Message> {
        let (file, cause) = (self.name, self.fault.as_ref()?.message());
        Some(message!("save-kept-aside", file, cause, kept = store.spare_name(file, "damaged")))
    }
}
