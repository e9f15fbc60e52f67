//! Keeps a stored file up to date, a moment after each change and off the main loop.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

use super::format::Format;
use super::frame;
use crate::words::Message;
use crate::worker::{Crashed, JobQueue};

/// Seconds between writes while anything is changing.
const INTERVAL: f32 = 0.5;

/// A file as it was found when it was loaded. If that was damaged, the first write keeps it aside.
pub(super) trait Destination: Send {
    /// Whether the next write must be the whole file.
    fn needs_whole(&self) -> bool {
        true
    }

    fn write(&mut self, bytes: Bytes) -> io::Result<()>;
}

pub(super) enum Bytes {
    Whole(Vec<u8>),
    /// To be appended.
    More(Vec<u8>),
}

impl Bytes {
    /// A frame to append to a save, or the first frame of a new one.
    pub fn of_frame(format: Format, frame: Vec<u8>, is_first: bool) -> Bytes {
        if is_first {
            Bytes::Whole([frame::header(format), frame].concat())
        } else {
            Bytes::More(frame)
        }
    }
}

/// A file that must be left as it is. Every write fails, with this reason.
pub(super) struct Refused(pub Message);

impl Destination for Refused {
    fn write(&mut self, _: Bytes) -> io::Result<()> {
        Err(io::Error::other(self.0.clone()))
    }
}

/// Turns a snapshot into bytes. It runs on the worker.
pub(super) type Encode = Box<dyn FnOnce() -> io::Result<Bytes> + Send>;

/// For a file that is this value in TOML.
pub(super) fn as_toml(value: &(impl Serialize + Clone + Send + 'static)) -> Encode {
    let value = value.clone();
    Box::new(move || Ok(Bytes::Whole(toml::to_string(&value).map_err(io::Error::other)?.into())))
}

/// A write that fails is tried again until it works.
pub struct DebouncedWriter {
    destination: Arc<Mutex<dyn Destination>>,
    queue: JobQueue<Encode, io::Result<()>>,
    is_dirty: bool,
    is_writing: bool,
    since_write: f32,
    failure: Option<Message>,
}

impl DebouncedWriter {
    pub(super) fn new(destination: impl Destination + 'static, is_dirty: bool) -> DebouncedWriter {
        let destination = Arc::new(Mutex::new(destination));
        let shared = destination.clone();
        let queue = JobQueue::new(move |encode: Encode| {
            // The lock comes first, so that a panic while encoding poisons it too.
            let mut destination = shared.lock().unwrap_or_else(PoisonError::into_inner);
            destination.write(encode()?)
        });
        DebouncedWriter {
            destination,
            queue,
            is_dirty,
            is_writing: false,
            since_write: INTERVAL,
            failure: None,
        }
    }

    pub fn note_change(&mut self) {
        self.is_dirty = true;
    }

    /// Why the last write failed.
    pub fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    /// `snapshot` is called only when a write is due. It is told whether the whole file is needed.
    pub(super) fn update(&mut self, seconds: f32, snapshot: impl FnOnce(bool) -> Encode) {
        if let Some(outcome) = self.queue.poll() {
            self.finish(outcome);
        }
        self.since_write += seconds;
        if self.is_dirty && !self.is_writing && self.since_write >= INTERVAL {
            self.begin(snapshot);
        }
    }

    /// Waits until everything is on disk, or has failed twice to get there.
    pub(super) fn flush(&mut self, mut snapshot: impl FnMut(bool) -> Encode) {
        if self.is_writing {
            self.finish(self.queue.wait());
        }
        // The first try may only find that the file needs writing anew.
        for _ in 0..2 {
            if self.is_dirty {
                self.begin(&mut snapshot);
                self.finish(self.queue.wait());
            }
        }
    }

    fn begin(&mut self, snapshot: impl FnOnce(bool) -> Encode) {
        // After a panic in mid-write, there is no telling what the file holds.
        let needs_whole = self.destination.lock().ok().is_none_or(|it| it.needs_whole());
        self.destination.clear_poison();
        self.queue.submit(snapshot(needs_whole));
        (self.is_dirty, self.is_writing, self.since_write) = (false, true, 0.0);
    }

    fn finish(&mut self, outcome: Result<io::Result<()>, Crashed>) {
        let result =
            outcome.unwrap_or_else(|Crashed| Err(io::Error::other(message!("save-crashed"))));
        (self.is_writing, self.is_dirty) = (false, self.is_dirty || result.is_err());
        self.failure = result.err().map(Message::from);
    }
}
