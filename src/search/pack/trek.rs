//! A* over what moves do to the tiles, not just over free cells.

use std::hash::{Hash, Hasher};

use pathfinding::prelude::astar;

use crate::grid::{Board, Cell, Change, Grid, Piece, Pos};
use crate::rules::{Move, MoveKind, Step, resolve};

/// A piece partway along a route of slides and splits, with the land as that route left it.
///
/// Treks on one cell with one value count as the same. That loses a few routes, and keeps the search
/// to hundreds of states where an exact one would need millions.
#[derive(Clone)]
pub struct Trek<'a> {
    land: &'a Board,
    trail: Vec<Change>,
    pub pos: Pos,
    pub piece: Option<Piece>,
    pub first_move: Option<Move>,
}

impl<'a> Trek<'a> {
    pub fn new(land: &'a Board, pos: Pos) -> Trek<'a> {
        Trek { land, trail: Vec::new(), pos, piece: land.cell(pos).piece, first_move: None }
    }

    /// The trek that arrives and its length. Each state expanded comes off `budget`.
    pub fn search(
        &self,
        budget: &mut u64,
        accepts: impl Fn(&Step) -> bool,
        estimate: impl FnMut(&Trek<'a>) -> u32,
        arrives: impl FnMut(&Trek<'a>) -> bool,
    ) -> Option<(Trek<'a>, u32)> {
        let onward = |trek: &Trek<'a>| {
            let Some(left) = budget.checked_sub(1) else { return Vec::new() };
            *budget = left;
            let splits = MoveKind::Split.each_way();
            let moves = Move::SLIDES.into_iter().chain(splits);
            moves.filter_map(|mv| Some((trek.after(mv, &accepts)?, 1))).collect()
        };
        let (mut path, length) = astar(self, onward, estimate, arrives)?;
        Some((path.pop()?, length))
    }

    fn after(&self, mv: Move, accepts: impl Fn(&Step) -> bool) -> Option<Trek<'a>> {
        let step = resolve(self, self.pos, mv, 1).ok().filter(accepts)?;
        Some(Trek {
            land: self.land,
            trail: [&self.trail[..], &step.changes].concat(),
            pos: step.destination(),
            piece: step.mover_after(),
            first_move: self.first_move.or(Some(mv)),
        })
    }
}

impl Grid for Trek<'_> {
    fn cell(&self, pos: Pos) -> Cell {
        let (cell, edit) = (self.land.cell(pos), self.trail.iter().rfind(|it| it.pos == pos));
        edit.map_or(cell, |change| Cell { piece: change.after, ..cell })
    }
}

impl PartialEq for Trek<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.pos, self.piece) == (other.pos, other.piece)
    }
}

impl Eq for Trek<'_> {}

impl Hash for Trek<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.pos, self.piece).hash(state);
    }
}
