//! What can be asked of the game, and what it answers.

use std::sync::Arc;

use super::{Payout, SUMMIT_ROOMS, SUMMIT_VALUE};
use crate::content::RoomId;
use crate::grid::{Change, Pos, Value};
use crate::room::{Illegal, Room, RoomState};
use crate::rules::chase::Intent;
use crate::rules::{Move, Refusal};
use crate::words::Message;

/// A seed and a list of these reproduce a game exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    /// A move made by a held key, which is refused if it would be fatal.
    Repeat(Move),
    Undo,
    Redo,
    /// To the last savepoint in a room, or to the moment of entry in a place or a zone. Elsewhere, a
    /// recall.
    Revert,
    /// Outside, it regrows the land, in a world that allows that.
    Restart,
    /// Takes back this many moves of a room's run, by one turn that can be undone.
    Rewind(usize),
    ToggleMode,
    ToggleRelaxed,
    /// Into the room of the portal underfoot.
    Enter,
    /// Into the wild portal underfoot, whose room has now been generated.
    EnterWild(Arc<Room>),
    /// Into a room or a cleared place of the journal, from anywhere outside.
    Replay(RoomId),
    Leave,
    Travel(Pos),
    /// Becomes a value that the room underfoot was won with.
    TakeValue(Value),
    Buy(Purchase),
    /// The first-time tip of this name is never shown again.
    RetireTip(&'static str),
    /// One step of the overworld's hostiles. Steps that are no longer legal are skipped.
    Hostiles(Vec<Intent>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purchase {
    PushLimit,
    /// Puts the whole of this land on the map.
    Chart(usize),
    /// Of the room or the place that the player is in.
    Solution,
    /// Of one that the journal can replay.
    SolutionOf(RoomId),
    /// A next move that the solver has found.
    Move,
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
    PlaceEntered,
    /// The player left a place unsolved, and it was put back.
    PlaceLeft,
    PlaceSolved(Box<Victory>),
    /// A pass was reached from behind.
    PassOpened,
    Regrown,
    /// A gate regrew its land, or changed the player's value.
    GatePassed,
    /// The player left a zone over its savepoint, which made them this value.
    BackedOut(Value),
    /// The player went back to an earlier moment in a zone.
    Reverted,
    /// A chest took a tile, but had paid as much before.
    EmptyChest,
    /// For the first time.
    BeaconLit {
        pos: Pos,
        points: i64,
    },
    /// A shift has ended at the sight of a pack.
    PulledUp,
    /// A hostile was neutralised on this cell, for the first time.
    Bounty {
        pos: Pos,
        points: i64,
    },
}

/// A room or a place as it stood when it was won. The game is back in the overworld by then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victory {
    pub room: Arc<Room>,
    pub state: RoomState,
    pub payout: Payout,
    pub aftermath: Aftermath,
    /// It is the summit's, or the last chamber's.
    pub is_ending: bool,
}

/// Where a win leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aftermath {
    /// On the room's own portal.
    OnPortal,
    /// On the goal of the place, which was solved where it lies.
    InPlace,
    /// Where and as they were, for it was played from the journal or from a cleared place's door.
    Unchanged,
}

pub type Events = Vec<Event>;

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Denial {
    Illegal(#[from] Illegal),
    Fatal,
    NothingToUndo,
    NothingToRedo,
    AlreadyThere,
    NotInRoom,
    NotInOverworld,
    NoPortal,
    SummitNeedsRooms { won: usize },
    SummitNeedsValue,
    CrownNeedsRooms { won: usize, needed: usize },
    PackAtLarge(usize),
    PlaceUnsolved,
    SolveInPlace,
    InPlace,
    ValueNotWon,
    AlreadyCharted,
    NoFreeCell,
    NotVisited,
    TooDear { price: i64, balance: i64 },
    TopPushLimit,
    DamagedHistory,
}

impl Denial {
    pub fn message(self) -> Message {
        use Denial::*;
        match self {
            Illegal(illegal) => illegal.message(),
            Fatal => message!("denied-fatal"),
            NothingToUndo => message!("denied-undo"),
            NothingToRedo => message!("denied-redo"),
            AlreadyThere => message!("denied-already-there"),
            NotInRoom => message!("denied-not-in-room"),
            NotInOverworld => message!("denied-not-in-overworld"),
            NoPortal => message!("denied-no-portal"),
            SummitNeedsRooms { won } => message!("denied-summit-rooms", won, needed = SUMMIT_ROOMS),
            SummitNeedsValue => message!("denied-summit-value", value = SUMMIT_VALUE),
            CrownNeedsRooms { won, needed } => message!("denied-crown", won, needed),
            PackAtLarge(count) => message!("denied-hunt", count),
            PlaceUnsolved => message!("denied-secret"),
            SolveInPlace => message!("denied-replay"),
            InPlace => message!("denied-in-place"),
            ValueNotWon => message!("denied-value"),
            AlreadyCharted => message!("denied-charted"),
            NoFreeCell => message!("denied-no-free-cell"),
            NotVisited => message!("denied-not-visited"),
            TooDear { price, balance } => message!("denied-too-dear", points = price, balance),
            TopPushLimit => message!("denied-top-limit"),
            DamagedHistory => message!("denied-damaged"),
        }
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Denial {
        Denial::Illegal(refusal.into())
    }
}
