//! IDA*, with a transposition table keyed by Zobrist hash. The `pathfinding` crate's has no table,
//! and so takes exponential time wherever moves can be reordered.

use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::memory::peak_map_bytes;
use super::space::{BoundedDfs, Budget, Memory, Search, Space, lower};
use crate::rules::Move;

pub async fn deepening(space: impl Space, budget: Budget<'_>) -> Search {
    BoundedDfs::run(space, budget, async |dfs, estimate| {
        let (visits, most_bytes) = (FxHashMap::default(), budget.bytes / 2);
        let mut table =
            Table { visits, most_bytes, is_full: false, bound: 0, next: Some(estimate) };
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
    most_bytes: usize,
    is_full: bool,
    bound: u32,
    next: Option<u32>,
}

struct Visit {
    depth: u32,
    bound: u32,
}

impl Memory for Table {
    fn admit(&mut self, key: u64, path: &[Move]) -> bool {
        let now = Visit { depth: path.len() as u32, bound: self.bound };
        self.is_full = self.is_full || peak_map_bytes(&self.visits) > self.most_bytes;
        // A full table loses speed, never a solution.
        if self.is_full && !self.visits.contains_key(&key) {
            return true;
        }
        match self.visits.entry(key) {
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
        }
    }

    fn leave(&mut self, _: usize, next: Option<u32>) {
        self.next = next.into_iter().fold(self.next, lower);
    }

    fn bytes(&self) -> usize {
        peak_map_bytes(&self.visits).min(self.most_bytes)
    }
}
