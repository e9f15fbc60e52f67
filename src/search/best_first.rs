//! A*, which with an estimate of 0 is breadth-first search.
//!
//! A state is stored as its hash, its parent and one move. It is expanded in parts: only the moves
//! that keep its total are made at first, and it is queued again for the rest. So no state is ever
//! made whose total exceeds the solution's length, and the first way to a state is a shortest one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::space::{BoundedDfs, Budget, MOST_STORED, Memory, Search, Space, Verdict};
use crate::rules::Move;

pub async fn best_first(space: impl Space, budget: Budget<'_>) -> Search {
    BoundedDfs::run(space, budget, async |dfs, estimate| {
        let mut tree = Tree {
            seen: FxHashSet::from_iter([dfs.space.key()]),
            nodes: Vec::new(),
            line: vec![ROOT],
            queue: BTreeMap::from([((estimate, Reverse(0)), vec![ROOT])]),
            ahead: Vec::new(),
        };
        while let Some(((total, _), nodes)) = tree.queue.pop_first() {
            for node in nodes {
                tree.walk_to(node, dfs);
                dfs.explore(total..=total, &mut tree).await?;
            }
        }
        ControlFlow::Continue(())
    })
    .await
}

/// A node's number is its place in `Tree::nodes` plus one, and so is greater than its parent's.
const ROOT: u32 = 0;

struct Tree {
    seen: FxHashSet<u64>,
    nodes: Vec<(u32, Move)>,
    /// The nodes along the path of the depth-first search.
    line: Vec<u32>,
    /// Nodes with moves left, by the lowest total of those moves, and then the deepest first.
    queue: BTreeMap<(u32, Reverse<usize>), Vec<u32>>,
    ahead: Vec<(u32, Move)>,
}

impl Tree {
    /// Goes back to the last node in common, then on. Nodes are queued depth first, so that is
    /// seldom more than a move or two.
    fn walk_to(&mut self, mut node: u32, dfs: &mut BoundedDfs<impl Space>) {
        self.line.truncate(dfs.path.len() + 1);
        while let Some(&here) = self.line.last().filter(|&&here| here != node) {
            if here > node {
                self.line.pop();
                dfs.retreat();
            } else {
                let (parent, mv) = self.nodes[node as usize - 1];
                self.ahead.push((node, mv));
                node = parent;
            }
        }
        while let Some((node, mv)) = self.ahead.pop() {
            dfs.space.advance(mv, 0..=u32::MAX);
            dfs.path.push(mv);
            self.line.push(node);
        }
    }
}

impl Memory for Tree {
    fn admit(&mut self, key: u64, path: &[Move]) -> ControlFlow<Verdict, bool> {
        if self.nodes.len() == MOST_STORED {
            return ControlFlow::Break(Verdict::Unknown);
        }
        let is_new = self.seen.insert(key);
        if is_new {
            let depth = path.len();
            self.nodes.push((self.line[depth - 1], path[depth - 1]));
            self.line.truncate(depth);
            self.line.push(self.nodes.len() as u32);
        }
        ControlFlow::Continue(is_new)
    }

    fn leave(&mut self, depth: usize, next: Option<u32>) {
        if let Some(total) = next {
            self.queue.entry((total, Reverse(depth))).or_default().push(self.line[depth]);
        }
    }
}
