//! A zone: a small puzzle with no door. Its file is a room, whose portal is where its plain way ends.

use std::sync::Arc;

use super::Flag;
use crate::grid::{Area, Cell, Change, Dir, Floor, Grid, Placement, Playfield, Pos, Value, chains};
use crate::room::{Exit, Room, RoomState, Status, TurnRunner};
use crate::rules::{MoveKind, Step};

pub struct Zone {
    pub id: String,
    pub room: Arc<Room>,
    pub area: Area,
    pub savepoint: Flag,
    pub exit: Pos,
    /// It has kin or hostiles, which take a turn after each move in it.
    is_lively: bool,
}

impl Zone {
    pub(super) fn new(id: String, room: Arc<Room>, top_left: Pos) -> Result<Zone, &'static str> {
        let (start, grid) = (&room.start, room.start.area());
        let only = |floor| match start.floors(|it| it == floor).collect::<Vec<_>>()[..] {
            [pos] if !grid.grown(-1).contains(pos) => Some(pos),
            _ => None,
        };
        let savepoint = only(Floor::Savepoint).filter(|&it| it == start.player_pos());
        let (savepoint, value) = (savepoint.zip(start.player_value()))
            .ok_or("it needs one savepoint, on its edge, with the player on it")?;
        let exit = only(Floor::Portal).ok_or("it needs one P, on its edge")?;
        let allows_all = MoveKind::ALL.iter().all(|kind| room.allow.contains(kind));
        if !allows_all || room.exit != Exit::default() || room.place.is_some() {
            return Err("a zone allows every move, has no exit condition, and is no place");
        }
        Ok(Zone {
            id,
            area: Area { top_left, ..grid },
            savepoint: Flag { pos: top_left + savepoint, value },
            exit: top_left + exit,
            is_lively: room.kin || start.hostiles().next().is_some(),
            room,
        })
    }

    /// From the cells of its file to those of the world.
    pub fn placement(&self) -> Placement {
        Placement { origin: self.area.top_left, forward: Dir::Right, is_mirrored: false }
    }

    /// Its walls do not count, as they may be cliffs with a swimmer in them.
    pub fn holds(&self, pos: Pos) -> bool {
        self.area.contains(pos) && !self.room.start.cell(pos - self.area.top_left).floor.is_solid()
    }

    /// Its room, with the pieces that now stand in it.
    pub fn state_in(&self, field: &(impl Playfield + ?Sized)) -> RoomState {
        let board = self.room.start.mapped(|pos, cell| match cell.floor.is_solid() {
            true => cell,
            false => Cell { piece: field.cell(self.area.top_left + pos).piece, ..cell },
        });
        let status = if board.player_value().is_some() { Status::Playing } else { Status::Lost };
        RoomState { board, points: 0, status }
    }

    pub fn to_local(&self, change: Change) -> Change {
        Change { pos: change.pos - self.area.top_left, ..change }
    }

    /// What the player becomes by a move this way, if it leaves over the savepoint and changes them.
    /// Or what a zone gives could be carried back to every lock before it.
    pub fn backing_out_as(&self, field: &impl Playfield, dir: Dir) -> Option<Value> {
        let Flag { pos, value: own } = self.savepoint;
        let value = field
            .player_value()
            .filter(|_| field.player_pos() == pos && !self.holds(pos.step(dir)))?;
        let is_reset = value == Value::ZERO || value.rank().abs() > own.rank().abs();
        (is_reset && value != own).then_some(own)
    }

    pub(super) fn answer(&self, field: &impl Playfield, step: &Step) -> Vec<Step> {
        if !self.is_lively {
            return Vec::new();
        }
        let local = Step::of_chain(step.changes.iter().map(|&it| self.to_local(it)));
        let mut changes = Vec::new();
        TurnRunner::new(&self.room).play(&mut self.state_in(field), &local, &mut changes);
        let placed = |chain: &[Change]| {
            Step::of_chain(chain.iter().map(|&it| self.placement().change_to_world(it)))
        };
        chains(&changes).skip(1).map(placed).collect()
    }
}
