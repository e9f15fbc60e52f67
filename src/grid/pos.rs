//! Positions, directions and rectangles. `y` grows downwards.

use pathfinding::prelude::bfs_reach;
use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const ORIGIN: Pos = Pos::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Pos {
        Pos { x, y }
    }

    pub fn step(self, dir: Dir) -> Pos {
        self + dir.offset()
    }

    /// Backwards, if `cells` is negative.
    pub fn steps(self, dir: Dir, cells: i32) -> Pos {
        self + Pos::new(dir.offset().x * cells, dir.offset().y * cells)
    }

    /// In the order of [`Dir::ALL`].
    pub fn neighbours(self) -> [Pos; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// This cell, and then all that can be reached from it over open ones, the nearest first.
    pub fn flood(self, is_open: impl Fn(Pos) -> bool + Copy) -> impl Iterator<Item = Pos> {
        bfs_reach(self, move |pos| pos.neighbours().into_iter().filter(move |&it| is_open(it)))
    }

    /// The way to another cell of the same row or column.
    pub fn dir_to(self, other: Pos) -> Dir {
        let Pos { x, y } = other - self;
        match (x.signum(), y.signum()) {
            (1, _) => Dir::Right,
            (-1, _) => Dir::Left,
            (_, 1) => Dir::Down,
            _ => Dir::Up,
        }
    }

    /// Steps between two cells on open ground.
    pub fn manhattan(self, other: Pos) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The radius of the smallest square around one cell that holds the other.
    pub fn chebyshev(self, other: Pos) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// As the crow flies. A square root, unlike `hypot`, gives the same bits on every platform.
    pub fn distance(self, other: Pos) -> f64 {
        let (x, y) = (f64::from(self.x - other.x), f64::from(self.y - other.y));
        (x * x + y * y).sqrt()
    }

    /// One of the eight turns and mirror images about the origin.
    pub fn oriented(self, orientation: u8) -> Pos {
        let flip = |bit: u8, offset: i32| if orientation & bit == 0 { offset } else { -offset };
        let (x, y) = if orientation & 4 == 0 { (self.x, self.y) } else { (self.y, self.x) };
        Pos::new(flip(1, x), flip(2, y))
    }

    /// Which square of a `side` by `side` tiling holds this cell.
    pub fn block(self, side: i32) -> Pos {
        Pos::new(self.x.div_euclid(side), self.y.div_euclid(side))
    }
}

impl Add for Pos {
    type Output = Pos;

    fn add(self, other: Pos) -> Pos {
        Pos::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Pos;

    fn sub(self, other: Pos) -> Pos {
        Pos::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// In the order in which a chasing hostile tries them.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    pub fn clockwise(self) -> Dir {
        Dir::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Dir {
        self.clockwise().clockwise()
    }

    pub const fn offset(self) -> Pos {
        match self {
            Dir::Up => Pos::new(0, -1),
            Dir::Right => Pos::new(1, 0),
            Dir::Down => Pos::new(0, 1),
            Dir::Left => Pos::new(-1, 0),
        }
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub top_left: Pos,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(top_left: Pos, width: i32, height: i32) -> Area {
        Area { top_left, width, height }
    }

    /// The smallest that holds both cells.
    pub fn spanning(a: Pos, b: Pos) -> Area {
        let top_left = Pos::new(a.x.min(b.x), a.y.min(b.y));
        Area::new(top_left, (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// The smallest area that holds this cell and all of the others.
    pub fn holding(first: Pos, others: impl Iterator<Item = Pos>) -> Area {
        others.map(|pos| Area::around(pos, 0)).fold(Area::around(first, 0), Area::joined)
    }

    /// How many cells it has.
    pub fn size(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn middle(self) -> Pos {
        self.top_left + Pos::new(self.width / 2, self.height / 2)
    }

    pub fn bottom_right(self) -> Pos {
        self.top_left + Pos::new(self.width - 1, self.height - 1)
    }

    /// The smallest that holds both areas.
    pub fn joined(self, other: Area) -> Area {
        let first = Area::spanning(self.top_left, other.top_left);
        let last = Area::spanning(self.bottom_right(), other.bottom_right());
        Area::spanning(first.top_left, last.bottom_right())
    }

    pub fn overlaps(self, other: Area) -> bool {
        let both = self.joined(other);
        both.width < self.width + other.width && both.height < self.height + other.height
    }

    pub fn around(centre: Pos, radius: i32) -> Area {
        let side = 2 * radius + 1;
        Area::new(centre - Pos::new(radius, radius), side, side)
    }

    /// One square of a `side` by `side` tiling; the inverse of [`Pos::block`].
    pub fn of_block(block: Pos, side: i32) -> Area {
        Area::new(Pos::new(block.x * side, block.y * side), side, side)
    }

    /// The squares of a `side` by `side` tiling that this area touches.
    pub fn blocks(self, side: i32) -> Area {
        let first = self.top_left.block(side);
        let last = self.bottom_right().block(side);
        Area::new(first, last.x - first.x + 1, last.y - first.y + 1)
    }

    pub fn grown(self, margin: i32) -> Area {
        let top_left = self.top_left - Pos::new(margin, margin);
        Area::new(top_left, self.width + 2 * margin, self.height + 2 * margin)
    }

    /// A cell's index in reading order, if it lies inside.
    pub fn index(self, pos: Pos) -> Option<usize> {
        // A cell above or to the left wraps round to a huge offset.
        let x = pos.x.wrapping_sub(self.top_left.x) as u32;
        let y = pos.y.wrapping_sub(self.top_left.y) as u32;
        (x < self.width as u32 && y < self.height as u32)
            .then(|| y as usize * self.width as usize + x as usize)
    }

    /// The cell at this index in reading order.
    pub fn pos(self, index: usize) -> Pos {
        self.top_left + Pos::new(index as i32 % self.width, index as i32 / self.width)
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.index(pos).is_some()
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| self.top_left + Pos::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_indexes_its_own_cells_and_no_others() {
        let area = Area::new(Pos::new(-2, -1), 3, 2);
        let inside: Vec<_> = area.grown(2).cells().filter_map(|pos| area.index(pos)).collect();
        assert_eq!(inside, [0, 1, 2, 3, 4, 5]);
        assert!(!area.contains(Pos::new(i32::MAX, i32::MIN)));
    }

    #[test]
    fn blocks_round_towards_negative_infinity() {
        assert_eq!(Pos::new(-1, 32).block(32), Pos::new(-1, 1));
        assert_eq!(Area::around(Pos::ORIGIN, 1).blocks(32), Area::new(Pos::new(-1, -1), 2, 2));
    }
}
