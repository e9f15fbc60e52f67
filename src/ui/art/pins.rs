//! The marks that the maps put on cells. Each has a shape of its own, and both a dark and a pale edge, so
//! that one of them shows on any ground.

use macroquad::color::Color;

use super::palette::{self as ink, WHITE};
use super::pen::{Pen, Point, mirrored, ring};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Pin {
    Player,
    Room,
    Solved,
    SolvedWithinPar,
    Savepoint,
    Crown,
    /// These two are still to be solved.
    Pass,
    VaultOrLair,
    /// It is still dark.
    Beacon,
}

pub fn draw(pen: &mut Pen, pin: Pin) {
    let square = [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3)];
    match pin {
        Pin::Player => {
            edged(pen, &square, ink::PLAYER);
            pen.discs(&[(-0.15, -0.06), (0.15, -0.06)], 0.13, WHITE);
            pen.discs(&[(-0.15, -0.04), (0.15, -0.04)], 0.065, ink::PLAYER);
        }
        Pin::Room => {
            edged(pen, &square, ink::PORTAL);
            pen.square(0.11, 0.04, ink::PORTAL_INK);
        }
        Pin::Solved => {
            let tick = [
                (-0.34, 0.02),
                (-0.22, -0.1),
                (-0.1, 0.04),
                (0.22, -0.3),
                (0.34, -0.18),
                (-0.1, 0.28),
            ];
            edged(pen, &tick, ink::PORTAL);
        }
        Pin::SolvedWithinPar => {
            let reach = |(nth, (x, y)): (usize, Point)| {
                if nth % 2 == 0 { (x, y) } else { (x / 2.1, y / 2.1) }
            };
            edged(
                pen,
                &Vec::from_iter(ring(10, 0.38).into_iter().enumerate().map(reach)),
                ink::GOLD,
            );
        }
        Pin::Savepoint => {
            let flag = [(-0.22, -0.34), (0.34, -0.13), (-0.19, 0.08), (-0.19, 0.36), (-0.22, 0.36)];
            edged(pen, &flag, ink::SAVEPOINT);
        }
        Pin::Crown => edged(
            pen,
            &mirrored(&[(-0.3, 0.26), (-0.38, -0.22), (-0.16, -0.02), (0.0, -0.3)]),
            ink::EMBER,
        ),
        Pin::Pass => {
            edged(pen, &ring(4, 0.4), ink::RED_MEMBRANE);
            pen.line(&[(-0.16, 0.0), (0.16, 0.0)], 0.1, WHITE);
        }
        Pin::VaultOrLair => {
            edged(pen, &ring(16, 0.34), ink::NEGATIVE_HOSTILE);
            pen.discs(&[(0.0, -0.08)], 0.11, WHITE);
            pen.polygon(&[(0.0, -0.08), (0.08, 0.19), (-0.08, 0.19)], WHITE);
        }
        Pin::Beacon => {
            let flame = [(-0.1, 0.36), (-0.24, 0.24), (-0.24, 0.02), (0.0, -0.4)];
            edged(pen, &mirrored(&flame), WHITE);
            pen.oval((0.0, 0.16), (0.09, 0.14), ink::PLAYER);
        }
    }
}

fn edged(pen: &mut Pen, outline: &[Point], color: Color) {
    pen.outline(outline, 0.3, WHITE);
    pen.outline(outline, 0.18, ink::WALL);
    pen.polygon(outline, color);
}
