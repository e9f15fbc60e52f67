//! What a portal of the overworld leads to, and what may keep it shut.

use crate::content::{Entry, RoomId};
use crate::grid::Pos;
use crate::world::WildRoom;

/// What Open Country's summit asks of a player: rooms won, and the value to arrive as.
pub const SUMMIT_ROOMS: usize = 32;
pub const SUMMIT_VALUE: i32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub pos: Pos,
    pub target: PortalTarget,
    pub lock: Option<Lock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Open Country's last portal.
    Summit,
    /// It opens when this many of the land's other rooms are won. That is half of those that the
    /// adventure began with, so that a room which a later release adds cannot shut it again.
    Crown { land: usize, needed: usize },
    /// It opens when this place is solved.
    Secret { place: usize },
    /// It opens when no hostile is left in this hunt.
    Hunt { land: usize },
    /// It is open, and only a second way through a zone leads to it.
    Hidden,
    /// It is open, and sealed in a cliff.
    Chamber,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortalTarget {
    /// A built-in room. Its chapter, and its number there, count from 0.
    Room {
        entry: &'static Entry,
        chapter: usize,
        number: usize,
    },
    Wild(WildRoom),
}

impl Portal {
    pub fn id(self) -> RoomId {
        match self.target {
            PortalTarget::Room { entry, .. } => entry.id.clone(),
            PortalTarget::Wild(wild) => RoomId::wild(wild.seed, wild.difficulty),
        }
    }

    /// Its chapter and its number there, such as "2-5".
    pub fn label(self) -> String {
        match (self.lock, self.target) {
            (Some(Lock::Crown { .. }), _) => say!("kind-crown"),
            (Some(Lock::Secret { .. } | Lock::Hidden), _) => say!("kind-secret"),
            (Some(Lock::Chamber), _) => say!("kind-chamber"),
            (Some(Lock::Hunt { .. }), _) => say!("land-hunt"),
            (_, PortalTarget::Room { chapter, number, .. }) => {
                format!("{}-{}", chapter + 1, number + 1)
            }
            (_, PortalTarget::Wild(_)) => say!("kind-wild"),
        }
    }

    pub fn is_secret(self) -> bool {
        matches!(self.lock, Some(Lock::Secret { .. } | Lock::Hidden | Lock::Chamber))
    }

    pub fn difficulty(self) -> u8 {
        match self.target {
            PortalTarget::Room { entry, .. } => entry.room.difficulty,
            PortalTarget::Wild(wild) => wild.difficulty,
        }
    }

    pub fn is_wild(self) -> bool {
        self.wild_room().is_some()
    }

    pub fn wild_room(self) -> Option<WildRoom> {
        match self.target {
            PortalTarget::Wild(wild) => Some(wild),
            _ => None,
        }
    }
}
