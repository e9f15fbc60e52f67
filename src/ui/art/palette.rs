//! The colours that every [`Look`](super::Look) shares.

use macroquad::color::Color;

use crate::grid::Value;

pub(super) const fn rgb(hex: u32) -> Color {
    Color::from_hex(hex)
}

pub const DARK_TEXT: Color = rgb(0x4a3c30);
pub const LIGHT_TEXT: Color = rgb(0xf9f6f2);
pub const WHITE: Color = rgb(0xffffff);

pub const WALL: Color = rgb(0x17161b);
pub const WALL_FACE: Color = rgb(0x232128);

pub const PLAYER: Color = rgb(0x2a2b33);
/// The inside of a negative tile.
pub const HOLLOW: Color = rgb(0xeef3ff);
pub const SWEAT: Color = rgb(0x58c4f0);
pub const POSITIVE_HOSTILE: Color = rgb(0x2f66e0);
pub const NEGATIVE_HOSTILE: Color = rgb(0x8b3fd6);
pub const DANGER: Color = rgb(0xf01e1e);
pub const CHEST: Color = rgb(0x9c6631);
pub const GRAY_MEMBRANE: Color = rgb(0x55555c);
pub const BLUE_MEMBRANE: Color = rgb(0x3f68d4);
pub const RED_MEMBRANE: Color = rgb(0xd8382a);
pub const MORTAR: Color = rgb(0xc9c6bd);
pub const ROCK: Color = rgb(0x6b6862);
pub const GHOST: Color = rgb(0x9ff3ff);
pub const EMBER: Color = rgb(0xff8a3c);
pub const PORTAL: Color = rgb(0x96eca0);
pub const PORTAL_INK: Color = rgb(0x23813f);
pub const SAVEPOINT: Color = rgb(0xffe14d);
pub const SAVEPOINT_INK: Color = rgb(0x7a5d00);

pub const PANEL: Color = rgb(0x2a2830);
pub const KEYCAP: Color = rgb(0x4b4857);
pub const MUTED_TEXT: Color = rgb(0xb9b3bf);
pub const DISABLED_TEXT: Color = rgb(0x86818e);
pub const GOLD: Color = rgb(0xedc22e);
pub const PARCHMENT: Color = rgb(0xe9dbb8);
pub const CLOUD: Color = rgb(0xdde5ef);
pub const ALERT: Color = rgb(0xf67c5f);

/// By rank: 0, 1, 2, 4 … 4096. Each is clearly lighter or darker than the last, and 32 and 64 are red.
const TILES: [u32; 14] = [
    0xe4ebee, 0xfffdf7, 0xeee4da, 0xe6cf9f, 0xf0a862, 0xf5843f, 0xee5d47, 0xd03024, 0xf9e79a,
    0xa3cf45, 0x229c8b, 0xf291bd, 0xffd21f, 0xc2267d,
];
/// The country's hills by rank from 1, which rise through woods and moor to snow, and its pits.
pub(super) const HILLS: [u32; 10] = [
    0xb9bd85, 0xa3b873, 0x8bb065, 0x74a45c, 0x93a35c, 0xb2a468, 0xbf9f7a, 0xcdb8a0, 0xe2d8cb,
    0xf8f6f2,
];
pub(super) const PITS: [u32; 8] =
    [0xb99c7e, 0xad886c, 0x9d7460, 0x8a6158, 0x755050, 0x604148, 0x4d343f, 0x3b2935];
/// Classic 2048's, from 2 to 4096.
const TRADITIONAL_TILES: [u32; 12] = [
    0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xedcf72, 0xedcc61, 0xedc850,
    0xedc53f, 0xedc22e, 0x3c3a32,
];

pub fn tile(value: Value) -> Color {
    rgb(TILES[usize::from(value.rank().unsigned_abs())])
}

pub fn tile_text(value: Value) -> Color {
    match value.get() {
        32 | 64 | 512 | 4096 => WHITE,
        _ => DARK_TEXT,
    }
}

/// A face and its text, for a value from 2 up.
pub fn traditional_tile(value: Value) -> (Color, Color) {
    let face = rgb(TRADITIONAL_TILES[usize::from(value.rank().unsigned_abs()).saturating_sub(2)]);
    (face, if matches!(value.get(), 0..=8 | 128..=2048) { DARK_TEXT } else { LIGHT_TEXT })
}

pub fn hostile(value: Value) -> Color {
    if value.is_negative() { NEGATIVE_HOSTILE } else { POSITIVE_HOSTILE }
}

pub fn blend(from: Color, to: Color, amount: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), amount))
}

pub fn shade(color: Color, amount: f32) -> Color {
    blend(color, rgb(0x2b1c10), amount)
}
