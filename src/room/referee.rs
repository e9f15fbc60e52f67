//! The order of a turn in a room.

use rustc_hash::FxHashMap;

use super::{Room, RoomState, Status};
use crate::grid::{Change, Pos, Stage};
use crate::rules::Step;
use crate::rules::chase::{Intent, Scent};

/// Scents are kept for up to this many cells in all.
const MOST_SCENTED: usize = 1 << 20;

/// Floors never change, so a referee that plays many turns works out each scent only once.
pub struct Referee<'a> {
    room: &'a Room,
    has_hostiles: bool,
    scents: FxHashMap<Pos, Scent>,
    hostiles: Vec<Pos>,
    /// What the hostiles did in the last turn.
    pub answers: Vec<Intent>,
}

impl<'a> Referee<'a> {
    pub fn new(room: &'a Room) -> Referee<'a> {
        let has_hostiles = room.start.hostiles().next().is_some();
        let (scents, hostiles, answers) = Default::default();
        Referee { room, has_hostiles, scents, hostiles, answers }
    }

    /// The player's step, then the hostiles'. What they change is added to `changes`.
    pub fn play(&mut self, state: &mut RoomState, step: &Step, changes: &mut Vec<Change>) {
        take(self.room, state, step, changes);
        if self.has_hostiles && state.status == Status::Playing {
            self.answer(state, changes);
        }
    }

    /// The hostiles' half of a turn.
    pub fn answer(&mut self, state: &mut RoomState, changes: &mut Vec<Change>) {
        let (area, player) = (state.board.area(), state.board.player_pos());
        if self.scents.len() * (area.width * area.height) as usize > MOST_SCENTED {
            self.scents.clear();
        }
        let scent = self.scents.entry(player).or_insert_with(|| Scent::throughout(&state.board));
        self.answers.clear();
        self.hostiles.clear();
        self.hostiles.extend(state.board.hostiles());
        for &from in &self.hostiles {
            if state.status != Status::Lost
                && let Some((mv, step)) = scent.follow(&state.board, from, |_| true)
            {
                take(self.room, state, &step, changes);
                self.answers.push(Intent { from, mv });
            }
        }
    }
}

fn take(room: &Room, state: &mut RoomState, step: &Step, changes: &mut Vec<Change>) {
    state.board.apply_all(&step.changes);
    state.points += i64::from(step.points);
    state.status = state.judged(room);
    changes.extend_from_slice(&step.changes);
}
