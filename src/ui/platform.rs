//! The facts about the system that screens need.

use chrono::{DateTime, NaiveDateTime};

pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    Linux,
    Windows,
    Mac,
    Browser,
}

pub const SYSTEM: System = match () {
    () if IS_BROWSER => System::Browser,
    () if cfg!(windows) => System::Windows,
    () if cfg!(target_os = "macos") => System::Mac,
    () => System::Linux,
};

/// A seed that is short enough to read out to a friend.
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // In a browser, the standard library's keys are the same at every start.
    RandomState::new().hash_one(macroquad::miniquad::date::now().to_bits()) % 1_000_000
}

/// In UTC, so that it is the same for everyone.
pub fn now() -> NaiveDateTime {
    let seconds = macroquad::miniquad::date::now() as i64;
    DateTime::from_timestamp(seconds, 0).unwrap_or_default().naive_utc()
}
