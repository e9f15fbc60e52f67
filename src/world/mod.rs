//! The overworld: terrain made from a seed, a cache of its chunks, and the edits made to it.

mod chunk;
pub mod journey;
pub mod land;
mod layer;
mod open_country;
mod terrain;
#[cfg(test)]
mod tests;

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use chunk::Chunk;
pub use terrain::{Terrain, WildRoom, WorldId, WorldVersion};

use crate::grid::{Area, Board, Cell, Change, Grid, Piece, Playfield, Pos, zobrist};

pub struct World {
    terrain: Arc<Terrain>,
    /// Only a cache: a cell whose chunk is missing is worked out on the spot.
    chunks: FxHashMap<Pos, Chunk>,
    edits: FxHashMap<Pos, Edit>,
    player: Pos,
    hash: u64,
}

/// A cell that differs from the terrain.
struct Edit {
    natural: Option<Piece>,
    now: Option<Piece>,
}

impl World {
    pub fn new(terrain: Terrain) -> World {
        World {
            hash: zobrist::mix(terrain.id().seed),
            terrain: Arc::new(terrain),
            chunks: FxHashMap::default(),
            edits: FxHashMap::default(),
            player: Pos::ORIGIN,
        }
    }

    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// A copy of an area. Much faster than cell by cell where its chunks are not cached.
    pub fn survey(&self, area: Area) -> Board {
        if area.blocks(Chunk::SIDE).cells().all(|key| self.has_chunk(key)) {
            return Board::from_fn(area, |pos| self.cell(pos));
        }
        self.terrain.survey(area).mapped(|pos, cell| self.edited(pos, cell))
    }

    fn edited(&self, pos: Pos, cell: Cell) -> Cell {
        self.edits.get(&pos).map_or(cell, |edit| Cell { piece: edit.now, ..cell })
    }

    /// Each cell that differs from the terrain, with the piece that the terrain has there.
    pub fn edits(&self) -> impl Iterator<Item = (Pos, Option<Piece>)> {
        self.edits.iter().map(|(&pos, edit)| (pos, edit.natural))
    }

    pub fn has_chunk(&self, key: Pos) -> bool {
        self.chunks.contains_key(&key)
    }

    pub fn cache(&mut self, chunk: Chunk) {
        self.chunks.insert(chunk.key(), chunk);
    }

    /// Makes the chunks next to this cell on this thread, and drops the far ones.
    pub fn cache_around(&mut self, pos: Pos) {
        let centre = Chunk::key_of(pos);
        self.chunks.retain(|key, _| key.chebyshev(centre) <= 4);
        for key in Area::around(centre, 1).cells() {
            self.chunks.entry(key).or_insert_with(|| Chunk::default().refilled(&self.terrain, key));
        }
    }

    /// Takes out the chunks whose keys `is_far`, so that their buffers can be used again.
    pub fn evict(&mut self, is_far: impl Fn(Pos) -> bool) -> impl Iterator<Item = Chunk> {
        self.chunks.extract_if(move |&key, _| is_far(key)).map(|(_, chunk)| chunk)
    }

    /// How many more such pieces there are than in the untouched world.
    #[cfg(test)]
    pub fn surplus(&self, is_one: impl Fn(Piece) -> bool) -> i32 {
        let count = |piece: Option<Piece>| i32::from(piece.is_some_and(&is_one));
        self.edits.values().map(|edit| count(edit.now) - count(edit.natural)).sum()
    }

    #[cfg(test)]
    pub fn recomputed_hash(&self) -> u64 {
        self.edits.iter().fold(zobrist::mix(self.terrain.id().seed), |hash, (&pos, edit)| {
            hash ^ Change::in_place(pos, self.terrain.cell(pos).piece, edit.now).hash_delta()
        })
    }
}

impl Grid for World {
    fn cell(&self, pos: Pos) -> Cell {
        let cached = self.chunks.get(&Chunk::key_of(pos)).and_then(|chunk| chunk.get(pos));
        self.edited(pos, cached.unwrap_or_else(|| self.terrain.cell(pos)))
    }
}

impl Playfield for World {
    fn apply(&mut self, change: Change) {
        match self.edits.entry(change.pos) {
            Entry::Occupied(edit) if edit.get().natural == change.after => drop(edit.remove()),
            Entry::Occupied(edit) => edit.into_mut().now = change.after,
            Entry::Vacant(_) if change.before == change.after => {}
            Entry::Vacant(spot) => {
                _ = spot.insert(Edit { natural: change.before, now: change.after })
            }
        }
        self.hash ^= change.hash_delta();
        if change.places_player() {
            self.player = change.pos;
        }
    }

    fn hash(&self) -> u64 {
        self.hash
    }

    fn player_pos(&self) -> Pos {
        self.player
    }
}
