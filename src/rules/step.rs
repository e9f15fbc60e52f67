//! Slide, split, shift and push.

use smallvec::{SmallVec, smallvec};

use super::{Merge, Move, MoveKind, Refusal, enters_rock, merge};
use crate::grid::{Change, Dir, Grid, Piece, Pos};

const LONGEST_SHIFT: usize = 256;

/// A legal move, not yet applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// One chain: the mover's cell, then each cell that a piece moves into.
    pub changes: SmallVec<[Change; 4]>,
    /// Paid by a chest, to the player, whoever moved.
    pub points: i32,
}

impl Step {
    /// The step that made this chain of changes.
    pub fn of_chain(chain: impl Iterator<Item = Change>) -> Step {
        let changes: SmallVec<[Change; 4]> = chain.collect();
        let met = changes.last_chunk().and_then(|[front, goal]| merge(front.before?, goal.before?));
        Step { changes, points: met.map_or(0, |it| it.points) }
    }

    /// Where the mover ends up.
    pub fn destination(&self) -> Pos {
        self.changes[1].pos
    }

    /// Cuts a shift short at this cell, if it passes over that.
    pub fn stopped_at(mut self, stop: Option<Pos>) -> Step {
        let (from, to) = (self.changes[0].pos, self.destination());
        let is_passed = |&it: &Pos| from.manhattan(it) + it.manhattan(to) == from.manhattan(to);
        if let Some(stop) = stop.filter(|it| *it != from && is_passed(it)) {
            self.changes[1].pos = stop;
        }
        self
    }

    /// The way that the mover goes.
    pub fn dir(&self) -> Dir {
        self.changes[0].pos.dir_to(self.destination())
    }

    /// What the mover has become.
    pub fn mover_after(&self) -> Option<Piece> {
        self.changes[1].after
    }

    /// Whether the mover, or a piece that it pushes, merges with a hostile.
    pub fn merges_into_hostile(&self) -> bool {
        self.changes.last().is_some_and(|goal| goal.before.is_some_and(Piece::is_hostile))
    }

    /// Whether the mover only goes to an empty cell.
    pub fn is_walk(&self) -> bool {
        matches!(self.changes[..], [from, to] if from.after.is_none() && to.before.is_none())
    }

    /// How many pieces the mover pushes.
    pub fn pushed(&self) -> usize {
        self.changes.len() - 2
    }

    /// For a push: whether any piece moves into the cell of one that it could have merged with.
    pub fn pushes_what_could_merge(&self) -> bool {
        let mut pairs = self.changes[1..].iter().filter_map(|it| it.after.zip(it.before));
        pairs.any(|(front, ahead)| merge(front, ahead).is_some())
    }

    pub fn consumes_player(&self) -> bool {
        self.changes.iter().any(|change| change.before.is_some_and(Piece::is_player))
            && !self.changes.iter().any(|change| change.places_player())
    }
}

/// Works out what the piece at `from` does by making a move. The grid is left as it is.
pub fn resolve<G: Grid + ?Sized>(
    grid: &G,
    from: Pos,
    Move { kind, dir }: Move,
    push_limit: u8,
) -> Result<Step, Refusal> {
    let mover = grid.cell(from).piece.ok_or(Refusal::NothingToMove)?;
    let line = Line { grid, dir, push_limit };
    let leaving = |left| Change::in_place(from, Some(mover), left);
    match kind {
        MoveKind::Slide => line.shove(leaving(None), mover, merge),
        MoveKind::Push => line.shove(leaving(None), mover, |_, _| None),
        MoveKind::Shift => line.shift(leaving(None), mover),
        MoveKind::Split if grid.cell(from).floor.is_door() => Err(Refusal::SplitOnDoor),
        MoveKind::Split => {
            let whole = mover.value().ok_or(Refusal::NothingToMove)?;
            let half = whole.halved().ok_or(Refusal::TooSmallToSplit(whole))?;
            line.shove(leaving(Some(Piece::Tile(half))), mover.with_value(half), merge)
        }
    }
}

/// The cells ahead of a mover.
struct Line<'a, G: ?Sized> {
    grid: &'a G,
    dir: Dir,
    push_limit: u8,
}

impl<G: Grid + ?Sized> Line<'_, G> {
    /// Moves one cell, pushing as few pieces as will do.
    #[inline(always)]
    fn shove(
        &self,
        departure: Change,
        mover: Piece,
        merge: impl Fn(Piece, Piece) -> Option<Merge>,
    ) -> Result<Step, Refusal> {
        let mut step = Step { changes: smallvec![departure], points: 0 };
        let (mut pos, mut front, mut pushes_left) = (departure.pos, mover, self.push_limit);
        loop {
            pos = pos.step(self.dir);
            let cell = self.grid.cell(pos);
            if !cell.floor.admits(front) {
                return Err(Refusal::Floor(cell.floor));
            }
            let arrival = |after| Change { pos, before: cell.piece, after, linked: true };
            let Some(ahead) = cell.piece else {
                step.changes.push(arrival(Some(front)));
                return Ok(step);
            };
            let is_rock = cell.is_rock();
            if let Some(merged) = merge(front, ahead)
                && (!is_rock || enters_rock(front, ahead))
                && !self.starts_trailing_zeros(pos, pushes_left)
            {
                step.changes.push(arrival(merged.piece));
                step.points = merged.points;
                return Ok(step);
            }
            if is_rock {
                return Err(Refusal::Rock);
            }
            if !ahead.is_pushable() {
                return Err(Refusal::Unpushable);
            }
            pushes_left = pushes_left.checked_sub(1).ok_or(Refusal::PushLimit(self.push_limit))?;
            step.changes.push(arrival(Some(front)));
            front = ahead;
        }
    }

    /// Whether a run of at most `longest` zeros starts here and can be pushed into an empty cell.
    fn starts_trailing_zeros(&self, mut pos: Pos, longest: u8) -> bool {
        let mut cell = self.grid.cell(pos);
        for _ in 0..longest {
            if cell.piece != Some(Piece::ZERO) {
                return false;
            }
            pos = pos.step(self.dir);
            cell = self.grid.cell(pos);
            if !cell.floor.admits(Piece::ZERO) {
                return false;
            }
            if cell.piece.is_none() {
                return true;
            }
        }
        false
    }

    fn shift(&self, departure: Change, mover: Piece) -> Result<Step, Refusal> {
        let mut pos = departure.pos;
        for _ in 0..LONGEST_SHIFT {
            let ahead = self.grid.cell(pos.step(self.dir));
            if !ahead.is_open_to(mover) {
                break;
            }
            pos = pos.step(self.dir);
            if ahead.floor.stops_shifts() {
                break;
            }
        }
        if pos == departure.pos {
            let floor = self.grid.cell(pos.step(self.dir)).floor;
            let by_piece = floor.admits(mover);
            return Err(if by_piece { Refusal::NoRoomToShift } else { Refusal::Floor(floor) });
        }
        let arrival = Change { pos, before: None, after: Some(mover), linked: true };
        Ok(Step { changes: smallvec![departure, arrival], points: 0 })
    }
}
