//! Keeps a plan for the hostiles that is as fresh as the worker can make it.

use super::JobQueue;
use crate::game::Overworld;
use crate::grid::{Board, Playfield};
use crate::hunt::Plan;
use crate::rules::chase::Intent;

/// The world's hash serves as its revision.
type Revision = u64;

pub struct Planner {
    queue: JobQueue<Board, Plan>,
    request: Request,
    plan: Plan,
    /// What `plan` was made for; `None` if it is empty because there is none.
    revision: Option<Revision>,
}

#[derive(PartialEq, Eq)]
enum Request {
    None,
    Awaited(Revision),
    /// The reply will be for a position that has since been undone or left.
    Abandoned,
}

impl Planner {
    pub fn new<Task: Future<Output = Plan> + 'static>(plan: fn(Board) -> Task) -> Planner {
        Planner {
            queue: JobQueue::sliced(plan),
            request: Request::None,
            plan: Plan::default(),
            revision: None,
        }
    }

    /// Collects a reply, and asks again if the world has moved on.
    pub fn update(&mut self, overworld: &Overworld) {
        if let Some(plan) = self.queue.poll()
            && let Request::Awaited(revision) = std::mem::replace(&mut self.request, Request::None)
        {
            // After a crash, the hostiles hold still until the position changes.
            (self.revision, self.plan) = (Some(revision), plan.unwrap_or_default());
        }
        if self.request == Request::None && !self.is_current(overworld) {
            self.queue.submit(overworld.surroundings());
            self.request = Request::Awaited(overworld.world.hash());
        }
    }

    pub fn has_plan(&self) -> bool {
        self.revision.is_some()
    }

    pub fn is_current(&self, overworld: &Overworld) -> bool {
        self.revision == Some(overworld.world.hash())
    }

    /// The latest plan, which may be a few of the player's moves old.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// A plan is good for one step.
    pub fn take_intents(&mut self) -> Vec<Intent> {
        let intents = std::mem::take(&mut self.plan.intents);
        self.forget();
        intents
    }

    pub fn forget(&mut self) {
        (self.plan, self.revision) = (Plan::default(), None);
        if self.request != Request::None {
            self.request = Request::Abandoned;
        }
    }
}
