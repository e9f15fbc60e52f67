//! The strength of the 2048 AI, on one thread.

use crate::classic::{Board, Position};
use crate::search::expectimax::{Skill, best_move};
use crate::slices::Finish;
use crate::{target, timed};

const GAMES: u64 = 20;

/// A game stops at 8192, as the rest would take as long again.
pub fn run() -> bool {
    let top = |position: &Position| Board::value(position.board.top_rank());
    let play = |seed| {
        let mut position = Position::opening(4, seed);
        while top(&position) < 8192
            && let Some(dir) = best_move(&position.board, Skill::FULL).finish()
        {
            position.play(dir, Some(seed));
        }
        println!("seed {seed}: {} after {} moves", top(&position), position.moves);
        position
    };
    let (ends, seconds) = timed(|| (1..=GAMES).map(play).collect::<Vec<_>>());
    let reached = |tile| ends.iter().filter(|end| top(end) >= tile).count() as u64;
    let pace = 1000.0 * seconds / ends.iter().map(|end| end.moves).sum::<u64>() as f64;
    target(format!("2048 in {} of {GAMES} games (all)", reached(2048)), reached(2048) == GAMES)
        & target(format!("8192 in {} (at least 18)", reached(8192)), reached(8192) >= 18)
        & target(format!("{pace:.1} ms a move (at most 10)"), pace <= 10.0)
}
