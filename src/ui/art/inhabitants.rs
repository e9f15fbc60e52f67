//! The lands' people, each dressed for where it lives. They are round and have no number, so that nobody
//! takes one for a tile. Their eyes move, and so are no part of the sprite.

use super::Scenery;
use super::palette::{DARK_TEXT, WHITE, rgb, shade};
use super::pen::{Pen, mirrored};

pub fn draw(pen: &mut Pen, scenery: Scenery) {
    let skin = rgb(match scenery {
        Scenery::Meadow | Scenery::SaltFlats | Scenery::Heath => 0xf6cfa4,
        Scenery::Terraces | Scenery::Quarry | Scenery::Mountain => 0xd9a273,
        Scenery::Mere => 0xa9d98a,
        Scenery::Foundry => 0xb9805a,
        Scenery::Warrens => 0xb7a9a0,
        Scenery::Ice => 0xf3dcc8,
    });
    behind_the_head(pen, scenery);
    pen.oval((0.0, 0.12), (0.4, 0.37), shade(skin, 0.75));
    pen.oval((0.0, 0.11), (0.365, 0.335), skin);
    pen.discs(&[(-0.25, 0.22), (0.25, 0.22)], 0.06, rgb(0xee7f6d).with_alpha(0.6));
    pen.arc((0.0, 0.19), 0.12, 0.09..0.41, 0.04, DARK_TEXT);
    hat(pen, scenery);
}

fn behind_the_head(pen: &mut Pen, scenery: Scenery) {
    match scenery {
        // A hood, lined with fur.
        Scenery::Ice => {
            pen.discs(&[(0.0, 0.02)], 0.53, rgb(0xc4452f));
            pen.oval((0.0, 0.08), (0.48, 0.45), WHITE);
        }
        // A traveller's hood.
        Scenery::Heath => {
            let hood = [(-0.36, 0.46), (-0.48, 0.1), (-0.34, -0.28), (0.0, -0.54)];
            pen.polygon(&mirrored(&hood), rgb(0x7a4f86));
        }
        _ => {}
    }
}

fn hat(pen: &mut Pen, scenery: Scenery) {
    match scenery {
        // Of straw, with a ribbon.
        Scenery::Meadow => {
            pen.oval((0.0, -0.15), (0.52, 0.12), rgb(0x8a6420));
            pen.oval((0.0, -0.17), (0.5, 0.1), rgb(0xf2cf62));
            pen.rect((-0.25, -0.48), (0.25, -0.16), 0.13, rgb(0xf2cf62));
            pen.line(&[(-0.22, -0.24), (0.22, -0.24)], 0.08, rgb(0xd8382a));
        }
        // A cone.
        Scenery::Terraces => {
            let cone = [(-0.52, -0.1), (0.0, -0.5), (0.52, -0.1)];
            pen.outline(&cone, 0.08, rgb(0x6b4a1c));
            pen.polygon(&cone, rgb(0xead9a0));
            pen.polygon(&[(0.16, -0.1), (0.0, -0.5), (0.5, -0.1)], rgb(0xcdb470));
        }
        // A lily pad, in flower.
        Scenery::Mere => {
            pen.oval((0.0, -0.19), (0.48, 0.15), rgb(0x1f5a3e));
            pen.oval((0.0, -0.22), (0.45, 0.12), rgb(0x3f9a5e));
            for x in [-0.14, 0.14, 0.0] {
                pen.oval((0.08 + x, -0.37 + x * x * 3.0), (0.08, 0.14), rgb(0xfbd0e2));
            }
        }
        // A sailor's cap.
        Scenery::SaltFlats => {
            pen.oval((0.0, -0.3), (0.42, 0.18), rgb(0x1d3f6e));
            pen.oval((0.0, -0.31), (0.39, 0.15), WHITE);
            pen.line(&[(-0.29, -0.15), (0.29, -0.15)], 0.11, rgb(0x1d3f6e));
            pen.discs(&[(0.0, -0.48)], 0.08, rgb(0xd8382a));
        }
        // A hard hat, with a lamp.
        Scenery::Quarry => {
            pen.rect((-0.33, -0.48), (0.33, -0.1), 0.19, rgb(0xf7c51e));
            pen.line(&[(-0.42, -0.12), (0.42, -0.12)], 0.09, rgb(0xc98f0e));
            pen.discs(&[(0.0, -0.31)], 0.11, DARK_TEXT);
            pen.discs(&[(0.0, -0.31)], 0.075, WHITE);
        }
        // A leather cap, with goggles pushed up on it.
        Scenery::Foundry => {
            pen.rect((-0.37, -0.42), (0.37, -0.09), 0.16, rgb(0x35262a));
            pen.discs(&[(-0.16, -0.27), (0.16, -0.27)], 0.15, rgb(0xd9b25c));
            pen.discs(&[(-0.16, -0.27), (0.16, -0.27)], 0.1, rgb(0x7fe0d8));
        }
        // A bobble hat.
        Scenery::Mountain => {
            pen.rect((-0.31, -0.42), (0.31, -0.1), 0.16, rgb(0x23a08f));
            pen.line(&[(-0.32, -0.14), (0.32, -0.14)], 0.12, WHITE);
            pen.discs(&[(0.0, -0.45)], 0.1, WHITE);
        }
        // A toadstool.
        Scenery::Warrens => {
            pen.oval((0.0, -0.27), (0.48, 0.22), rgb(0x3fae9c));
            pen.discs(&[(-0.26, -0.26), (0.02, -0.37), (0.24, -0.22)], 0.06, WHITE);
        }
        Scenery::Ice | Scenery::Heath => {}
    }
}
