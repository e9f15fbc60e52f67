//! How far each cell of an area is from the nearest of some cells, about as the crow flies.

use crate::grid::{Area, Pos};

/// A step along a row or a column, and one across a corner. Their ratio is near to √2.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

pub struct Nearness {
    area: Area,
    distances: Vec<u16>,
}

impl Nearness {
    /// By a chamfer transform: one pass down the area, and one back up.
    pub fn to(area: Area, is_one: impl Fn(Pos) -> bool) -> Nearness {
        let mut distances: Vec<_> =
            area.cells().map(|pos| if is_one(pos) { 0 } else { u16::MAX }).collect();
        let width = area.width as usize;
        for _ in 0..2 {
            for index in 0..distances.len() {
                let (has_left, has_right) = (index % width > 0, index % width + 1 < width);
                let earlier = [
                    (has_left, 1, STRAIGHT),
                    (true, width, STRAIGHT),
                    (has_left, width + 1, DIAGONAL),
                    (has_right, width - 1, DIAGONAL),
                ];
                for (_, back, step) in earlier.into_iter().filter(|it| it.0 && it.1 <= index) {
                    distances[index] =
                        distances[index].min(distances[index - back].saturating_add(step));
                }
            }
            distances.reverse();
        }
        Nearness { area, distances }
    }

    /// In cells. What lies outside the area is very far.
    pub fn at(&self, pos: Pos) -> f64 {
        let distance = self.area.index(pos).map_or(u16::MAX, |index| self.distances[index]);
        f64::from(distance) / f64::from(STRAIGHT)
    }
}
