//! Positions, values and cells, and the hashes that name their arrangements.

mod board;
mod cell;
mod change;
mod floor;
mod notation;
mod piece;
mod placement;

mod pos;
mod value;
pub mod zobrist;

pub use board::Board;
pub use cell::Cell;
pub use change::{Change, chains};
pub use floor::Floor;
pub use notation::aligned;
pub use piece::{Breed, Piece, PieceKind, Sign};
pub use placement::Placement;
pub use pos::{Area, Dir, Pos};
pub use value::Value;

/// Anything that the rules can be played on.
pub trait Grid {
    /// Every position has a cell: what lies beyond a grid's edge is wall.
    fn cell(&self, pos: Pos) -> Cell;
}

/// A playfield as it would be if the player had another value.
pub struct WithPlayer<'a, F> {
    pub field: &'a F,
    pub value: Value,
}

impl<F: Playfield> Grid for WithPlayer<'_, F> {
    fn cell(&self, pos: Pos) -> Cell {
        let (cell, is_player) = (self.field.cell(pos), pos == self.field.player_pos());
        Cell { piece: if is_player { Some(Piece::Player(self.value)) } else { cell.piece }, ..cell }
    }
}

/// A grid with a game on it, which keeps its hash and finds its player as it changes.
pub trait Playfield: Grid {
    /// Applies a change whose `before` is what the cell holds now.
    fn apply(&mut self, change: Change);

    fn hash(&self) -> u64;

    /// Where the player stands, or last stood before being consumed.
    fn player_pos(&self) -> Pos;

    /// `None` once the player is consumed.
    fn player_value(&self) -> Option<Value> {
        match self.cell(self.player_pos()).piece {
            Some(Piece::Player(value)) => Some(value),
            _ => None,
        }
    }

    fn floor_under_player(&self) -> Floor {
        self.cell(self.player_pos()).floor
    }

    fn apply_all(&mut self, changes: &[Change]) {
        changes.iter().for_each(|&change| self.apply(change));
    }

    fn take_back(&mut self, changes: &[Change]) {
        changes.iter().rev().for_each(|change| self.apply(change.reversed()));
    }
}
