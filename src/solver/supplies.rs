//! Positions that are lost because too little is left on the board, however it is arranged.

use super::assumptions::{
    Assumptions, EXIT_CONDITIONS, FOUR_PIECES, KIN, ROCK, STILL_FLOORS, STRAIGHT_MOVES,
};
use crate::grid::{Change, Piece, Playfield, Value};
use crate::room::{Room, RoomState};
use crate::rules::MoveKind;

/// Only merges and splits change values, and only a chest gives points. So no move adds to the sum of the
/// positive values or to that of the negative ones, and it takes both signs to make a 0.
const ASSUMES: Assumptions =
    Assumptions(&[STILL_FLOORS, FOUR_PIECES, STRAIGHT_MOVES, EXIT_CONDITIONS, ROCK, KIN]);

pub fn apply_to(room: &Room) -> bool {
    (room.exit.value.is_some() || room.exit.points.is_some()) && ASSUMES.hold_in(room)
}

/// The sizes of the two sums, and the most points that the run could end with. No turn raises any.
pub fn stock(state: &RoomState) -> [i64; 3] {
    let (mut positive, mut negative, mut has_chest) = (0, 0, false);
    for piece in state.board.iter().filter_map(|(_, cell)| cell.piece) {
        match piece.value().map(|value| i64::from(value.get())) {
            Some(value @ 0..) => positive += value,
            Some(value) => negative -= value,
            None => has_chest = true,
        }
    }
    [positive, negative, state.points + if has_chest { positive + negative } else { 0 }]
}

/// Whether all that is on the board could not give the exit its value, or its points.
pub fn fall_short(room: &Room, state: &RoomState) -> bool {
    let [positive, negative, most_points] = stock(state);
    let can_become = |value: Value| match value {
        Value::ZERO => state.board.player_value() == Some(value) || (negative > 0 && positive > 0),
        _ => (-negative..=positive).contains(&value.get().into()),
    };
    // A player who cannot split shrinks only by way of 0, and that takes a value of the other sign.
    let has_outgrown = |wanted: Value| {
        let own = state.board.player_value().map_or(0, Value::rank);
        let other_sign = if own > 0 { negative } else { positive };
        own.abs() > wanted.rank().abs() && other_sign == 0 && !room.allow.contains(&MoveKind::Split)
    };
    room.exit.value.is_some_and(|value| !can_become(value) || has_outgrown(value))
        || room.exit.points.is_some_and(|points| most_points < points)
}

/// Whether a turn may have used up something that the exit needs, or made the player too large for
/// it: a cheap test, for most turns do neither.
#[inline]
pub fn are_spent_by(room: &Room, turn: &[Change]) -> bool {
    let largest = room.exit.value.map_or(Value::TOP_RANK, |it| it.rank().abs());
    let destroys = |change: &Change| {
        let is_spent = match change.after {
            Some(Piece::Player(value)) if value.rank().abs() > largest => true,
            after => after.and_then(Piece::value).is_none_or(|it| it == Value::ZERO),
        };
        change.linked && change.before.is_some() && is_spent
    };
    turn.iter().any(destroys)
}
