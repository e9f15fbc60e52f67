//! Conversions between the grid's cells and directions, and vectors on screen.

use macroquad::math::{Vec2, vec2};

use crate::grid::{Dir, Pos};

/// The direction that is closest to this vector.
pub fn direction_of(way: Vec2) -> Dir {
    let likeness = |dir: &Dir| way.dot(heading(*dir));
    Dir::ALL.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(Dir::Right)
}

pub fn heading(dir: Dir) -> Vec2 {
    between(Pos::ORIGIN, dir.offset())
}

/// In cells. Subtracting first keeps it exact a billion cells from the start.
pub fn between(from: Pos, to: Pos) -> Vec2 {
    let Pos { x, y } = to - from;
    vec2(x as f32, y as f32)
}
