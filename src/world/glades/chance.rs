//! Random choices from a seed. The `rand` crate's may change between its releases, and these may not.

use crate::grid::zobrist;

pub struct Chance(u64);

impl Chance {
    pub fn new(seed: u64, purpose: u64) -> Chance {
        Chance(zobrist::mix(zobrist::mix(seed) ^ purpose))
    }

    /// From 0 to `sides - 1`.
    pub fn below(&mut self, sides: usize) -> usize {
        self.0 = zobrist::mix(self.0);
        (self.0 % sides as u64) as usize
    }

    pub fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
