//! Winding walls, which follow a contour of noise, and their membrane gates.

use crate::grid::{Floor, Pos};
use crate::world::layer::{Dice, Layer};

/// The course changes by less than this from one cell to the next.
const STEEPEST: f64 = 0.16;
const WOBBLE: f64 = 0.14;
const GATE_SIDE: i32 = 3;

pub struct Walls {
    course: Layer,
    wobble: Layer,
    presence: Layer,
    gates: Dice,
}

impl Walls {
    pub fn new(seed: u64) -> Walls {
        Walls {
            course: Layer::new(seed, "wall course", 46.1),
            wobble: Layer::new(seed, "wall wobble", 15.1),
            presence: Layer::new(seed, "wall presence", 47.3),
            gates: Dice::new(seed, "gates"),
        }
    }

    pub fn at(&self, pos: Pos) -> Option<Floor> {
        // Cheapest first, as this is asked of every cell.
        let course = Some(self.course.at(pos)).filter(|it| it.abs() < STEEPEST + WOBBLE)?;
        let here = Some(course + WOBBLE * self.wobble.at(pos)).filter(|it| it.abs() < STEEPEST)?;
        // Three neighbours, not two, so that a wall's cells share edges and it reads as one line.
        let is_across = |offset: Pos| self.is_below_contour(pos + offset) != (here < 0.0);
        let neighbours = [Pos::new(1, 0), Pos::new(0, 1), Pos::new(1, 1)];
        let is_wall = self.presence.at(pos) > -0.15 && neighbours.into_iter().any(is_across);
        is_wall.then(|| match self.gates.roll(pos.block(GATE_SIDE), 36) {
            0..6 => Floor::GrayMembrane,
            6 => Floor::BlueMembrane,
            7 => Floor::RedMembrane,
            _ => Floor::Wall,
        })
    }

    fn is_below_contour(&self, pos: Pos) -> bool {
        let course = self.course.at(pos);
        course < -WOBBLE || (course <= WOBBLE && course + WOBBLE * self.wobble.at(pos) < 0.0)
    }
}
