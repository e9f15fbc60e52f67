//! Changes to a room's cells. None of them says whether the room can still be won.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Rng;
use crate::grid::{Area, Board, Cell, Floor, Grid, Piece, Playfield, Pos, Value};
use crate::room::{Exit, Room};

/// How far a piece or a special floor is moved at once.
const REACH: i32 = 2;

/// The open cells at new positions, with a wall all round them.
pub fn walled(cells: impl Iterator<Item = (Pos, Cell)>) -> Board {
    let open: Vec<_> = cells.filter(|(_, cell)| cell.floor != Floor::Wall).collect();
    let bounds = open.iter().map(|&(pos, _)| Area::around(pos, 1)).reduce(Area::joined);
    let bounds = bounds.unwrap_or(Area::around(Pos::ORIGIN, 0));
    let area = Area::new(Pos::ORIGIN, bounds.width, bounds.height);
    let mut all = vec![Cell::WALL; area.size()];
    let indexed = open.into_iter().filter_map(|(pos, cell)| Some((bounds.index(pos)?, cell)));
    indexed.for_each(|(index, cell)| all[index] = cell);
    Board::new(area, all)
}

pub fn turned(board: &Board, orientation: u8) -> Board {
    walled(board.iter().map(|(pos, cell)| (pos.oriented(orientation), cell)))
}

/// With each value doubled this many times, and then multiplied by `sign`. `None` if one has no such
/// value, or if a chest would then pay otherwise.
pub fn rescaled(room: &Room, doublings: i8, sign: i8) -> Option<Room> {
    let scaled = |value: Value| {
        let size = value.rank().abs() + doublings;
        match value {
            Value::ZERO => Some(value),
            _ => Value::from_rank(size * value.rank().signum() * sign).filter(|_| size > 0),
        }
    };
    let cell = |&cell: &Cell| match cell.piece {
        Some(Piece::Chest(_)) => (sign > 0).then_some(cell),
        Some(piece) => {
            Some(Cell { piece: Some(piece.with_value(scaled(piece.value()?)?)), ..cell })
        }
        None => Some(cell),
    };
    let cells = room.start.cells().iter().map(cell).collect::<Option<_>>()?;
    let value = room.exit.value.map_or(Some(None), |it| scaled(it).map(Some))?;
    let points =
        room.exit.points.map(|it| (it as f64 * 2_f64.powi(doublings.into())).ceil() as i64);
    let exit = Exit { value, points, ..room.exit };
    Some(Room { start: Board::new(room.start.area(), cells), exit, ..room.clone() })
}

/// One small change at random; `None` if the one drawn does not apply.
pub fn altered(board: &Board, rng: &mut Rng) -> Option<Board> {
    let changed = match rng.random_range(0..10) {
        0..4 => moved(board, rng)?,
        4..8 => toggled(board, rng)?,
        _ => {
            // A column of the transposed board is a row.
            let transposition = *[0, 4].choose(rng)?;
            turned(&stretched(&turned(board, transposition), rng)?, transposition)
        }
    };
    let joined = changed.player_pos().flood(|pos| changed.cell(pos).floor != Floor::Wall).count();
    (joined == changed.floors(|it| it != Floor::Wall).count()).then_some(changed)
}

/// Moves a piece, or a floor other than ground, to an empty cell or into a wall.
fn moved(board: &Board, rng: &mut Rng) -> Option<Board> {
    let is_plain = |cell: Cell| cell == Cell::EMPTY || cell == Cell::WALL;
    let (from, cell) = board.iter().filter(|&(_, cell)| !is_plain(cell)).choose(rng)?;
    let to =
        Area::around(from, REACH).cells().filter(|&pos| is_plain(board.cell(pos))).choose(rng)?;
    let left = if board.cell(to) == Cell::WALL && rng.random() { Cell::WALL } else { Cell::EMPTY };
    let others = board.iter().filter(|&(pos, _)| pos != from && pos != to);
    Some(walled(others.chain([(from, left), (to, cell)])))
}

/// Turns one cell, or two side by side, from wall to ground or back.
fn toggled(board: &Board, rng: &mut Rng) -> Option<Board> {
    let (first, was) = board.iter().choose(rng)?;
    let second = if rng.random() { *first.neighbours().choose(rng)? } else { first };
    let now = match was {
        Cell::EMPTY => Cell::WALL,
        Cell::WALL => Cell::EMPTY,
        _ => return None,
    };
    let redrawn =
        |pos, cell| if cell == was && (pos == first || pos == second) { now } else { cell };
    Some(walled(board.iter().map(|(pos, cell)| (pos, redrawn(pos, cell)))))
}

/// Repeats the floors of a column, or takes out one that holds nothing.
fn stretched(board: &Board, rng: &mut Rng) -> Option<Board> {
    let x = (1..board.area().width - 1).choose(rng)?;
    let column = || board.iter().filter(|(pos, _)| pos.x == x);
    let shifted = |by| {
        move |(pos, cell): (Pos, Cell)| (pos + Pos::new(if pos.x > x { by } else { 0 }, 0), cell)
    };
    if rng.random() {
        let copy = column().filter(|(_, cell)| matches!(cell.floor, Floor::Ground));
        let copy = copy.map(|(pos, _)| (pos + Pos::new(1, 0), Cell::EMPTY));
        return Some(walled(board.iter().map(shifted(1)).chain(copy)));
    }
    let is_bare = column().all(|(_, cell)| cell == Cell::EMPTY || cell == Cell::WALL);
    is_bare.then(|| walled(board.iter().filter(|(pos, _)| pos.x != x).map(shifted(-1))))
}

/// The corners of its walls. A room with few reads as one shape.
pub fn corners(board: &Board) -> usize {
    let corners_at = |pos: Pos| {
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(x, y)| board.cell(pos + Pos::new(x, y)).floor == Floor::Wall);
        if a == d && b == c && a != b { 2 } else { usize::from(a ^ b ^ c ^ d) }
    };
    board.area().cells().map(corners_at).sum()
}
