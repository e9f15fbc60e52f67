//! The marks that both maps put on places.

use macroquad::prelude::*;

use crate::game::{Adventure, Portal};
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, centred};

/// Their sides on the minimap and on the full map.
pub const SMALL: f32 = 9.0;
pub const LARGE: f32 = 16.0;

/// A solved portal is dark, with a spot of gold if it was solved within par.
pub fn portal(canvas: &mut Canvas, at: Vec2, side: f32, adventure: &Adventure, portal: Portal) {
    let record = adventure.record_of(portal);
    let color = if record.won { palette::PORTAL_INK } else { palette::PORTAL };
    pin(canvas, at, side, palette::PORTAL_INK, color);
    if record.won_within_par {
        canvas.rounded(centred(at, Vec2::splat(side * 0.4)), side, palette::GOLD);
    }
}

/// The door of an unsolved place.
pub fn place(canvas: &mut Canvas, at: Vec2, side: f32) {
    pin(canvas, at, side, palette::WHITE, palette::ALERT);
}

pub fn savepoint(canvas: &mut Canvas, at: Vec2, side: f32) {
    pin(canvas, at, side * 0.8, palette::SAVEPOINT_INK, palette::SAVEPOINT);
}

pub fn player(canvas: &mut Canvas, at: Vec2, side: f32) {
    pin(canvas, at, side, palette::WHITE, palette::PLAYER);
}

fn pin(canvas: &mut Canvas, at: Vec2, side: f32, rim: Color, color: Color) {
    canvas.rounded(centred(at, Vec2::splat(side)), side / 3.0, rim);
    canvas.rounded(centred(at, Vec2::splat(side * 0.67)), side / 6.0, color);
}
