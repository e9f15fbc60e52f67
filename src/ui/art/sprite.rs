//! What everything looks like. Each kind of object has a shape of its own, not only a colour.

use macroquad::color::Color;
use tiny_skia::Pixmap;

use super::palette::{self as ink, blend, shade};
use super::pen::Pen;
use super::{Look, label};
use crate::grid::{Breed, Floor, Piece, Sign, Value};

/// Half the side of a tile, and the radius of its corners.
const HALF: f32 = 0.455;
const CORNER: f32 = 0.13;
/// Membranes run past their cell, so that neighbours join with no seam.
const BLEED: f32 = 0.54;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Floor(Floor),
    SolvedPortal,
    ShutPortal,
    Tile(Value),
    Chest(Sign),
    Player,
    Hostile(Sign, Breed),
    /// The number on the player or a hostile.
    Label(Value),
    // The rest are white, to be tinted.
    Disc,
    Glow,
    Ring,
    /// The shape of a tile.
    Block,
    /// All but a disc.
    Iris,
    /// Points right.
    Arrow,
}

impl Sprite {
    pub fn all() -> impl Iterator<Item = Sprite> {
        use Floor::*;
        let floors = [
            Ground,
            Wall,
            GrayMembrane,
            BlueMembrane,
            RedMembrane,
            Portal,
            Savepoint,
            Door,
            ExitDoor,
        ];
        let signs = [Sign::Plus, Sign::Minus];
        (floors.into_iter().map(Sprite::Floor))
            .chain([Sprite::SolvedPortal, Sprite::ShutPortal, Sprite::Player])
            .chain([
                Sprite::Disc,
                Sprite::Glow,
                Sprite::Ring,
                Sprite::Block,
                Sprite::Iris,
                Sprite::Arrow,
            ])
            .chain(signs.map(Sprite::Chest))
            .chain(
                signs
                    .into_iter()
                    .flat_map(|sign| Breed::ALL.map(|breed| Sprite::Hostile(sign, breed))),
            )
            .chain(Value::all().flat_map(|value| [Sprite::Tile(value), Sprite::Label(value)]))
    }

    /// A piece's body, and its label if that is a sprite apart.
    pub fn of_piece(piece: Piece) -> (Sprite, Option<Sprite>) {
        match piece {
            Piece::Tile(value) => (Sprite::Tile(value), None),
            Piece::Chest(sign) => (Sprite::Chest(sign), None),
            Piece::Player(value) => (Sprite::Player, Some(Sprite::Label(value))),
            Piece::Hostile(value, breed) => {
                let sign = if value.is_negative() { Sign::Minus } else { Sign::Plus };
                (Sprite::Hostile(sign, breed), Some(Sprite::Label(value)))
            }
        }
    }

    /// A square of `side` pixels, with the cell in its middle.
    pub fn draw(self, look: Look, side: u32, pixels_per_cell: u32) -> Pixmap {
        let mut pen = Pen::new(side, pixels_per_cell);
        match self {
            Sprite::Floor(kind) => floor(&mut pen, look, kind),
            Sprite::SolvedPortal => {
                portal(&mut pen, blend(ink::PORTAL, Look::default().empty(), 0.3), ink::PORTAL_INK);
                pen.line(&[(-0.14, 0.01), (-0.04, 0.12), (0.15, -0.12)], 0.09, ink::PORTAL_INK);
            }
            Sprite::ShutPortal => {
                portal(&mut pen, blend(ink::PORTAL, Look::default().empty(), 0.4), ink::PORTAL_INK)
            }
            Sprite::Tile(value) => tile(&mut pen, look, value),
            Sprite::Chest(sign) => chest(&mut pen, sign),
            Sprite::Player => {
                pen.square(0.48, 0.19, ink::WHITE);
                pen.square(0.435, 0.15, ink::PLAYER);
            }
            Sprite::Hostile(sign, breed) => hostile(&mut pen, look, sign, breed),
            Sprite::Label(value) => pen.text(&label(value), 0.0, 0.44, 0.68, ink::WHITE),
            Sprite::Disc => pen.square(0.5, 0.5, ink::WHITE),
            Sprite::Glow => (0..24).map(|ring| 0.5 - 0.012 * ring as f32).enumerate().for_each(
                |(ring, half)| {
                    pen.square(half, half * 0.8, ink::WHITE.with_alpha(0.01 * ring as f32))
                },
            ),
            Sprite::Ring => pen.frame(HALF, CORNER + 0.02, 0.07, ink::WHITE),
            Sprite::Block => pen.square(HALF, CORNER, ink::WHITE),
            Sprite::Iris => pen.all_but_disc(0.48, ink::WHITE),
            Sprite::Arrow => {
                pen.polygon(&[(-0.42, -0.38), (0.46, 0.0), (-0.42, 0.38), (-0.2, 0.0)], ink::WHITE)
            }
        }
        pen.pixmap
    }
}

/// A rounded square with a darker lip, so that it stands on the ground.
fn slab(pen: &mut Pen, color: Color) {
    pen.square(HALF, CORNER, shade(color, 0.16));
    pen.rect((-HALF, -HALF), (HALF, HALF - 0.05), CORNER, color);
}

fn tile(pen: &mut Pen, look: Look, value: Value) {
    let color = look.tile(value);
    if value == Value::ZERO {
        pen.square(HALF, 0.24, color);
    } else if value.is_negative() {
        // Hollow: a rim in the value's colour round a dark core.
        pen.square(HALF, CORNER + 0.03, color);
        pen.square(HALF - 0.07, CORNER - 0.03, look.negative_core());
    } else {
        slab(pen, color);
    }
    // The top values are nearly as dark as walls.
    if value.rank().abs() == Value::TOP_RANK {
        pen.frame(HALF - 0.02, CORNER, 0.04, ink::GOLD);
    } else if look.is_high_contrast && !look.is_dark {
        pen.frame(HALF, if value == Value::ZERO { 0.24 } else { CORNER }, 0.04, look.mark());
    }
    let (y, widest) = if value.rank() > 0 { (-0.02, 0.76) } else { (0.0, 0.66) };
    pen.text(&label(value), y, 0.46, widest, look.tile_text(value));
}

fn chest(pen: &mut Pen, sign: Sign) {
    let wood = if sign == Sign::Plus { ink::CHEST } else { shade(ink::CHEST, 0.35) };
    let trim = shade(wood, 0.55);
    pen.rect((-0.44, -0.41), (0.44, 0.1), 0.24, blend(wood, ink::GOLD, 0.18));
    pen.rect((-0.44, -0.14), (0.44, 0.43), 0.06, trim);
    pen.rect((-0.44, -0.08), (0.44, 0.38), 0.04, wood);
    pen.rect((-0.08, -0.22), (0.08, -0.07), 0.03, ink::GOLD);
    pen.line(&[(-0.14, 0.16), (0.14, 0.16)], 0.085, ink::LIGHT_TEXT);
    if sign == Sign::Plus {
        pen.line(&[(0.0, 0.03), (0.0, 0.29)], 0.085, ink::LIGHT_TEXT);
    }
}

/// Each breed has its own outline. A negative one is hollow, as negative tiles are.
fn hostile(pen: &mut Pen, look: Look, sign: Sign, breed: Breed) {
    let color = if sign == Sign::Plus { ink::POSITIVE_HOSTILE } else { ink::NEGATIVE_HOSTILE };
    // The top left quarter, from the middle of the left side to the middle of the top.
    let quarter: &[(f32, f32)] = match breed {
        // Four spikes.
        Breed::Prowler => {
            &[(-0.36, 0.0), (-0.37, -0.18), (-0.475, -0.475), (-0.18, -0.37), (0.0, -0.36)]
        }
        // Cross-hairs round a disc.
        Breed::Hunter => &[
            (-0.48, 0.0),
            (-0.48, -0.06),
            (-0.37, -0.08),
            (-0.33, -0.19),
            (-0.27, -0.27),
            (-0.19, -0.33),
            (-0.08, -0.37),
            (-0.06, -0.48),
            (0.0, -0.48),
        ],
        // Jaws.
        Breed::Trapper => &[
            (-0.44, 0.0),
            (-0.44, -0.475),
            (-0.33, -0.29),
            (-0.22, -0.475),
            (-0.11, -0.29),
            (0.0, -0.475),
        ],
        // A dart with two heads.
        Breed::Runner => &[(-0.48, 0.0), (-0.17, -0.44), (-0.15, -0.26), (0.0, -0.26)],
    };
    let top = quarter.iter().copied().chain(quarter.iter().rev().map(|&(x, y)| (-x, y)));
    let outline: Vec<_> = top.clone().chain(top.map(|(x, y)| (-x, -y))).collect();
    if look != Look::default() {
        pen.line(&[&outline, &outline[..1]].concat(), 0.09, look.mark());
    }
    pen.polygon(&outline, color);
    if sign == Sign::Minus {
        pen.rect((-0.3, -0.21), (0.3, 0.21), 0.14, blend(color, ink::WALL, 0.8));
    }
}

fn portal(pen: &mut Pen, color: Color, line: Color) {
    pen.square(0.49, 0.2, color);
    pen.frame(0.345, 0.17, 0.055, line);
}

fn floor(pen: &mut Pen, look: Look, kind: Floor) {
    let mut membrane = |color, upright: bool, level: bool| {
        pen.square(BLEED, 0.0, blend(color, ink::WHITE, 0.38));
        for at in [-0.375, -0.125, 0.125, 0.375] {
            let width = if upright && level { 0.03 } else { 0.06 };
            if upright {
                pen.rect((at - width, -BLEED), (at + width, BLEED), 0.0, color);
            }
            if level {
                pen.rect((-BLEED, at - width), (BLEED, at + width), 0.0, color);
            }
        }
    };
    match kind {
        Floor::GrayMembrane => membrane(ink::GRAY_MEMBRANE, true, false),
        Floor::BlueMembrane => membrane(ink::BLUE_MEMBRANE, true, true),
        Floor::RedMembrane => membrane(ink::RED_MEMBRANE, false, true),
        Floor::Door | Floor::ExitDoor => {
            membrane(ink::GRAY_MEMBRANE, true, false);
            pen.frame(
                0.43,
                0.1,
                0.13,
                if kind == Floor::Door { ink::LIGHT_TEXT } else { ink::PORTAL },
            );
        }
        Floor::Ground => pen.square(HALF, CORNER, look.empty()),
        Floor::Wall => pen.square(0.51, 0.18, ink::WALL),
        Floor::Portal => {
            portal(pen, ink::PORTAL, ink::PORTAL_INK);
            pen.square(0.14, 0.08, ink::PORTAL_INK);
        }
        Floor::Savepoint => {
            pen.square(0.49, 0.08, ink::SAVEPOINT);
            pen.line(&[(-0.17, -0.27), (-0.17, 0.3)], 0.06, ink::SAVEPOINT_INK);
            pen.polygon(&[(-0.17, -0.27), (0.25, -0.11), (-0.17, 0.05)], ink::SAVEPOINT_INK);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cell;

    /// A cell on its ground, at the size of the default zoom, with no colour.
    fn in_gray(look: Look, cell: Cell) -> Vec<f32> {
        let luma = |[r, g, b]: [f32; 3]| 0.299 * r + 0.587 * g + 0.114 * b;
        let (body, label) = cell.piece.map(Sprite::of_piece).unzip();
        let mut gray = vec![luma([look.bed().r, look.bed().g, look.bed().b]); 44 * 44];
        for sprite in [Some(Sprite::Floor(cell.floor)), body, label.flatten()].into_iter().flatten()
        {
            for (under, over) in gray.iter_mut().zip(sprite.draw(look, 44, 44).pixels()) {
                let ink = luma([over.red(), over.green(), over.blue()].map(f32::from));
                *under = (ink + *under * f32::from(255 - over.alpha())) / 255.0;
            }
        }
        gray
    }

    #[test]
    fn every_value_piece_and_floor_differs_clearly_from_every_other_in_grayscale() {
        let valued = Value::all().flat_map(|it| ["", "@", "!"].map(|mark| format!("{mark}{it}")));
        let words = valued.chain(". # G B R P S C+ C-".split(' ').map(String::from));
        let cells: Vec<Cell> = words.filter_map(|word| word.parse().ok()).collect();
        assert_eq!(cells.len(), 27 + 27 + 26 + 9);
        for (is_dark, is_high_contrast) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            let look = Look { is_dark, is_high_contrast };
            let grays: Vec<_> = cells.iter().map(|&cell| in_gray(look, cell)).collect();
            for (a, b) in (0..cells.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let unlike = grays[a].iter().zip(&grays[b]).filter(|(a, b)| (*a - *b).abs() > 0.15);
                assert!(unlike.count() >= 30, "{} and {} in {look:?}", cells[a], cells[b]);
            }
        }
    }
}
