//! What undo never takes back: wins, purchases, landmarks visited, and the player's choices.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::{Explored, Mode};
use crate::content::RoomId;
use crate::grid::{Pos, Value};
use crate::room::Room;
use crate::rules::Move;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Rewards less purchases. The overworld's chests and bounties are counted in its history.
    pub banked: i64,
    pub push_limit: u8,
    /// Every move made, undone or not.
    pub moves: u64,
    pub mode: Mode,
    /// The overworld's hostiles have no clock.
    pub relaxed: bool,
    /// Where a recall goes.
    pub recall_point: Pos,
    /// Portals and savepoints, in the order of their first visits.
    pub visited: Vec<Pos>,
    pub rooms: BTreeMap<RoomId, RoomRecord>,
    pub places: BTreeMap<RoomId, RoomRecord>,
    pub explored: Explored,
    /// The names of the first-time tips that are done with.
    pub retired_tips: BTreeSet<String>,
    /// The positions whose next move is paid for.
    pub bought_moves: BTreeSet<Position>,
    pub stats: Stats,
}

/// A moment in a room or a place, however it was reached.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub puzzle: RoomId,
    pub hash: u64,
    pub points: i64,
}

/// For the ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// In rooms and outside.
    pub consumed: u64,
    pub undos: u64,
    pub milliseconds: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomRecord {
    pub won: bool,
    pub won_within_par: bool,
    pub solution_bought: bool,
    pub move_bought: bool,
    /// The player's shortest win; empty if there is none.
    pub best_run: Vec<Move>,
    /// Where value is a key, each value that the room was won with, in the order of those wins.
    pub values: Vec<Value>,
}

impl RoomRecord {
    /// Notes a win in this many moves, and works out what it pays.
    pub(super) fn note_win(&mut self, room: &Room, moves: usize, chests: i64) -> Payout {
        let mut payout = Payout { moves: moves as u32, ..Payout::default() };
        if !std::mem::replace(&mut self.won, true) {
            (payout.reward, payout.chests) = (room.reward(), chests);
        }
        if room.par().is_some_and(|par| payout.moves <= par) && self.can_earn_par_bonus() {
            payout.par_bonus = room.reward() / 2;
            self.won_within_par = true;
        }
        payout
    }

    pub(super) fn note_run(&mut self, run: Vec<Move>) {
        if self.best_run.is_empty() || run.len() < self.best_run.len() {
            self.best_run = run;
        }
    }

    /// `None` once it is bought, or the room is won.
    pub fn solution_price(&self, room: &Room) -> Option<i64> {
        (!self.solution_bought && !self.won).then(|| room.solution_price())
    }

    pub fn can_earn_par_bonus(&self) -> bool {
        !(self.won_within_par || self.solution_bought || self.move_bought)
    }
}

/// What one win paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    pub reward: i64,
    pub chests: i64,
    pub par_bonus: i64,
    pub moves: u32,
}

impl Payout {
    pub fn total(self) -> i64 {
        self.reward + self.chests + self.par_bonus
    }
}

impl Progress {
    pub fn room(&self, id: &RoomId) -> &RoomRecord {
        static BLANK: LazyLock<RoomRecord> = LazyLock::new(RoomRecord::default);
        self.rooms.get(id).unwrap_or(&BLANK)
    }

    pub(super) fn room_mut(&mut self, id: &RoomId) -> &mut RoomRecord {
        self.rooms.entry(id.clone()).or_default()
    }

    pub fn rooms_won(&self) -> usize {
        self.rooms.values().filter(|record| record.won).count()
    }

    pub(super) fn visit(&mut self, landmark: Pos) {
        self.recall_point = landmark;
        if !self.visited.contains(&landmark) {
            self.visited.push(landmark);
        }
    }
}
