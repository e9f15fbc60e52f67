//! A worker that answers jobs in order, and outlives one that panics.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::task::Poll;

use crossbeam_channel::{Receiver, Sender, TryRecvError, unbounded};

use super::executor::{self, BusyGuard, Step, Worker};
use crate::slices::run_slice;

/// The reply to a job that panicked. [`executor::take_crash`] has the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crashed;

pub struct JobQueue<Job, Reply> {
    jobs: Sender<(Job, BusyGuard)>,
    replies: Receiver<Result<Reply, Crashed>>,
}

impl<Job: Send + 'static, Reply: Send + 'static> JobQueue<Job, Reply> {
    /// For jobs that are done in one slice.
    pub fn new(mut work: impl FnMut(Job) -> Reply + Send + 'static) -> Self {
        JobQueue::open(move |job| std::future::ready(work(job)))
    }

    /// For searches, which may keep a core busy for seconds.
    pub fn sliced<Task>(mut begin: impl FnMut(Job) -> Task + Send + 'static) -> Self
    where
        Task: Future<Output = Reply> + 'static,
    {
        JobQueue::open(move |job| {
            executor::give_way_to_frames();
            begin(job)
        })
    }

    fn open<Task>(begin: impl FnMut(Job) -> Task + Send + 'static) -> Self
    where
        Task: Future<Output = Reply> + 'static,
    {
        let ((jobs, inbox), (outbox, replies)) = (unbounded(), unbounded());
        executor::spawn(|crashes| QueueWorker {
            inbox,
            begin,
            task: None,
            guard: None,
            outbox,
            crashes,
        });
        JobQueue { jobs, replies }
    }

    pub fn submit(&self, job: Job) {
        // The worker stays for as long as its queue.
        _ = self.jobs.send((job, executor::busy_guard()));
    }

    /// A reply, if one is ready. Never waits.
    pub fn poll(&self) -> Option<Result<Reply, Crashed>> {
        self.replies.try_recv().ok()
    }

    /// A job must have been submitted.
    pub fn wait(&self) -> Result<Reply, Crashed> {
        executor::work_while(|| self.replies.is_empty());
        self.replies.recv().unwrap_or(Err(Crashed))
    }
}

struct QueueWorker<Job, Begin, Task: Future> {
    inbox: Receiver<(Job, BusyGuard)>,
    begin: Begin,
    task: Option<Pin<Box<Task>>>,
    guard: Option<BusyGuard>,
    outbox: Sender<Result<Task::Output, Crashed>>,
    crashes: Sender<String>,
}

impl<Job, Begin: FnMut(Job) -> Task, Task: Future> Worker for QueueWorker<Job, Begin, Task> {
    fn step(&mut self, may_wait: bool) -> Step {
        let job = match self.task {
            Some(_) => None,
            None if may_wait => match self.inbox.recv() {
                Ok(job) => Some(job),
                Err(_) => return Step::Closed,
            },
            None => match self.inbox.try_recv() {
                Ok(job) => Some(job),
                Err(TryRecvError::Empty) => return Step::Idle,
                Err(TryRecvError::Disconnected) => return Step::Closed,
            },
        };
        let (job, guard) = job.unzip();
        self.guard = guard.or(self.guard.take());
        let slice = catch_unwind(AssertUnwindSafe(|| {
            self.task = job.map(&mut self.begin).map(Box::pin).or(self.task.take());
            self.task.as_mut().map_or(Poll::Pending, |task| run_slice(task.as_mut()))
        }));
        let reply = match slice {
            Ok(Poll::Pending) => return Step::Worked,
            Ok(Poll::Ready(reply)) => Ok(reply),
            Err(panic) => {
                _ = self.crashes.send(panic_message(&*panic));
                Err(Crashed)
            }
        };
        _ = self.outbox.send(reply);
        (self.task, self.guard) = (None, None);
        Step::Worked
    }
}

pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_else(|| say!("host-no-cause"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slices::pause;

    #[test]
    fn a_panic_is_reported_and_the_next_job_is_done() {
        for _ in ["threaded", "inline"] {
            let queue = JobQueue::sliced(async |number: u8| {
                pause().await;
                assert!(number > 0, "no zeros");
                number
            });
            [1, 0, 2].into_iter().for_each(|job| queue.submit(job));
            assert_eq!([(); 3].map(|()| queue.wait()), [Ok(1), Err(Crashed), Ok(2)]);
            assert_eq!(
                [executor::take_crash(), executor::take_crash()],
                [Some("no zeros".into()), None]
            );
            executor::go_inline();
        }
    }

    #[test]
    fn an_inline_queue_works_only_when_given_time_and_never_holds_up_another() {
        executor::go_inline();
        let endless = JobQueue::<(), ()>::sliced(|()| std::future::pending());
        let quick = JobQueue::new(|number: u8| number);
        endless.submit(());
        quick.submit(7);
        assert_eq!(quick.poll(), None);
        let mut slices = 0..2;
        assert!(executor::work_while(|| slices.next().is_some()));
        assert_eq!((endless.poll(), quick.poll()), (None, Some(Ok(7))));
    }
}
