//! What undo never takes back: wins, purchases, places visited, and the player's choices.

use std::collections::BTreeMap;

use super::{Mode, Run};
use crate::grid::Pos;
use crate::room::Room;
use crate::rules::MAX_PUSH_LIMIT;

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
    pub anchor: Pos,
    /// Portals and savepoints, in the order of their first visits.
    pub visited: Vec<Pos>,
    /// By room id.
    pub rooms: BTreeMap<String, RoomRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomRecord {
    pub won: bool,
    pub won_within_par: bool,
    pub solution_bought: bool,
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
        Progress {
            banked: 0,
            push_limit: 1,
            moves: 0,
            mode: Mode::Snap,
            relaxed: false,
            anchor: Pos::ORIGIN,
            visited: Vec::new(),
            rooms: BTreeMap::new(),
        }
    }
}

impl Progress {
    pub fn room(&self, id: &str) -> RoomRecord {
        self.rooms.get(id).copied().unwrap_or_default()
    }

    pub fn rooms_won(&self) -> usize {
        self.rooms.values().filter(|record| record.won).count()
    }

    /// `None` at the top.
    pub fn next_push_limit_price(&self) -> Option<i64> {
        (self.push_limit < MAX_PUSH_LIMIT).then(|| 128 << self.push_limit)
    }

    pub(super) fn visit(&mut self, landmark: Pos) {
        self.anchor = landmark;
        if !self.visited.contains(&landmark) {
            self.visited.push(landmark);
        }
    }

    pub(super) fn pay_win(&mut self, id: &str, room: &Room, run: Run) -> Payout {
        let record = self.rooms.entry(id.to_owned()).or_default();
        let mut payout = Payout { moves: run.moves, ..Payout::default() };
        if !record.won {
            (payout.reward, payout.chests) = (room.reward(), run.points);
            record.won = true;
        }
        let is_within_par = room.par().is_some_and(|par| run.moves <= par);
        if is_within_par && !record.won_within_par && !record.solution_bought {
            payout.par_bonus = room.reward() / 2;
            record.won_within_par = true;
        }
        self.banked += payout.total();
        payout
    }
}
