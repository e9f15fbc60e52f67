//! A queue for questions of which only the latest matters.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Weak};
use std::task::Poll;

use super::{Crashed, JobQueue};

/// A question is wanted for as long as the job holds the other end of this.
type Ticket = Weak<()>;

pub struct LatestJob<Question, Answer> {
    queue: JobQueue<(Ticket, Question), Option<Answer>>,
    open: Option<Arc<()>>,
    /// Replies to come, of which only the last can be the open question's.
    awaited: usize,
}

impl<Question: Send + 'static, Answer: Send + 'static> LatestJob<Question, Answer> {
    pub fn new<Task: Future<Output = Answer> + 'static>(
        answer: impl Fn(Question) -> Task + Copy + Send + 'static,
    ) -> Self {
        let work = move |(ticket, question): (Ticket, Question)| async move {
            let mut task = pin!(answer(question));
            poll_fn(|context| match ticket.strong_count() {
                0 => Poll::Ready(None),
                _ => task.as_mut().poll(context).map(Some),
            })
            .await
        };
        LatestJob { queue: JobQueue::sliced(work), open: None, awaited: 0 }
    }

    /// Withdraws any earlier question.
    pub fn submit(&mut self, question: Question) {
        self.queue.submit((Arc::downgrade(self.open.insert(Arc::default())), question));
        self.awaited += 1;
    }

    pub fn cancel(&mut self) {
        self.open = None;
    }

    pub fn is_busy(&self) -> bool {
        self.open.is_some()
    }

    /// The answer to the latest question, once. Never waits. One that crashed gets none.
    pub fn poll(&mut self) -> Option<Answer> {
        while let Some(reply) = self.queue.poll() {
            self.awaited -= 1;
            if self.awaited == 0 && self.open.take().is_some() {
                return reply.unwrap_or_else(|Crashed| None);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_question_calls_off_the_one_under_way() {
        let mut job =
            LatestJob::new(
                async |(number, is_endless): (u8, bool)| {
                    if is_endless { std::future::pending().await } else { number }
                },
            );
        job.submit((1, true));
        assert_eq!((job.poll(), job.is_busy()), (None, true));
        job.submit((2, false));
        crate::testing::wait_until(|| {
            job.poll().inspect(|&answer| assert_eq!(answer, 2)).is_some()
        });
        assert!(!job.is_busy());
    }
}
