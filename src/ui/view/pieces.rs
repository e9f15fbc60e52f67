//! Draws one piece, wherever it stands. In each function, `size` is that of its cell.

use macroquad::math::{FloatExt, Vec2, vec2};

use super::Face;
use crate::grid::{Piece, Value};
use crate::rules::kin::Bond;
use crate::ui::art::{Scenery, Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// The lightest player leaves room in its cell, and the heaviest fills it to the brim.
const PLAYER_SIZE: (f32, f32) = (0.92, 1.04);
/// A hostile stands out beyond its cell.
const HOSTILE_SIZE: f32 = 1.08;

pub fn draw_piece(canvas: &mut Canvas, piece: Piece, face: Face, centre: Vec2, size: Vec2) {
    let (body, label) = Sprite::of_piece(piece);
    let (centre, size, drop) = match piece {
        Piece::Player(value) => {
            let (offset, stretch) = face.posture(canvas);
            let size = size * PLAYER_SIZE.0.lerp(PLAYER_SIZE.1, value.heft());
            let shadow = palette::WALL.with_alpha(0.2 + 0.25 * value.heft());
            canvas.sprite(
                Sprite::Disc,
                centre + vec2(0.0, 0.48) * size,
                vec2(1.05, 0.3) * size,
                shadow,
            );
            (centre + offset * size, size * stretch, 0.17)
        }
        Piece::Hostile(..) => (centre, size * HOSTILE_SIZE, 0.07),
        Piece::Tile(_) | Piece::Chest(_) => (centre, size, 0.0),
    };
    if let Piece::Player(value) = piece {
        face.draw_limbs(canvas, centre, size, value.heft());
    }
    canvas.sprite(body, centre, size, palette::WHITE);
    if let Piece::Player(value) = piece {
        face.draw(canvas, centre, size);
        Face::draw_lids(canvas, centre, size, value.heft());
    }
    if let Some(label) = label {
        canvas.sprite(label, centre + vec2(0.0, drop) * size, size, palette::WHITE);
    }
}

/// The tile keeps its colour and its number, under a dark mask with the player's eyes. An opposite
/// wears the mask upside down at its foot, so that the two differ in gray too.
pub fn draw_kin(
    canvas: &mut Canvas,
    tile: Piece,
    face: Face,
    (bond, openness): (Bond, f32),
    centre: Vec2,
    size: Vec2,
) {
    let (face, turn) = (face.fearless(), if bond == Bond::Kin { 1.0 } else { -1.0 });
    let (offset, stretch) = face.posture(canvas);
    let (centre, size) = (centre + turn * offset * size, size * stretch);
    let down = Vec2::Y * turn * size;
    draw_piece(canvas, tile, face, centre + 0.07 * openness * down, size * (1.0 - 0.1 * openness));
    let (eyes, head) = (centre - 0.31 * down, size * 0.92 * openness);
    let mask = |canvas: &mut Canvas, extent: Vec2, color| {
        canvas.rounded(centred(eyes, extent * head), 0.2 * head.x, color)
    };
    mask(canvas, vec2(0.86, 0.44), palette::WHITE);
    mask(canvas, vec2(0.8, 0.38), palette::PLAYER);
    face.draw(canvas, eyes + 0.19 * turn * Vec2::Y * head, turn * head);
}

/// It looks this way, and nods now and then.
pub fn draw_inhabitant(canvas: &mut Canvas, scenery: Scenery, aim: Vec2, centre: Vec2, side: f32) {
    let centre = centre + Vec2::Y * 0.02 * side * (2.2 * canvas.clock).sin();
    canvas.sprite(Sprite::Inhabitant(scenery), centre, Vec2::splat(side), palette::WHITE);
    for x in [-0.14, 0.14] {
        let eye = centre + (vec2(x, 0.07) + aim * vec2(0.04, 0.025)) * side;
        canvas.sprite(Sprite::Disc, eye, vec2(0.1, 0.14) * side, palette::PLAYER);
    }
}

pub fn draw_rock(canvas: &mut Canvas, value: Value, is_lit: bool, centre: Vec2, size: Vec2) {
    canvas.sprite(Sprite::Rock { is_lit }, centre, size, palette::WHITE);
    if is_lit {
        let glow = 0.4 + 0.15 * (2.5 * canvas.clock).sin();
        canvas.sprite(Sprite::Haze, centre, size * 1.7, palette::GOLD.with_alpha(glow));
    }
    canvas.sprite(Sprite::Label(value), centre, size, palette::WHITE);
}
