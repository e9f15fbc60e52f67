//! A thread that answers jobs in order.

use crossbeam_channel::{Receiver, Sender, unbounded};

/// The thread ends when its lane is dropped.
pub struct Lane<Job, Reply> {
    jobs: Sender<Job>,
    replies: Receiver<Reply>,
}

impl<Job: Send + 'static, Reply: Send + 'static> Lane<Job, Reply> {
    pub fn spawn(mut work: impl FnMut(Job) -> Reply + Send + 'static) -> Self {
        let (jobs, inbox) = unbounded();
        let (outbox, replies) = unbounded();
        std::thread::spawn(move || inbox.iter().try_for_each(|job| outbox.send(work(job)).ok()));
        Lane { jobs, replies }
    }

    pub fn submit(&self, job: Job) {
        // Only a panic ends the thread early, and that has been printed. The game can go on.
        _ = self.jobs.send(job);
    }

    /// A reply, if one is ready. Never waits.
    pub fn poll(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// `None` if the thread has died.
    pub fn wait(&self) -> Option<Reply> {
        self.replies.recv().ok()
    }
}
