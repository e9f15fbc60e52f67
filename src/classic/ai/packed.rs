//! A 4×4 board in 64 bits, whose rows move and are judged by looking them up.

use std::sync::LazyLock;

use super::{Field, worth};
use crate::classic::{Board, Rank, slide_line};
use crate::grid::Dir;

const LOWEST_BITS: u64 = 0x1111_1111_1111_1111;
const TOP: Rank = 15;

/// Four bits a cell, in reading order from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packed(u64);

struct Tables {
    left: Box<[u16; 1 << 16]>,
    right: Box<[u16; 1 << 16]>,
    worth: Box<[f32; 1 << 16]>,
}

/// Made from the general board's own rule and judgement.
static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let slid = |mut line: [Rank; 4]| {
        slide_line(&mut line, |_, _, _| {});
        line.map(|rank| rank.min(TOP))
    };
    let reversed = |[a, b, c, d]: [Rank; 4]| [d, c, b, a];
    let bits = |line: [Rank; 4]| line.iter().rfold(0, |bits, &rank| bits << 4 | u16::from(rank));
    Tables {
        left: table(|line| bits(slid(line))),
        right: table(|line| bits(reversed(slid(reversed(line))))),
        worth: table(|line| worth::of_line(line.into_iter())),
    }
});

fn table<T: std::fmt::Debug>(entry: impl Fn([Rank; 4]) -> T) -> Box<[T; 1 << 16]> {
    let entries = (0..=u16::MAX).map(|row| entry([0, 4, 8, 12].map(|at| (row >> at) as Rank & 15)));
    entries.collect::<Box<[T]>>().try_into().expect("there is an entry for each row")
}

impl Packed {
    pub const EMPTY: Packed = Packed(0);

    /// With `two` as the rank of a 2: 2 leaves a rank for 1s, and 1 makes room for 32768. `None` if
    /// the board is not 4×4, or holds or could make a tile that does not fit.
    pub fn of(board: &Board, two: Rank) -> Option<Packed> {
        let (cells, lowering) = (board.cells(), Board::TWO - two);
        let total: u128 = cells.iter().map(|&rank| Board::value(rank)).sum();
        // The search adds a few small tiles.
        let fits = total + 64 < Board::value(TOP + 1 + lowering)
            && cells.iter().all(|&rank| rank == 0 || rank > lowering);
        let add = |bits: u64, rank: &Rank| bits << 4 | u64::from(rank.saturating_sub(lowering));
        (board.size() == 4 && fits).then(|| Packed(cells.iter().rfold(0, add)))
    }

    /// The bits of each of its rotations and reflections.
    #[inline]
    pub fn symmetries(self) -> [u64; 8] {
        let upside_down = |bits: u64| swapped(bits.rotate_left(32), 0x0000_ffff_0000_ffff, 16);
        let half_turned = |bits: u64| swapped(bits.swap_bytes(), 0x0f0f_0f0f_0f0f_0f0f, 4);
        let [a, b] = [self.0, self.transposed().0];
        let [c, d] = [a, b].map(upside_down);
        [a, b, c, d, half_turned(a), half_turned(b), half_turned(c), half_turned(d)]
    }

    fn rows(self) -> [usize; 4] {
        [0, 16, 32, 48].map(|at| usize::from((self.0 >> at) as u16))
    }

    fn looked_up(self, table: &[u16; 1 << 16]) -> Packed {
        Packed(self.rows().iter().rfold(0, |bits, &row| bits << 16 | u64::from(table[row])))
    }

    /// Swaps the cells across the diagonal of each 2×2 block, and then the blocks.
    fn transposed(self) -> Packed {
        Packed(swapped(swapped(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }
}

/// Swaps the bits of the mask with those this far above them.
fn swapped(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

impl Field for Packed {
    #[inline]
    fn slid(&self, dir: Dir) -> Option<Packed> {
        let Tables { left, right, .. } = &*TABLES;
        let after = match dir {
            Dir::Left => self.looked_up(left),
            Dir::Right => self.looked_up(right),
            Dir::Up => self.transposed().looked_up(left).transposed(),
            Dir::Down => self.transposed().looked_up(right).transposed(),
        };
        (after != *self).then_some(after)
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        let any_bit = self.0 | self.0 >> 1 | self.0 >> 2 | self.0 >> 3;
        let mut empty = !any_bit & LOWEST_BITS;
        std::iter::from_fn(move || {
            let cell = (empty != 0).then(|| empty.trailing_zeros() as usize / 4)?;
            empty &= empty - 1;
            Some(cell)
        })
    }

    fn with(&self, cell: usize, rank: Rank) -> Packed {
        Packed(self.0 & !(15 << (4 * cell)) | u64::from(rank) << (4 * cell))
    }

    #[inline]
    fn worth(&self) -> f32 {
        let worth = &TABLES.worth;
        self.rows().into_iter().chain(self.transposed().rows()).map(|row| worth[row]).sum()
    }
}
