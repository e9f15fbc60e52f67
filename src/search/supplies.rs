//! Positions that are lost because too little is left on the board, however it is arranged.

use crate::grid::{Change, Piece};
use crate::room::{Room, RoomState};

/// No move adds to the sum of the positive values, or to that of the negative ones, and a chest pays
/// once.
pub fn fall_short(room: &Room, state: &RoomState) -> bool {
    let (mut positive, mut negative, mut has_chest) = (0, 0, false);
    for piece in state.board.iter().filter_map(|(_, cell)| cell.piece) {
        match piece.value().map(|value| i64::from(value.get())) {
            Some(value @ 0..) => positive += value,
            Some(value) => negative += value,
            None => has_chest = true,
        }
    }
    let most_points = state.points + if has_chest { positive - negative } else { 0 };
    room.exit.value.is_some_and(|value| !(negative..=positive).contains(&value.get().into()))
        || room.exit.points.is_some_and(|points| most_points < points)
}

/// Whether a turn may have used up something that the exit needs: a cheap test, for most turns do not.
pub fn are_spent_by(turn: &[Change], room: &Room) -> bool {
    let destroys = |change: &Change| {
        change.linked
            && change.before.is_some()
            && !matches!(change.after.and_then(Piece::value), Some(value) if value.rank() != 0)
    };
    (room.exit.value.is_some() || room.exit.points.is_some()) && turn.iter().any(destroys)
}
