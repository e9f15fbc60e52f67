//! A tile's value: 0, or a signed power of two up to 4096.

use std::fmt;

use crate::words::Arg;

/// Stored as a signed *rank*: 0 for 0, ±1 for ±1, ±2 for ±2, ±3 for ±4, up to ±13 for ±4096.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(i8);

impl Value {
    pub const ZERO: Value = Value(0);
    pub const TWO: Value = Value(2);
    /// The 2048 that the summit wants.
    pub const SUMMIT: Value = Value(12);
    pub const TOP_RANK: i8 = 13;

    pub fn new(number: i64) -> Option<Value> {
        if number == 0 {
            return Some(Value::ZERO);
        }
        let size = number.unsigned_abs();
        let rank = size.trailing_zeros() as i8 + 1;
        Value::from_rank(rank * number.signum() as i8).filter(|_| size.is_power_of_two())
    }

    pub fn from_rank(rank: i8) -> Option<Value> {
        (-Self::TOP_RANK..=Self::TOP_RANK).contains(&rank).then_some(Value(rank))
    }

    /// The value of that rank, or the top value of its sign.
    pub fn clamped(rank: i32) -> Value {
        let top = i32::from(Self::TOP_RANK);
        Value(rank.clamp(-top, top) as i8)
    }

    /// From −4096 up to 4096.
    pub fn all() -> impl Iterator<Item = Value> {
        (-Self::TOP_RANK..=Self::TOP_RANK).map(Value)
    }

    pub fn rank(self) -> i8 {
        self.0
    }

    pub fn get(self) -> i32 {
        i32::from(self.0.signum()) * ((1 << self.0.abs()) >> 1)
    }

    /// How heavy it should look and sound: 0 up to a size of 4, and 1 from 512 on.
    pub fn heft(self) -> f32 {
        (f32::from(self.0.abs() - 3) / 7.0).clamp(0.0, 1.0)
    }

    pub fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// The sum, if tiles of these two values merge.
    pub fn merged(self, other: Value) -> Option<Value> {
        match (self.0, other.0) {
            (0, rank) | (rank, 0) => Some(Value(rank)),
            (a, b) if a.abs() != b.abs() || a.abs() == Self::TOP_RANK => None,
            (a, b) if a == b => Some(Value(a + a.signum())),
            _ => Some(Value::ZERO),
        }
    }

    /// `None` for 0 and ±1, which cannot split.
    pub fn halved(self) -> Option<Value> {
        (self.0.abs() >= 2).then(|| Value(self.0 - self.0.signum()))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl From<Value> for Arg {
    fn from(value: Value) -> Arg {
        Arg::Number(value.get().into())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_zero_and_signed_powers_of_two_up_to_4096_are_values() {
        let accepted: Vec<_> = (-9000..=9000).filter_map(Value::new).collect();
        assert_eq!(accepted, Value::all().collect::<Vec<_>>());
        assert!(Value::all().all(|value| Value::new(value.get().into()) == Some(value)));
        assert_eq!(Value::new(i64::MIN), None);
    }

    #[test]
    fn merging_is_addition_of_zeros_and_of_equal_sizes_below_4096() {
        for (a, b) in Value::all().flat_map(|a| Value::all().map(move |b| (a, b))) {
            let (x, y) = (a.get(), b.get());
            let merges = x == 0 || y == 0 || (x.abs() == y.abs() && x.abs() < 4096);
            assert_eq!(a.merged(b).map(Value::get), merges.then_some(x + y), "{a} and {b}");
        }
    }
}
