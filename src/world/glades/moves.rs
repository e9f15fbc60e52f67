//! Slides and splits as 0.2.0 had them, for a field's tiles and membranes and a push limit of 1.
//!
//! A field is kept or thrown away by playing it. So this is a frozen copy of that part of the rules,
//! and a change to the rules themselves cannot move the ground under a save.

use crate::grid::{Board, Change, Dir, Floor, Grid, Piece, Playfield, Pos, Value};

/// The board after the player's move, unless that is blocked.
pub fn after(board: &Board, dir: Dir, splits: bool) -> Option<Board> {
    let (from, whole) = (board.player_pos(), board.player_value()?.get());
    let own = if splits { Some(whole / 2).filter(|&half| half != 0)? } else { whole };
    let [next, beyond] = [1, 2].map(|cells| from.steps(dir, cells));
    let number = |pos| board.cell(pos).piece.and_then(Piece::value).map(Value::get);
    let is_free_for = |pos, tile| admits(board.cell(pos).floor, tile) && number(pos).is_none();
    matches!(board.cell(next).floor, Floor::Ground | Floor::GrayMembrane).then_some(())?;
    let (own, pushed) = match number(next) {
        None => (own, None),
        // A zero with room behind it is pushed, and not absorbed.
        Some(0) if is_free_for(beyond, 0) => (own, Some(0)),
        Some(ahead) if merges(own, ahead) => (own + ahead, None),
        Some(ahead) if is_free_for(beyond, ahead) => (own, Some(ahead)),
        Some(ahead) => {
            let met = number(beyond).filter(|&it| merges(ahead, it))?;
            admits(board.cell(beyond).floor, ahead).then_some((own, Some(ahead + met)))?
        }
    };
    let mut after = board.clone();
    let mut put =
        |pos: Pos, piece| after.apply(Change::in_place(pos, board.cell(pos).piece, piece));
    let value = |number: i32| Value::new(number.into());
    put(from, value(whole / 2).filter(|_| splits).map(Piece::Tile));
    put(next, value(own).map(Piece::Player));
    pushed.into_iter().for_each(|tile| put(beyond, value(tile).map(Piece::Tile)));
    Some(after)
}

fn merges(a: i32, b: i32) -> bool {
    a == 0 || b == 0 || (a.abs() == b.abs() && a.abs() < 4096)
}

fn admits(floor: Floor, tile: i32) -> bool {
    floor == Floor::Ground || (floor == Floor::RedMembrane && matches!(tile.abs(), 32 | 64))
}
