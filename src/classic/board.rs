//! The square of tiles, and what one move does to it.

use std::ops::RangeInclusive;

use super::Luck;
use crate::grid::Dir;

pub const SIZES: RangeInclusive<usize> = 2..=20;

/// 0 for an empty cell, and else 1 for a tile of 1, 2 for a 2, 3 for a 4, and so on.
pub type Rank = u8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    /// In reading order.
    cells: Vec<Rank>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub score: u128,
    pub merges: usize,
    /// Each tile's cell before and after, whether it moved or not.
    pub travels: Vec<(usize, usize)>,
}

impl Board {
    pub const ONE: Rank = 1;
    pub const TWO: Rank = 2;
    pub const FOUR: Rank = 3;
    /// The most that a typed board may hold.
    pub const TOP_TYPED: Rank = 101;
    /// Tiles of this rank do not merge, so that every board can be saved. A board full of the
    /// highest typed tiles stays below it.
    pub const TOP_RANK: Rank = 110;

    pub fn empty(size: usize) -> Board {
        Board { size, cells: vec![0; size * size] }
    }

    /// `None` unless the cells make a square of one of the [`SIZES`].
    pub fn of_ranks(cells: Vec<Rank>) -> Option<Board> {
        let size = cells.len().isqrt();
        let is_sound = size * size == cells.len() && cells.iter().all(|&it| it <= Board::TOP_RANK);
        (is_sound && SIZES.contains(&size)).then_some(Board { size, cells })
    }

    pub fn value(rank: Rank) -> u128 {
        (1 << rank) >> 1
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cells(&self) -> &[Rank] {
        &self.cells
    }

    pub fn put(&mut self, cell: usize, rank: Rank) {
        self.cells[cell] = rank;
    }

    pub fn top_rank(&self) -> Rank {
        self.cells.iter().copied().max().unwrap_or(0)
    }

    pub fn cells_of(&self, rank: Rank) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == rank)
    }

    /// Whether no move changes the board.
    pub fn is_stuck(&self) -> bool {
        Dir::ALL.into_iter().all(|dir| !self.clone().slide_with(dir, |_, _, _| {}))
    }

    /// `None` if that changes nothing.
    pub fn slide(&mut self, dir: Dir) -> Option<Slide> {
        let mut slide = Slide::default();
        let has_moved = self.slide_with(dir, |from, to, merged| {
            slide.travels.push((from, to));
            slide.merges += usize::from(merged.is_some());
            slide.score += merged.map_or(0, Board::value);
        });
        has_moved.then_some(slide)
    }

    /// Tells `observe` of each tile's way, as [`slide_line`] does. Returns whether any moved.
    pub fn slide_with(
        &mut self,
        dir: Dir,
        mut observe: impl FnMut(usize, usize, Option<Rank>),
    ) -> bool {
        let (size, mut has_moved) = (self.size, false);
        let mut buffer = [0; *SIZES.end()];
        for queue in 0..size {
            let cell = |place: usize| match dir {
                Dir::Up => place * size + queue,
                Dir::Down => (size - 1 - place) * size + queue,
                Dir::Left => queue * size + place,
                Dir::Right => queue * size + size - 1 - place,
            };
            let line = &mut buffer[..size];
            (0..size).for_each(|place| line[place] = self.cells[cell(place)]);
            slide_line(line, |from, to, merged| {
                has_moved |= from != to;
                observe(cell(from), cell(to), merged);
            });
            (0..size).for_each(|place| self.cells[cell(place)] = line[place]);
        }
        has_moved
    }

    /// A 2 nine times in ten, else a 4. Returns its cell, if one was empty.
    pub(super) fn spawn(&mut self, luck: &mut Luck) -> Option<usize> {
        let cell = luck.pick(self.cells_of(0))?;
        self.cells[cell] = if luck.below(10) == 0 { Board::FOUR } else { Board::TWO };
        Some(cell)
    }
}

/// Slides a line towards its start. `observe` gets each tile's place before and after, and the rank
/// that it makes if it merges there.
pub fn slide_line(line: &mut [Rank], mut observe: impl FnMut(usize, usize, Option<Rank>)) {
    let (mut filled, mut may_merge) = (0, false);
    for from in 0..line.len() {
        match std::mem::take(&mut line[from]) {
            0 => {}
            rank if may_merge && line[filled - 1] == rank && rank < Board::TOP_RANK => {
                (line[filled - 1], may_merge) = (rank + 1, false);
                observe(from, filled - 1, Some(rank + 1));
            }
            rank => {
                (line[filled], may_merge) = (rank, true);
                observe(from, filled, None);
                filled += 1;
            }
        }
    }
}
