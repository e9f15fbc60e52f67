//! How numbers are written for the player.

use crate::grid::Value;
use crate::words::counted;

/// A value as it is written on a tile: `−1024`.
pub fn label(value: Value) -> String {
    value.to_string().replace('-', "−")
}

/// A number as players read it: `−1,024`.
pub fn numeral(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs().into()))
}

pub fn points(amount: i64) -> String {
    counted(numeral(amount), "point")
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
