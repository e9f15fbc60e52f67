//! Moves that need not be tried, because they lead just where a slide does.

use super::assumptions::{
    Assumptions, EXIT_CONDITIONS, FOUR_PIECES, KIN, ROCK, STILL_FLOORS, STRAIGHT_MOVES,
};
use crate::grid::{Board, Grid, Playfield};
use crate::room::Room;
use crate::rules::{Move, MoveKind, Step};

/// A push differs from a slide only by not merging, and a shift only by going farther. The rest of a
/// turn does not depend on which kind of move began it.
const ASSUMES: Assumptions =
    Assumptions(&[STILL_FLOORS, FOUR_PIECES, STRAIGHT_MOVES, EXIT_CONDITIONS, ROCK, KIN]);

pub fn applies_to(room: &Room) -> bool {
    room.allow.contains(&MoveKind::Slide) && ASSUMES.hold_in(room)
}

/// Whether this is a push in which nothing could have merged, or a shift of one cell.
#[inline]
pub fn is_slide(mv: Move, step: &Step) -> bool {
    match mv.kind {
        MoveKind::Push => !step.pushes_what_could_merge(),
        MoveKind::Shift => step.destination() == step.changes[0].pos.step(mv.dir),
        MoveKind::Slide | MoveKind::Split => false,
    }
}

/// Most pushes have nothing to push, which is plain without asking the rules.
#[inline]
pub fn is_idle_push(mv: Move, board: &Board) -> bool {
    mv.kind == MoveKind::Push && board.cell(board.player_pos().step(mv.dir)).piece.is_none()
}
