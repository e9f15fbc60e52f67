//! All that one grid size keeps: its game, that game's goal, and the best score.

use super::{Game, Goal, Position, Turn};
use crate::grid::Dir;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassicSession {
    pub game: Game,
    pub goal: Option<Goal>,
    /// The goal has been reached once. An undo takes back neither this nor `used_ai`.
    pub has_won: bool,
    pub used_ai: bool,
    pub best: u128,
}

impl ClassicSession {
    /// A goal that the grid cannot hold gives way to the highest that it can.
    pub fn new(size: usize, goal: Option<Goal>, seed: u64, best: u128) -> ClassicSession {
        let game = Game::new(Position::opening(size, seed), Some(seed));
        let goal = Goal::at_most(goal, size);
        ClassicSession { game, goal, has_won: false, used_ai: false, best }
    }

    pub fn size(&self) -> usize {
        self.game.now().board.size()
    }

    pub fn is_over(&self) -> bool {
        self.game.now().board.is_stuck()
    }

    pub fn play(&mut self, dir: Dir) -> Option<Turn> {
        self.game.play(dir).inspect(|_| self.note_position())
    }

    pub fn redo(&mut self) -> Option<Turn> {
        self.game.redo().inspect(|_| self.note_position())
    }

    pub fn holds_goal(&self) -> bool {
        self.goal.is_some_and(|goal| goal.is_reached(&self.game.now().board))
    }

    fn note_position(&mut self) {
        self.has_won |= self.holds_goal();
        self.best = if self.used_ai { self.best } else { self.best.max(self.game.now().score) };
    }
}
