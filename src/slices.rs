//! Long work that can be put down and taken up again.
//!
//! A search is an `async fn` that calls [`pause`] every so often. It waits for nothing, so it needs
//! no runtime: each poll runs one slice, and dropping it calls it off.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends the present slice.
pub async fn pause() {
    let mut answer = Poll::Pending;
    poll_fn(|_| std::mem::replace(&mut answer, Poll::Ready(()))).await
}

/// Runs up to the next pause, or to the end.
pub fn run_slice<F: Future + ?Sized>(work: Pin<&mut F>) -> Poll<F::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

pub trait Finish: Future + Sized {
    /// Runs every slice now.
    fn finish(self) -> Self::Output {
        let mut work = pin!(self);
        loop {
            if let Poll::Ready(output) = run_slice(work.as_mut()) {
                return output;
            }
        }
    }
}

impl<F: Future> Finish for F {}
