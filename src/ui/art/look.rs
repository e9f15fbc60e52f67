//! The colours that change with the theme and with high contrast.

use macroquad::color::{BLACK, Color};

use super::palette::{self, blend, shade};
use super::{LandColors, Scenery};
use crate::grid::{Cell, Floor, Piece, Value};
use crate::world::drawn::{CLIFF, Surface};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub is_dark: bool,
    pub is_high_contrast: bool,
    /// Classic and versus use the colours of the original game.
    pub is_traditional: bool,
}

impl Look {
    /// What shows between the cells of a classic board.
    pub fn bed(self) -> Color {
        self.pick([0xbbada0, 0x35323d, 0xc9c9c9, 0x34343a])
    }

    pub fn empty(self) -> Color {
        self.pick([0xcdc1b4, 0x433f4c, 0xdedede, 0x46464e])
    }

    /// The background behind a classic board.
    pub fn table(self) -> Color {
        self.pick([0xf2ece1, 0x17161b, 0xffffff, 0x000000])
    }

    /// High contrast leaves out all that is only decoration, so its lands look alike.
    pub fn land(self, scenery: Scenery) -> LandColors {
        match self {
            Look { is_high_contrast: true, .. } => LandColors {
                ground: [self.empty(), self.bed()],
                marks: self.bed(),
                wall: BLACK,
                rim: if self.is_dark { palette::DISABLED_TEXT } else { BLACK },
                front: BLACK,
                water: None,
                cliff: palette::WALL_FACE,
                lake: blend(palette::BLUE_MEMBRANE, BLACK, 0.6),
                landmark: palette::KEYCAP,
                path: blend(self.empty(), self.mark(), 0.16),
            },
            _ => scenery.colors().mapped(|color| self.dimmed(color)),
        }
    }

    /// A colour of the scenery, as the theme lights it.
    pub fn dimmed(self, color: Color) -> Color {
        let Color { r, g, b, a } = color;
        if self.is_dark { Color::new(0.46 * r, 0.47 * g, 0.56 * b, a) } else { color }
    }

    /// The colour of open country at the height of this value, which is not 0.
    pub fn relief(self, value: Value) -> Color {
        let tones = if value.is_negative() { &palette::PITS[..] } else { &palette::HILLS };
        let level = usize::from(value.rank().unsigned_abs()).clamp(1, tones.len());
        self.dimmed(Color::from_hex(tones[level - 1]))
    }

    pub fn deep_water(self) -> Color {
        self.dimmed(Color::from_hex(0x3ba2c2))
    }

    /// Stands out from empty ground.
    pub fn mark(self) -> Color {
        self.pick([0x33343b, 0xf9f6f2, 0x000000, 0xffffff])
    }

    pub fn tile(self, value: Value) -> Color {
        match value {
            Value::ZERO => self.pick([0xe4ebee, 0x77808f, 0xffffff, 0x707078]),
            _ if self.is_dark && !self.is_high_contrast => {
                blend(palette::tile(value), self.bed(), 0.12)
            }
            _ => palette::tile(value),
        }
    }

    pub fn tile_text(self, value: Value) -> Color {
        match value.get() {
            0 => self.pick([0x7c8a92, 0xdfe4ee, 0x000000, 0xffffff]),
            ..=32 | 128..=2048 if self.is_high_contrast => BLACK,
            _ => palette::tile_text(value),
        }
    }

    /// Text on a panel.
    pub fn ink(self, color: Color) -> Color {
        let is = |it: Color| self.is_high_contrast && color == it.with_alpha(color.a);
        match () {
            () if is(palette::MUTED_TEXT) => palette::WHITE.with_alpha(color.a),
            () if is(palette::DISABLED_TEXT) => palette::MUTED_TEXT.with_alpha(color.a),
            () => color,
        }
    }

    /// The colour of a cell that is drawn scenery, or `None` for any other.
    pub fn scenery_dot(self, cell: Cell, surface: Surface, land: &LandColors) -> Option<Color> {
        match (cell, surface) {
            (_, Surface::Outside) => None,
            (CLIFF, _) => Some(land.cliff),
            (_, Surface::Water) => Some(land.lake),
            (_, Surface::Landmark) => Some(land.landmark),
            (Cell::EMPTY, Surface::Path) => Some(land.path),
            _ => None,
        }
    }

    /// A whole cell as one colour, for maps.
    pub fn dot(self, cell: Cell, land: &LandColors) -> Color {
        match (cell.floor, cell.piece) {
            (Floor::Portal, _) => palette::PORTAL,
            (Floor::Savepoint, _) => palette::SAVEPOINT,
            (_, Some(Piece::Player(_))) => palette::PLAYER,
            (_, Some(Piece::Hostile(value, _))) => palette::hostile(value),
            (_, Some(Piece::Chest(_))) => palette::CHEST,
            _ if cell.is_rock() => palette::ROCK,
            (_, Some(Piece::Tile(Value::ZERO))) => {
                land.water.unwrap_or_else(|| blend(self.tile(Value::ZERO), land.ground[0], 0.6))
            }
            (_, Some(Piece::Tile(value))) if value.is_negative() => shade(self.tile(value), 0.4),
            (_, Some(Piece::Tile(value))) => self.tile(value),
            (Floor::Ground, None) => land.ground[0],
            (Floor::Wall, None) => land.wall,
            (Floor::GrayMembrane | Floor::Door | Floor::ExitDoor, None) => {
                blend(palette::GRAY_MEMBRANE, palette::WHITE, 0.35)
            }
            (Floor::BlueMembrane, None) => palette::BLUE_MEMBRANE,
            (Floor::RedMembrane, None) => palette::RED_MEMBRANE,
            (Floor::Mortar, None) => palette::MORTAR,
        }
    }

    /// Light, dark, and then the same two in high contrast.
    fn pick(self, colors: [u32; 4]) -> Color {
        Color::from_hex(colors[usize::from(self.is_dark) + 2 * usize::from(self.is_high_contrast)])
    }
}
