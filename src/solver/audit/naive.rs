//! Two ways to play without thinking.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::grid::Change;
use crate::room::{Room, RoomState, Status, TurnRunner};
use crate::search::{Budget, Search};
use crate::slices::pause;

use crate::solver::estimate::Estimate;
use crate::solver::{Solver, solve_using};

pub const PLAYS: usize = 2000;

/// Tries every play in which each move, of whatever kind, ends nearer to a portal.
pub async fn beeline(room: &Room, solver: Solver, budget: Budget<'_>) -> Search {
    let distances = Estimate::walking(room);
    let ends_nearer = |turn: &[Change]| distances.at(turn[1].pos) < distances.at(turn[0].pos);
    solve_using(room, RoomState::new(room), solver, ends_nearer, budget).await
}

/// How many of [`PLAYS`] plays win, each of up to `length` legal moves chosen at random.
pub async fn random_wins(room: &Room, length: usize) -> usize {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2048);
    let (mut runner, mut changes) = (TurnRunner::new(room), Vec::new());
    let mut moves: Vec<_> = room.moves().collect();
    let mut wins = 0;
    for _ in 0..PLAYS {
        let mut state = RoomState::new(room);
        for _ in 0..length {
            // A shuffle that stops at the first legal move.
            let legal = (0..moves.len() as u32).find_map(|tried| {
                let drawn = rng.random_range(tried..moves.len() as u32);
                moves.swap(tried as usize, drawn as usize);
                state.resolve(room, moves[tried as usize]).ok()
            });
            let Some(step) = legal else { break };
            changes.clear();
            runner.play(&mut state, &step, &mut changes);
        }
        wins += usize::from(state.status == Status::Won);
        pause().await;
    }
    wins
}
