//! Decides when to save, and hands the writing to a thread.

use std::io;

use super::capture::Baseline;
use super::format::Record;
use super::journal::Journal;
use super::{Loaded, Store, frame};
use crate::game::Adventure;
use crate::worker::Lane;

/// Seconds between saves while anything is changing.
const INTERVAL: f32 = 0.5;

pub struct Autosave {
    writer: Lane<Vec<Record>, io::Result<()>>,
    baseline: Baseline,
    is_dirty: bool,
    is_writing: bool,
    since_save: f32,
    failure: Option<String>,
}

impl Autosave {
    /// Replaces the store's save at the first write.
    pub fn anew(store: &Store) -> Autosave {
        Autosave::start(Journal::new(store.path(), None), Baseline::default(), true)
    }

    pub fn resume(store: &Store, loaded: &mut Loaded) -> Autosave {
        if loaded.end.is_none() {
            return Autosave::anew(store);
        }
        let baseline = Baseline::of(&mut loaded.adventure);
        Autosave::start(Journal::new(store.path(), loaded.end), baseline, false)
    }

    fn start(mut journal: Journal, baseline: Baseline, is_dirty: bool) -> Autosave {
        Autosave {
            writer: Lane::spawn(move |records: Vec<_>| journal.write(&frame::encode(&records))),
            baseline,
            is_dirty,
            is_writing: false,
            since_save: INTERVAL,
            failure: None,
        }
    }

    pub fn note_change(&mut self) {
        self.is_dirty = true;
    }

    /// Why the last write failed. It is tried again until it works.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn update(&mut self, adventure: &mut Adventure, seconds: f32) {
        if let Some(result) = self.writer.poll() {
            self.finish_write(result);
        }
        self.since_save += seconds;
        if self.is_dirty && !self.is_writing && self.since_save >= INTERVAL {
            self.begin_write(adventure);
        }
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub fn flush(&mut self, adventure: &mut Adventure) {
        self.await_write();
        if self.is_dirty {
            self.begin_write(adventure);
            self.await_write();
        }
    }

    fn begin_write(&mut self, adventure: &mut Adventure) {
        self.writer.submit(self.baseline.capture(adventure));
        (self.is_dirty, self.is_writing, self.since_save) = (false, true, 0.0);
    }

    fn await_write(&mut self) {
        if self.is_writing {
            let died = || Err(io::Error::other("the saving thread stopped"));
            self.finish_write(self.writer.wait().unwrap_or_else(died));
        }
    }

    fn finish_write(&mut self, result: io::Result<()>) {
        self.is_writing = false;
        self.is_dirty |= result.is_err();
        self.failure = result.err().map(|error| error.to_string());
    }
}
