//! The two sources of variety: smooth noise, and a chance for each cell.
//!
//! Released terrains are made with these, so their results must never change.

use noise::{NoiseFn, Perlin};

use crate::grid::{Pos, zobrist};

/// Independent random bits for every position.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64, purpose: &str) -> Dice {
        Dice(purpose.bytes().fold(seed, |salt, byte| zobrist::mix(salt) ^ u64::from(byte)))
    }

    /// Another die, as if thrown a second time.
    pub fn again(self, throw: u64) -> Dice {
        Dice(zobrist::mix(self.0) ^ throw)
    }

    /// From 0 to `sides - 1`.
    pub fn roll(self, pos: Pos, sides: u32) -> i32 {
        (zobrist::keyed(pos, self.0) % u64::from(sides)) as i32
    }

    pub fn pick<T: Copy>(self, pos: Pos, choices: &[T]) -> T {
        choices[self.roll(pos, choices.len() as u32) as usize]
    }
}

/// Perlin noise from −1 to 1.
///
/// One layer repeats after 256 wavelengths, so layers that are summed need wavelengths with no
/// common measure. Only `+` and `*` touch the floats, which keeps them equal on every platform.
pub struct Layer {
    perlin: Perlin,
    frequency: f64,
    offset: [f64; 2],
}

impl Layer {
    pub fn new(seed: u64, purpose: &str, wavelength: f64) -> Layer {
        let roll = |throw| Dice::new(seed, purpose).again(throw).roll(Pos::ORIGIN, 1 << 30);
        Layer {
            perlin: Perlin::new(roll(0) as u32),
            frequency: 1.0 / wavelength,
            // Perlin noise is 0 on its lattice, which would otherwise pass through every start.
            offset: [1, 2].map(|throw| f64::from(roll(throw)) / f64::from(1 << 22)),
        }
    }

    pub fn at(&self, pos: Pos) -> f64 {
        // Turned by a 3-4-5 angle, so that the lattice does not show along rows and columns.
        let (x, y) = (f64::from(pos.x) * self.frequency, f64::from(pos.y) * self.frequency);
        self.perlin.get([0.8 * x - 0.6 * y + self.offset[0], 0.6 * x + 0.8 * y + self.offset[1]])
    }
}
