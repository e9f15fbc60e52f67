//! The order of a turn in a room.

use rustc_hash::FxHashMap;

use super::{Illegal, Room, RoomState, Status};
use crate::grid::{Change, Playfield, Pos};
use crate::rules::chase::{DistanceMap, Intent};
use crate::rules::kin::Crowd;
use crate::rules::{Move, Step};

/// Distance maps are kept up to this many bytes in all.
const MOST_CACHED_BYTES: usize = 16 << 20;

/// Floors never change, so a runner that plays many turns works out each distance map only once.
pub struct TurnRunner<'a> {
    room: &'a Room,
    /// No move makes a hostile, so a look for them can stop at as many as the room began with.
    most_hostiles: usize,
    distance_maps: FxHashMap<Pos, DistanceMap>,
    map_bytes: usize,
    hostiles: Vec<Pos>,
    crowd: Crowd,
    /// What the hostiles did in the last turn.
    pub answers: Vec<Intent>,
}

impl<'a> TurnRunner<'a> {
    pub fn new(room: &'a Room) -> TurnRunner<'a> {
        let most_hostiles = room.start.hostiles().count();
        let (distance_maps, map_bytes, hostiles, crowd, answers) = Default::default();
        TurnRunner { room, most_hostiles, distance_maps, map_bytes, hostiles, crowd, answers }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.distance_maps.len() * self.map_bytes
    }

    /// The player's step, then its kin's, and then the hostiles'. What they change is added to `changes`.
    pub fn play(&mut self, state: &mut RoomState, step: &Step, changes: &mut Vec<Change>) {
        if self.room.kin {
            state.points +=
                i64::from(step.points) + self.crowd.follow(&mut state.board, step, changes);
            state.status = state.judged(self.room);
        } else {
            take(self.room, state, step, changes);
        }
        if self.most_hostiles > 0 && state.status == Status::Playing {
            self.answer(state, changes);
        }
    }

    /// The hostiles' half of a turn.
    pub fn answer(&mut self, state: &mut RoomState, changes: &mut Vec<Change>) {
        let player = state.board.player_pos();
        if self.bytes() > MOST_CACHED_BYTES {
            self.distance_maps.clear();
        }
        let distances = self
            .distance_maps
            .entry(player)
            .or_insert_with(|| DistanceMap::throughout(&state.board));
        self.map_bytes = distances.bytes();
        self.answers.clear();
        self.hostiles.clear();
        self.hostiles.extend(state.board.hostiles().take(self.most_hostiles));
        for &from in &self.hostiles {
            if state.status != Status::Lost
                && let Some((mv, step)) = distances.follow(&state.board, from, |_| true)
            {
                take(self.room, state, &step, changes);
                self.answers.push(Intent { from, mv });
            }
        }
    }
}

impl RoomState {
    /// The player's move and all that follows it. Returns what changed, the player's move first.
    pub fn play_turn(&mut self, room: &Room, mv: Move) -> Result<Vec<Change>, Illegal> {
        let mut changes = Vec::new();
        let step = self.resolve(room, mv)?;
        TurnRunner::new(room).play(self, &step, &mut changes);
        Ok(changes)
    }

    /// The position after these turns, if each is legal.
    pub fn after(mut self, room: &Room, moves: &[Move]) -> Result<RoomState, Illegal> {
        moves.iter().try_for_each(|&mv| self.play_turn(room, mv).map(drop)).map(|()| self)
    }

    /// What the hostiles would do if the player stayed where it is.
    pub fn intents(&self, room: &Room) -> Vec<Intent> {
        let mut runner = TurnRunner::new(room);
        if self.status == Status::Playing {
            runner.answer(&mut self.clone(), &mut Vec::new());
        }
        runner.answers
    }
}

fn take(room: &Room, state: &mut RoomState, step: &Step, changes: &mut Vec<Change>) {
    state.board.apply_all(&step.changes);
    state.points += i64::from(step.points);
    state.status = state.judged(room);
    changes.extend_from_slice(&step.changes);
}
