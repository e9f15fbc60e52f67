//! A* on every core, with the same solution and count of states on any number of them.
//!
//! Nodes of one total are expanded in batches. The workers only read the tree, and what they find is
//! then added in the batch's order. So it does not matter which worker had which node.

#[cfg(test)]
mod tests;
mod worker;

use std::iter::from_fn;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::best_first::Open;
use super::tree::Node;
use crate::search::memory::{MEGABYTE, is_granted, peak_bytes};
use crate::search::space::{BoundedDfs, Budget, Memory, Search, Space, Verdict};
use worker::{Finding, Visit, Worker};

const BATCH: usize = 8192;
/// Some nodes cost far more than others, so a worker takes only this many at a time.
const PART: usize = 128;
/// The workers share one byte in this many however many they are, so that the tree always has the
/// same room.
const WORKERS_SHARE: usize = 4;
const LEAST_WORKER_BYTES: usize = 24 * MEGABYTE;
/// The addresses that an allocator may set aside for each thread.
const THREAD_BYTES: usize = 128 * MEGABYTE;

pub struct Cores {
    /// With 0, as many as the machine has.
    pub count: usize,
    /// Until this many states, only one works. Most searches end before more could help.
    pub after_states: u64,
}

/// Each `copy` of the space is at the start, and its estimates depend only on its state.
pub async fn best_first<S: Space + Send>(
    space: S,
    copy: impl Fn() -> S,
    cores: Cores,
    budget: Budget<'_>,
) -> Search {
    let workers_bytes = budget.bytes / WORKERS_SHARE;
    let most_workers = workers_bytes / LEAST_WORKER_BYTES;
    if most_workers < 2 {
        return super::best_first::best_first(space, budget).await;
    }
    BoundedDfs::run(space, budget, async |dfs, estimate| {
        let mut open = Open::new(dfs.space.key(), estimate);
        open.expand_until(cores.after_states, dfs).await?;
        if open.lowest_total().is_none() {
            return ControlFlow::Continue(());
        }
        let Some(pool) = start_threads(cores.count, budget.bytes) else {
            return open.expand_until(u64::MAX, dfs).await;
        };
        let count = pool.current_num_threads().min(most_workers);
        let batches = Batches {
            open,
            unvisited: Vec::new(),
            workers: (0..count).map(|_| Worker::new(copy())).collect(),
            bytes_a_worker: workers_bytes / count,
            pool,
            expanded: &mut dfs.expanded,
            bytes_of_tree: (budget.bytes - workers_bytes).saturating_sub(dfs.space.bytes()),
            budget,
        };
        batches.run(copy)
    })
    .await
}

/// Only one core can stop in time at a limit of the system's. So there are no threads unless it
/// grants all the `bytes` that the search may take, and theirs.
fn start_threads(count: usize, bytes: usize) -> Option<ThreadPool> {
    let threads = std::thread::available_parallelism().ok()?.get().max(count);
    is_granted(bytes.saturating_add(threads * THREAD_BYTES))
        .then(|| ThreadPoolBuilder::new().num_threads(count).build().ok())?
}

struct Batches<'a, S> {
    open: Open,
    /// New nodes of the present total. The newest go first, so that the search heads for a goal.
    unvisited: Vec<Node>,
    workers: Vec<Worker<S>>,
    bytes_a_worker: usize,
    pool: ThreadPool,
    expanded: &'a mut u64,
    bytes_of_tree: usize,
    budget: Budget<'a>,
}

impl<S: Space + Send> Batches<'_, S> {
    fn run(mut self, copy: impl Fn() -> S) -> ControlFlow<Verdict> {
        while let Some(total) = self.open.lowest_total().filter(|&it| it <= self.budget.longest) {
            while let Some(batch) = self.take_batch(total) {
                self.expand(&batch, total).try_for_each(|finding| self.add(finding))?;
                // A worker holds nothing that it cannot find again.
                for worker in self.workers.iter_mut().filter(|it| it.bytes() > self.bytes_a_worker)
                {
                    *worker = Worker::new(copy());
                }
                (self.budget.report)(*self.expanded, total);
            }
        }
        ControlFlow::Continue(())
    }

    fn take_batch(&mut self, total: u32) -> Option<Vec<Visit>> {
        let new = self.unvisited.drain(self.unvisited.len().saturating_sub(BATCH)..);
        let new = new.map(|node| Visit { node, is_first: true });
        let old = from_fn(|| self.open.pop(total)).map(|node| Visit { node, is_first: false });
        let batch: Vec<_> = new.chain(old).take(BATCH).collect();
        (!batch.is_empty()).then_some(batch)
    }

    fn expand(&mut self, batch: &[Visit], total: u32) -> impl Iterator<Item = Finding> + use<S> {
        let parts: Vec<_> = batch.chunks(PART).collect();
        let (tree, taken) = (&self.open.tree, AtomicUsize::new(0));
        let work = |worker: &mut Worker<S>| {
            let expand_next = || {
                let index = taken.fetch_add(1, Ordering::Relaxed);
                Some((index, worker.expand(parts.get(index)?, total, tree)))
            };
            from_fn(expand_next).collect::<Vec<_>>()
        };
        let workers = self.workers.par_iter_mut().take(parts.len());
        let mut found: Vec<_> = self.pool.install(|| workers.flat_map_iter(work).collect());
        found.sort_by_key(|&(index, _)| index);
        found.into_iter().flat_map(|(_, findings)| findings)
    }

    fn add(&mut self, finding: Finding) -> ControlFlow<Verdict> {
        match finding {
            Finding::Solution(moves) => return ControlFlow::Break(Verdict::Solved(moves)),
            Finding::MovesLeft { node, depth, total } => self.open.push(node, depth, total),
            Finding::Child { parent, mv, key, depth } => {
                if let Some(node) = self.open.tree.add_child(parent, mv, key, depth) {
                    if *self.expanded == self.budget.states || !self.has_memory() {
                        return ControlFlow::Break(Verdict::Unknown);
                    }
                    *self.expanded += 1;
                    self.unvisited.push(node);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn has_memory(&self) -> bool {
        self.open.bytes() + peak_bytes(&self.unvisited) <= self.bytes_of_tree
    }
}
