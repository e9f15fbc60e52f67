//! A room's positions and turns, as the searches see them.

use std::ops::RangeInclusive;

use super::estimate::Estimate;
use super::tour::{Bounds, Tours};
use super::{disguise, supplies};
use crate::grid::{Change, Playfield, zobrist};
use crate::room::{Room, RoomState, Status, TurnRunner};
use crate::rules::{Move, MoveKind};
use crate::search::memory::peak_bytes;
use crate::search::space::{Advance, Space};

pub struct RoomSpace<'a, Accepts> {
    room: &'a Room,
    runner: TurnRunner<'a>,
    state: RoomState,
    estimate: Estimate,
    accepts: Accepts,
    weight: u64,
    moves: Vec<Move>,
    skips_disguises: bool,
    counts_supplies: bool,
    changes: Vec<Change>,
    turns: Vec<Turn>,
    tours: Option<Box<Tours<'a>>>,
    moves_before_tours: Option<u64>,
    /// What the tours say of this state, once they have been asked.
    bounds: Option<Bounds>,
}

/// What it takes to go back to the state before a turn.
struct Turn {
    first_change: usize,
    hash: u64,
    points: i64,
    bounds: Option<Bounds>,
}

impl<'a, Accepts: Fn(&[Change]) -> bool> RoomSpace<'a, Accepts> {
    pub fn new(room: &'a Room, state: RoomState, estimate: Estimate, accepts: Accepts) -> Self {
        RoomSpace {
            room,
            runner: TurnRunner::new(room),
            state,
            estimate,
            accepts,
            weight: room.weight(),
            moves: room.moves().collect(),
            skips_disguises: disguise::applies_to(room),
            counts_supplies: supplies::apply_to(room),
            changes: Vec::new(),
            turns: Vec::new(),
            tours: None,
            moves_before_tours: None,
            bounds: None,
        }
    }

    /// With 0, even the first state has them.
    pub fn with_tours_after(self, moves: u64) -> Self {
        let mut space = RoomSpace { moves_before_tours: Some(moves), ..self };
        space.count_down_to_tours();
        space
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    /// The fewest moves that are left after this one, by distance alone; `None` if it is of no use.
    pub fn distance_after(&self, mv: Move) -> Option<u32> {
        let step = self.state.resolve(self.room, mv).ok()?;
        let is_skipped = self.skips_disguises && disguise::is_slide(mv, &step);
        self.estimate.at(step.destination()).filter(|_| !is_skipped)
    }

    /// The fewest moves that are left after this one, by the tours; `None` if no win can follow it.
    #[inline(always)]
    fn tour_after(&mut self, mv: Move) -> Option<u32> {
        let Some(tours) = &mut self.tours else { return Some(0) };
        let find = || tours.remembered_bounds(&self.state, key(self.room, &self.state));
        self.bounds.get_or_insert_with(find).after(mv)
    }

    fn count_down_to_tours(&mut self) {
        if self.moves_before_tours == Some(0) {
            self.start_tours();
        }
        self.moves_before_tours = self.moves_before_tours.and_then(|it| it.checked_sub(1));
    }

    #[cold]
    fn start_tours(&mut self) {
        self.tours = Tours::suit(self.room).then(|| Box::new(Tours::new(self.room, true)));
    }

    fn play(&mut self, mv: Move, tour: u32, wanted: RangeInclusive<u32>) -> Advance {
        // Moving the step out of its result would stall on the bytes that were just written.
        let Ok(step) = &self.state.resolve_allowed(self.room, mv) else { return Advance::Skipped };
        let least = self.estimate.at(step.destination()).map(|it| it.max(tour));
        if let Some(outcome) = Advance::ruled_out(least, &wanted) {
            return outcome;
        }
        if self.skips_disguises && disguise::is_slide(mv, step) {
            return Advance::Skipped;
        }
        let (start, hash) = (self.changes.len(), self.state.board.hash());
        let (points, bounds) = (self.state.points, self.bounds.take());
        self.turns.push(Turn { first_change: start, hash, points, bounds });
        self.count_down_to_tours();
        self.runner.play(&mut self.state, step, &mut self.changes);
        let turn = &self.changes[start..];
        if self.state.status == Status::Lost
            || !(self.accepts)(turn)
            || (self.counts_supplies
                && supplies::are_spent_by(self.room, turn)
                && supplies::fall_short(self.room, &self.state))
        {
            self.retreat();
            return Advance::Skipped;
        }
        Advance::Made
    }

    /// Most moves can be ruled out by where they head, which is cheaper than asking the rules.
    #[inline(always)]
    fn ruled_out_early(
        &self,
        mv: Move,
        tour: u32,
        wanted: &RangeInclusive<u32>,
    ) -> Option<Advance> {
        let least = self.estimate.after(self.state.board.player_pos(), mv).map(|it| it.max(tour));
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
        let is_lost = self.state.status == Status::Lost
            || (self.counts_supplies && supplies::fall_short(self.room, &self.state));
        self.estimate.at(self.state.board.player_pos()).filter(|_| !is_lost)
    }

    #[inline(always)]
    fn advance(&mut self, mv: Move, wanted: RangeInclusive<u32>) -> Advance {
        if self.skips_disguises && disguise::is_idle_push(mv, &self.state.board) {
            return Advance::Skipped;
        }
        let Some(tour) = self.tour_after(mv) else { return Advance::Skipped };
        self.ruled_out_early(mv, tour, &wanted).unwrap_or_else(|| self.play(mv, tour, wanted))
    }

    fn make(&mut self, mv: Move) -> bool {
        matches!(self.play(mv, 0, 0..=u32::MAX), Advance::Made)
    }

    fn retreat(&mut self) {
        let Some(Turn { first_change, hash, points, bounds }) = self.turns.pop() else { return };
        // Every field is named, here and in `key`, so that a new one cannot be left out.
        let RoomState { board, points: points_now, status } = &mut self.state;
        board.take_back_to(&self.changes[first_change..], hash);
        (*points_now, *status) = (points, Status::Playing);
        self.changes.truncate(first_change);
        self.bounds = bounds;
    }

    fn key(&self) -> u64 {
        key(self.room, &self.state)
    }

    fn weight(&self) -> u64 {
        self.weight
    }

    fn bytes(&self) -> usize {
        let tours = self.tours.as_ref().map_or(0, |it| it.bytes());
        let history = peak_bytes(&self.changes) + peak_bytes(&self.turns);
        history + self.runner.bytes() + tours + self.estimate.bytes()
    }

    fn is_goal(&self) -> bool {
        self.state.status == Status::Won
    }
}

/// Tells positions apart. Points count only where the exit asks for them.
fn key(room: &Room, state: &RoomState) -> u64 {
    let RoomState { board, points, status: _ } = state;
    board.hash() ^ room.exit.points.map_or(0, |_| zobrist::mix(*points as u64))
}
