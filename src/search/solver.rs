//! Shortest solutions of rooms, under all the rules.

use std::ops::RangeInclusive;

use super::best_first::best_first;
use super::deepening::deepening;
use super::estimate::Estimate;
use super::space::{Advance, Budget, Search, Space};
use super::supplies;
use crate::grid::{Change, Playfield, zobrist};
use crate::room::{Room, RoomState, Status, TurnRunner};
use crate::rules::{Move, MoveKind, Step};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line chooses"))]
pub enum Solver {
    Bfs,
    AStar,
    IdaStar,
}

pub async fn solve(room: &Room, solver: Solver, budget: Budget<'_>) -> Search {
    let space = |estimate| RoomSpace::new(room, RoomState::new(room), estimate, any_turn);
    match solver {
        Solver::Bfs => best_first(space(Estimate::zero(room)), budget).await,
        Solver::AStar => best_first(space(Estimate::of(room)), budget).await,
        Solver::IdaStar => deepening(space(Estimate::of(room)), budget).await,
    }
}

/// A* from any position, using only the turns whose changes it `accepts`.
pub async fn solve_from(
    room: &Room,
    start: RoomState,
    accepts: impl Fn(&[Change]) -> bool,
    budget: Budget<'_>,
) -> Search {
    best_first(RoomSpace::new(room, start, Estimate::of(room), accepts), budget).await
}

pub fn any_turn(_: &[Change]) -> bool {
    true
}

struct RoomSpace<'a, Accepts> {
    room: &'a Room,
    runner: TurnRunner<'a>,
    state: RoomState,
    estimate: Estimate,
    accepts: Accepts,
    weight: u64,
    moves: Vec<Move>,
    changes: Vec<Change>,
    /// For each turn made: where its changes start, and the points before it.
    turns: Vec<(usize, i64)>,
}

impl<'a, Accepts: Fn(&[Change]) -> bool> RoomSpace<'a, Accepts> {
    fn new(room: &'a Room, state: RoomState, estimate: Estimate, accepts: Accepts) -> Self {
        RoomSpace {
            room,
            runner: TurnRunner::new(room),
            state,
            estimate,
            accepts,
            weight: room.weight(),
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
        let start = self.changes.len();
        self.turns.push((start, self.state.points));
        self.runner.play(&mut self.state, &step, &mut self.changes);
        let turn = &self.changes[start..];
        if self.state.status == Status::Lost
            || !(self.accepts)(turn)
            || (supplies::are_spent_by(turn, self.room)
                && supplies::fall_short(self.room, &self.state))
        {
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

impl<Accepts: Fn(&[Change]) -> bool> Space for RoomSpace<'_, Accepts> {
    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn estimate(&self) -> Option<u32> {
        let is_alive = self.state.status != Status::Lost;
        let has_hope = is_alive && !supplies::fall_short(self.room, &self.state);
        self.estimate.at(self.state.board.player_pos()).filter(|_| has_hope)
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

    fn weight(&self) -> u64 {
        self.weight
    }

    fn is_goal(&self) -> bool {
        self.state.status == Status::Won
    }
}
