//! The three adventures on disk.

use std::sync::{Arc, Mutex, PoisonError};

use super::capture::Baseline;
use super::journal::{Journal, names};
use super::recovery::{self, Found};
use super::restore::restore;
use super::writer::{DebouncedWriter, Write};
use super::{SaveError, Store, frame};
use crate::game::Adventure;

/// From 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u8);

impl Slot {
    pub const ALL: [Slot; 3] = [Slot(1), Slot(2), Slot(3)];

    fn stem(self) -> String {
        format!("adventure-{}", self.0)
    }
}

impl Store {
    /// Changes nothing on disk.
    pub fn load(&self, slot: Slot) -> Result<Found<Adventure>, SaveError> {
        recovery::find(self, &slot.stem(), restore)
    }

    pub fn is_taken(&self, slot: Slot) -> bool {
        names(&slot.stem()).iter().any(|name| self.holds(name))
    }

    /// The `last` one played, or if that is empty, the first that is not.
    pub fn usual_slot(&self, last: Slot) -> Slot {
        [last].into_iter().chain(Slot::ALL).find(|&slot| self.is_taken(slot)).unwrap_or(last)
    }

    pub fn place_of(&self, slot: Slot) -> String {
        self.disk.place(&names(&slot.stem())[0])
    }
}

pub struct Autosave {
    pub writer: DebouncedWriter,
    journal: Arc<Mutex<Journal>>,
    baseline: Baseline,
}

impl Autosave {
    /// At the first write, whatever is in the slot is kept aside.
    pub fn anew(store: &Store, slot: Slot) -> Autosave {
        Autosave::start(Journal::anew(store, &slot.stem()), Baseline::default())
    }

    /// Goes on with what was found, or if that is nothing, with a new adventure of this seed.
    pub fn resume(
        Found { saved, journal, .. }: Found<Adventure>,
        seed: u64,
    ) -> (Adventure, Autosave) {
        let mut adventure = saved.unwrap_or_else(|| Adventure::new(seed));
        let baseline = Baseline::of(&mut adventure);
        (adventure, Autosave::start(journal, baseline))
    }

    fn start(journal: Journal, baseline: Baseline) -> Autosave {
        Autosave {
            writer: DebouncedWriter::new(journal.needs_whole),
            journal: Arc::new(Mutex::new(journal)),
            baseline,
        }
    }

    pub fn note_change(&mut self) {
        self.writer.note_change();
    }

    pub fn update(&mut self, adventure: &mut Adventure, seconds: f32) {
        self.writer.update(seconds, || prepare(&self.journal, &mut self.baseline, adventure));
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&mut self, adventure: &mut Adventure) {
        self.writer.flush(|| prepare(&self.journal, &mut self.baseline, adventure));
    }
}

fn prepare(
    journal: &Arc<Mutex<Journal>>,
    baseline: &mut Baseline,
    adventure: &mut Adventure,
) -> Write {
    // After a crash in mid-write, there is no telling what the files hold.
    let is_whole = journal.lock().ok().is_none_or(|journal| journal.needs_whole);
    journal.clear_poison();
    if is_whole {
        *baseline = Baseline::default();
    }
    let (journal, records) = (journal.clone(), baseline.capture(adventure));
    Box::new(move || {
        let mut journal = journal.lock().unwrap_or_else(PoisonError::into_inner);
        let frame = frame::encode(&records);
        if is_whole { journal.rewrite(&frame) } else { journal.append(&frame) }
    })
}
