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
    TooSmallToSplit(Value),
    SplitOnDoor,
    NoRoomToShift,
    NothingToMove,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Refusal::Floor(Floor::Wall | Floor::Ground) => message!("blocked-by-wall"),
            Refusal::Floor(Floor::GrayMembrane) => message!("blocked-by-gray"),
            Refusal::Floor(Floor::BlueMembrane) => message!("blocked-by-blue"),
            Refusal::Floor(Floor::RedMembrane) => message!("blocked-by-red"),
            Refusal::Floor(Floor::Portal | Floor::Savepoint) => message!("blocked-by-refuge"),
            Refusal::Floor(Floor::Door | Floor::ExitDoor) => message!("blocked-by-door"),
            Refusal::SplitOnDoor => message!("split-on-door"),
            Refusal::PushLimit(limit) => message!("push-too-heavy", limit),
            Refusal::Unpushable => message!("push-hostile"),
            Refusal::TooSmallToSplit(value) => message!("split-too-small", value),
            Refusal::NoRoomToShift => message!("shift-no-room"),
            Refusal::NothingToMove => message!("nothing-to-move"),
        }
    }
}
