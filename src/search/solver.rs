//! Shortest solutions of rooms, under all the rules.

use std::ops::RangeInclusive;

use super::best_first::best_first;
use super::deepening::deepening;
use super::estimate::Estimate;
use super::space::{Advance, Budget, Search, Space};
use crate::grid::{Change, Stage, zobrist};
use crate::room::{Referee, Room, RoomState, Status};
use crate::rules::{Move, MoveKind, Step};

#[derive(Clone, Copy, Debug)]
pub enum Solver {
    Bfs,
    AStar,
    IdaStar,
}

pub fn solve(room: &Room, solver: Solver, budget: Budget) -> Search {
    match solver {
        Solver::Bfs => best_first(RoomSpace::new(room, Estimate::zero(room)), budget),
        Solver::AStar => best_first(RoomSpace::new(room, Estimate::of(room)), budget),
        Solver::IdaStar => deepening(RoomSpace::new(room, Estimate::of(room)), budget),
    }
}

struct RoomSpace<'a> {
    room: &'a Room,
    referee: Referee<'a>,
    state: RoomState,
    estimate: Estimate,
    moves: Vec<Move>,
    changes: Vec<Change>,
    /// For each turn made: where its changes start, and the points before it.
    turns: Vec<(usize, i64)>,
}

impl<'a> RoomSpace<'a> {
    fn new(room: &'a Room, estimate: Estimate) -> RoomSpace<'a> {
        RoomSpace {
            room,
            referee: Referee::new(room),
            state: RoomState::new(room),
            estimate,
            moves: room.moves().collect(),
            changes: Vec::new(),
            turns: Vec::new(),
        }
    }

    fn play(&mut self, mv: Move, wanted: RangeInclusive<u32>) -> Advance {
        let Ok(step) = self.state.resolve(self.room, mv) else { return Advance::Skipped };
        if let Some(outcome) = Advance::ruled_out(self.estimate.at(step.destination()), &wanted) {
            return outcome;
        }
        if self.is_slide_in_disguise(mv, &step) {
            return Advance::Skipped;
        }
        self.turns.push((self.changes.len(), self.state.points));
        self.referee.play(&mut self.state, &step, &mut self.changes);
        if self.state.status == Status::Lost {
            self.retreat();
            return Advance::Skipped;
        }
        Advance::Made
    }

    /// A push or a shift that only steps onto the next empty cell leads where the slide does.
    fn is_slide_in_disguise(&self, mv: Move, step: &Step) -> bool {
        matches!(mv.kind, MoveKind::Push | MoveKind::Shift)
            && step.pushed() == 0
            && step.destination() == self.state.board.player_pos().step(mv.dir)
            && self.room.allow.contains(&MoveKind::Slide)
    }

    /// Most moves can be ruled out by where they head, which is cheaper than asking the rules.
    fn ruled_out_early(&self, mv: Move, wanted: &RangeInclusive<u32>) -> Option<Advance> {
        let least = self.estimate.after(self.state.board.player_pos(), mv);
        // A shift may well end somewhere worse than its best.
        let lowest = if mv.kind == MoveKind::Shift { 0 } else { *wanted.start() };
        Advance::ruled_out(least, &(lowest..=*wanted.end()))
    }
}

impl Space for RoomSpace<'_> {
    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn estimate(&self) -> Option<u32> {
        self.estimate.at(self.state.board.player_pos())
    }

    #[inline(always)]
    fn advance(&mut self, mv: Move, wanted: RangeInclusive<u32>) -> Advance {
        self.ruled_out_early(mv, &wanted).unwrap_or_else(|| self.play(mv, wanted))
    }

    fn retreat(&mut self) {
        let Some((start, points)) = self.turns.pop() else { return };
        self.state.board.take_back(&self.changes[start..]);
        self.changes.truncate(start);
        (self.state.points, self.state.status) = (points, Status::Playing);
    }

    fn key(&self) -> u64 {
        let points = self.room.exit.points.map(|_| zobrist::mix(self.state.points as u64));
        self.state.board.hash() ^ points.unwrap_or(0)
    }

    fn is_goal(&self) -> bool {
        self.state.status == Status::Won
    }
}
