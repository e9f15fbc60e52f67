//! What undo never takes back: wins, purchases, places visited, and the player's choices.

use std::collections::{BTreeMap, BTreeSet};

use super::{Explored, Mode};
use crate::content::RoomId;
use crate::grid::Pos;
use crate::room::Room;
use crate::rules::{MAX_PUSH_LIMIT, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Rewards less purchases. The overworld's chests are counted in its history.
    pub banked: i64,
    pub push_limit: u8,
    /// Every move made, undone or not.
    pub moves: u64,
    pub mode: Mode,
    pub relaxed: bool,
    /// Where a recall goes.
    pub recall_point: Pos,
    /// Portals and savepoints, in the order of their first visits.
    pub visited: Vec<Pos>,
    pub rooms: BTreeMap<RoomId, RoomRecord>,
    pub explored: Explored,
    /// The names of the first-time tips that are done with.
    pub learnt: BTreeSet<String>,
    pub stats: Stats,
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
}

impl RoomRecord {
    const BLANK: &RoomRecord = &RoomRecord {
        won: false,
        won_within_par: false,
        solution_bought: false,
        move_bought: false,
        best_run: Vec::new(),
    };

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

impl Default for Progress {
    fn default() -> Progress {
        let mut explored = Explored::default();
        explored.look_around(Pos::ORIGIN);
        Progress {
            banked: 0,
            push_limit: 1,
            moves: 0,
            mode: Mode::Snap,
            relaxed: false,
            recall_point: Pos::ORIGIN,
            visited: Vec::new(),
            rooms: BTreeMap::new(),
            explored,
            learnt: BTreeSet::new(),
            stats: Stats::default(),
        }
    }
}

impl Progress {
    pub fn room(&self, id: &RoomId) -> &RoomRecord {
        self.rooms.get(id).unwrap_or(RoomRecord::BLANK)
    }

    pub(super) fn room_mut(&mut self, id: &RoomId) -> &mut RoomRecord {
        self.rooms.entry(id.clone()).or_default()
    }

    pub fn rooms_won(&self) -> usize {
        self.rooms.values().filter(|record| record.won).count()
    }

    /// `None` at the top.
    pub fn next_push_limit_price(&self) -> Option<i64> {
        (self.push_limit < MAX_PUSH_LIMIT).then(|| 128 << self.push_limit)
    }

    pub(super) fn visit(&mut self, landmark: Pos) {
        self.recall_point = landmark;
        if !self.visited.contains(&landmark) {
            self.visited.push(landmark);
        }
    }

    pub(super) fn pay_win(
        &mut self,
        id: &RoomId,
        room: &Room,
        run: Vec<Move>,
        chests: i64,
    ) -> Payout {
        let record = self.room_mut(id);
        let mut payout = Payout { moves: run.len() as u32, ..Payout::default() };
        if !record.won {
            (payout.reward, payout.chests) = (room.reward(), chests);
            record.won = true;
        }
        if room.par().is_some_and(|par| payout.moves <= par) && record.can_earn_par_bonus() {
            payout.par_bonus = room.reward() / 2;
            record.won_within_par = true;
        }
        if record.best_run.is_empty() || run.len() < record.best_run.len() {
            record.best_run = run;
        }
        self.banked += payout.total();
        payout
    }
}
