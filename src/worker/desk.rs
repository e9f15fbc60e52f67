//! A lane for questions of which only the latest matters.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Weak};
use std::task::Poll;

use super::{Crashed, Lane};

/// A question is wanted for as long as the desk holds the other end of this.
type Ticket = Weak<()>;

pub struct Desk<Question, Answer> {
    lane: Lane<(Ticket, Question), Option<Answer>>,
    open: Option<Arc<()>>,
    /// Replies to come, of which only the last can be the open question's.
    awaited: usize,
}

impl<Question: Send + 'static, Answer: Send + 'static> Desk<Question, Answer> {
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
        Desk { lane: Lane::sliced(work), open: None, awaited: 0 }
    }

    /// Withdraws any earlier question.
    pub fn ask(&mut self, question: Question) {
        self.lane.submit((Arc::downgrade(self.open.insert(Arc::default())), question));
        self.awaited += 1;
    }

    pub fn withdraw(&mut self) {
        self.open = None;
    }

    pub fn is_busy(&self) -> bool {
        self.open.is_some()
    }

    /// The answer to the latest question, once. Never waits. One that crashed gets none.
    pub fn poll(&mut self) -> Option<Answer> {
        while let Some(reply) = self.lane.poll() {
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
        let mut desk = Desk::new(
            async |(number, is_endless): (u8, bool)| {
                if is_endless { std::future::pending().await } else { number }
            },
        );
        desk.ask((1, true));
        assert_eq!((desk.poll(), desk.is_busy()), (None, true));
        desk.ask((2, false));
        assert_eq!(std::iter::repeat_with(|| desk.poll()).flatten().next(), Some(2));
        assert!(!desk.is_busy());
    }
}
