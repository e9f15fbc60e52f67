//! A cell: one floor, and at most one piece.

use super::{Floor, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub floor: Floor,
    pub piece: Option<Piece>,
}

impl Cell {
    pub const EMPTY: Cell = Cell::bare(Floor::Ground);
    pub const WALL: Cell = Cell::bare(Floor::Wall);

    pub const fn bare(floor: Floor) -> Cell {
        Cell { floor, piece: None }
    }

    pub const fn holding(piece: Piece) -> Cell {
        Cell { floor: Floor::Ground, piece: Some(piece) }
    }

    pub fn has_player(self) -> bool {
        self.piece.is_some_and(Piece::is_player)
    }

    pub fn has_hostile(self) -> bool {
        self.piece.is_some_and(Piece::is_hostile)
    }

    /// Whether it holds a tile that has set. A 0 never does.
    #[inline]
    pub fn is_rock(self) -> bool {
        self.floor.sets_tiles()
            && matches!(self.piece, Some(tile @ Piece::Tile(_)) if tile != Piece::ZERO)
    }

    /// Empty, with a floor that the piece may enter.
    pub fn is_open_to(self, piece: Piece) -> bool {
        self.piece.is_none() && self.floor.admits(piece)
    }
}
