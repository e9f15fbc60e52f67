//! One core's part of a batch. What it finds depends only on the tree and the nodes that it is given.

use crate::rules::Move;
use crate::search::memory::peak_bytes;
use crate::search::space::{Advance, Space, lower};
use crate::solver::tree::{Line, Node, Tree};

#[derive(Clone, Copy)]
pub struct Visit {
    pub node: Node,
    /// A node that has been visited before has made its moves of lower totals.
    pub is_first: bool,
}

pub enum Finding {
    Child {
        parent: Node,
        mv: Move,
        key: u64,
        depth: usize,
    },
    /// The node has moves left, of this total or more.
    MovesLeft {
        node: Node,
        depth: usize,
        total: u32,
    },
    Solution(Vec<Move>),
}

pub struct Worker<S> {
    space: S,
    line: Line,
    path: Vec<Move>,
}

impl<S: Space> Worker<S> {
    pub fn new(space: S) -> Self {
        Worker { space, line: Line::new(), path: Vec::new() }
    }

    /// Tries the moves of this `total` from each node.
    pub fn expand(&mut self, visits: &[Visit], total: u32, tree: &Tree) -> Vec<Finding> {
        let mut findings = Vec::with_capacity(2 * visits.len());
        for &Visit { node, is_first } in visits {
            tree.walk_along(&mut self.line, node, &mut self.space, &mut self.path);
            let depth = self.path.len();
            let moves_made = depth as u32 + 1;
            let Some(most) = total.checked_sub(moves_made) else {
                findings.push(Finding::MovesLeft { node, depth, total: moves_made });
                continue;
            };
            let (least, mut next) = (if is_first { 0 } else { most }, None);
            for index in 0..self.space.moves().len() {
                let mv = self.space.moves()[index];
                match self.space.advance(mv, least..=most) {
                    Advance::Made => {
                        findings.extend(self.arrival(node, mv, tree));
                        self.space.retreat();
                    }
                    Advance::Skipped => {}
                    Advance::Beyond(estimate) => next = lower(next, moves_made + estimate),
                }
            }
            findings.extend(next.map(|total| Finding::MovesLeft { node, depth, total }));
        }
        findings
    }

    fn arrival(&self, parent: Node, mv: Move, tree: &Tree) -> Option<Finding> {
        if self.space.is_goal() {
            return Some(Finding::Solution([&self.path[..], &[mv]].concat()));
        }
        let (key, depth) = (self.space.key(), self.path.len() + 1);
        let is_sooner = tree.depth_of(key).is_none_or(|known| depth < known);
        is_sooner.then_some(Finding::Child { parent, mv, key, depth })
    }

    pub fn bytes(&self) -> usize {
        self.space.bytes() + self.line.bytes() + peak_bytes(&self.path)
    }
}
