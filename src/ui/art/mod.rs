//! Colours, the font, and every sprite, drawn in software. Nothing here needs a window.

pub mod font;
mod look;
pub mod palette;
mod pen;
mod picture;
mod sprite;

pub use look::Look;
pub use picture::{icon, picture};
pub use sprite::Sprite;

use crate::grid::Value;

/// A value as it is written on a tile: `−1024`.
pub fn label(value: Value) -> String {
    value.to_string().replace('-', "−")
}

/// A number as players read it: `−1,024`.
pub fn numeral(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs().into()))
}

pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

#[cfg(test)]
mod tests {
    #[test]
    fn numerals_group_thousands_and_use_a_true_minus() {
        assert_eq!(
            [0, 999, -1024, 1_000_000].map(super::numeral),
            ["0", "999", "−1,024", "1,000,000"]
        );
    }
}
