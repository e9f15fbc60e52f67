//! A*, which with an estimate of 0 is breadth-first search.
//!
//! A state is expanded in parts: only the moves that keep its total are made at first, and it is
//! queued again for the rest. So no move is ever made whose total exceeds the solution's length.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::tree::{Node, ROOT, Tree};
use crate::rules::Move;
use crate::search::space::{BoundedDfs, Budget, Memory, Search, Space, Verdict};

pub async fn best_first(space: impl Space, budget: Budget<'_>) -> Search {
    BoundedDfs::run(space, budget, async |dfs, estimate| {
        Open::new(dfs.space.key(), estimate).expand_until(u64::MAX, dfs).await
    })
    .await
}

pub struct Open {
    pub tree: Tree,
    /// Nodes with moves left, by the lowest total of those moves, and then the deepest first.
    queue: BTreeMap<(u32, Reverse<usize>), Vec<Node>>,
    queued: usize,
}

impl Open {
    pub fn new(key: u64, estimate: u32) -> Open {
        let mut open = Open { tree: Tree::new(key), queue: BTreeMap::new(), queued: 0 };
        open.push(ROOT, 0, estimate);
        open
    }

    /// Goes on until the queue is empty, or a list of it ends with this many states expanded.
    pub async fn expand_until(
        &mut self,
        states: u64,
        dfs: &mut BoundedDfs<'_, impl Space>,
    ) -> ControlFlow<Verdict> {
        while dfs.expanded < states
            && let Some(((total, _), nodes)) = self.queue.pop_first()
        {
            // Nodes are queued depth first, so each is seldom more than a move or two from the last.
            for &node in &nodes {
                self.tree.walk_to(node, &mut dfs.space, &mut dfs.path);
                dfs.explore(total..=total, self).await?;
            }
            self.queued -= nodes.len();
        }
        ControlFlow::Continue(())
    }

    pub fn lowest_total(&self) -> Option<u32> {
        self.queue.first_key_value().map(|(&(total, _), _)| total)
    }

    /// Takes one of the first nodes, if they have this total.
    pub fn pop(&mut self, total: u32) -> Option<Node> {
        let mut nodes = self.queue.first_entry().filter(|it| it.key().0 == total)?;
        self.queued -= 1;
        if nodes.get().len() == 1 { nodes.remove().pop() } else { nodes.get_mut().pop() }
    }

    pub fn push(&mut self, node: Node, depth: usize, total: u32) {
        self.queue.entry((total, Reverse(depth))).or_default().push(node);
        self.queued += 1;
    }
}

impl Memory for Open {
    fn admit(&mut self, key: u64, path: &[Move]) -> bool {
        self.tree.add(key, path)
    }

    fn leave(&mut self, depth: usize, next: Option<u32>) {
        if let Some(total) = next {
            self.push(self.tree.node_at(depth), depth, total);
        }
    }

    fn bytes(&self) -> usize {
        // A list may be half empty, and has its entry in the map.
        self.tree.bytes() + 2 * self.queued * size_of::<Node>() + 128 * self.queue.len()
    }
}
