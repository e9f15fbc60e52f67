//! The parts of the overworld that the map shows.

use rustc_hash::FxHashSet;

use crate::grid::{Area, Pos};

/// Squares of the world that the player has been in or beside.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    /// In the order in which they were found, so that a save need only add the new ones.
    in_order: Vec<Pos>,
    set: FxHashSet<Pos>,
}

impl Explored {
    /// The side of a square. Saves hold squares, so this is part of their format.
    pub const SIDE: i32 = 16;

    /// Adds every square that the area touches.
    pub fn reveal(&mut self, area: Area) {
        area.blocks(Explored::SIDE).cells().for_each(|square| self.add(square));
    }

    pub fn holds_all(&self, area: Area) -> bool {
        area.blocks(Explored::SIDE).cells().all(|square| self.set.contains(&square))
    }

    pub fn add(&mut self, square: Pos) {
        if self.set.insert(square) {
            self.in_order.push(square);
        }
    }

    pub fn holds(&self, pos: Pos) -> bool {
        self.holds_square(pos.block(Explored::SIDE))
    }

    pub fn holds_square(&self, square: Pos) -> bool {
        self.set.contains(&square)
    }

    pub fn areas(&self) -> impl Iterator<Item = Area> {
        self.in_order.iter().map(|&square| Area::of_block(square, Explored::SIDE))
    }

    pub fn squares(&self) -> &[Pos] {
        &self.in_order
    }
}
