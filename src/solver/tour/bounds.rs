//! What the tours say of each move of a position.

use std::array::from_fn;

use wide::u8x16;

use super::sets::{SLOTS, Stops};
use super::stops::{Moves, NEVER, Traveller};
use crate::grid::{Dir, Playfield};
use crate::room::{Room, RoomState};
use crate::rules::{Move, MoveKind};

/// No move's bound is put more than this above the best move's. A bound may always be too low, and
/// most shares can then be dismissed by their length alone.
const EXACT_WITHIN: Moves = 2;

/// The fewest moves that are left after a step in each direction, and then after a shift in each.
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

/// The lowest bound so far for each move of [`Bounds`], in the first half of a vector.
pub struct Lowest {
    by_move: u8x16,
    /// For each slot, the moves to it from where each move ends.
    approaches: [u8x16; SLOTS],
}

impl Lowest {
    pub fn new(room: &Room, state: &RoomState, stops: &Stops, player: &mut Traveller) -> Lowest {
        let ends = ends_of_moves(room, state);
        let mut approaches = [u8x16::splat(NEVER); SLOTS];
        for &(slot, stop) in stops {
            let (from_cell, mut by_move) = (&player.way_to(stop).from_cell, [NEVER; 16]);
            for (moves, end) in by_move.iter_mut().zip(ends) {
                *moves = end.map_or(NEVER, |end| from_cell[end]);
            }
            approaches[slot] = approaches[slot].min(by_move.into());
        }
        Lowest { by_move: u8x16::splat(NEVER), approaches }
    }

    pub fn nearest(&self, slot: usize) -> Moves {
        self.approaches[slot].reduce_min()
    }

    /// Takes in a tour that may begin in these ways, and lasts at least this many turns.
    #[inline]
    pub fn lower(&mut self, turns: Moves, beginnings: impl Iterator<Item = (usize, Moves)>) {
        // One of the turns is the move itself.
        let turns = u8x16::splat(turns.saturating_sub(1));
        for (slot, rest) in beginnings {
            let moves = self.approaches[slot].saturating_add(u8x16::splat(rest));
            self.by_move = self.by_move.min(moves.max(turns));
        }
    }

    /// A tour of this length or more would change no bound.
    pub fn enough(&self) -> Moves {
        self.by_move.reduce_min().saturating_add(EXACT_WITHIN)
    }

    pub fn bounds(&self) -> Bounds {
        let by_move = self.by_move.min(u8x16::splat(self.enough())).to_array();
        Bounds(from_fn(|mv| by_move[mv]))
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
