//! A*, which with an estimate of 0 is breadth-first search.
//!
//! A state is expanded in parts: only the moves that keep its total are made at first, and it is
//! queued again for the rest. So no move is ever made whose total exceeds the solution's length.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::space::{BoundedDfs, Budget, Memory, Search, Space};
use super::tree::{Node, ROOT, Tree};
use crate::rules::Move;

pub async fn best_first(space: impl Space, budget: Budget<'_>) -> Search {
    BoundedDfs::run(space, budget, async |dfs, estimate| {
        let queue = BTreeMap::from([((estimate, Reverse(0)), vec![ROOT])]);
        let mut open = Open { tree: Tree::new(dfs.space.key()), queue, queued: 1 };
        while let Some(((total, _), nodes)) = open.queue.pop_first() {
            // Nodes are queued depth first, so each is seldom more than a move or two from the last.
            for &node in &nodes {
                open.tree.walk_to(node, &mut dfs.space, &mut dfs.path);
                dfs.explore(total..=total, &mut open).await?;
            }
            open.queued -= nodes.len();
        }
        ControlFlow::Continue(())
    })
    .await
}

struct Open {
    tree: Tree,
    /// Nodes with moves left, by the lowest total of those moves, and then the deepest first.
    queue: BTreeMap<(u32, Reverse<usize>), Vec<Node>>,
    queued: usize,
}

impl Memory for Open {
    fn admit(&mut self, key: u64, path: &[Move]) -> bool {
        self.tree.add(key, path)
    }

    fn leave(&mut self, depth: usize, next: Option<u32>) {
        if let Some(total) = next {
            self.queue.entry((total, Reverse(depth))).or_default().push(self.tree.node_at(depth));
            self.queued += 1;
        }
    }

    fn bytes(&self) -> usize {
        // A list may be half empty, and has its entry in the map.
        self.tree.bytes() + 2 * self.queued * size_of::<Node>() + 128 * self.queue.len()
    }
}
