//! What two pieces become when one moves into the other.

use crate::grid::{Piece, Sign, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merge {
    /// What is left in the cell where they met.
    pub piece: Option<Piece>,
    pub points: i32,
}

/// Whether a piece merges with rock, which takes only its own size, and so not a 0.
pub fn enters_rock(mover: Piece, rock: Piece) -> bool {
    mover.value().is_some_and(|it| it != Value::ZERO) && merge(mover, rock).is_some()
}

/// `None` if they do not merge. It makes no difference which of the two moved.
pub fn merge(a: Piece, b: Piece) -> Option<Merge> {
    match (a, b) {
        (chest @ Piece::Chest(_), Piece::ZERO) | (Piece::ZERO, chest @ Piece::Chest(_)) => {
            Some(Merge { piece: Some(chest), points: 0 })
        }
        (Piece::Chest(sign), Piece::Tile(value)) | (Piece::Tile(value), Piece::Chest(sign)) => {
            let points = if sign == Sign::Plus { value.get() } else { -value.get() };
            Some(Merge { piece: None, points })
        }
        _ => {
            let sum = a.value()?.merged(b.value()?)?;
            let survivor = if a.is_hostile() || b.is_pushable() { a } else { b };
            Some(Merge { piece: Some(survivor.with_value(sum)), points: 0 })
        }
    }
}
