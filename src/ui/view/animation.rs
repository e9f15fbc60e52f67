//! What all animations share: the player's settings, easing, and repeatable randomness.

use crate::grid::zobrist;

#[derive(Clone, Copy)]
pub struct AnimationSettings {
    pub speed: f32,
    pub is_motion_reduced: bool,
}

/// From 0 to 1: as good as random, and the same for the same numbers.
pub fn scatter(index: u32, throw: u32) -> f32 {
    (zobrist::mix(u64::from(index) << 8 | u64::from(throw)) % 1024) as f32 / 1024.0
}

/// From 0 to 1, fast at first.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}
