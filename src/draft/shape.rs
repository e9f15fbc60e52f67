//! Moving part of a board, and changing its size.

use crate::grid::{Area, Board, Cell, Floor, Grid, Pos};
use crate::room::MAX_SIDE;

/// It leaves ground behind, and covers what was where it lands.
pub fn moved(board: &Board, part: Area, by: Pos) -> Board {
    board.mapped(|pos, cell| match () {
        () if part.contains(pos - by) => board.cell(pos - by),
        () if part.contains(pos) => Cell::EMPTY,
        () => cell,
    })
}

/// At the right and the bottom. A wall along either of those stays at the edge.
pub fn resized(board: &Board, width: i32, height: i32) -> Board {
    let [width, height] = [width, height].map(|side| side.clamp(1, MAX_SIDE as i32));
    transposed(&widened(&transposed(&widened(board, width)), height))
}

/// The cells that resizing would lose. A wall that only moves outwards is not lost.
pub fn cut_off(board: &Board, width: i32, height: i32) -> Vec<Pos> {
    let after = resized(board, width, height);
    let is_lost = |&(pos, cell): &(Pos, Cell)| {
        !after.area().contains(pos) || (after.cell(pos) != cell && cell != Cell::WALL)
    };
    board.iter().filter(is_lost).map(|(pos, _)| pos).collect()
}

fn widened(board: &Board, width: i32) -> Board {
    let (old, is_wall) = (board.area(), |x, y| board.cell(Pos::new(x, y)).floor == Floor::Wall);
    let has_rim = old.width.min(width) > 2 && (0..old.height).all(|y| is_wall(old.width - 1, y));
    Board::from_fn(Area::new(Pos::ORIGIN, width, old.height), |pos| match pos.x {
        x if has_rim && x == width - 1 => Cell::WALL,
        x if x < old.width - i32::from(has_rim) => board.cell(pos),
        _ if (0..old.width).all(|x| is_wall(x, pos.y)) => Cell::WALL,
        _ => Cell::EMPTY,
    })
}

fn transposed(board: &Board) -> Board {
    let Area { width, height, .. } = board.area();
    Board::from_fn(Area::new(Pos::ORIGIN, height, width), |pos| board.cell(Pos::new(pos.y, pos.x)))
}
