//! The textures of each land's ground and walls. They are white, to be tinted.

use super::Scenery;
use super::palette::WHITE;
use super::pen::{Pen, Point};

pub fn ground(pen: &mut Pen, scenery: Scenery) {
    match scenery {
        Scenery::Meadow => {
            tuft(pen, (-0.2, -0.08));
            tuft(pen, (0.22, 0.3));
        }
        // Rows of seedlings.
        Scenery::Terraces => {
            for (x, y) in [-0.33, 0.0, 0.33].into_iter().flat_map(|x| [(x, -0.18), (x, 0.32)]) {
                pen.line(&[(x - 0.05, y - 0.11), (x, y), (x + 0.05, y - 0.13)], 0.03, WHITE);
            }
        }
        // Puddles.
        Scenery::Mere => {
            pen.oval((-0.18, -0.14), (0.16, 0.07), WHITE);
            pen.oval((0.2, 0.24), (0.11, 0.05), WHITE);
        }
        // The cracks of a crust of salt, which join those of the next cell.
        Scenery::SaltFlats => {
            pen.line(&[(-0.5, 0.0), (-0.16, -0.14), (0.16, 0.14), (0.5, 0.0)], 0.025, WHITE);
            pen.line(&[(-0.16, -0.14), (0.0, -0.5)], 0.025, WHITE);
            pen.line(&[(0.16, 0.14), (0.0, 0.5)], 0.025, WHITE);
        }
        // A block that is marked out for cutting, with its row of wedge holes.
        Scenery::Quarry => {
            pen.line(&[(-0.47, -0.4), (-0.47, 0.47), (0.42, 0.47)], 0.05, WHITE);
            pen.line(&[(0.44, -0.3), (0.2, -0.2), (0.14, -0.02), (-0.04, 0.06)], 0.025, WHITE);
            pen.discs(&[(-0.28, 0.32), (-0.1, 0.32), (0.08, 0.32)], 0.028, WHITE);
        }
        // A riveted plate.
        Scenery::Foundry => {
            pen.frame(0.5, 0.02, 0.05, WHITE);
            pen.discs(&[(-0.36, -0.36), (0.36, -0.36), (-0.36, 0.36), (0.36, 0.36)], 0.036, WHITE);
        }
        // Paw prints.
        Scenery::Warrens => {
            for (x, y) in [(-0.17, -0.14), (0.16, 0.24)] {
                pen.oval((x, y), (0.06, 0.05), WHITE);
                let toes = [(x - 0.08, y - 0.08), (x, y - 0.11), (x + 0.08, y - 0.08)];
                pen.discs(&toes, 0.026, WHITE);
            }
        }
        // Glints.
        Scenery::Ice => {
            pen.line(&[(-0.34, 0.06), (0.06, -0.34)], 0.05, WHITE);
            pen.line(&[(-0.2, 0.14), (0.02, -0.08)], 0.025, WHITE);
            pen.line(&[(0.18, 0.34), (0.34, 0.18)], 0.03, WHITE);
        }
        // Scree.
        Scenery::Mountain => {
            pen.line(&[(-0.34, -0.06), (-0.2, -0.22), (-0.06, -0.06)], 0.03, WHITE);
            pen.line(&[(0.08, 0.32), (0.19, 0.2), (0.3, 0.32)], 0.03, WHITE);
        }
        Scenery::Heath => {
            tuft(pen, (0.16, 0.02));
            pen.discs(&[(-0.28, -0.24), (-0.2, 0.28)], 0.022, WHITE);
        }
    }
}

/// Each joins up with itself to the left and the right.
pub fn wall(pen: &mut Pen, scenery: Scenery) {
    match scenery {
        // Leaves.
        Scenery::Meadow => {
            for (x, y) in [(-0.26, -0.28), (0.2, -0.2), (-0.06, 0.08), (0.3, 0.26), (-0.3, 0.3)] {
                pen.arc((x, y), 0.12, 0.08..0.42, 0.045, WHITE);
            }
        }
        // Bricks.
        Scenery::Terraces => {
            for (y, joints) in [(-0.25, [-0.25, 0.25]), (0.25, [-0.49, 0.0])] {
                pen.line(&[(-0.6, y), (0.6, y)], 0.035, WHITE);
                for x in joints {
                    pen.line(&[(x, y), (x, y + 0.5)], 0.035, WHITE);
                    pen.line(&[(x, y - 1.0), (x, y - 0.5)], 0.035, WHITE);
                }
            }
        }
        // Reeds.
        Scenery::Mere => {
            for (x, y) in [(-0.3, 0.1), (-0.1, 0.36), (0.1, 0.0), (0.32, 0.3)] {
                pen.line(&[(x, y), (x + 0.04, y - 0.34)], 0.04, WHITE);
            }
        }
        // Ripples on the brine.
        Scenery::SaltFlats => {
            pen.wave((-0.44, -0.22), 0.5, 0.035, WHITE.with_alpha(0.6));
            pen.wave((-0.06, 0.24), 0.5, 0.035, WHITE.with_alpha(0.6));
        }
        // Strata.
        Scenery::Quarry => {
            for (y, width) in [(-0.32, 0.03), (-0.06, 0.09), (0.28, 0.04)] {
                let bed =
                    [(-0.6, y), (-0.4, y), (-0.1, y + 0.05), (0.2, y - 0.03), (0.4, y), (0.6, y)];
                pen.line(&bed, width, WHITE.with_alpha(0.7));
            }
        }
        // Cracks with fire in them.
        Scenery::Foundry => {
            let crack =
                [(-0.6, 0.1), (-0.4, 0.1), (-0.2, -0.08), (0.08, 0.02), (0.26, 0.18), (0.5, 0.1)];
            pen.line(&crack, 0.035, WHITE);
            pen.line(&[(-0.2, -0.08), (-0.14, -0.32), (0.06, -0.42)], 0.025, WHITE);
        }
        // Roots.
        Scenery::Warrens => {
            pen.wave((-0.5, -0.1), 1.0, 0.06, WHITE);
            pen.line(&[(-0.12, -0.08), (0.0, 0.16), (-0.08, 0.36)], 0.035, WHITE);
            pen.line(&[(0.0, 0.16), (0.2, 0.26)], 0.025, WHITE);
        }
        // Facets.
        Scenery::Ice => {
            pen.polygon(&[(-0.42, 0.1), (-0.1, -0.42), (0.06, 0.0)], WHITE.with_alpha(0.45));
            pen.polygon(&[(0.06, 0.42), (0.26, -0.04), (0.44, 0.3)], WHITE.with_alpha(0.3));
        }
        // Ridges.
        Scenery::Mountain => {
            let ridge = [(-0.5, 0.2), (-0.22, -0.16), (0.0, 0.1), (0.18, -0.06), (0.5, 0.2)];
            pen.line(&ridge, 0.035, WHITE.with_alpha(0.5));
        }
        // Dry stones.
        Scenery::Heath => {
            pen.rect((-0.42, -0.4), (0.1, -0.06), 0.12, WHITE.with_alpha(0.7));
            pen.rect((-0.12, 0.06), (0.42, 0.4), 0.12, WHITE.with_alpha(0.7));
        }
    }
}

fn tuft(pen: &mut Pen, (x, y): Point) {
    for lean in [-1.0, 0.0, 1.0] {
        let tip = (x + 0.09 * lean, y - 0.15 + 0.04 * lean * lean);
        pen.line(&[(x + 0.04 * lean, y), tip], 0.03, WHITE);
    }
}
