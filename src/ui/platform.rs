//! The two facts about the system that screens need.

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A seed that is short enough to read out to a friend.
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // In a browser, the standard library's keys are the same at every start.
    RandomState::new().hash_one(macroquad::miniquad::date::now().to_bits()) % 1_000_000
}
