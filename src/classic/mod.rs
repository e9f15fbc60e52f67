//! Classic 2048, and two players' versus.

pub mod ai;
mod board;
mod game;
mod notation;
mod session;
#[cfg(test)]
mod tests;
pub mod versus;

pub use board::{Board, Rank, SIZES, Slide, slide_line};
pub use game::{Game, Goal, Position, Turn};
pub use session::ClassicSession;

use crate::grid::zobrist::mix;

/// Chance as a function of a seed and a count, so that undo and a save need remember nothing of it.
/// Saves replay moves through this, so it is part of their format.
#[derive(Clone, Copy)]
struct Luck(u64);

impl Luck {
    fn at(seed: u64, count: u64) -> Luck {
        Luck(mix(seed) ^ mix(!count))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 = mix(self.0);
        (self.0 % bound as u64) as usize
    }

    fn pick(&mut self, cells: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let count = cells.clone().count();
        { cells }.nth(self.below(count.max(1)))
    }
}
