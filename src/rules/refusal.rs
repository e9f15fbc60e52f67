//! Why a move is blocked, in words short enough to read mid-game.

use std::fmt;

use crate::grid::{Floor, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The front piece may not enter this floor.
    Floor(Floor),
    PushLimit(u8),
    /// A hostile or the player is in the way.
    Unpushable,
    TooSmallToSplit(Value),
    SplitOnDoor,
    NoRoomToShift,
    NothingToMove,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Floor(Floor::Wall | Floor::Ground) => f.write_str("A wall is in the way"),
            Refusal::Floor(Floor::GrayMembrane) => f.write_str("Only you can pass a gray membrane"),
            Refusal::Floor(Floor::BlueMembrane) => {
                f.write_str("Only hostiles can pass a blue membrane")
            }
            Refusal::Floor(Floor::RedMembrane) => {
                f.write_str("Only red tiles, 32 and 64, can pass a red membrane")
            }
            Refusal::Floor(Floor::Portal | Floor::Savepoint) => {
                f.write_str("Hostiles cannot enter portals or savepoints")
            }
            Refusal::Floor(Floor::Door | Floor::ExitDoor) => {
                f.write_str("Only you can pass a door")
            }
            Refusal::SplitOnDoor => f.write_str("You cannot split while you stand on a door"),
            Refusal::PushLimit(1) => f.write_str("Too heavy: you can push one piece at a time"),
            Refusal::PushLimit(limit) => {
                write!(f, "Too heavy: you can push {limit} pieces at a time")
            }
            Refusal::Unpushable => f.write_str("Hostiles cannot be pushed"),
            Refusal::TooSmallToSplit(value) => write!(f, "A {value} is too small to split"),
            Refusal::NoRoomToShift => f.write_str("A shift needs an empty cell ahead"),
            Refusal::NothingToMove => f.write_str("Nothing stands there to move"),
        }
    }
}

impl std::error::Error for Refusal {}
