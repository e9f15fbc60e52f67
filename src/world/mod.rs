//! The overworld: terrain made from a seed, a cache of its chunks, and the edits made to it.

mod chunk;
pub mod continent;
pub mod drawn;
pub mod glades;
pub mod land;
mod layer;
mod open_country;
mod site;
mod terrain;
#[cfg(test)]
mod tests;
mod tract;
mod wild;

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use chunk::{Chunk, Chunks};
pub use open_country::WildRoom;
pub use site::{PlaceRole, Site};
pub use terrain::{Terrain, WorldId, WorldVersion};
pub use tract::Tract;

use crate::grid::{Area, Board, Cell, Change, Grid, Piece, Playfield, Pos, zobrist};

pub struct World {
    terrain: Arc<Terrain>,
    pub chunks: Chunks,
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
            player: terrain.start(),
            terrain: Arc::new(terrain),
            chunks: Chunks::default(),
            edits: FxHashMap::default(),
        }
    }

    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// A copy of an area. Much faster than cell by cell where its chunks are not cached.
    pub fn survey(&self, area: Area) -> Board {
        if self.chunks.cover(area) {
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
        self.edited(pos, self.chunks.cell(pos).unwrap_or_else(|| self.terrain.cell(pos)))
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
