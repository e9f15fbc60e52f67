//! Why a move is blocked.

use crate::grid::{Floor, Value};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
    /// The front piece may not enter this floor.
    Floor(Floor),
    PushLimit(u8),
    /// A zone's push limit, which is lower than the player's own.
    ZoneLimit(u8),
    /// A hostile or the player is in the way.
    Unpushable,
    Rock,
    /// Rock or wall that the player sees as something else.
    Scenery(Obstacle),
    /// These two are plainer causes, which the screen gives in place of the rule's own.
    WouldMerge,
    StuckTile,
    TooSmallToSplit(Value),
    SplitOnDoor,
    NoRoomToShift,
    NothingToMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Cliff,
    Water,
    Figure,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Refusal::Floor(floor) => floor.refusal(),
            Refusal::SplitOnDoor => message!("split-on-door"),
            Refusal::PushLimit(limit) => message!("push-too-heavy", limit),
            Refusal::ZoneLimit(limit) => message!("push-zone-limit", limit),
            Refusal::Unpushable => message!("push-hostile"),
            Refusal::Rock => message!("blocked-by-rock"),
            Refusal::Scenery(Obstacle::Cliff) => message!("blocked-by-cliff"),
            Refusal::Scenery(Obstacle::Water) => message!("blocked-by-water"),
            Refusal::Scenery(Obstacle::Figure) => message!("blocked-by-figure"),
            Refusal::WouldMerge => message!("push-would-merge"),
            Refusal::StuckTile => message!("blocked-by-stuck-tile"),
            Refusal::TooSmallToSplit(value) => message!("split-too-small", value),
            Refusal::NoRoomToShift => message!("shift-no-room"),
            Refusal::NothingToMove => message!("nothing-to-move"),
        }
    }
}
