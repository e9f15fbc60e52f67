//! A lower bound on the moves that a room still needs, from the detour to the pieces that its exit
//! depends on.
//!
//! A tile stays on its cell until somebody steps there, or pushes it from a few cells back. So every
//! solution *visits* each piece that it uses, and then goes to a portal. `needs` lists the sets of
//! pieces that could be enough, and `plans` gives the shortest tour of each. A hostile pushes tiles
//! too, so it may take over any part of a tour.

mod needs;
mod plans;
mod stops;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::memory::peak_map_bytes;
use crate::grid::{Cell, Dir, Floor, Grid, Piece, Playfield, Pos, Sign, Value};
use crate::room::{Room, RoomState};
use crate::rules::{Move, MoveKind};
use needs::{ChestVisit, MOST_TILES, Need, Supply};
use plans::{ByStop, MOST_STOPS, Plan, Plans};
use stops::{Moves, NEVER, Stop, Traveller};

/// The tables of distances grow with the square of this.
const MOST_CELLS: i32 = 1024;
/// In a room with more, the tours are many and short, and cost more than they save.
const MOST_TILES_AT_FIRST: usize = 16;
/// A move that is worse than the best by more than this gets a bound that is too low, which saves
/// a close look at most plans.
const EXACT_WITHIN: Moves = 2;
/// When this many needs are remembered, they are all forgotten.
const MOST_NEEDS: usize = 1 << 18;

/// For a step in each direction, and then for a shift in each.
#[derive(Clone, Copy)]
pub struct Bounds([Moves; 8]);

impl Bounds {
    pub const NONE: Bounds = Bounds([0; 8]);

    /// The fewest moves that are left after this one; `None` if no win can follow it.
    pub fn after(&self, mv: Move) -> Option<u32> {
        let moves = self.0[mv.dir as usize + if mv.kind == MoveKind::Shift { 4 } else { 0 }];
        (moves < NEVER).then_some(moves as u32)
    }
}

pub struct Tours<'a> {
    room: &'a Room,
    player: Traveller<'a>,
    hostile: Traveller<'a>,
    /// Without this, the bound is only a guess in a room with hostiles.
    counts_hostiles: bool,
    needs: FxHashMap<Supply, Vec<Need>>,
    needs_held: usize,
    plans: Plans,
    pieces: Pieces,
}

/// What stands on the board, by the index of its cell.
#[derive(Default)]
struct Pieces {
    /// The largest first, and no zeros.
    tiles: Vec<(Value, usize)>,
    chests: Vec<(Sign, usize)>,
    hostiles: Vec<usize>,
}

impl<'a> Tours<'a> {
    /// Whether the bound is likely to pay for itself, which it does on open floors.
    pub fn suit(room: &Room) -> bool {
        let (area, cells) = (room.start.area(), || room.start.iter().map(|(_, cell)| cell));
        let is_tile = |cell: &Cell| matches!(cell.piece, Some(Piece::Tile(_)));
        (room.exit.value.is_some() || room.exit.points.is_some())
            && area.width * area.height <= MOST_CELLS
            && {
                let tiles = cells().filter(is_tile).count();
                let floor = cells().filter(|cell| cell.floor != Floor::Wall).count();
                tiles <= MOST_TILES_AT_FIRST && 3 * tiles <= floor
            }
    }

    pub fn new(room: &'a Room, counts_hostiles: bool) -> Tours<'a> {
        let (player, hostile) = (Traveller::player(room), Traveller::hostile(room));
        let (needs, needs_held, plans, pieces) = Default::default();
        Tours { room, player, hostile, counts_hostiles, needs, needs_held, plans, pieces }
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
        let needs = peak_map_bytes(&self.needs) + self.needs_held * size_of::<Need>();
        needs + self.plans.bytes() + self.player.bytes() + self.hostile.bytes()
    }

    pub fn bounds(&mut self, state: &RoomState) -> Bounds {
        self.pieces.find(state, self.counts_hostiles);
        let Pieces { tiles, chests, hostiles } = &self.pieces;
        // Several hostiles could share out any tour.
        if tiles.len() > MOST_TILES || hostiles.len() > 1 {
            return Bounds::NONE;
        }
        if self.needs_held > MOST_NEEDS {
            self.needs.clear();
            self.needs_held = 0;
        }
        let (tile_values, chest_signs) =
            (tiles.iter().map(|it| it.0), chests.iter().map(|it| it.0));
        let supply = Supply::new(self.room, state, tile_values, chest_signs);
        let needs = self.needs.entry(supply).or_insert_with(|| {
            let needs = supply.needs();
            self.needs_held += needs.capacity() + 1;
            needs
        });

        let (ends, hostile) = (ends_of_moves(self.room, state), hostiles.first().copied());
        let mut approach = |stop: Stop| {
            let moves = self.player.moves_to(stop);
            let by_player = ends.map(|end| end.map_or(NEVER, |end| moves[end]));
            let by_hostile = hostile.map_or(0, |from| self.hostile.moves_to(stop)[from]);
            Approach { stop, by_player, nearest: least(by_player), by_hostile }
        };
        let exit = approach(Stop::EXIT);
        let mut to_tiles = [exit; MOST_TILES];
        for (to_tile, &(_, cell)) in to_tiles.iter_mut().zip(tiles) {
            *to_tile = approach(Stop::at(cell));
        }
        let chest_stops = chests.iter().flat_map(|&(_, cell)| {
            let pushed =
                is_pushable(self.room, cell).then_some((ChestVisit::Pushed, Stop::at(cell)));
            pushed.into_iter().chain([(ChestVisit::Fed, Stop::beside(cell))])
        });
        let to_chests: smallvec::SmallVec<[_; 4]> =
            chest_stops.map(|(visit, stop)| (visit, approach(stop))).collect();

        let mut best = [NEVER; 8];
        for need in needs {
            let (mut stops, mut count) = ([&exit; MOST_STOPS + 1], 0);
            for tile in need.tiles() {
                stops[count] = &to_tiles[tile];
                count += 1;
            }
            let mut consider = |stops: &[&Approach; MOST_STOPS + 1]| {
                let hostile = hostile.map(|_| &mut self.hostile);
                let plans = self.plans.of(stops.map(|it| it.stop), &mut self.player, hostile);
                lower(&mut best, stops, plans, need.splits);
            };
            let Some(visit) = need.chest else {
                consider(&stops);
                continue;
            };
            for (_, to_chest) in to_chests.iter().filter(|it| it.0 == visit) {
                stops[count] = to_chest;
                consider(&stops);
            }
        }
        Bounds(best.map(|it| it.min(least(best) + EXACT_WITHIN)))
    }
}

/// How far a stop is from where each of the player's moves ends, and from the hostile.
#[derive(Clone, Copy)]
struct Approach {
    stop: Stop,
    by_player: [Moves; 8],
    /// The least of those.
    nearest: Moves,
    by_hostile: Moves,
}

/// Lowers each move's bound to the shortest of these plans.
#[inline(never)]
fn lower(
    best: &mut [Moves; 8],
    stops: &[&Approach; MOST_STOPS + 1],
    plans: &[Plan],
    splits: Moves,
) {
    let (nearest, by_hostile) = (stops.map(|it| it.nearest), stops.map(|it| it.by_hostile));
    let shortest = |first: ByStop, rest: ByStop| least(from_fn(|it| first[it] + rest[it]));
    let mut enough = least(*best) + EXACT_WITHIN;
    for plan in plans {
        // One of the turns is the move itself.
        let turns = shortest(by_hostile, plan.hostile).max(splits) - 1;
        if turns.max(shortest(nearest, plan.player)) < enough && turns < NEVER - 1 {
            for (stop, rest) in stops.iter().zip(plan.player) {
                *best = from_fn(|mv| best[mv].min(turns.max(stop.by_player[mv] + rest)));
            }
            enough = least(*best) + EXACT_WITHIN;
        }
    }
}

#[inline]
fn least(numbers: [Moves; 8]) -> Moves {
    numbers.into_iter().fold(NEVER, Moves::min)
}

impl Pieces {
    fn find(&mut self, state: &RoomState, with_hostiles: bool) {
        self.tiles.clear();
        self.chests.clear();
        self.hostiles.clear();
        for (index, cell) in state.board.cells().iter().enumerate() {
            match cell.piece {
                Some(Piece::Tile(value)) if value != Value::ZERO => self.tiles.push((value, index)),
                Some(Piece::Chest(sign)) => self.chests.push((sign, index)),
                Some(Piece::Hostile(..)) if with_hostiles => self.hostiles.push(index),
                _ => {}
            }
        }
        self.tiles.sort_by_key(|(value, _)| (-value.rank().abs(), value.is_negative()));
    }
}

/// The cells where the moves of [`Bounds`] would end.
fn ends_of_moves(room: &Room, state: &RoomState) -> [Option<usize>; 8] {
    let (area, from) = (state.board.area(), state.board.player_pos());
    let shifted = |dir| Some(state.resolve(room, MoveKind::Shift.towards(dir)).ok()?.destination());
    from_fn(|lane| {
        let dir = Dir::ALL[lane % 4];
        area.index(if lane < 4 { from.step(dir) } else { shifted(dir)? })
    })
}

/// Whether the floors around this cell would let a chest be pushed off it.
fn is_pushable(room: &Room, cell: usize) -> bool {
    let pos: Pos = room.start.area().pos(cell);
    let floor = |dir: Dir| room.start.cell(pos.step(dir)).floor;
    let is_way =
        |dir| floor(dir).admits(Piece::Chest(Sign::Plus)) && floor(dir.opposite()) != Floor::Wall;
    Dir::ALL.into_iter().any(is_way)
}

/// The places of the set bits, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
