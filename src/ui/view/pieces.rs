//! Draws one piece, wherever it stands. In each function, `size` is that of its cell.

use macroquad::math::{Vec2, vec2};

use super::Face;
use crate::grid::{Piece, Value};
use crate::rules::kin::Bond;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// The player and the hostiles stand out beyond their cells.
const PLAYER_SIZE: f32 = 1.08;
const HOSTILE_SIZE: f32 = 1.22;

pub fn draw_piece(canvas: &mut Canvas, piece: Piece, face: Face, centre: Vec2, size: Vec2) {
    let (body, label) = Sprite::of_piece(piece);
    let (centre, size, drop) = match piece {
        Piece::Player(_) => {
            let (offset, stretch) = face.posture(canvas);
            (centre + offset * size, size * stretch * PLAYER_SIZE, 0.19)
        }
        Piece::Hostile(..) => (centre, size * HOSTILE_SIZE, 0.0),
        Piece::Tile(_) | Piece::Chest(_) => (centre, size, 0.0),
    };
    if piece.is_player() {
        face.draw_limbs(canvas, centre, size);
    }
    canvas.sprite(body, centre, size, palette::WHITE);
    if piece.is_player() {
        face.draw(canvas, centre, size);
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

pub fn draw_rock(canvas: &mut Canvas, value: Value, is_lit: bool, centre: Vec2, size: Vec2) {
    canvas.sprite(Sprite::Rock { is_lit }, centre, size, palette::WHITE);
    if is_lit {
        let glow = 0.4 + 0.15 * (2.5 * canvas.clock).sin();
        canvas.sprite(Sprite::Haze, centre, size * 1.7, palette::GOLD.with_alpha(glow));
    }
    canvas.sprite(Sprite::Label(value), centre, size, palette::WHITE);
}
