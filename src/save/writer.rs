//! Decides when to write, and has a worker do it. A write that fails is tried until it works.

use std::io;

use crate::worker::{Crashed, JobQueue};

/// Seconds between writes while anything is changing.
const INTERVAL: f32 = 0.5;

pub(super) type Write = Box<dyn FnOnce() -> io::Result<()> + Send>;

pub struct DebouncedWriter {
    queue: JobQueue<Write, io::Result<()>>,
    is_dirty: bool,
    is_writing: bool,
    since_write: f32,
    failure: Option<String>,
}

impl DebouncedWriter {
    pub(super) fn new(is_dirty: bool) -> DebouncedWriter {
        let queue = JobQueue::new(|write: Write| write());
        DebouncedWriter { queue, is_dirty, is_writing: false, since_write: INTERVAL, failure: None }
    }

    pub(super) fn note_change(&mut self) {
        self.is_dirty = true;
    }

    /// Why the last write failed.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// `prepare` is called only when a write is due, and none is under way.
    pub(super) fn update(&mut self, seconds: f32, prepare: impl FnOnce() -> Write) {
        if let Some(outcome) = self.queue.poll() {
            self.finish(outcome);
        }
        self.since_write += seconds;
        if self.is_dirty && !self.is_writing && self.since_write >= INTERVAL {
            self.begin(prepare());
        }
    }

    /// Waits until everything is on disk, or has failed twice to get there.
    pub(super) fn flush(&mut self, mut prepare: impl FnMut() -> Write) {
        if self.is_writing {
            self.finish(self.queue.wait());
        }
        // The first try may only find that the file needs writing anew.
        for _ in 0..2 {
            if self.is_dirty {
                self.begin(prepare());
                self.finish(self.queue.wait());
            }
        }
    }

    fn begin(&mut self, write: Write) {
        self.queue.submit(write);
        (self.is_dirty, self.is_writing, self.since_write) = (false, true, 0.0);
    }

    fn finish(&mut self, outcome: Result<io::Result<()>, Crashed>) {
        let result = outcome.unwrap_or_else(|Crashed| Err(io::Error::other("the write crashed")));
        (self.is_writing, self.is_dirty) = (false, self.is_dirty || result.is_err());
        self.failure = result.err().map(|error| error.to_string());
    }
}
