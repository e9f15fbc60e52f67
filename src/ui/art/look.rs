//! The colours that change with the theme and with high contrast.

use macroquad::color::{BLACK, Color};

use super::palette::{self, blend, shade};
use crate::grid::{Cell, Floor, Piece, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub is_dark: bool,
    pub is_high_contrast: bool,
}

impl Look {
    /// What shows between cells.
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

    pub fn negative_core(self) -> Color {
        self.pick([0x5f564e, 0x26232a, 0x000000, 0x000000])
    }

    /// Stands out from empty ground.
    pub fn mark(self) -> Color {
        self.pick([0x33343b, 0xf9f6f2, 0x000000, 0xffffff])
    }

    pub fn tile(self, value: Value) -> Color {
        match value {
            Value::ZERO => self.pick([0xdcd4ca, 0x5b5666, 0xffffff, 0x707078]),
            _ if self.is_dark && !self.is_high_contrast => {
                blend(palette::tile(value), self.bed(), 0.12)
            }
            _ => palette::tile(value),
        }
    }

    pub fn tile_text(self, value: Value) -> Color {
        match value.get() {
            0 => self.pick([0x8d847a, 0xb9b3bf, 0x000000, 0xffffff]),
            1..=2048 if self.is_high_contrast => BLACK,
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

    /// A whole cell as one colour, for maps.
    pub fn dot(self, cell: Cell) -> Color {
        match (cell.floor, cell.piece) {
            (Floor::Portal, _) => palette::PORTAL,
            (Floor::Savepoint, _) => palette::SAVEPOINT,
            (_, Some(Piece::Player(_))) => palette::PLAYER,
            (_, Some(Piece::Hostile(value, _))) => palette::hostile(value),
            (_, Some(Piece::Chest(_))) => palette::CHEST,
            (_, Some(Piece::Tile(value))) if value.is_negative() => shade(self.tile(value), 0.5),
            (_, Some(Piece::Tile(value))) => self.tile(value),
            (Floor::Ground, None) => blend(self.empty(), self.bed(), 0.4),
            (Floor::Wall, None) => palette::WALL,
            (Floor::GrayMembrane | Floor::Door | Floor::ExitDoor, None) => {
                blend(palette::GRAY_MEMBRANE, palette::WHITE, 0.35)
            }
            (Floor::BlueMembrane, None) => palette::BLUE_MEMBRANE,
            (Floor::RedMembrane, None) => palette::RED_MEMBRANE,
        }
    }

    /// Light, dark, and then the same two in high contrast.
    fn pick(self, colors: [u32; 4]) -> Color {
        Color::from_hex(colors[usize::from(self.is_dark) + 2 * usize::from(self.is_high_contrast)])
    }
}
