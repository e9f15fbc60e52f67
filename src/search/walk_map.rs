//! Which cells can be walked over without moving anything, one bit a cell.

use crate::grid::{Area, Board, Grid, Pos};

/// A closed border runs round the cells, so that a scan needs no test for the edge.
pub struct WalkMap {
    /// Border and all, widened to whole words.
    area: Area,
    pub(super) open: Vec<u64>,
}

impl WalkMap {
    pub fn from_fn(cells: Area, is_open: impl Fn(Pos) -> bool) -> WalkMap {
        let framed = cells.grown(1);
        let area = Area { width: (framed.width as u32).next_multiple_of(64) as i32, ..framed };
        let mut open = vec![0; area.size() / 64];
        let bits = cells.cells().filter(|&pos| is_open(pos)).filter_map(|pos| area.index(pos));
        bits.for_each(|bit| set(&mut open, bit));
        WalkMap { area, open }
    }

    /// The cells open to the piece at `from`, and that cell itself.
    pub fn around(board: &Board, from: Pos) -> WalkMap {
        let walker = board.cell(from).piece;
        let is_open = |pos| walker.is_some_and(|walker| board.cell(pos).is_open_to(walker));
        WalkMap::from_fn(board.area(), |pos| pos == from || is_open(pos))
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.bit(pos).is_some_and(|bit| is_set(&self.open, bit))
    }

    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        pos.neighbours().into_iter().filter(|&next| self.is_open(next))
    }

    /// Bits from one row to the next.
    pub(super) fn stride(&self) -> usize {
        self.area.width as usize
    }

    pub(super) fn bit(&self, pos: Pos) -> Option<usize> {
        self.area.index(pos)
    }
}

pub(super) fn is_set(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

pub(super) fn set(words: &mut [u64], bit: usize) {
    words[bit / 64] |= 1 << (bit % 64);
}

/// A lower bound on the steps to the nearest goal. With many goals it is just 0, as measuring the way
/// to each would cost more than it saves.
pub fn least_steps(from: Pos, goals: &[Pos]) -> u32 {
    const MANY: usize = 16;
    let nearest = || goals.iter().map(|&goal| from.manhattan(goal)).min().unwrap_or(0);
    if goals.len() > MANY { 0 } else { nearest() }
}
