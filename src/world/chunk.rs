//! Squares of untouched terrain, made ahead of need.

use rustc_hash::FxHashMap;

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
}

/// Only a cache: a cell whose chunk is missing is worked out on the spot.
#[derive(Default)]
pub struct Chunks(FxHashMap<Pos, Chunk>);

impl Chunks {
    pub fn has(&self, key: Pos) -> bool {
        self.0.contains_key(&key)
    }

    pub fn cover(&self, area: Area) -> bool {
        area.blocks(Chunk::SIDE).cells().all(|key| self.has(key))
    }

    pub fn add(&mut self, chunk: Chunk) {
        self.0.insert(chunk.key, chunk);
    }

    /// Makes the chunks next to this cell on this thread, and drops the far ones.
    pub fn make_around(&mut self, terrain: &Terrain, pos: Pos) {
        let centre = Chunk::key_of(pos);
        self.0.retain(|key, _| key.chebyshev(centre) <= 4);
        for key in Area::around(centre, 1).cells() {
            self.0.entry(key).or_insert_with(|| Chunk::default().refilled(terrain, key));
        }
    }

    /// Takes out the chunks whose keys `is_far`, so that their buffers can be used again.
    pub fn evict(&mut self, is_far: impl Fn(Pos) -> bool) -> impl Iterator<Item = Chunk> {
        self.0.extract_if(move |&key, _| is_far(key)).map(|(_, chunk)| chunk)
    }

    pub(super) fn cell(&self, pos: Pos) -> Option<Cell> {
        let chunk = self.0.get(&Chunk::key_of(pos))?;
        chunk.cells.get(Area::of_block(chunk.key, Chunk::SIDE).index(pos)?).copied()
    }
}
