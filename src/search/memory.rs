//! Counts what a search holds in bytes, so that it can stop before it takes more than it may.

use std::hint::black_box;

use rustc_hash::FxHashMap;

pub const MEGABYTE: usize = 1 << 20;
/// What a search may hold unless it is told otherwise.
pub const USUAL_BYTES: usize = if cfg!(target_arch = "wasm32") { 128 } else { 1536 } * MEGABYTE;
/// What the system must have left for all that is not counted.
const SPARE: usize = 8 * MEGABYTE;

/// Stops a search at its own limit, or at a lower one of the system's.
pub struct MemoryLimit {
    most: usize,
    held: usize,
}

impl MemoryLimit {
    pub fn new(most: usize) -> MemoryLimit {
        MemoryLimit { most, held: 0 }
    }

    pub fn allows(&mut self, bytes: usize) -> bool {
        let growth = bytes.saturating_sub(self.held);
        if growth == 0 || growth >= MEGABYTE {
            self.held = bytes;
        }
        bytes <= self.most && (growth < MEGABYTE || is_granted(growth + SPARE))
    }
}

/// A collection that fails to grow ends the program, so the system is asked first.
pub fn is_granted(bytes: usize) -> bool {
    black_box(&mut Vec::<u8>::new()).try_reserve(bytes).is_ok()
}

/// The most that a vector holds in the near future. While it grows it has both its old block and one
/// of twice the size.
pub fn peak_bytes<T>(items: &Vec<T>) -> usize {
    peak(items.len(), items.capacity()) * size_of::<T>()
}

/// The same for a map, which has a byte more for each entry, and an eighth of its room to spare.
pub fn peak_map_bytes<K, V>(map: &FxHashMap<K, V>) -> usize {
    peak(map.len(), map.capacity()) / 7 * 8 * (size_of::<(K, V)>() + 1)
}

/// The same for any collection, in items. One that is nearly full counts as growing.
pub fn peak(length: usize, capacity: usize) -> usize {
    if length + capacity / 16 < capacity { capacity } else { 3 * capacity }
}
