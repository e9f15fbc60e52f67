//! The board on screen: camera, animation, and the things drawn on and around it.

mod animator;
mod camera;
mod chart;
mod face;
mod minimap;
pub mod pins;
pub mod prompt_bar;
mod region;
mod scene;
mod sparks;
pub mod widgets;

use macroquad::math::{Vec2, vec2};

pub use animator::Animator;
pub use camera::{Camera, centre_of};
pub use chart::Chart;
pub use face::Face;
pub use minimap::Minimap;
pub use region::Region;
pub use scene::{Scene, draw_piece, draw_room_bed};
pub use sparks::Sparks;

use crate::grid::{Dir, Pos, zobrist};

/// How the player wants things to move.
#[derive(Clone, Copy)]
pub struct Tempo {
    pub speed: f32,
    pub is_calm: bool,
}

/// The nearest to a way that need not be straight.
pub fn direction_of(way: Vec2) -> Dir {
    let likeness = |dir: &Dir| way.dot(heading(*dir));
    Dir::ALL.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(Dir::Right)
}

/// From 0 to 1: as good as random, and the same for the same numbers.
pub fn scatter(index: u32, throw: u32) -> f32 {
    (zobrist::mix(u64::from(index) << 8 | u64::from(throw)) % 1024) as f32 / 1024.0
}

pub fn heading(dir: Dir) -> Vec2 {
    between(Pos::ORIGIN, dir.offset())
}

/// In cells. Subtracting first keeps it exact a billion cells from the start.
pub fn between(from: Pos, to: Pos) -> Vec2 {
    let Pos { x, y } = to - from;
    vec2(x as f32, y as f32)
}

/// From 0 to 1, fast at first.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}
