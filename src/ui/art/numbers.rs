//! How numbers are written for the player.

use crate::grid::Value;
use crate::words::amount;

/// A value as it is written on a tile: `−1024`.
pub fn label(value: Value) -> String {
    value.to_string().replace('-', "−")
}

pub fn points(points: i64) -> String {
    say!("points", points = amount(points))
}
