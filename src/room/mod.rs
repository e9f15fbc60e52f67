//! Puzzle rooms: their files, their turn order and their checks.

pub mod code;
mod error;
mod file;
mod grid_text;
mod mechanic;
mod place;
mod solution;
mod state;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod turn;
#[cfg(test)]
mod typed_tests;
mod write;

pub use error::{RoomError, unknown_word};
pub use grid_text::MAX_SIDE;
pub use mechanic::Mechanic;
pub use place::{Place, PlaceKind};
pub use solution::{after_lure, check_solution, check_teaching, unused_lessons};
pub use state::{Illegal, RoomState, Status};
pub use syntax::explain;
pub use text::{MAX_BYTES, decode, even_white_space, normalise, one_line};
pub use turn::TurnRunner;

use crate::grid::{Board, Value};
use crate::rules::{Move, MoveKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub title: String,
    pub author: String,
    /// The gentlest first.
    pub hints: Vec<String>,
    /// What the room is about, in a sentence. Players are not shown it.
    pub idea: String,
    /// `None` for a room behind a portal.
    pub place: Option<Place>,
    /// 1 to 5.
    pub difficulty: u8,
    pub teaches: Vec<Mechanic>,
    pub push_limit: u8,
    pub allow: Vec<MoveKind>,
    /// Every tile of the player's value steps with it, and its negatives the other way.
    pub kin: bool,
    pub exit: Exit,
    pub solution: Option<Solution>,
    /// A tempting plan, after which the room cannot be won.
    pub lure: Option<Solution>,
    /// The solution is not proved to be a shortest one.
    pub best_known: bool,
    pub start: Board,
    /// The text that this was read from. A save keeps it, so that an update to a room cannot
    /// change an attempt that is under way.
    pub source: String,
}

/// What must hold before a portal wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exit {
    pub value: Option<Value>,
    pub points: Option<i64>,
    pub clear: bool,
}

/// Moves from a room's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Move>,
    /// Where it stands in the file.
    pub line: usize,
}

impl Room {
    pub const UNTITLED: &str = "Untitled";

    /// Every move that the room allows.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let kinds = MoveKind::ALL.into_iter().filter(|kind| self.allow.contains(kind));
        kinds.flat_map(MoveKind::each_way)
    }

    /// Those of the official solution, or none.
    pub fn official_moves(&self) -> &[Move] {
        self.solution.as_ref().map_or(&[], |solution| &solution.moves)
    }

    /// About how many times as long a turn takes as in a built-in room. Hostiles need the
    /// distance to every cell. Kin are looked for in every cell, and any piece may be one.
    pub fn weight(&self) -> u64 {
        let cells = self.start.area().size();
        let of_hostiles = self.start.hostiles().next().map_or(0, |_| cells / 1000 * 8);
        let of_kin = if self.kin { cells / 300 + self.start.pieces().count() / 12 } else { 0 };
        (of_hostiles + of_kin).max(1) as u64
    }

    pub fn reward(&self) -> i64 {
        reward(self.difficulty)
    }

    pub fn move_price(&self) -> i64 {
        self.reward() / 16
    }

    pub fn solution_price(&self) -> i64 {
        self.reward() / 2
    }

    pub fn par(&self) -> Option<u32> {
        let length = self.solution.as_ref()?.moves.len() as u32;
        Some(length + length.div_ceil(4))
    }
}

/// For the first win of a room.
pub fn reward(difficulty: u8) -> i64 {
    32 << difficulty
}
