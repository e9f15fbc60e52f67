//! The game's name, on a row of tiles that each double the last. The O is the player.

use macroquad::prelude::*;

use crate::grid::Value;
use crate::ui::art::{Build, Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::view::Face;

pub fn draw(canvas: &mut Canvas, name: &str, area: Rect) {
    let pitch = area.w / name.len() as f32;
    let plaque = centred(area.center(), area.size() + 0.36 * pitch * vec2(1.0, 1.3));
    canvas.rounded(plaque.offset(Vec2::Y * 6.0), 0.3 * pitch, palette::WALL.with_alpha(0.3));
    canvas.rounded(plaque, 0.3 * pitch, palette::PANEL);
    for (index, letter) in (0_u8..).zip(name.chars()) {
        let (value, along) = (Value::clamped(i32::from(index) + 4), f32::from(index));
        let bob = 0.07 * (1.8 * canvas.clock - 0.7 * along).sin();
        let (at, side) =
            (vec2(area.x + pitch * (along + 0.5), area.center().y + pitch * bob), 0.92 * pitch);
        if letter == 'O' {
            let (face, size) = (Face::default(), Vec2::splat(side));
            face.draw_limbs(canvas, at, size, 0.4);
            canvas.sprite(Sprite::Player(Build::of(Value::TWO)), at, size, palette::WHITE);
            face.draw(canvas, at, size);
            canvas.text(
                "O",
                at + Vec2::Y * 0.17 * side,
                Align::Centre,
                Style::bold(0.5 * side, palette::WHITE),
            );
            continue;
        }
        let (tile, color) = (centred(at, Vec2::splat(side)), palette::tile(value));
        canvas.rounded(
            tile.offset(Vec2::Y * 0.07 * side),
            0.16 * side,
            palette::shade(color, 0.45),
        );
        canvas.rounded(tile, 0.16 * side, color);
        canvas.text(
            &letter.to_string(),
            at,
            Align::Centre,
            Style::bold(0.66 * side, palette::tile_text(value)),
        );
    }
}
