//! The tiles in one corner of a glade: the makings of a key, or of a chest's meal.
//!
//! They stand two cells apart on open ground, so each can be reached and pushed from every side.

use super::chance::Chance;
use crate::grid::{Area, Piece, Pos, Sign, Value};

/// From the centre of the glade, with the open ground round the tiles.
pub const AREA: Area = Area::new(Pos::new(2, 2), 7, 7);
/// The corner nearest to the centre is left free for a court's portals.
const SPOTS: [Pos; 8] = [
    Pos::new(5, 3),
    Pos::new(7, 3),
    Pos::new(7, 5),
    Pos::new(7, 7),
    Pos::new(5, 7),
    Pos::new(3, 7),
    Pos::new(3, 5),
    Pos::new(5, 5),
];
/// The spots have room for the steps up to 128.
const HIGHEST_CLIMB: i32 = 8;

/// Tiles from which a 2 can become `key`, with one to spare so that they do not give it away.
pub fn makings(key: Value, chance: &mut Chance) -> Vec<(Pos, Piece)> {
    let rank = i32::from(key.rank());
    let ranks = match rank {
        // One step of the climb comes as two halves, which must first be pushed together.
        5..=HIGHEST_CLIMB => [rank - 2, rank - 2, rank].into_iter().chain(2..rank - 1).collect(),
        1..=4 => vec![2, 3, 4],
        // A 2 cancels against the −2, and the 0 that it becomes takes on any value.
        _ => vec![-2, rank, 2, 3],
    };
    // Neighbours in the list are in line with each other, so the first two can meet.
    let first = chance.below(SPOTS.len() - 2);
    let others =
        chance.shuffled((0..SPOTS.len()).filter(|spot| !(first..first + 2).contains(spot)));
    let spots = [first, first + 1].into_iter().chain(others).map(|spot| SPOTS[spot]);
    spots.zip(ranks).map(|(spot, rank)| (spot, Piece::Tile(Value::clamped(rank)))).collect()
}

/// A chest and two tiles. Merging them first doubles the pay, in six pushes at most.
pub fn treasure(tile: Value, chance: &mut Chance) -> Vec<(Pos, Piece)> {
    let first = chance.below(SPOTS.len() - 2);
    let pieces = [Piece::Tile(tile), Piece::Tile(tile), Piece::Chest(Sign::Plus)];
    SPOTS[first..].iter().copied().zip(pieces).collect()
}
