//! What the exact searches have in common: one state that is walked forwards and back, depth first,
//! within a bound. No state is ever copied.

use std::ops::{ControlFlow, RangeInclusive};

use super::memory::{MemoryLimit, USUAL_BYTES, peak_bytes};
use crate::rules::Move;
use crate::slices::pause;

const MOVES_A_SLICE: u64 = 48;
const REPORT_EVERY: u64 = 256;

/// A state, with the moves that lead on from it.
///
/// Its *estimate* is a lower bound on the moves to a goal. The searches rely on two more things. The
/// estimate after a given move never falls when it is asked for again, and that after a first move is
/// at most one below the start's.
pub trait Space {
    fn moves(&self) -> &[Move];

    /// `None` if no goal can be reached.
    fn estimate(&self) -> Option<u32>;

    /// Makes the move only if it is legal and the estimate after it is a `wanted` one.
    fn advance(&mut self, mv: Move, wanted: RangeInclusive<u32>) -> Advance;

    /// Makes the move if it is legal, and returns whether it was.
    fn make(&mut self, mv: Move) -> bool {
        matches!(self.advance(mv, 0..=u32::MAX), Advance::Made)
    }

    /// Takes back the last move made.
    fn retreat(&mut self);

    fn key(&self) -> u64;

    fn is_goal(&self) -> bool;

    /// About how many times the usual a move costs.
    fn weight(&self) -> u64 {
        1
    }

    /// The most memory that it will hold in the next few moves.
    fn bytes(&self) -> usize {
        0
    }
}

pub enum Advance {
    Made,
    Skipped,
    /// The estimate would be at least this, which is more than was wanted.
    Beyond(u32),
}

impl Advance {
    /// Why a move that leads to this estimate is not made; `None` if it is wanted.
    pub fn ruled_out(estimate: Option<u32>, wanted: &RangeInclusive<u32>) -> Option<Advance> {
        match estimate {
            Some(estimate) if wanted.contains(&estimate) => None,
            Some(estimate) if estimate > *wanted.end() => Some(Advance::Beyond(estimate)),
            _ => Some(Advance::Skipped),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// By a shortest solution, unless any was asked for.
    Solved(Vec<Move>),
    Unsolvable,
    /// The states or the memory ran out first.
    Unknown,
}

impl Verdict {
    pub fn solution(self) -> Option<Vec<Move>> {
        if let Verdict::Solved(moves) = self { Some(moves) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub verdict: Verdict,
    pub expanded: u64,
}

/// Counts states, not time, so that a search gives the same answer on any machine.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub states: u64,
    pub bytes: usize,
    /// Longer solutions do not count: without a shorter one, the verdict is unsolvable.
    pub longest: u32,
    /// Now and then, gets the states expanded and the fewest moves that a solution could have.
    pub report: &'a dyn Fn(u64, u32),
}

impl Budget<'_> {
    pub fn of(states: u64) -> Budget<'static> {
        Budget { states, bytes: USUAL_BYTES, longest: u32::MAX, report: &|_, _| {} }
    }

    /// One in this many of its states.
    pub fn share(self, parts: u64) -> Self {
        Budget { states: self.states / parts, ..self }
    }

    pub fn within(self, longest: usize) -> Self {
        Budget { longest: longest.try_into().unwrap_or(u32::MAX), ..self }
    }
}

/// What a search remembers of the states that it has been to.
pub trait Memory {
    /// Whether to go on from the state that `path` has just reached.
    fn admit(&mut self, key: u64, path: &[Move]) -> bool;

    /// Every move from the state at this depth has been tried. `next` is the lowest bound that would
    /// let another through.
    fn leave(&mut self, depth: usize, next: Option<u32>);

    /// The most memory that it will hold after a few more states.
    fn bytes(&self) -> usize;
}

pub struct BoundedDfs<'a, S> {
    pub space: S,
    /// From the start to the state that `space` is in.
    pub path: Vec<Move>,
    /// On the heap, as a solution can be tens of thousands of moves long.
    frames: Vec<Frame>,
    pub expanded: u64,
    /// Since the last pause.
    effort: u64,
    memory_limit: MemoryLimit,
    budget: Budget<'a>,
}

#[derive(Default)]
struct Frame {
    tried: usize,
    next: Option<u32>,
}

impl<'a, S: Space> BoundedDfs<'a, S> {
    /// Runs `search` from the start's estimate, unless the answer is plain without it.
    pub async fn run(
        space: S,
        budget: Budget<'a>,
        search: impl AsyncFnOnce(&mut Self, u32) -> ControlFlow<Verdict>,
    ) -> Search {
        let mut dfs = BoundedDfs {
            space,
            path: Vec::new(),
            frames: Vec::new(),
            expanded: 0,
            effort: 0,
            memory_limit: MemoryLimit::new(budget.bytes),
            budget,
        };
        // Making the space may have been a slice's work already.
        pause().await;
        let verdict = match dfs.space.estimate() {
            _ if dfs.space.is_goal() => Some(Verdict::Solved(Vec::new())),
            Some(estimate) => search(&mut dfs, estimate).await.break_value(),
            None => None,
        };
        Search { verdict: verdict.unwrap_or(Verdict::Unsolvable), expanded: dfs.expanded }
    }

    /// Explores every way on from here whose length plus estimate stays within `totals`, and ends
    /// where it began.
    pub async fn explore(
        &mut self,
        totals: RangeInclusive<u32>,
        memory: &mut impl Memory,
    ) -> ControlFlow<Verdict> {
        if *totals.end() > self.budget.longest {
            return ControlFlow::Break(Verdict::Unsolvable);
        }
        self.frames.push(Frame::default());
        while let (is_first, Some(frame)) = (self.frames.len() == 1, self.frames.last_mut()) {
            let depth = self.path.len() as u32 + 1;
            let Some(most) = totals.end().checked_sub(depth) else {
                memory.leave(self.path.len(), Some(depth));
                self.backtrack();
                continue;
            };
            // Only the first state has been here before, and made its moves of lower totals.
            let least = if is_first { totals.start().saturating_sub(depth) } else { 0 };
            let made = loop {
                let Some(&mv) = self.space.moves().get(frame.tried) else { break None };
                frame.tried += 1;
                match self.space.advance(mv, least..=most) {
                    Advance::Made => break Some(mv),
                    Advance::Skipped => {}
                    Advance::Beyond(estimate) => frame.next = lower(frame.next, depth + estimate),
                }
            };
            match made {
                Some(mv) => {
                    self.arrive(mv, *totals.end(), memory)?;
                    self.effort += self.space.weight();
                    if self.effort >= MOVES_A_SLICE {
                        self.effort = 0;
                        let own = peak_bytes(&self.frames) + peak_bytes(&self.path);
                        if !self.memory_limit.allows(own + self.space.bytes() + memory.bytes()) {
                            return ControlFlow::Break(Verdict::Unknown);
                        }
                        pause().await;
                    }
                }
                None => {
                    memory.leave(self.path.len(), frame.next);
                    self.backtrack();
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn retreat(&mut self) {
        self.space.retreat();
        self.path.pop();
    }

    fn arrive(&mut self, mv: Move, bound: u32, memory: &mut impl Memory) -> ControlFlow<Verdict> {
        self.path.push(mv);
        if self.space.is_goal() {
            return ControlFlow::Break(Verdict::Solved(self.path.clone()));
        }
        if !memory.admit(self.space.key(), &self.path) {
            self.retreat();
            return ControlFlow::Continue(());
        }
        if self.expanded == self.budget.states {
            return ControlFlow::Break(Verdict::Unknown);
        }
        self.expanded += 1;
        if self.expanded.is_multiple_of(REPORT_EVERY) {
            (self.budget.report)(self.expanded, bound);
        }
        self.frames.push(Frame::default());
        ControlFlow::Continue(())
    }

    fn backtrack(&mut self) {
        self.frames.pop();
        if !self.frames.is_empty() {
            self.retreat();
        }
    }
}

pub fn lower(bound: Option<u32>, other: u32) -> Option<u32> {
    Some(bound.map_or(other, |bound| bound.min(other)))
}
