//! Every sprite. Each kind of object has a shape of its own, not only a colour.

use strum::VariantArray;
use tiny_skia::Pixmap;

use super::palette::WHITE;
use super::pen::{Pen, mirrored};
use super::pieces::{CORNER, HALF};
use super::{
    Build, Look, Pin, Scenery, floors, inhabitants, label, patterns, pieces, pins, player, props,
};
use crate::grid::{Breed, Floor, Piece, Sign, Value};
use crate::world::land::Monument;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Floor(Floor),
    SolvedPortal,
    ShutPortal,
    Beacon {
        is_lit: bool,
    },
    Tile(Value),
    Rock {
        is_lit: bool,
    },
    Chest(Sign),
    Player(Build),
    Hostile(Sign, Breed),
    Inhabitant(Scenery),
    Pin(Pin),
    /// A whole landmark, for the map.
    Monument(Monument),
    LilyPads,
    GroundProp(Scenery),
    WallProp(Scenery),
    // The rest are white, to be tinted.
    /// The number on the player, a hostile or rock.
    Label(Value),
    GroundPattern(Scenery),
    WallPattern(Scenery),
    Disc,
    Glow,
    /// A disc that fades all the way from its middle.
    Haze,
    /// Clear in the middle, and opaque in the corners.
    Vignette,
    Ring,
    /// The shape of a tile.
    Block,
    /// A whole cell, with round corners.
    Boulder,
    /// All but a disc.
    Iris,
    /// These two point right.
    Arrow,
    Chevron,
    Crown,
    /// Beams round a clear middle.
    Rays,
}

impl Sprite {
    pub fn all() -> impl Iterator<Item = Sprite> {
        use Sprite::*;
        let shapes =
            [Disc, Glow, Haze, Vignette, Ring, Block, Boulder, Iris, Arrow, Chevron, Crown, Rays];
        let signs = [Sign::Plus, Sign::Minus];
        let of_land =
            |it| [Inhabitant(it), GroundProp(it), WallProp(it), GroundPattern(it), WallPattern(it)];
        (crate::grid::Floor::VARIANTS.iter().copied().map(Floor))
            .chain([SolvedPortal, ShutPortal, LilyPads])
            .chain(Build::all().map(Player))
            .chain(super::Pin::VARIANTS.iter().copied().map(Pin))
            .chain(crate::world::land::Monument::VARIANTS.iter().copied().map(Monument))
            .chain(
                [false, true].into_iter().flat_map(|is_lit| [Rock { is_lit }, Beacon { is_lit }]),
            )
            .chain(shapes)
            .chain(signs.map(Chest))
            .chain(signs.into_iter().flat_map(|sign| Breed::ALL.map(|breed| Hostile(sign, breed))))
            .chain(Value::all().flat_map(|value| [Tile(value), Label(value)]))
            .chain(Scenery::ALL.into_iter().flat_map(of_land))
    }

    /// A piece's body, and its label if that is a sprite apart.
    pub fn of_piece(piece: Piece) -> (Sprite, Option<Sprite>) {
        match piece {
            Piece::Tile(value) => (Sprite::Tile(value), None),
            Piece::Chest(sign) => (Sprite::Chest(sign), None),
            Piece::Player(value) => (Sprite::Player(Build::of(value)), Some(Sprite::Label(value))),
            Piece::Hostile(value, breed) => {
                let sign = if value.is_negative() { Sign::Minus } else { Sign::Plus };
                (Sprite::Hostile(sign, breed), Some(Sprite::Label(value)))
            }
        }
    }

    /// A square of `side` pixels, with the cell in its middle.
    pub fn draw(self, look: Look, side: u32, pixels_per_cell: u32) -> Pixmap {
        let mut pen = Pen::new(side, pixels_per_cell);
        let falling = |(x, y): (f32, f32)| (1.0 - 4.0 * (x * x + y * y)).max(0.0);
        match self {
            Sprite::Floor(kind) => floors::floor(&mut pen, look, kind),
            Sprite::SolvedPortal => floors::solved_portal(&mut pen),
            Sprite::ShutPortal => floors::shut_portal(&mut pen),
            Sprite::Beacon { is_lit } => floors::beacon(&mut pen, is_lit),
            Sprite::Tile(value) => pieces::tile(&mut pen, look, value),
            Sprite::Rock { is_lit } => pieces::rock(&mut pen, is_lit),
            Sprite::Chest(sign) => pieces::chest(&mut pen, sign),
            Sprite::Player(build) => player::draw(&mut pen, build),
            Sprite::Inhabitant(scenery) => inhabitants::draw(&mut pen, scenery),
            Sprite::Pin(pin) => pins::draw(&mut pen, pin),
            Sprite::Monument(monument) => monument.icon(&mut pen),
            Sprite::LilyPads => props::lily_pads(&mut pen),
            Sprite::Hostile(sign, breed) => pieces::hostile(&mut pen, sign, breed),
            Sprite::GroundProp(scenery) => props::on_ground(&mut pen, scenery),
            Sprite::WallProp(scenery) => props::on_wall(&mut pen, scenery),
            Sprite::Label(value) => pen.text(&label(value), 0.0, 0.44, 0.68, WHITE),
            Sprite::GroundPattern(scenery) => patterns::ground(&mut pen, scenery),
            Sprite::WallPattern(scenery) => patterns::wall(&mut pen, scenery),
            Sprite::Disc => pen.square(0.5, 0.5, WHITE),
            Sprite::Glow => {
                for ring in (0..24_u8).map(f32::from) {
                    let half = 0.5 - 0.012 * ring;
                    pen.square(half, half * 0.8, WHITE.with_alpha(0.01 * ring));
                }
            }
            Sprite::Haze => pen.gradient(|at| falling(at).powi(2)),
            Sprite::Vignette => {
                pen.gradient(|(x, y)| (2.4 * (x * x + y * y) - 0.12).clamp(0.0, 1.0))
            }
            Sprite::Ring => pen.frame(HALF, CORNER + 0.02, 0.07, WHITE),
            Sprite::Block => pen.square(HALF, CORNER, WHITE),
            Sprite::Boulder => pen.square(0.51, 0.24, WHITE),
            Sprite::Iris => pen.all_but_disc(0.48, WHITE),
            Sprite::Arrow => {
                pen.polygon(&[(-0.42, -0.38), (0.46, 0.0), (-0.42, 0.38), (-0.2, 0.0)], WHITE)
            }
            Sprite::Chevron => pen.line(&[(-0.2, -0.36), (0.2, 0.0), (-0.2, 0.36)], 0.24, WHITE),
            Sprite::Crown => {
                let half = [(-0.36, 0.32), (-0.46, -0.24), (-0.2, 0.0), (0.0, -0.36)];
                pen.polygon(&mirrored(&half), WHITE)
            }
            Sprite::Rays => pen.gradient(|(x, y)| {
                (14.0 * x.hypot(y) - 0.6).clamp(0.0, 1.0)
                    * falling((x, y))
                    * (3.0 * (12.0 * y.atan2(x)).sin() + 0.5).clamp(0.0, 1.0)
            }),
        }
        pen.pixmap
    }
}
