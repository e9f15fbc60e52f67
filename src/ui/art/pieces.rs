//! What the pieces look like, which is the same in every land. Only the player is dark.

use super::palette::{self as ink, blend, shade};
use super::pen::{Pen, Point, mirrored};
use super::{Look, label};
use crate::grid::{Breed, Sign, Value};

/// Half the side of a tile, and the radius of its corners.
pub const HALF: f32 = 0.455;
pub const CORNER: f32 = 0.13;
/// The rank of 64. A tile has a pip for each doubling beyond it.
const LAST_PLAIN_RANK: i8 = 7;

pub fn tile(pen: &mut Pen, look: Look, value: Value) {
    let (color, text) = (look.tile(value), look.tile_text(value));
    let edge = if look.is_high_contrast { ink::WALL } else { shade(color, 0.5) };
    if value == Value::ZERO {
        // A bubble, which shows the ground round it, as it is hardly in the way.
        let rim = if look.is_high_contrast { look.mark() } else { shade(color, 0.22) };
        pen.discs(&[(0.0, 0.0)], 0.36, rim);
        pen.discs(&[(0.0, 0.0)], 0.335, color);
        pen.arc((0.0, 0.0), 0.26, 0.55..0.68, 0.04, ink::WHITE.with_alpha(0.7));
        return pen.text("0", 0.0, 0.4, 0.66, text);
    }
    if value.is_negative() {
        // A frame with cut corners, round a pale hollow.
        pen.polygon(&octagon(0.445, 0.2), edge);
        pen.polygon(&octagon(0.415, 0.19), shade(color, 0.18));
        pen.polygon(&octagon(0.36, 0.165), edge);
        pen.polygon(&octagon(0.345, 0.16), blend(color, ink::HOLLOW, 0.72));
    } else {
        pen.square(HALF + 0.012, CORNER + 0.01, edge);
        pen.square(HALF - 0.012, CORNER - 0.01, shade(color, 0.2));
        pen.rect((0.012 - HALF, 0.012 - HALF), (HALF - 0.012, HALF - 0.075), CORNER - 0.01, color);
    }
    let pips = (value.rank().abs() - LAST_PLAIN_RANK).max(0);
    let pip = |index: i8| (0.1 * (f32::from(index) - f32::from(pips - 1) / 2.0), 0.25);
    pen.discs(&(0..pips).map(pip).collect::<Vec<_>>(), 0.034, text);
    let (y, widest) = if value.is_negative() { (0.0, 0.72) } else { (-0.03, 0.78) };
    pen.text(&label(value), if pips > 0 { y - 0.03 } else { y }, 0.46, widest, text);
}

pub fn octagon(half: f32, cut: f32) -> Vec<Point> {
    mirrored(&[(cut - half, half), (-half, half - cut), (-half, cut - half), (cut - half, -half)])
}

/// A rough block that fills its cell, with room for a number. Lit, its edge and its cracks glow.
pub fn rock(pen: &mut Pen, is_lit: bool) {
    let (face, cracks) = match is_lit {
        true => (blend(ink::ROCK, ink::EMBER, 0.35), blend(ink::GOLD, ink::WHITE, 0.55)),
        false => (ink::ROCK, shade(ink::ROCK, 0.7)),
    };
    let outline = [
        (-0.47, -0.36),
        (-0.33, -0.47),
        (0.4, -0.47),
        (0.47, -0.3),
        (0.47, 0.39),
        (0.35, 0.47),
        (-0.41, 0.47),
        (-0.47, 0.33),
    ];
    pen.outline(&outline, 0.07, cracks);
    pen.polygon(&outline.map(|(x, y)| (0.92 * x, 0.92 * y)), face);
    pen.polygon(
        &[(-0.43, -0.33), (-0.31, -0.43), (0.37, -0.43), (0.1, -0.3)],
        blend(face, ink::WHITE, 0.25),
    );
    pen.polygon(
        &[(-0.42, 0.32), (0.05, 0.33), (0.43, 0.38), (0.33, 0.43), (-0.38, 0.43)],
        shade(face, 0.25),
    );
    pen.line(&[(-0.12, -0.45), (-0.2, -0.3), (-0.34, -0.22), (-0.45, -0.06)], 0.04, cracks);
    pen.line(&[(0.45, 0.08), (0.33, 0.24), (0.2, 0.28), (0.14, 0.45)], 0.04, cracks);
}

pub fn chest(pen: &mut Pen, sign: Sign) {
    let wood = if sign == Sign::Plus { ink::CHEST } else { shade(ink::CHEST, 0.35) };
    let trim = shade(wood, 0.55);
    pen.rect((-0.48, -0.45), (0.48, 0.2), 0.27, ink::GOLD);
    pen.rect((-0.48, -0.14), (0.48, 0.47), 0.09, ink::GOLD);
    pen.rect((-0.44, -0.41), (0.44, 0.1), 0.24, blend(wood, ink::GOLD, 0.18));
    pen.rect((-0.44, -0.14), (0.44, 0.43), 0.06, trim);
    pen.rect((-0.44, -0.08), (0.44, 0.38), 0.04, wood);
    pen.rect((-0.08, -0.22), (0.08, -0.07), 0.03, ink::GOLD);
    pen.line(&[(-0.14, 0.16), (0.14, 0.16)], 0.085, ink::LIGHT_TEXT);
    if sign == Sign::Plus {
        pen.line(&[(0.0, 0.03), (0.0, 0.29)], 0.085, ink::LIGHT_TEXT);
    }
}

/// Each breed has its own outline, edged in white so that it shows on any floor.
pub fn hostile(pen: &mut Pen, sign: Sign, breed: Breed) {
    let color = if sign == Sign::Plus { ink::POSITIVE_HOSTILE } else { ink::NEGATIVE_HOSTILE };
    let outline = mirrored(match breed {
        // Two ears, and a round chin.
        Breed::Prowler => &[
            (-0.1, 0.38),
            (-0.25, 0.32),
            (-0.34, 0.2),
            (-0.36, -0.1),
            (-0.38, -0.45),
            (-0.14, -0.28),
        ],
        // Cross-hairs round a disc.
        Breed::Hunter => &[
            (-0.04, 0.45),
            (-0.05, 0.34),
            (-0.18, 0.3),
            (-0.3, 0.18),
            (-0.34, 0.05),
            (-0.45, 0.04),
            (-0.45, -0.04),
            (-0.34, -0.05),
            (-0.3, -0.18),
            (-0.18, -0.3),
            (-0.05, -0.34),
            (-0.04, -0.45),
        ],
        // Jaws.
        Breed::Trapper => &[
            (0.0, 0.45),
            (-0.1, 0.29),
            (-0.21, 0.45),
            (-0.31, 0.29),
            (-0.42, 0.45),
            (-0.42, -0.45),
            (-0.31, -0.29),
            (-0.21, -0.45),
            (-0.1, -0.29),
            (0.0, -0.45),
        ],
        // A dart with swept wings.
        Breed::Runner => &[(0.0, 0.45), (-0.3, 0.16), (-0.45, -0.3), (-0.12, -0.26), (0.0, -0.2)],
    });
    pen.outline(&outline, 0.1, ink::WHITE);
    pen.polygon(&outline, color);
    if sign == Sign::Minus {
        pen.rect((-0.3, -0.1), (0.3, 0.25), 0.16, blend(color, ink::WALL, 0.55));
    }
    for side in [-1.0, 1.0] {
        let glare = [(0.05, -0.15), (0.19, -0.23), (0.17, -0.15)].map(|(x, y)| (side * x, y));
        pen.polygon(&glare, ink::SAVEPOINT);
    }
}
