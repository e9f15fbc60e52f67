//! Keeps a plan for the hostiles that is as fresh as the worker can make it.

use super::Lane;
use crate::game::Overworld;
use crate::grid::{Board, Stage};
use crate::search::{Intent, plan_prowlers};

/// The world's hash serves as its revision.
struct Plan {
    revision: u64,
    intents: Vec<Intent>,
}

pub struct Planner {
    lane: Lane<(u64, Board), Plan>,
    is_busy: bool,
    plan: Option<Plan>,
}

impl Planner {
    pub fn new() -> Planner {
        let plan = |(revision, board)| Plan { revision, intents: plan_prowlers(board) };
        Planner { lane: Lane::spawn(plan), is_busy: false, plan: None }
    }

    /// Collects a reply, and asks again if the world has moved on. Returns whether one came.
    pub fn update(&mut self, overworld: &Overworld) -> bool {
        let reply = self.lane.poll();
        let has_replied = reply.is_some();
        if has_replied {
            (self.plan, self.is_busy) = (reply, false);
        }
        if !self.is_busy && !self.is_current(overworld) {
            self.lane.submit((overworld.world.hash(), overworld.surroundings()));
            self.is_busy = true;
        }
        has_replied
    }

    pub fn is_current(&self, overworld: &Overworld) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.revision == overworld.world.hash())
    }

    /// The latest plan, which may be a move behind.
    pub fn intents(&self) -> &[Intent] {
        self.plan.as_ref().map_or(&[], |plan| &plan.intents)
    }
}
