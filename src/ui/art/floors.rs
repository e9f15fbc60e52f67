//! What the floors with rules of their own look like, which is the same in every land.

use macroquad::color::Color;

use super::Look;
use super::palette::{self as ink, blend};
use super::pen::{Pen, mirrored};
use super::pieces::{CORNER, HALF};
use crate::grid::Floor;

/// Membranes run past their cell, so that neighbours join with no seam.
const BLEED: f32 = 0.54;

/// Ground and walls are drawn like this only where there is no land, as on the editor's buttons.
pub fn floor(pen: &mut Pen, look: Look, kind: Floor) {
    match kind {
        Floor::GrayMembrane => bars(pen),
        Floor::BlueMembrane => net(pen),
        Floor::RedMembrane => melt(pen),
        Floor::Door | Floor::ExitDoor => {
            bars(pen);
            let color = if kind == Floor::Door { ink::LIGHT_TEXT } else { ink::PORTAL };
            pen.frame(0.43, 0.1, 0.13, color);
        }
        Floor::Mortar => mortar(pen),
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
    portal(pen, blend(ink::PORTAL, ink::WHITE, 0.25));
}

pub fn solved_portal(pen: &mut Pen) {
    portal(pen, blend(ink::PORTAL, Look::default().empty(), 0.4));
    pen.line(&[(-0.14, 0.01), (-0.04, 0.12), (0.15, -0.12)], 0.09, ink::PORTAL_INK);
}

/// A brazier on a paved cell. While it is dark, it holds only logs.
pub fn beacon(pen: &mut Pen, is_lit: bool) {
    pen.square(0.51, 0.1, ink::SAVEPOINT_INK);
    pen.square(0.475, 0.07, ink::PARCHMENT);
    for lean in [-0.2, 0.2] {
        pen.line(&[(lean, 0.08), (-0.6 * lean, -0.2)], 0.1, ink::CHEST);
    }
    if is_lit {
        for (size, color) in [(1.0, ink::RED_MEMBRANE), (0.62, ink::GOLD)] {
            let flame = [
                (-0.22, 0.0),
                (-0.26, -0.18),
                (-0.1, -0.34),
                (-0.04, -0.26),
                (0.06, -0.52),
                (0.26, -0.2),
                (0.22, 0.0),
            ];
            pen.polygon(&flame.map(|(x, y)| (size * x, 0.06 + size * y)), color);
        }
    }
    pen.polygon(
        &mirrored(&[(-0.2, 0.38), (-0.06, 0.3), (-0.06, 0.24), (-0.26, 0.18), (-0.35, 0.03)]),
        ink::DARK_TEXT,
    );
}

fn portal(pen: &mut Pen, color: Color) {
    pen.square(0.5, 0.22, ink::PORTAL_INK);
    pen.square(0.47, 0.19, color);
    pen.frame(0.345, 0.17, 0.055, ink::PORTAL_INK);
}

/// It is still wet, and shows the sweeps of a trowel.
fn mortar(pen: &mut Pen) {
    pen.square(0.51, 0.04, ink::ROCK);
    pen.square(0.48, 0.03, ink::MORTAR);
    let groove = blend(ink::MORTAR, ink::ROCK, 0.45);
    for radius in [0.14, 0.27, 0.4] {
        pen.arc((-0.34, 0.34), radius * 1.5, 0.76..0.99, 0.035, groove);
    }
    pen.discs(&[(0.3, -0.32), (0.36, -0.18), (0.18, -0.37)], 0.028, groove);
}

/// The gray membrane.
fn bars(pen: &mut Pen) {
    pen.square(BLEED, 0.0, blend(ink::GRAY_MEMBRANE, ink::WHITE, 0.45));
    for x in [-0.375, -0.125, 0.125, 0.375] {
        pen.rect((x - 0.05, -BLEED), (x + 0.05, BLEED), 0.0, ink::GRAY_MEMBRANE);
    }
}

/// The blue membrane. It is dark, so that a blue hostile shows on it.
fn net(pen: &mut Pen) {
    pen.square(BLEED, 0.0, blend(ink::BLUE_MEMBRANE, ink::WALL, 0.55));
    for (x, lean) in [-1.0, -0.5, 0.0, 0.5, 1.0].into_iter().flat_map(|x| [(x, -1.0), (x, 1.0)]) {
        let color = blend(ink::BLUE_MEMBRANE, ink::WHITE, 0.38);
        pen.line(&[(x - lean, -1.0), (x + lean, 1.0)], 0.04, color);
    }
}

/// The red membrane. It is dark, so that a red tile shows on it.
fn melt(pen: &mut Pen) {
    pen.square(BLEED, 0.0, blend(ink::RED_MEMBRANE, ink::WALL, 0.38));
    for (x, y) in [(-1.0, -0.33), (-0.75, 0.0), (-0.9, 0.33)] {
        pen.wave((x, y), 2.0, 0.12, ink::RED_MEMBRANE);
        pen.wave((x, y), 2.0, 0.035, ink::EMBER);
    }
}
