//! Who does the lanes' work: a thread each, or the main loop in slices, where there are no threads.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, unbounded};

/// The working end of a lane.
pub(super) trait Hand {
    /// Runs one slice. With `may_wait` it sleeps until there is a job.
    fn step(&mut self, may_wait: bool) -> Step;
}

#[derive(PartialEq, Eq)]
pub(super) enum Step {
    Worked,
    Idle,
    /// The lane was dropped, and its jobs are done.
    Dismissed,
}

/// The lanes that one thread has opened.
struct Crew {
    /// `None` if each gets a thread.
    inline: Option<VecDeque<Box<dyn Hand>>>,
    crashes: (Sender<String>, Receiver<String>),
    /// Each unfinished job holds a share of this.
    shifts: Arc<()>,
}

thread_local! {
    static CREW: RefCell<Crew> = RefCell::new(Crew { inline: None, crashes: unbounded(), shifts: Arc::default() });
}

/// Lanes opened from now on work only within [`work_while`].
#[cfg(any(test, target_arch = "wasm32"))]
pub fn go_inline() {
    CREW.with_borrow_mut(|crew| _ = crew.inline.get_or_insert_default());
}

pub fn is_inline() -> bool {
    CREW.with_borrow(|crew| crew.inline.is_some())
}

/// Gives the inline lanes a slice each in turn, so that a chunk never waits for a whole search.
/// Returns whether work is left.
pub fn work_while(mut has_time: impl FnMut() -> bool) -> bool {
    let mut idle = 0;
    while idle < with_hands(|hands| hands.len()).unwrap_or(0) {
        if !has_time() {
            return true;
        }
        // It is taken out, as its job may ask things of the crew.
        let Some(mut hand) = with_hands(VecDeque::pop_front).flatten() else { break };
        match hand.step(false) {
            Step::Worked => idle = 0,
            Step::Idle => idle += 1,
            Step::Dismissed => continue,
        }
        with_hands(|hands| hands.push_back(hand));
    }
    false
}

fn with_hands<T>(act: impl FnOnce(&mut VecDeque<Box<dyn Hand>>) -> T) -> Option<T> {
    CREW.with_borrow_mut(|crew| crew.inline.as_mut().map(act))
}

/// Whether any job has yet to send its reply.
#[cfg(test)]
pub fn is_busy() -> bool {
    CREW.with_borrow(|crew| Arc::strong_count(&crew.shifts) > 1)
}

/// Makes the crew busy until it is dropped.
pub(super) struct Shift {
    _share: Arc<()>,
}

pub(super) fn begin_shift() -> Shift {
    CREW.with_borrow(|crew| Shift { _share: crew.shifts.clone() })
}

/// The message of a job that panicked, once.
pub fn take_crash() -> Option<String> {
    CREW.with_borrow(|crew| crew.crashes.1.try_recv().ok())
}

/// A hand is made where it will work, as a job under way cannot change threads.
pub(super) fn hire<H: Hand + 'static>(make: impl FnOnce(Sender<String>) -> H + Send + 'static) {
    CREW.with_borrow_mut(|crew| {
        let crashes = crew.crashes.0.clone();
        match &mut crew.inline {
            Some(hands) => hands.push_back(Box::new(make(crashes))),
            None => drop(std::thread::spawn(move || {
                let mut hand = make(crashes);
                while hand.step(true) != Step::Dismissed {}
            })),
        }
    });
}
