//! Kin: the tiles that step when the player does.

use super::{MoveKind, Step, resolve};
use crate::grid::{Board, Cell, Change, Dir, Grid, Piece, Playfield, Pos, Value};

const PUSH_LIMIT: u8 = 1;

/// What ties a tile to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    /// It has the player's value, and steps the same way.
    Kin,
    /// It has the negative of that value, and steps the other way.
    Opposite,
}

impl Bond {
    #[inline]
    pub fn of(cell: Cell, player: Value) -> Option<Bond> {
        let Some(Piece::Tile(value)) = cell.piece else { return None };
        let is_tied = value.rank().abs() == player.rank().abs() && !cell.is_rock();
        is_tied.then_some(if value == player { Bond::Kin } else { Bond::Opposite })
    }

    /// The way that the tile steps when the player goes `dir`.
    pub fn way(self, dir: Dir) -> Dir {
        if self == Bond::Kin { dir } else { dir.opposite() }
    }
}

/// Makes the kin and the opposites step. A search keeps one, so that a turn allocates nothing.
#[derive(Default)]
pub struct Crowd {
    /// The cells that held kin, and then opposites, before the player's move, in reading order.
    called: [Vec<usize>; 2],
    /// By cell: whether it holds one of those, and no piece has entered or left it since.
    is_waiting: Vec<bool>,
}

impl Crowd {
    /// Plays the player's `step` and then the crowd's. Adds what changes to `changes`, and returns
    /// the points that chests paid for the crowd's steps.
    ///
    /// The crowd is noted first, so after a merge or a split it is the old kin that step.
    pub fn follow(&mut self, board: &mut Board, step: &Step, changes: &mut Vec<Change>) -> i64 {
        self.note(board);
        self.take(board, step, changes);
        let mut points = 0;
        for bond in [Bond::Kin, Bond::Opposite] {
            let (way, count) = (bond.way(step.dir()), self.called[bond as usize].len());
            for turn in 0..count {
                // The foremost goes first, so that a whole line can move up.
                let nth = if matches!(way, Dir::Up | Dir::Left) { turn } else { count - 1 - turn };
                let cell = self.called[bond as usize][nth];
                if std::mem::take(&mut self.is_waiting[cell])
                    && let Some(step) = step_of(board, board.area().pos(cell), way)
                {
                    self.take(board, &step, changes);
                    points += i64::from(step.points);
                }
            }
        }
        points
    }

    fn note(&mut self, board: &Board) {
        self.is_waiting.resize(board.cells().len(), false);
        self.called.iter_mut().for_each(Vec::clear);
        let Some(player) = board.player_value() else { return };
        for (index, &cell) in board.cells().iter().enumerate() {
            if let Some(bond) = Bond::of(cell, player) {
                self.called[bond as usize].push(index);
                self.is_waiting[index] = true;
            }
        }
    }

    fn take(&mut self, board: &mut Board, step: &Step, changes: &mut Vec<Change>) {
        board.apply_all(&step.changes);
        changes.extend_from_slice(&step.changes);
        let touched = step.changes.iter().filter_map(|change| board.area().index(change.pos));
        touched.for_each(|cell| self.is_waiting[cell] = false);
    }
}

/// Whether one of a turn's chains is the step of a kin or an opposite. No other tile sets out by itself.
pub fn is_step_of_kin(chain: &[Change]) -> bool {
    matches!(chain, [Change { before: Some(Piece::Tile(_)), .. }, _, ..])
}

/// `None` if the tile stays. It may step into the player, but not push anything into it.
fn step_of(grid: &impl Grid, from: Pos, way: Dir) -> Option<Step> {
    let step = resolve(grid, from, MoveKind::Slide.towards(way), PUSH_LIMIT).ok()?;
    let meets_player = step.changes.last()?.before.is_some_and(Piece::is_player);
    (step.pushed() == 0 || !meets_player).then_some(step)
}
