//! A room in play.

use super::Room;
use crate::grid::{Board, Playfield};
use crate::rules::{Move, MoveKind, Refusal, Step, resolve};
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Illegal {
    Blocked(#[from] Refusal),
    NotAllowed(MoveKind),
    AlreadyWon,
    Consumed,
}

impl Illegal {
    pub fn message(self) -> Message {
        match self {
            Illegal::Blocked(refusal) => refusal.message(),
            Illegal::NotAllowed(kind) => message!("room-forbids-move", kind = kind.name()),
            Illegal::AlreadyWon => message!("room-already-won"),
            Illegal::Consumed => message!("room-consumed"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomState {
    pub board: Board,
    /// From the chests of this run.
    pub points: i64,
    pub status: Status,
}

impl RoomState {
    pub fn new(room: &Room) -> RoomState {
        RoomState { board: room.start.clone(), points: 0, status: Status::Playing }
    }

    /// What the player's move alone would do.
    pub fn resolve(&self, room: &Room, mv: Move) -> Result<Step, Illegal> {
        match self.status {
            Status::Won => Err(Illegal::AlreadyWon),
            Status::Lost => Err(Illegal::Consumed),
            Status::Playing if !room.allow.contains(&mv.kind) => Err(Illegal::NotAllowed(mv.kind)),
            Status::Playing => Ok(self.resolve_allowed(room, mv)?),
        }
    }

    /// The same, for a search, which tries only allowed moves and stops at a win or a loss.
    #[inline]
    pub fn resolve_allowed(&self, room: &Room, mv: Move) -> Result<Step, Refusal> {
        debug_assert!(self.status == Status::Playing && room.allow.contains(&mv.kind));
        resolve(&self.board, self.board.player_pos(), mv, room.push_limit)
    }

    pub fn exit_is_open(&self, room: &Room) -> bool {
        room.exit.value.is_none_or(|value| self.board.player_value() == Some(value))
            && room.exit.points.is_none_or(|points| self.points >= points)
            && !(room.exit.clear && self.board.hostiles().next().is_some())
    }

    /// Won or lost, as the board stands after a move.
    pub fn judged(&self, room: &Room) -> Status {
        if self.board.player_value().is_none() {
            Status::Lost
        } else if self.board.floor_under_player().is_goal() && self.exit_is_open(room) {
            Status::Won
        } else {
            Status::Playing
        }
    }
}
