//! Painting cells. No stroke can make a cell that a room file could not hold, or a second player.

use rustc_hash::FxHashSet;

use crate::grid::{Board, Breed, Cell, Floor, Grid, Piece, Pos, Sign, Value};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Ground and walls clear the cell. Other floors go beneath its piece.
    Floor(Floor),
    Piece(Piece),
}

impl Brush {
    pub fn palette(value: Value) -> [(Brush, Message); 13] {
        let hostile = if value == Value::ZERO { Value::TWO } else { value };
        [
            (Brush::Floor(Floor::Wall), message!("brush-wall")),
            (Brush::Floor(Floor::Ground), message!("brush-ground")),
            (Brush::Piece(Piece::Tile(value)), message!("brush-tile")),
            (Brush::Piece(Piece::Player(value)), message!("brush-player")),
            (Brush::Piece(Piece::Hostile(hostile, Breed::Prowler)), message!("brush-hostile")),
            (Brush::Piece(Piece::Chest(Sign::Plus)), message!("brush-plus-chest")),
            (Brush::Piece(Piece::Chest(Sign::Minus)), message!("brush-minus-chest")),
            (Brush::Floor(Floor::Portal), message!("brush-portal")),
            (Brush::Floor(Floor::Savepoint), message!("brush-savepoint")),
            (Brush::Floor(Floor::GrayMembrane), message!("brush-gray")),
            (Brush::Floor(Floor::BlueMembrane), message!("brush-blue")),
            (Brush::Floor(Floor::RedMembrane), message!("brush-red")),
            (Brush::Floor(Floor::Mortar), message!("brush-mortar")),
        ]
    }

    pub fn paint(self, board: &Board, is_covered: impl Fn(Pos) -> bool) -> Board {
        // The player goes to the last cell covered, and leaves the one that it was in.
        let last_covered = || board.area().cells().filter(|&pos| is_covered(pos)).last();
        let home = self.is_player().then(last_covered).flatten();
        board.mapped(|pos, cell| match home {
            Some(home) if home != pos && cell.has_player() => Cell::bare(cell.floor),
            Some(home) if home != pos => cell,
            _ if is_covered(pos) => self.over(cell),
            _ => cell,
        })
    }

    /// Paints all the cells like this one that it is joined to.
    pub fn fill(self, board: &Board, start: Pos) -> Board {
        let is_alike = |pos| board.area().contains(pos) && board.cell(pos) == board.cell(start);
        let region: FxHashSet<_> = start.flood(|pos| !self.is_player() && is_alike(pos)).collect();
        self.paint(board, |pos| region.contains(&pos))
    }

    fn is_player(self) -> bool {
        matches!(self, Brush::Piece(Piece::Player(_)))
    }

    fn over(self, cell: Cell) -> Cell {
        match self {
            Brush::Floor(floor @ (Floor::Ground | Floor::Wall)) => Cell::bare(floor),
            Brush::Floor(floor) => Cell { floor, ..cell },
            Brush::Piece(piece) if cell.floor == Floor::Wall => Cell::holding(piece),
            Brush::Piece(piece) => Cell { piece: Some(piece), ..cell },
        }
    }
}

/// Takes a cell's piece, or if it has none, its floor.
pub fn erase(board: &Board, is_covered: impl Fn(Pos) -> bool) -> Board {
    board.mapped(|pos, cell| match cell.piece {
        _ if !is_covered(pos) => cell,
        Some(_) => Cell::bare(cell.floor),
        None => Cell::EMPTY,
    })
}

/// The piece with the next value up or down. A hostile passes over 0.
pub fn retuned(piece: Piece, by: i32) -> Option<Piece> {
    let rank = i32::from(piece.value()?.rank()) + by;
    Some(piece.with_value(Value::clamped(if rank == 0 && piece.is_hostile() { by } else { rank })))
}
