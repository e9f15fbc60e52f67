//! The board on screen: camera, animation, and the things drawn on and around it.

mod animator;
mod camera;
mod chart;
mod minimap;
pub mod pins;
pub mod prompt_bar;
mod scene;
pub mod widgets;

use macroquad::math::{Vec2, vec2};

pub use animator::Animator;
pub use camera::{Camera, centre_of};
pub use chart::Chart;
pub use minimap::Minimap;
pub use scene::{Scene, draw_room_bed};

use crate::grid::{Dir, Pos};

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
