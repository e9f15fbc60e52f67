//! IDA*, with a transposition table keyed by Zobrist hash. The `pathfinding` crate's has no table,
//! and so takes exponential time wherever moves can be reordered.

use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::space::{BoundedDfs, Budget, MOST_STORED, Memory, Search, Space, Verdict, lower};
use crate::rules::Move;

pub async fn deepening(space: impl Space, budget: Budget<'_>) -> Search {
    BoundedDfs::run(space, budget, async |dfs, estimate| {
        let mut table = Table { visits: FxHashMap::default(), bound: 0, next: Some(estimate) };
        table.visits.insert(dfs.space.key(), Visit { depth: 0, bound: 0 });
        while let Some(bound) = table.next.take() {
            table.bound = bound;
            dfs.explore(0..=bound, &mut table).await?;
        }
        ControlFlow::Continue(())
    })
    .await
}

/// Kept between rounds, so that no round takes a longer way to a state than an earlier one found.
struct Table {
    visits: FxHashMap<u64, Visit>,
    bound: u32,
    next: Option<u32>,
}

struct Visit {
    depth: u32,
    bound: u32,
}

impl Memory for Table {
    fn admit(&mut self, key: u64, path: &[Move]) -> ControlFlow<Verdict, bool> {
        let now = Visit { depth: path.len() as u32, bound: self.bound };
        // An entry is twice the size of A*'s. A full table loses speed, never a solution.
        if self.visits.len() >= MOST_STORED / 2 && !self.visits.contains_key(&key) {
            return ControlFlow::Continue(true);
        }
        ControlFlow::Continue(match self.visits.entry(key) {
            Entry::Vacant(spot) => {
                spot.insert(now);
                true
            }
            Entry::Occupied(mut seen) => {
                let then = seen.get();
                let is_better =
                    now.depth < then.depth || (now.depth == then.depth && now.bound > then.bound);
                is_better.then(|| seen.insert(now)).is_some()
            }
        })
    }

    fn leave(&mut self, _: usize, next: Option<u32>) {
        self.next = next.into_iter().fold(self.next, lower);
    }
}
