//! What a move did to one cell. History, saves and animation are all made of these.

use super::{Piece, Pos, zobrist};

/// Floors never change, so only the piece is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub pos: Pos,
    pub before: Option<Piece>,
    pub after: Option<Piece>,
    /// The piece of the previous change moved into this cell.
    pub linked: bool,
}

impl Change {
    /// A change that no piece travelled to make, as when a room restarts.
    pub fn in_place(pos: Pos, before: Option<Piece>, after: Option<Piece>) -> Change {
        Change { pos, before, after, linked: false }
    }

    pub fn reversed(self) -> Change {
        Change { before: self.after, after: self.before, ..self }
    }

    /// XOR this into a hash to make or to undo the change.
    #[inline]
    pub fn hash_delta(self) -> u64 {
        zobrist::piece_key(self.pos, self.before) ^ zobrist::piece_key(self.pos, self.after)
    }

    pub fn places_player(self) -> bool {
        self.after.is_some_and(Piece::is_player)
    }
}

/// Splits changes into one chain a move: the mover's cell first, the front piece's goal last.
pub fn chains(changes: &[Change]) -> impl DoubleEndedIterator<Item = &[Change]> {
    changes.chunk_by(|_, next| next.linked)
}
