//! A lower bound on the moves that a room still needs, from the detour to the pieces that its exit
//! depends on.
//!
//! The distance to the portal says little when the exit wants a value that the player lacks. But a tile
//! stays on its cell until somebody steps there or pushes it. So every solution *visits* each tile that
//! it uses and then goes to a portal, and it cannot be shorter than the shortest such *tour* in the
//! room without its pieces. Take this room, whose exit wants a 4:
//!
//! ```text
//! 4 -2 . @2 P . . . . 2
//! ```
//!
//! By the values alone, two sets of tiles are enough. Each is a *need*: the player can merge with the 2,
//! or cancel to 0 against the −2 and then take the 4. After a step to the left, the tour of the first
//! need is 7 moves out and 5 back. That of the second is 1 to the −2, 1 to the 4, and 4 back. So at
//! least 6 moves are left, where the distance says 2. After a step to the right, the tours are 10 and 8
//! moves, so A* goes left first, though the portal is on the right.
//!
//! `needs` finds the needs, `stops` the moves between any two pieces, and `sets` the shortest order in
//! which to visit each need. `bounds` keeps the lowest tour for each move. A hostile pushes tiles too, so
//! where there is one, every way to share a need between it and the player is tried.

mod bounds;
mod needs;
mod pieces;
mod sets;
mod stops;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use crate::grid::PieceKind;
use crate::grid::zobrist::mix;
use crate::room::{Room, RoomState};
use crate::search::memory::{MEGABYTE, peak_bytes, peak_map_bytes};
use crate::solver::assumptions::{
    Assumptions, EXIT_CONDITIONS, FOUR_PIECES, ROCK, STILL_FLOORS, STRAIGHT_MOVES,
};
pub use bounds::Bounds;
use bounds::Lowest;
use needs::{MOST_TILES, Supply};
use pieces::Pieces;
use sets::{BySlot, ENDS, LoneTours, Sets, Stops, legs};
use stops::{NEVER, Stop, Traveller};

/// A tile or a chest moves only when the player or a hostile pushes it, and values change only as
/// `needs` supposes: by merges of equal sizes or with a 0, and by splits. The distance's assumptions must
/// hold as well.
pub const ASSUMES: Assumptions =
    Assumptions(&[STILL_FLOORS, FOUR_PIECES, STRAIGHT_MOVES, EXIT_CONDITIONS, ROCK]);

/// The tables of distances grow with the square of this.
const MOST_CELLS: usize = 1024;
/// In a room with more tiles, the tours are many and short, and cost more than they save. It is also
/// the most chests.
const MOST_TILES_AT_FIRST: usize = 16;
/// When the sets that are remembered take more than this, they are all forgotten.
const MOST_BYTES_OF_SETS: usize = 8 * MEGABYTE;
/// The tours of this many layouts are remembered, and are then all forgotten.
const MOST_LAYOUTS: usize = 100_000;
/// So are the bounds of this many positions.
const MOST_POSITIONS: usize = 800_000;

pub struct Tours<'a> {
    room: &'a Room,
    player: Traveller<'a>,
    hostile: Traveller<'a>,
    /// Without this, the bound is only a guess in a room with hostiles.
    counts_hostiles: bool,
    /// The sets of each supply, with and without a hostile to share them. Each is numbered, so that
    /// `lone_tours` can name it cheaply.
    sets: FxHashMap<(Supply, bool), (u64, Sets)>,
    bytes_of_sets: usize,
    /// The tours of each *layout* without a hostile, by a hash of the sets' number and their stops.
    /// Most moves only walk, and leave the layout as it was.
    lone_tours: FxHashMap<u64, [LoneTours; 2]>,
    /// The bounds of each position with a hostile, by its key, as A* comes back to a position often.
    shared_bounds: FxHashMap<u64, Bounds>,
    pieces: Pieces,
    stops: Stops,
    player_tours: Vec<BySlot>,
    hostile_tours: Vec<BySlot>,
}

impl<'a> Tours<'a> {
    /// Whether the bound holds, and is likely to pay for itself, which it does on open floors.
    pub fn suit(room: &Room) -> bool {
        let count = |kind| room.start.pieces().filter(|it| PieceKind::from(it.1) == kind).count();
        let is_open = || {
            let (tiles, floor) = (count(PieceKind::Tile), room.start.floors(|it| !it.is_solid()));
            tiles.max(count(PieceKind::Chest)) <= MOST_TILES_AT_FIRST && 3 * tiles <= floor.count()
        };
        (room.exit.value.is_some() || room.exit.points.is_some())
            && room.start.area().size() <= MOST_CELLS
            && is_open()
            && ASSUMES.hold_in(room)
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
        let ways = self.player.bytes() + self.hostile.bytes();
        sets + tours + peak_map_bytes(&self.shared_bounds) + ways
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
        let mut find_player_tours = |tours: &mut Vec<BySlot>| {
            let legs = legs(&self.stops, &mut self.player, |slot, _| lowest.nearest(slot));
            sets.find_tours(&legs, tours);
        };
        if let Some(hostile) = hostile {
            find_player_tours(&mut self.player_tours);
            let legs = legs(&self.stops, &mut self.hostile, |_, way| way.from_cell[hostile]);
            sets.find_tours(&legs, &mut self.hostile_tours);
            lower_by_shares(&mut lowest, sets, &self.player_tours, &self.hostile_tours);
        } else {
            let add = |hash, &(slot, stop): &(usize, Stop)| {
                mix(hash ^ (slot as u64) << 16 ^ u64::from(stop.0))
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

/// Tries each way to share a need. The two tour at the same time, so a share takes as long as its
/// longer half.
#[inline(never)]
fn lower_by_shares(lowest: &mut Lowest, sets: &Sets, player: &[BySlot], hostile: &[BySlot]) {
    let length = |tours: &[BySlot], set: u16| tours[usize::from(set)].as_array()[ENDS];
    let mut enough = NEVER;
    for share in &sets.shares {
        let turns = length(hostile, share.hostile).max(share.splits);
        if turns.saturating_sub(1).max(length(player, share.player)) < enough && turns < NEVER {
            lowest.lower(turns, sets.beginnings(share.player, player));
            enough = lowest.enough();
        }
    }
}

/// The indices of the bits that are set, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}
