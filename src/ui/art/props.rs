//! The things that are scattered over each land. None is square, so none looks like a piece.

use macroquad::color::Color;

use super::Scenery;
use super::palette::{WHITE, rgb};
use super::pen::{Pen, Point, mirrored, ring};

/// Something small and flat, which can be walked over.
pub fn on_ground(pen: &mut Pen, scenery: Scenery) {
    match scenery {
        // A daisy.
        Scenery::Meadow => {
            pen.discs(&ring(5, 0.24), 0.17, WHITE);
            pen.discs(&[(0.0, 0.0)], 0.13, rgb(0xf5c033));
        }
        // A lotus on its leaf.
        Scenery::Terraces => {
            pen.oval((0.0, 0.12), (0.46, 0.3), rgb(0x3f8a5a));
            for x in [-0.2, 0.2, 0.0] {
                let petal = [(0.0, 0.16), (x - 0.1, -0.06), (1.5 * x, -0.3), (x + 0.1, -0.06)];
                pen.polygon(&petal, rgb(0xf7b8cf));
            }
        }
        // Marsh marigolds.
        Scenery::Mere => {
            pen.oval((0.0, 0.14), (0.42, 0.24), rgb(0x3f7a55));
            pen.discs(&[(-0.2, 0.0), (0.18, -0.08), (0.02, 0.2)], 0.13, rgb(0xf7d548));
        }
        // A starfish.
        Scenery::SaltFlats => {
            ring(5, 0.36)
                .into_iter()
                .for_each(|tip| pen.line(&[(0.0, 0.0), tip], 0.17, rgb(0xe2795b)));
            pen.discs(&ring(5, 0.2), 0.035, rgb(0xffd9b8));
        }
        // Rubble.
        Scenery::Quarry => {
            for (x, y, size) in [(-0.16, 0.0, 0.26), (0.24, 0.2, 0.18), (-0.06, 0.32, 0.12)] {
                pen.oval((x, y + 0.04), (size, size * 0.75), rgb(0x6c6862));
                pen.oval((x, y - 0.02), (size * 0.92, size * 0.62), rgb(0xc4bfb4));
            }
        }
        // A spill of hot metal.
        Scenery::Foundry => {
            pen.oval((-0.04, 0.0), (0.4, 0.27), rgb(0xc2401a));
            pen.oval((-0.06, 0.0), (0.26, 0.15), rgb(0xffa03a));
            pen.discs(&[(0.36, 0.3)], 0.08, rgb(0xf2762b));
        }
        Scenery::Warrens => {
            mushroom(pen, (-0.14, 0.3), 0.3, rgb(0x6fe0c0));
            mushroom(pen, (0.26, 0.4), 0.18, rgb(0x6fe0c0));
        }
        // A star of frost.
        Scenery::Ice => {
            for (x, y) in ring(6, 0.42) {
                pen.line(&[(0.0, 0.0), (x, y)], 0.06, WHITE);
                let (fork, across) = ((0.6 * x, 0.6 * y), (0.25 * y, -0.25 * x));
                let twig = |side: f32| (0.85 * x + side * across.0, 0.85 * y + side * across.1);
                pen.line(&[twig(-1.0), fork, twig(1.0)], 0.05, WHITE);
            }
        }
        // A drift of snow.
        Scenery::Mountain => {
            pen.oval((0.0, 0.14), (0.48, 0.2), rgb(0xe6e4fa));
            pen.oval((-0.1, 0.0), (0.26, 0.18), rgb(0xe6e4fa));
        }
        // Heather.
        Scenery::Heath => {
            for x in [-0.24, 0.0, 0.24] {
                pen.line(&[(0.3 * x, 0.4), (x, -0.1)], 0.05, rgb(0x6f7a4a));
                pen.oval((x, -0.18 + x * x * 2.0), (0.09, 0.2), rgb(0xa674a8));
            }
        }
    }
}

/// Something tall, which stands on a wall.
pub fn on_wall(pen: &mut Pen, scenery: Scenery) {
    match scenery {
        // An apple tree.
        Scenery::Meadow => {
            pen.line(&[(0.0, 0.44), (0.0, 0.1)], 0.1, rgb(0x5a3c22));
            pen.discs(&[(-0.2, 0.04), (0.2, 0.04), (0.0, -0.18)], 0.26, rgb(0x3f8a3c));
            pen.discs(&[(-0.2, -0.02), (-0.02, -0.22)], 0.18, rgb(0x6cb552));
            pen.discs(&[(-0.2, 0.1), (0.1, -0.2), (0.24, 0.06)], 0.045, rgb(0xe8523c));
        }
        // A shrine with two roofs.
        Scenery::Terraces => {
            pen.rect((-0.2, -0.2), (0.2, 0.45), 0.02, rgb(0xecd3a8));
            pen.rect((-0.07, 0.24), (0.07, 0.45), 0.05, rgb(0x4f221d));
            for (y, reach) in [(0.14, 0.42), (-0.18, 0.32)] {
                let eaves =
                    [(-reach, y - 0.06), (-reach + 0.1, y), (reach - 0.1, y), (reach, y - 0.06)];
                let ridge = [(0.1, y - 0.14), (0.0, y - 0.24), (-0.1, y - 0.14)];
                pen.polygon(&[&eaves[..], &ridge].concat(), rgb(0x2f6660));
            }
        }
        // Bulrushes.
        Scenery::Mere => {
            for (x, top) in [(-0.22, -0.18), (0.0, -0.38), (0.22, -0.1)] {
                pen.line(&[(0.4 * x, 0.44), (x, top)], 0.05, rgb(0x9cc46f));
                pen.line(&[(x, top), (0.85 * x, top + 0.2)], 0.12, rgb(0x6b4226));
            }
        }
        // Heaps of salt, and a rake.
        Scenery::SaltFlats => {
            pen.line(&[(0.1, 0.1), (0.36, -0.4)], 0.04, rgb(0x7a4a2c));
            for (x, size) in [(-0.1, 0.36), (0.24, 0.22)] {
                let top = (x, 0.36 - 1.7 * size);
                pen.polygon(&[(x - size, 0.36), top, (x + size, 0.36)], WHITE);
                pen.polygon(&[(x + 0.3 * size, 0.36), top, (x + size, 0.36)], rgb(0xe6d3dc));
            }
        }
        // A cart of stone, on its rail.
        Scenery::Quarry => {
            pen.discs(&[(-0.18, -0.08), (0.2, -0.06)], 0.15, rgb(0x9b948d));
            pen.discs(&[(0.0, -0.16)], 0.17, rgb(0xc4bfb4));
            pen.polygon(&mirrored(&[(-0.28, 0.28), (-0.38, -0.04)]), rgb(0xb5702e));
            pen.line(&[(-0.4, -0.04), (0.4, -0.04)], 0.07, rgb(0xd8a650));
            pen.line(&[(-0.46, 0.44), (0.46, 0.44)], 0.04, rgb(0xc4bfb4));
            pen.discs(&[(-0.18, 0.32), (0.18, 0.32)], 0.1, rgb(0x2a1c0c));
        }
        // A furnace.
        Scenery::Foundry => {
            let stack = [(-0.36, 0.44), (-0.3, -0.02), (-0.12, -0.16), (-0.1, -0.44)];
            pen.polygon(&mirrored(&stack), rgb(0x574046));
            pen.rect((-0.2, 0.06), (0.2, 0.42), 0.17, rgb(0xe04a18));
            let flame = [(-0.1, 0.38), (-0.08, 0.26), (0.0, 0.14), (0.09, 0.28), (0.1, 0.38)];
            pen.polygon(&flame, rgb(0xffd45a));
        }
        Scenery::Warrens => {
            mushroom(pen, (-0.08, 0.44), 0.38, rgb(0x3fae9c));
            mushroom(pen, (0.3, 0.46), 0.17, rgb(0xb6d957));
        }
        // Crystals.
        Scenery::Ice => {
            for (x, top) in [(-0.26, -0.06), (0.26, 0.04), (0.0, -0.44)] {
                let (foot, tip) = ((0.6 * x, 0.44), (1.3 * x, top));
                pen.polygon(&[foot, (x - 0.13, top + 0.24), tip], rgb(0xe6f8ff));
                pen.polygon(&[foot, tip, (x + 0.15, top + 0.24)], rgb(0x7cc4f0));
            }
        }
        // A peak.
        Scenery::Mountain => {
            pen.polygon(&[(-0.46, 0.44), (-0.02, -0.42), (0.46, 0.44)], rgb(0x6a5f9e));
            pen.polygon(&[(0.1, 0.44), (-0.02, -0.42), (0.46, 0.44)], rgb(0x4c4380));
            let top = [(-0.2, -0.06), (-0.02, -0.42), (0.18, -0.06)];
            let snow_line = [(0.08, -0.12), (0.0, 0.0), (-0.09, -0.12)];
            pen.polygon(&[top, snow_line].concat(), rgb(0xffeef4));
        }
        // A pine.
        Scenery::Heath => {
            pen.line(&[(0.0, 0.44), (0.0, 0.2)], 0.08, rgb(0x5a4634));
            let lower = [(-0.32, 0.28), (-0.12, 0.02), (-0.24, 0.02)];
            let upper = [(-0.08, -0.2), (-0.15, -0.2), (0.0, -0.44)];
            pen.polygon(&mirrored(&[lower, upper].concat()), rgb(0x55724f));
        }
    }
}

/// It floats on the Mere.
pub fn lily_pads(pen: &mut Pen) {
    for ((x, y), size) in [((-0.14, -0.1), 0.3), ((0.26, 0.26), 0.19)] {
        let rim =
            ring(14, size).into_iter().skip(1).map(|(across, down)| (x + across, y + 0.8 * down));
        pen.polygon(&Vec::from_iter(rim.chain([(x, y)])), rgb(0x5cab6a));
    }
    let petals = ring(6, 0.085).into_iter().map(|(x, y)| (x - 0.16, y - 0.05));
    pen.discs(&Vec::from_iter(petals), 0.065, rgb(0xfbd0e2));
    pen.discs(&[(-0.16, -0.05)], 0.045, rgb(0xf7d548));
}

fn mushroom(pen: &mut Pen, (x, y): Point, size: f32, cap: Color) {
    pen.line(&[(x, y - 0.2 * size), (x, y - 1.2 * size)], 0.4 * size, rgb(0xd9d2b0));
    pen.oval((x, y - 1.4 * size), (size, 0.6 * size), cap);
    let spots = [(x - 0.45 * size, y - 1.4 * size), (x + 0.3 * size, y - 1.6 * size)];
    pen.discs(&spots, 0.14 * size, WHITE.with_alpha(0.8));
}
