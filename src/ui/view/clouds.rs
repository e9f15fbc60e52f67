//! The cloud that lies on a map over all that has not been explored.

use macroquad::prelude::*;

use super::{Camera, Lands};
use crate::game::Explored;
use crate::grid::{Area, Pos};
use crate::ui::art::{Look, Sprite, palette};
use crate::ui::gfx::Canvas;

const SIDE: f32 = Explored::SIDE as f32;

pub fn color(look: Look) -> Color {
    look.dimmed(palette::CLOUD)
}

/// The plain cloud is the map's background. This draws its billows: all along the edge of what is
/// explored, and here and there beyond.
pub fn draw(canvas: &mut Canvas, camera: &Camera, explored: &Explored) {
    let mut billows = Vec::new();
    let squares = camera.visible(canvas.viewport).blocks(Explored::SIDE).grown(1);
    for square in squares.cells().filter(|&it| !explored.holds_square(it)) {
        let roll = |throw| Lands::PLAIN.roll(square, throw);
        let is_at_edge = Area::around(square, 1).cells().any(|it| explored.holds_square(it));
        let count = if is_at_edge { 4 } else { 3 * u64::from(roll(0) < 0.3) };
        let corner = Area::of_block(square, Explored::SIDE).top_left - Pos::new(1, 1);
        billows.extend((0..count).map(|nth| {
            let quarter = vec2((nth % 2) as f32, (nth / 2) as f32);
            let within = 0.22 + 0.5 * quarter + 0.12 * vec2(roll(nth + 1), roll(nth + 5));
            let side = (0.72 + 0.3 * roll(nth + 9)) * SIDE * camera.cell;
            (camera.project(corner) + within * SIDE * camera.cell, vec2(side, 0.9 * side))
        }));
    }
    let (white, drop) = (canvas.look.dimmed(Color::from_hex(0xf7f9fc)), Vec2::Y * camera.cell);
    let underside = palette::blend(color(canvas.look), canvas.look.deep_water(), 0.18);
    for (offset, tint) in [(1.3 * drop, underside), (Vec2::ZERO, white)] {
        billows.iter().for_each(|&(at, size)| canvas.sprite(Sprite::Disc, at + offset, size, tint));
    }
}
