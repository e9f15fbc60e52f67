//! A room in play.

use super::{Room, TurnRunner};
use crate::grid::{Board, Change, Playfield};
use crate::rules::chase::Intent;
use crate::rules::{Move, MoveKind, Refusal, Step, resolve};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error(transparent)]
    Blocked(#[from] Refusal),
    #[error("You cannot {} in this room", .0.name())]
    NotAllowed(MoveKind),
    #[error("The room is already won")]
    AlreadyWon,
    #[error("You were consumed")]
    Consumed,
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

    /// The player's move and the hostiles' answer. Returns what changed, the player's move first.
    pub fn play_turn(&mut self, room: &Room, mv: Move) -> Result<Vec<Change>, Illegal> {
        let mut changes = Vec::new();
        let step = self.resolve(room, mv)?;
        TurnRunner::new(room).play(self, &step, &mut changes);
        Ok(changes)
    }

    /// What the hostiles would do if the player stayed where it is.
    pub fn intents(&self, room: &Room) -> Vec<Intent> {
        let mut runner = TurnRunner::new(room);
        if self.status == Status::Playing {
            runner.answer(&mut self.clone(), &mut Vec::new());
        }
        runner.answers
    }

    /// What the player's move alone would do.
    pub fn resolve(&self, room: &Room, mv: Move) -> Result<Step, Illegal> {
        match self.status {
            Status::Won => Err(Illegal::AlreadyWon),
            Status::Lost => Err(Illegal::Consumed),
            Status::Playing if !room.allow.contains(&mv.kind) => Err(Illegal::NotAllowed(mv.kind)),
            Status::Playing => {
                Ok(resolve(&self.board, self.board.player_pos(), mv, room.push_limit)?)
            }
        }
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
