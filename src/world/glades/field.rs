//! A field: a band of tiles between two glades, drawn at random until it makes a light puzzle.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::chance::Chance;
use super::moves::after;
use super::recipe::{FieldRecipe, Palette};
use crate::grid::{Area, Board, Cell, Change, Dir, Grid, Piece, Playfield, Pos, Value};

pub const ROWS: i32 = 11;
/// Columns of open ground on each side, into which tiles can be pushed.
const APRON: i32 = 2;
/// From either side, a 2 must reach this many cells of the other within this many moves.
const EXITS: usize = 3;
const MOST_MOVES: usize = 16;
/// Rows from which holding a direction may get across.
const HOLDER_CROSSINGS: usize = 1;
const TRIES: usize = 300;
/// Larger than any tile of a forgiving field.
const LARGE_RANK: i32 = 11;

/// The field runs from left to right, with its aprons.
pub fn generate(recipe: &FieldRecipe, chance: &mut Chance) -> Board {
    let palettes: Vec<_> = recipe.columns.iter().map(|cells| Palette::of(cells)).collect();
    let width = 2 * (palettes.len() as i32 + APRON) - 1;
    let mut draw = || {
        Board::from_fn(Area::new(Pos::ORIGIN, width, ROWS), |pos| {
            let column = usize::try_from(pos.x.min(width - 1 - pos.x) - APRON);
            column.map_or(Cell::EMPTY, |column| palettes[column].pick(chance))
        })
    };
    let good = (0..TRIES).map(|_| draw()).find(|field| is_good(field, recipe));
    // A gap through the middle is dull, but it is never a dead end.
    good.unwrap_or_else(|| {
        draw().mapped(|pos, cell| if pos.y == ROWS / 2 { Cell::EMPTY } else { cell })
    })
}

pub(super) fn is_good(field: &Board, recipe: &FieldRecipe) -> bool {
    let last = field.area().width - 1;
    let sides = [field.clone(), field.mapped(|pos, _| field.cell(Pos::new(last - pos.x, pos.y)))];
    if recipe.forgives {
        let values = [Value::TWO, Value::clamped(LARGE_RANK)];
        let forgives = |side| values.iter().all(|&value| has_exits(side, value, false));
        return sides.iter().all(forgives);
    }
    let crossings = |side| (0..ROWS).filter(|&row| holder_crosses(side, row)).count();
    sides.iter().all(|side| crossings(side) <= HOLDER_CROSSINGS)
        && sides.iter().all(|side| has_exits(side, Value::TWO, true))
}

fn entered(field: &Board, row: i32, value: Value) -> Board {
    let mut board = field.clone();
    board.apply(Change::in_place(Pos::new(APRON - 1, row), None, Some(Piece::Player(value))));
    board
}

fn is_across(board: &Board, pos: Pos) -> bool {
    pos.x >= board.area().width - APRON
}

/// Only the first way to each cell with each value is followed, which keeps the search small.
fn has_exits(field: &Board, value: Value, may_split: bool) -> bool {
    let kinds = [false, true].into_iter().filter(|&splits| may_split || !splits);
    let moves: Vec<_> = kinds.flat_map(|splits| Dir::ALL.map(|dir| (dir, splits))).collect();
    let mut queue: VecDeque<_> = (0..ROWS).map(|row| (entered(field, row, value), 0)).collect();
    let (mut seen, mut exits) = (FxHashSet::default(), FxHashSet::default());
    while let Some((board, length)) = queue.pop_front().filter(|_| exits.len() < EXITS) {
        for next in moves.iter().filter_map(|&(dir, splits)| after(&board, dir, splits)) {
            let to = next.player_pos();
            if is_across(&board, to) {
                exits.insert(to);
            } else if to.x >= APRON
                && length + 1 < MOST_MOVES
                && seen.insert((to, next.player_value()))
            {
                queue.push_back((next, length + 1));
            }
        }
    }
    exits.len() >= EXITS
}

/// Whether a 2 gets across by sliding right, and sideways only when that is blocked.
fn holder_crosses(field: &Board, row: i32) -> bool {
    let mut board = entered(field, row, Value::TWO);
    let aside = if row % 2 == 0 { Dir::Up } else { Dir::Down };
    (0..MOST_MOVES).any(|_| {
        let mut ways = [Dir::Right, aside, aside.opposite()].into_iter();
        if let Some(next) = ways.find_map(|dir| after(&board, dir, false)) {
            board = next;
        }
        is_across(&board, board.player_pos())
    })
}
