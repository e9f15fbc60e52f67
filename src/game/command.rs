//! What can be asked of the game, and what it answers.

use std::sync::Arc;

use super::{Payout, SUMMIT_ROOMS, SUMMIT_VALUE};
use crate::grid::{Change, Pos};
use crate::room::{Illegal, Room, RoomState};
use crate::rules::chase::Intent;
use crate::rules::{Move, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Snap,
    Slide,
}

impl Mode {
    pub fn toggled(self) -> Mode {
        if self == Mode::Snap { Mode::Slide } else { Mode::Snap }
    }
}

/// A seed and a list of these reproduce a game exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    /// A move made by a held key, which is refused if it would be fatal.
    Repeat(Move),
    Undo,
    Redo,
    /// To the last savepoint in a room; a recall in the overworld.
    Revert,
    Restart,
    /// Takes back this many moves of a room's run, by one turn that can be undone.
    Rewind(usize),
    ToggleMode,
    ToggleRelaxed,
    /// Into the room of the portal underfoot.
    Enter,
    /// Into the wild portal underfoot, whose room has now been generated.
    EnterWild(Arc<Room>),
    Leave,
    Travel(Pos),
    BuyPushLimit,
    BuySolution,
    /// Pays for a next move that the solver has found.
    BuyMove,
    /// Retires the first-time tip of this name.
    Learn(&'static str),
    /// A beat of the overworld's clock. Steps that are no longer legal are skipped.
    Hostiles(Vec<Intent>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Changed(Vec<Change>),
    /// These changes, listed as they were first made, were taken back.
    Undone(Vec<Change>),
    /// The player stepped on a savepoint, or on a portal that did not open.
    Landed,
    /// The wild portal underfoot will open once its room has been generated.
    AwaitingRoom,
    Entered,
    Left,
    Won(Box<Victory>),
}

/// A room as it stood when it was won. The game is back in the overworld by then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victory {
    pub room: Arc<Room>,
    pub state: RoomState,
    pub payout: Payout,
    /// The room is the summit's.
    pub is_ending: bool,
}

pub type Events = Vec<Event>;

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("Careful: that move would be your last")]
    Fatal,
    #[error("Nothing to undo")]
    NothingToUndo,
    #[error("Nothing to redo")]
    NothingToRedo,
    #[error("You are already there")]
    AlreadyThere,
    #[error("That only works in a room")]
    NotInRoom,
    #[error("That only works in the overworld")]
    NotInOverworld,
    #[error("Stand on a portal to enter its room")]
    NoPortal,
    #[error("The summit opens once you have won {SUMMIT_ROOMS} rooms. You have won {won}")]
    SummitNeedsRooms { won: usize },
    #[error("The summit opens only to a {SUMMIT_VALUE}")]
    SummitNeedsValue,
    #[error("You have not been there yet")]
    NotVisited,
    #[error("That costs {price} points, and you have {balance}")]
    TooDear { price: i64, balance: i64 },
    #[error("Your push limit is as high as it goes")]
    TopPushLimit,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Denial {
        Denial::Illegal(refusal.into())
    }
}
