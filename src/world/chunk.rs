//! A square of untouched terrain, made ahead of need.

use super::Terrain;
use crate::grid::{Area, Cell, Pos};

/// The default is an empty buffer.
#[derive(Default)]
pub struct Chunk {
    key: Pos,
    cells: Vec<Cell>,
}

impl Chunk {
    pub const SIDE: i32 = 32;

    pub fn key_of(pos: Pos) -> Pos {
        pos.block(Chunk::SIDE)
    }

    pub fn key(&self) -> Pos {
        self.key
    }

    /// Makes this the chunk of another place, in the same buffer.
    pub fn refilled(mut self, terrain: &Terrain, key: Pos) -> Chunk {
        self.key = key;
        self.cells.clear();
        terrain.fill(Area::of_block(key, Chunk::SIDE), &mut self.cells);
        self
    }

    pub(super) fn get(&self, pos: Pos) -> Option<Cell> {
        self.cells.get(Area::of_block(self.key, Chunk::SIDE).index(pos)?).copied()
    }
}
