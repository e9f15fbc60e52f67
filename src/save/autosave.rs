//! The three adventures on disk.

use super::capture::Baseline;
use super::file_pair::{FilePair, names};
use super::format::Format;
use super::recovery::{self, Found};
use super::restore::restore;
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Store, frame};
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::words::Message;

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
    pub fn load(
        &self,
        slot: Slot,
        catalogue: &'static Catalogue,
    ) -> Result<Found<Adventure>, Message> {
        recovery::find(self, &slot.stem(), |format, payloads| restore(format, payloads, catalogue))
    }

    pub fn is_taken(&self, slot: Slot) -> bool {
        names(&slot.stem()).iter().any(|name| self.holds(name))
    }

    /// The `last` one played, or if that is empty, the first that is not.
    pub fn usual_slot(&self, last: Slot) -> Slot {
        [last].into_iter().chain(Slot::ALL).find(|&slot| self.is_taken(slot)).unwrap_or(last)
    }

    pub fn location_of(&self, slot: Slot) -> String {
        self.disk.location(&names(&slot.stem())[0])
    }
}

pub struct Autosave {
    pub writer: DebouncedWriter,
    baseline: Baseline,
}

impl Autosave {
    /// At the first write, whatever is in the slot is kept aside.
    pub fn anew(store: &Store, slot: Slot) -> Autosave {
        Autosave::start(FilePair::anew(store, &slot.stem()), Baseline::default())
    }

    /// Goes on with what was found, or if that is nothing, with a `new` adventure.
    pub fn resume(
        Found { saved, files, .. }: Found<Adventure>,
        new: impl FnOnce() -> Adventure,
    ) -> (Adventure, Autosave) {
        let mut adventure = saved.unwrap_or_else(new);
        let baseline = Baseline::of(&mut adventure);
        (adventure, Autosave::start(files, baseline))
    }

    fn start(files: FilePair, baseline: Baseline) -> Autosave {
        let is_dirty = files.needs_whole;
        Autosave { writer: DebouncedWriter::new(files, is_dirty), baseline }
    }

    pub fn update(&mut self, adventure: &mut Adventure, seconds: f32) {
        self.writer.update(seconds, |is_whole| snapshot(&mut self.baseline, adventure, is_whole));
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&mut self, adventure: &mut Adventure) {
        self.writer.flush(|is_whole| snapshot(&mut self.baseline, adventure, is_whole));
    }
}

fn snapshot(baseline: &mut Baseline, adventure: &mut Adventure, is_whole: bool) -> Encode {
    if is_whole {
        *baseline = Baseline::default();
    }
    let (format, records) =
        (Format::of_world(adventure.world_id().version), baseline.capture(adventure));
    Box::new(move || Ok(Bytes::of_frame(format, frame::encode_as(format, &records), is_whole)))
}
