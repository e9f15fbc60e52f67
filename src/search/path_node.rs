//! A* over what moves do to the tiles, not just over free cells.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use pathfinding::prelude::astar;

use crate::grid::{Board, Cell, Grid, Piece, Pos};
use crate::rules::{Move, MoveKind, Step, resolve};

/// A piece partway along a route of slides and splits, with the land as that route left it.
///
/// Nodes on one cell with one value count as the same. That loses a few routes, and keeps the search
/// to hundreds of states where an exact one would need millions.
#[derive(Clone)]
pub struct PathNode<'a> {
    land: &'a Board,
    push_limit: u8,
    last: Option<Rc<Leg>>,
    pub pos: Pos,
    pub piece: Option<Piece>,
}

/// Nodes that set out the same way share those legs.
struct Leg {
    mv: Move,
    step: Step,
    previous: Option<Rc<Leg>>,
}

impl<'a> PathNode<'a> {
    pub fn new(land: &'a Board, pos: Pos, push_limit: u8) -> PathNode<'a> {
        PathNode { land, push_limit, last: None, pos, piece: land.cell(pos).piece }
    }

    /// The node that arrives, and what it cost. A step with no `cost` is not taken. Each state
    /// expanded comes off `budget`.
    pub fn search(
        &self,
        budget: &mut u64,
        cost: impl Fn(&Step) -> Option<u32>,
        estimate: impl FnMut(&PathNode<'a>) -> u32,
        arrives: impl FnMut(&PathNode<'a>) -> bool,
    ) -> Option<(PathNode<'a>, u32)> {
        let onward = |node: &PathNode<'a>| {
            let Some(left) = budget.checked_sub(1) else { return Vec::new() };
            *budget = left;
            let moves = Move::SLIDES.into_iter().chain(MoveKind::Split.each_way());
            moves.filter_map(|mv| node.after(mv, &cost)).collect()
        };
        let (mut path, cost) = astar(self, onward, estimate, arrives)?;
        Some((path.pop()?, cost))
    }

    pub fn first_move(&self) -> Option<Move> {
        self.legs().last().map(|leg| leg.mv)
    }

    /// Each move with what it does, the last first.
    pub fn steps(&self) -> impl Iterator<Item = (Move, Step)> {
        self.legs().map(|leg| (leg.mv, leg.step.clone()))
    }

    fn legs(&self) -> impl Iterator<Item = &Leg> {
        std::iter::successors(self.last.as_deref(), |leg| leg.previous.as_deref())
    }

    fn after(&self, mv: Move, cost: impl Fn(&Step) -> Option<u32>) -> Option<(PathNode<'a>, u32)> {
        let step = resolve(self, self.pos, mv, self.push_limit).ok()?;
        let (cost, pos, piece) = (cost(&step)?, step.destination(), step.mover_after());
        let last = Some(Rc::new(Leg { mv, step, previous: self.last.clone() }));
        Some((PathNode { last, pos, piece, ..*self }, cost))
    }
}

impl Grid for PathNode<'_> {
    fn cell(&self, pos: Pos) -> Cell {
        let edit = self.legs().find_map(|leg| leg.step.changes.iter().find(|it| it.pos == pos));
        let cell = self.land.cell(pos);
        edit.map_or(cell, |change| Cell { piece: change.after, ..cell })
    }
}

impl PartialEq for PathNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.pos, self.piece) == (other.pos, other.piece)
    }
}

impl Eq for PathNode<'_> {}

impl Hash for PathNode<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.pos, self.piece).hash(state);
    }
}
