//! The strength of the 2048 AI, on one thread, on seeds that played no part in choosing its network.

use crate::{size, target, time_target, timed};
use powerwalk::internals::classic::ai::{Network, strongest_move};
use powerwalk::internals::classic::{Board, Position};
use powerwalk::internals::slices::Finish;

pub fn run() -> bool {
    // A game stops at its goal, as the rest would take as long again.
    let (games, least, goal) = size((40, 2048, 16384), (1, 128, 256));
    let top = |position: &Position| Board::value(position.board.top_rank());
    let network = Network::built_in().finish();
    let play = |seed| {
        let mut position = Position::opening(4, seed);
        while top(&position) < goal
            && let Some(dir) = strongest_move(&position.board, network).finish()
        {
            position.play(dir, Some(seed));
        }
        println!("seed {seed}: {} after {} moves", top(&position), position.moves);
        position
    };
    let (ends, seconds) = timed(|| (5001..5001 + games).map(play).collect::<Vec<_>>());
    let reached = |tile| ends.iter().filter(|end| top(end) >= tile).count() as u64;
    let pace = 1000.0 * seconds / ends.iter().map(|end| end.moves).sum::<u64>() as f64;
    let most = (games * 85).div_ceil(100);
    target(format!("{least} in {} of {games} games (all)", reached(least)), reached(least) == games)
        & target(format!("{goal} in {} (at least {most})", reached(goal)), reached(goal) >= most)
        & time_target(format!("{pace:.2} ms a move (at most 10)"), pace <= 10.0)
}
