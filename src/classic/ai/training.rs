//! Teaches the network by self-play, with temporal-difference learning. Each weight has a learning
//! rate of its own, which falls as its errors cancel out ("temporal coherence").

use miniz_oxide::deflate::compress_to_vec;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::network::{BLOCK, FEATURES, UNIT, WEIGHTS, features};
use super::packed::Packed;
use super::{CHANCE_OF_A_FOUR, Field};
use crate::grid::Dir;

/// How much of a position's target comes from later positions than the next.
const LAMBDA: f32 = 0.5;
/// A lost game is played again from its middle while it is longer than this, because a game is
/// decided late.
const SHORTEST_REPLAY: usize = 16;
/// A weight whose errors add up to less than this, for each million moves, was seldom used. It is left
/// out of the file.
const LEAST_EVIDENCE: u64 = 60;

pub struct Trainer {
    weights: Vec<f32>,
    /// For each weight, the sum of its errors, and the sum of their sizes.
    errors: Vec<[f32; 2]>,
    rng: Xoshiro256PlusPlus,
    pub moves: u64,
}

impl Trainer {
    pub fn new(seed: u64) -> Trainer {
        let (weights, errors) = (vec![0.0; WEIGHTS], vec![[0.0; 2]; WEIGHTS]);
        Trainer { weights, errors, rng: Xoshiro256PlusPlus::seed_from_u64(seed), moves: 0 }
    }

    /// Learns from one game and its replays. Returns the game's length.
    pub fn practise(&mut self) -> usize {
        let first_tile = self.spawned(Packed::EMPTY);
        let mut game = self.play_from(first_tile);
        let length = game.len();
        while game.len() > SHORTEST_REPLAY {
            game = self.play_from(game[game.len() / 2]);
        }
        length
    }

    /// As [`super::Network::unpack`] reads it.
    pub fn file(&self) -> Vec<u8> {
        let least = (self.moves / 1_000_000 * LEAST_EVIDENCE) as f32;
        let byte = |(weight, [_, evidence]): (&f32, &[f32; 2])| {
            let root = (weight.abs() / UNIT).sqrt().round().copysign(*weight);
            if *evidence < least { 0 } else { root as i8 as u8 }
        };
        let bytes: Vec<_> = self.weights.iter().zip(&self.errors).map(byte).collect();
        let blocks = bytes.chunks(BLOCK).map(|block| compress_to_vec(block, 9));
        blocks.flat_map(|it| (it.len() as u32).to_le_bytes().into_iter().chain(it)).collect()
    }

    /// Plays until it loses, and learns from that. Returns the board after each move.
    fn play_from(&mut self, start: Packed) -> Vec<Packed> {
        let mut game = vec![start];
        loop {
            let board = self.spawned(game[game.len() - 1]);
            let options = Dir::ALL.into_iter().filter_map(|dir| board.slid(dir));
            let judged = options.map(|after| (self.sum(&features(after)), after));
            let Some((_, best)) = judged.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            game.push(best);
        }
        let mut target = 0.0;
        for &board in game.iter().rev() {
            target = 1.0 + (1.0 - LAMBDA) * self.learn(board, target) + LAMBDA * target;
        }
        self.moves += game.len() as u64;
        game
    }

    /// Returns what the board is then judged to be worth.
    fn learn(&mut self, board: Packed, target: f32) -> f32 {
        let features = features(board);
        let error = target - self.sum(&features);
        for index in features.map(|it| it as usize) {
            let [sum, size] = &mut self.errors[index];
            let rate = if *size > 0.0 { sum.abs() / *size } else { 1.0 };
            self.weights[index] += rate * error / FEATURES as f32;
            (*sum, *size) = (*sum + error, *size + error.abs());
        }
        self.sum(&features)
    }

    fn sum(&self, features: &[u32; FEATURES]) -> f32 {
        let weight = |&index: &u32| self.weights[index as usize];
        features.chunks_exact(8).map(|group| group.iter().map(weight).sum::<f32>()).sum()
    }

    fn spawned(&mut self, board: Packed) -> Packed {
        let choice = self.rng.random_range(0..board.empty_cells().count());
        let rank = 1 + u8::from(self.rng.random::<f32>() < CHANCE_OF_A_FOUR);
        board.empty_cells().nth(choice).map_or(board, |cell| board.with(cell, rank))
    }
}
