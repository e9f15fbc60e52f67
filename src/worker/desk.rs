//! A lane for questions of which only the latest matters.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Lane;

/// Lets a long job see that its answer is no longer wanted.
#[derive(Clone, Default)]
pub struct Ticket(Arc<AtomicBool>);

impl Ticket {
    pub fn go_on(&self) -> ControlFlow<()> {
        if self.0.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

pub struct Desk<Question, Answer> {
    lane: Lane<(Ticket, Question), (Ticket, Option<Answer>)>,
    open: Option<Ticket>,
}

impl<Question: Send + 'static, Answer: Send + 'static> Desk<Question, Answer> {
    pub fn new(answer: fn(Question, &Ticket) -> Answer) -> Self {
        let work = move |(ticket, question): (Ticket, Question)| {
            let answer = ticket.go_on().is_continue().then(|| answer(question, &ticket));
            (ticket, answer)
        };
        Desk { lane: Lane::spawn(work), open: None }
    }

    /// Withdraws any earlier question.
    pub fn ask(&mut self, question: Question) {
        self.withdraw();
        self.lane.submit((self.open.insert(Ticket::default()).clone(), question));
    }

    pub fn withdraw(&mut self) {
        if let Some(Ticket(is_withdrawn)) = self.open.take() {
            is_withdrawn.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.open.is_some()
    }

    /// The answer to the latest question, once. Never waits.
    pub fn poll(&mut self) -> Option<Answer> {
        let mut replies = std::iter::from_fn(|| self.lane.poll());
        let (_, answer) = replies.find(|(ticket, _)| ticket.go_on().is_continue())?;
        self.open = None;
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_question_calls_off_the_one_under_way() {
        let mut desk = Desk::new(|(number, is_endless): (u8, bool), ticket| {
            while is_endless && ticket.go_on().is_continue() {
                std::thread::yield_now();
            }
            number
        });
        desk.ask((1, true));
        assert_eq!((desk.poll(), desk.is_busy()), (None, true));
        desk.ask((2, false));
        assert_eq!(std::iter::repeat_with(|| desk.poll()).flatten().next(), Some(2));
        assert!(!desk.is_busy());
    }
}
