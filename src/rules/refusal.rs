//! Why a move is blocked.

use crate::grid::{Floor, Value};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
    /// The front piece may not enter this floor.
    Floor(Floor),
    PushLimit(u8),
    /// A hostile or the player is in the way.
    Unpushable,
    Rock,
    /// It is rock too, but the player is not told so.
    Cliff,
    TooSmallToSplit(Value),
    SplitOnDoor,
    NoRoomToShift,
    NothingToMove,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Refusal::Floor(floor) => floor.refusal(),
            Refusal::SplitOnDoor => message!("split-on-door"),
            Refusal::PushLimit(limit) => message!("push-too-heavy", limit),
            Refusal::Unpushable => message!("push-hostile"),
            Refusal::Rock => message!("blocked-by-rock"),
            Refusal::Cliff => message!("blocked-by-cliff"),
            Refusal::TooSmallToSplit(value) => message!("split-too-small", value),
            Refusal::NoRoomToShift => message!("shift-no-room"),
            Refusal::NothingToMove => message!("nothing-to-move"),
        }
    }
}
