//! Runs each queue's worker on a thread, or in slices on the main loop where there are no threads.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, unbounded};

/// The working end of a queue.
pub(super) trait Worker {
    /// Runs one slice. With `may_wait` it sleeps until there is a job.
    fn step(&mut self, may_wait: bool) -> Step;
}

#[derive(PartialEq, Eq)]
pub(super) enum Step {
    Worked,
    Idle,
    /// The queue was dropped, and its jobs are done.
    Closed,
}

/// The queues that one thread has opened.
struct Executor {
    /// `None` if each gets a thread.
    inline: Option<VecDeque<Box<dyn Worker>>>,
    crashes: (Sender<String>, Receiver<String>),
    /// Each unfinished job holds a share of this.
    busy_count: Arc<()>,
}

thread_local! {
    static EXECUTOR: RefCell<Executor> = RefCell::new(Executor { inline: None, crashes: unbounded(), busy_count: Arc::default() });
}

/// Queues opened from now on work only within [`work_while`].
#[allow(dead_code, reason = "a desktop has threads")]
pub fn go_inline() {
    EXECUTOR.with_borrow_mut(|executor| _ = executor.inline.get_or_insert_default());
}

pub fn is_inline() -> bool {
    EXECUTOR.with_borrow(|executor| executor.inline.is_some())
}

/// For a search to call. Linux may wake its thread on the main loop's core, where at the same priority it
/// would hold up a frame for a whole time slice.
pub(super) fn give_way_to_frames() {
    #[cfg(target_os = "linux")]
    if !is_inline() {
        // SAFETY: this takes no pointers. On Linux it changes only the calling thread.
        unsafe { libc::setpriority(libc::PRIO_PROCESS, 0, 10) };
    }
}

/// Gives the inline queues a slice each in turn, so that a chunk never waits for a whole search.
/// Returns whether work is left.
pub fn work_while(mut has_time: impl FnMut() -> bool) -> bool {
    let mut idle = 0;
    while idle < with_workers(|workers| workers.len()).unwrap_or(0) {
        if !has_time() {
            return true;
        }
        // It is taken out, as its job may ask things of the executor.
        let Some(mut worker) = with_workers(VecDeque::pop_front).flatten() else { break };
        match worker.step(false) {
            Step::Worked => idle = 0,
            Step::Idle => idle += 1,
            Step::Closed => continue,
        }
        with_workers(|workers| workers.push_back(worker));
    }
    false
}

fn with_workers<T>(act: impl FnOnce(&mut VecDeque<Box<dyn Worker>>) -> T) -> Option<T> {
    EXECUTOR.with_borrow_mut(|executor| executor.inline.as_mut().map(act))
}

/// Whether any job has yet to send its reply.
#[cfg(any(test, feature = "unstable-internals"))]
pub fn is_busy() -> bool {
    EXECUTOR.with_borrow(|executor| Arc::strong_count(&executor.busy_count) > 1)
}

/// Makes the executor busy until it is dropped.
pub(super) struct BusyGuard {
    _share: Arc<()>,
}

pub(super) fn busy_guard() -> BusyGuard {
    EXECUTOR.with_borrow(|executor| BusyGuard { _share: executor.busy_count.clone() })
}

/// The message of a job that panicked, once.
pub fn take_crash() -> Option<String> {
    EXECUTOR.with_borrow(|executor| executor.crashes.1.try_recv().ok())
}

/// A worker is made where it will work, as a job under way cannot change threads.
pub(super) fn spawn<W: Worker + 'static>(make: impl FnOnce(Sender<String>) -> W + Send + 'static) {
    EXECUTOR.with_borrow_mut(|executor| {
        let crashes = executor.crashes.0.clone();
        match &mut executor.inline {
            Some(workers) => workers.push_back(Box::new(make(crashes))),
            None => drop(std::thread::spawn(move || {
                let mut worker = make(crashes);
                while worker.step(true) != Step::Closed {}
            })),
        }
    });
}
