//! A lower bound on the moves that a room still needs, from the detour to the pieces that its exit
//! depends on.
//!
//! A tile stays on its cell until somebody steps there, or pushes it from a few cells back. So every
//! solution *visits* each piece that it uses, and then goes to a portal. `needs` lists the sets of
//! pieces that could be enough, and `sets` gives the shortest tour of each. A hostile pushes tiles
//! too, so it may take over any part of a tour.

mod bounds;
mod needs;
mod pieces;
mod sets;
mod stops;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use crate::grid::zobrist::mix;
use crate::grid::{Cell, Floor, Piece};
use crate::room::{Room, RoomState};
use crate::search::memory::{MEGABYTE, peak_bytes, peak_map_bytes};
pub use bounds::Bounds;
use bounds::Lowest;
use needs::{MOST_TILES, Supply};
use pieces::Pieces;
use sets::{ByPlace, ENDS, LoneTours, Sets, Stops, legs};
use stops::{NEVER, Stop, Traveller};

/// The tables of distances grow with the square of this.
const MOST_CELLS: i32 = 1024;
/// In a room with more tiles, the tours are many and short, and cost more than they save. It is also
/// the most chests.
const MOST_TILES_AT_FIRST: usize = 16;
/// When the sets that are remembered take more than this, they are all forgotten.
const MOST_BYTES_OF_SETS: usize = 8 * MEGABYTE;
/// The same, for the tours of this many layouts.
const MOST_LAYOUTS: usize = 100_000;
/// The same, for the bounds of this many positions.
const MOST_POSITIONS: usize = 800_000;

pub struct Tours<'a> {
    room: &'a Room,
    player: Traveller<'a>,
    hostile: Traveller<'a>,
    /// Without this, the bound is only a guess in a room with hostiles.
    counts_hostiles: bool,
    /// By the supply, and whether there is a hostile to share its needs with. Each has a number.
    sets: FxHashMap<(Supply, bool), (u64, Sets)>,
    bytes_of_sets: usize,
    /// By a hash of that number and the stops. Most moves only walk, and leave both as they were.
    lone_tours: FxHashMap<u64, [LoneTours; 2]>,
    /// By a position's key. A* comes back to a position for each higher total of its moves.
    shared_bounds: FxHashMap<u64, Bounds>,
    pieces: Pieces,
    stops: Stops,
    player_tours: Vec<ByPlace>,
    hostile_tours: Vec<ByPlace>,
}

impl<'a> Tours<'a> {
    /// Whether the bound is likely to pay for itself, which it does on open floors.
    pub fn suit(room: &Room) -> bool {
        let (area, cells) = (room.start.area(), || room.start.iter().map(|(_, cell)| cell));
        let count = |is_one: fn(Cell) -> bool| cells().filter(|&it| is_one(it)).count();
        (room.exit.value.is_some() || room.exit.points.is_some())
            && area.width * area.height <= MOST_CELLS
            && {
                let tiles = count(|cell| matches!(cell.piece, Some(Piece::Tile(_))));
                let chests = count(|cell| matches!(cell.piece, Some(Piece::Chest(_))));
                let floor = count(|cell| cell.floor != Floor::Wall);
                tiles.max(chests) <= MOST_TILES_AT_FIRST && 3 * tiles <= floor
            }
    }

    pub fn new(room: &'a Room, counts_hostiles: bool) -> Tours<'a> {
        Tours {
            room,
            player: Traveller::player(room),
            hostile: Traveller::hostile(room),
            counts_hostiles,
            sets: FxHashMap::default(),
            bytes_of_sets: 0,
            lone_tours: FxHashMap::default(),
            shared_bounds: FxHashMap::default(),
            pieces: Pieces::default(),
            stops: Vec::new(),
            player_tours: Vec::new(),
            hostile_tours: Vec::new(),
        }
    }

    /// About how many times as long a state of this room takes, for the sake of its tours.
    pub fn weight(room: &Room) -> u64 {
        match (Tours::suit(room), room.start.hostiles().count()) {
            (false, _) => 1,
            (true, 0) => 5,
            (true, _) => 12,
        }
    }

    pub fn bytes(&self) -> usize {
        let sets = peak_map_bytes(&self.sets) + self.bytes_of_sets;
        let tours = peak_map_bytes(&self.lone_tours) + 2 * peak_bytes(&self.player_tours);
        sets + tours
            + peak_map_bytes(&self.shared_bounds)
            + self.player.bytes()
            + self.hostile.bytes()
    }

    /// For a search that may ask again. Only the bounds that are dear to find are remembered.
    pub fn remembered_bounds(&mut self, state: &RoomState, key: u64) -> Bounds {
        if let Some(&bounds) = self.shared_bounds.get(&key) {
            return bounds;
        }
        let bounds = self.bounds(state);
        if self.pieces.hostiles.len() == 1 {
            self.shared_bounds.insert(key, bounds);
        }
        bounds
    }

    pub fn bounds(&mut self, state: &RoomState) -> Bounds {
        self.forget_if_full();
        self.pieces.find(state, self.counts_hostiles);
        let Pieces { tiles, chests, hostiles } = &self.pieces;
        // Several hostiles could share out any tour.
        if tiles.len() > MOST_TILES || hostiles.len() > 1 {
            return Bounds::NONE;
        }
        let (tile_values, chest_signs) =
            (tiles.iter().map(|it| it.0), chests.iter().map(|it| it.0));
        let supply = Supply::new(self.room, state, tile_values, chest_signs);
        let (hostile, next_number) = (hostiles.first().copied(), self.sets.len() as u64);
        let (number, sets) = self.sets.entry((supply, hostile.is_some())).or_insert_with(|| {
            let sets = Sets::new(&supply.needs(), hostile.is_some());
            self.bytes_of_sets += sets.bytes();
            (next_number, sets)
        });
        self.pieces.list_stops(self.room, &sets.targets, &mut self.stops);

        let mut lowest = Lowest::new(self.room, state, &self.stops, &mut self.player);
        let mut find_player_tours = |tours: &mut Vec<ByPlace>| {
            let legs = legs(&self.stops, &mut self.player, |place, _| lowest.nearest(place));
            sets.find_tours(&legs, tours);
        };
        if let Some(hostile) = hostile {
            find_player_tours(&mut self.player_tours);
            let legs = legs(&self.stops, &mut self.hostile, |_, way| way.from_cell[hostile]);
            sets.find_tours(&legs, &mut self.hostile_tours);
            lower_by_shares(&mut lowest, sets, &self.player_tours, &self.hostile_tours);
        } else {
            let add = |hash, &(place, stop): &(usize, Stop)| {
                mix(hash ^ (place as u64) << 16 ^ u64::from(stop.0))
            };
            let layout = self.stops.iter().fold(mix(*number), add);
            let tours = self.lone_tours.entry(layout).or_insert_with(|| {
                find_player_tours(&mut self.player_tours);
                sets.lone_tours(&self.player_tours)
            });
            for LoneTours { splits, rests } in *tours {
                lowest.lower(splits, rests.into_iter().enumerate());
            }
        }
        lowest.bounds()
    }

    fn forget_if_full(&mut self) {
        if self.bytes_of_sets > MOST_BYTES_OF_SETS {
            self.sets.clear();
            self.bytes_of_sets = 0;
        }
        // The sets' numbers are given out again once they are forgotten.
        if self.sets.is_empty() || self.lone_tours.len() == MOST_LAYOUTS {
            self.lone_tours.clear();
        }
        if self.shared_bounds.len() == MOST_POSITIONS {
            self.shared_bounds.clear();
        }
    }
}

#[inline(never)]
fn lower_by_shares(lowest: &mut Lowest, sets: &Sets, player: &[ByPlace], hostile: &[ByPlace]) {
    let length = |tours: &[ByPlace], set: u16| tours[usize::from(set)].as_array()[ENDS];
    let mut enough = NEVER;
    for share in &sets.shares {
        let turns = length(hostile, share.hostile).max(share.splits);
        if turns.saturating_sub(1).max(length(player, share.player)) < enough && turns < NEVER {
            lowest.lower(turns, sets.beginnings(share.player, player));
            enough = lowest.enough();
        }
    }
}

/// The places of the set bits, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
