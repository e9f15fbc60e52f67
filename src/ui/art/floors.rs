//! What the floors with rules of their own look like, which is the same in every land.

use macroquad::color::Color;

use super::Look;
use super::palette::{self as ink, blend};
use super::pen::Pen;
use super::pieces::{CORNER, HALF};
use crate::grid::Floor;

/// Membranes run past their cell, so that neighbours join with no seam.
const BLEED: f32 = 0.54;

/// Ground and walls are drawn like this only where there is no land, as on the editor's buttons.
pub fn floor(pen: &mut Pen, look: Look, kind: Floor) {
    match kind {
        Floor::GrayMembrane => membrane(pen, ink::GRAY_MEMBRANE, true, false),
        Floor::BlueMembrane => membrane(pen, ink::BLUE_MEMBRANE, true, true),
        Floor::RedMembrane => membrane(pen, ink::RED_MEMBRANE, false, true),
        Floor::Door | Floor::ExitDoor => {
            membrane(pen, ink::GRAY_MEMBRANE, true, false);
            let color = if kind == Floor::Door { ink::LIGHT_TEXT } else { ink::PORTAL };
            pen.frame(0.43, 0.1, 0.13, color);
        }
        Floor::Ground => pen.square(HALF, CORNER, look.empty()),
        Floor::Wall => pen.square(0.51, 0.18, ink::WALL),
        Floor::Portal => {
            portal(pen, ink::PORTAL);
            pen.square(0.14, 0.08, ink::PORTAL_INK);
        }
        Floor::Savepoint => {
            pen.square(0.5, 0.1, ink::SAVEPOINT_INK);
            pen.square(0.465, 0.07, ink::SAVEPOINT);
            pen.line(&[(-0.17, -0.27), (-0.17, 0.3)], 0.06, ink::SAVEPOINT_INK);
            pen.polygon(&[(-0.17, -0.27), (0.25, -0.11), (-0.17, 0.05)], ink::SAVEPOINT_INK);
        }
    }
}

/// It has room for a number.
pub fn shut_portal(pen: &mut Pen) {
    portal(pen, blend(ink::PORTAL, ink::WHITE, 0.4));
}

pub fn solved_portal(pen: &mut Pen) {
    portal(pen, blend(ink::PORTAL, Look::default().empty(), 0.4));
    pen.line(&[(-0.14, 0.01), (-0.04, 0.12), (0.15, -0.12)], 0.09, ink::PORTAL_INK);
}

fn portal(pen: &mut Pen, color: Color) {
    pen.square(0.5, 0.22, ink::PORTAL_INK);
    pen.square(0.465, 0.19, color);
    pen.frame(0.345, 0.17, 0.055, ink::PORTAL_INK);
}

fn membrane(pen: &mut Pen, color: Color, is_upright: bool, is_level: bool) {
    let is_mesh = is_upright && is_level;
    let (width, paleness) = if is_mesh { (0.018, 0.5) } else { (0.06, 0.3) };
    pen.square(BLEED, 0.0, blend(color, ink::WHITE, paleness));
    for at in [-0.375, -0.125, 0.125, 0.375] {
        if is_upright {
            pen.rect((at - width, -BLEED), (at + width, BLEED), 0.0, color);
        }
        if is_level {
            pen.rect((-BLEED, at - width), (BLEED, at + width), 0.0, color);
        }
    }
}
