//! One game of classic 2048, with its undo.

use super::{Board, Luck, Rank, Slide};
use crate::grid::Dir;

/// A position is kept every this many moves. An undo replays from the last of those.
const STRIDE: usize = 64;

/// The tile that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub Rank);

impl Goal {
    /// 128 to 2048.
    pub const ALL: [Goal; 5] = [Goal(8), Goal(9), Goal(10), Goal(11), Goal(12)];

    pub const USUAL: Goal = Goal(12);

    pub fn value(self) -> u128 {
        Board::value(self.0)
    }

    /// The largest tile takes every cell: a chain of halves that ends in two 4s.
    pub fn fits(self, size: usize) -> bool {
        usize::from(self.0) < usize::from(Board::FOUR) + size * size
    }

    pub fn at_most(wanted: Option<Goal>, size: usize) -> Option<Goal> {
        let Goal(most) = wanted?;
        Goal::ALL.into_iter().rfind(|goal| goal.fits(size) && goal.0 <= most)
    }

    pub fn is_reached(self, board: &Board) -> bool {
        board.top_rank() >= self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u128,
    /// Moves since the game began.
    pub moves: u64,
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Board,
    pub slide: Slide,
    pub spawned: Option<usize>,
}

impl Position {
    pub fn of(board: Board) -> Position {
        Position { board, score: 0, moves: 0 }
    }

    pub fn opening(size: usize, seed: u64) -> Position {
        let (mut board, mut luck) = (Board::empty(size), Luck::at(seed, 0));
        board.spawn(&mut luck);
        board.spawn(&mut luck);
        Position::of(board)
    }

    /// `None` if the move changes nothing. With no seed, no tile appears.
    pub fn play(&mut self, dir: Dir, seed: Option<u64>) -> Option<Turn> {
        let before = self.board.clone();
        let slide = self.board.slide(dir)?;
        self.score = self.score.saturating_add(slide.score);
        self.moves = self.moves.saturating_add(1);
        let spawned = seed.and_then(|seed| self.board.spawn(&mut Luck::at(seed, self.moves)));
        Some(Turn { before, slide, spawned })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: Option<u64>,
    now: Position,
    /// Those beyond `done` can be redone.
    moves: Vec<Dir>,
    done: usize,
    /// After 0 moves, [`STRIDE`] moves, and so on.
    kept: Vec<Position>,
}

impl Game {
    pub fn new(start: Position, seed: Option<u64>) -> Game {
        Game { seed, now: start.clone(), moves: Vec::new(), done: 0, kept: vec![start] }
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    /// Whether any move was made, even if all were undone.
    pub fn has_begun(&self) -> bool {
        self.now.moves > 0 || !self.moves.is_empty()
    }

    pub fn play(&mut self, dir: Dir) -> Option<Turn> {
        let turn = self.now.play(dir, self.seed)?;
        self.moves.truncate(self.done);
        self.kept.truncate(self.done / STRIDE + 1);
        self.moves.push(dir);
        self.done += 1;
        self.kept.extend(self.done.is_multiple_of(STRIDE).then(|| self.now.clone()));
        Some(turn)
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        self.done.checked_sub(1).map(|done| self.seek(done)).is_some()
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let turn = self.now.play(*self.moves.get(self.done)?, self.seed)?;
        self.done += 1;
        Some(turn)
    }

    /// Goes to the position after this many of the moves, or all of them.
    pub fn seek(&mut self, done: usize) {
        self.done = done.min(self.moves.len());
        self.now = self.kept[self.done / STRIDE].clone();
        for &dir in &self.moves[self.done / STRIDE * STRIDE..self.done] {
            self.now.play(dir, self.seed);
        }
    }

    /// A position at least `undos` back, or the start; the moves from there; and how many are done.
    pub fn recent(&self, undos: usize) -> (&Position, &[Dir], usize) {
        let first = self.done.saturating_sub(undos) / STRIDE;
        (&self.kept[first], &self.moves[first * STRIDE..], self.done - first * STRIDE)
    }
}
