//! The player's body, which shows its sign and its weight. Only the player is dark.

use super::palette::{GHOST, GOLD, PLAYER, WHITE, blend, rgb, shade};
use super::pen::Pen;
use super::pieces::octagon;
use crate::grid::Value;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Build {
    /// A bubble, as a 0 that lies loose is.
    Empty,
    /// A negative one has cut corners, as a tile does.
    Solid { weight: Weight, is_negative: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    /// Up to 8, it is round at the corners.
    Light,
    /// Up to 128, it is squarer, and stands on a plinth.
    Stout,
    /// It is a strongbox, bound and riveted in gold.
    Massive,
}

impl Build {
    pub fn of(value: Value) -> Build {
        let weight = match value.get().abs() {
            0 => return Build::Empty,
            ..=8 => Weight::Light,
            9..=128 => Weight::Stout,
            _ => Weight::Massive,
        };
        Build::Solid { weight, is_negative: value.is_negative() }
    }

    pub fn all() -> impl Iterator<Item = Build> {
        let weights = [Weight::Light, Weight::Stout, Weight::Massive].into_iter();
        let solid = weights.flat_map(|weight| {
            [false, true].map(|is_negative| Build::Solid { weight, is_negative })
        });
        solid.chain([Build::Empty])
    }
}

pub fn draw(pen: &mut Pen, build: Build) {
    let Build::Solid { weight, is_negative } = build else {
        for (radius, color) in [(0.52, PLAYER), (0.5, GHOST), (0.44, PLAYER)] {
            pen.discs(&[(0.0, 0.0)], radius, color);
        }
        return pen.arc((0.0, 0.0), 0.37, 0.38..0.5, 0.04, GHOST);
    };
    let (corner, plinth, rim) = match weight {
        Weight::Light => (0.27, 0.0, WHITE),
        Weight::Stout => (0.16, 0.05, WHITE),
        Weight::Massive => (0.07, 0.07, GOLD),
    };
    let rim = if is_negative { blend(rim, rgb(0x8fd8ff), 0.7) } else { rim };
    let layers = [
        (0.5, 0.0, PLAYER),
        (0.48, 0.0, shade(rim, 0.35)),
        (0.48, plinth, rim),
        (0.42, plinth / 2.0, PLAYER),
    ];
    for (half, raised, color) in layers {
        match is_negative {
            true => pen.polygon(&octagon(half - 0.02, (0.14 + 1.6 * corner) * half), color),
            false => {
                pen.rect((-half, -half), (half, half - raised), corner + half - 0.5 + 0.03, color)
            }
        }
    }
    if weight == Weight::Massive {
        let rivets = [(-0.44, 0.0), (0.44, 0.0), (-0.26, -0.44), (0.26, -0.44)];
        pen.discs(&rivets, 0.06, PLAYER);
        pen.discs(&rivets, 0.04, WHITE);
    }
}
