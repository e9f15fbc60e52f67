//! A drawn land played on a board of its own, with no adventure round it. The checks of `verify` and
//! the bot's routes are worked out this way.

mod checks;
mod routes;
mod secrets;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

pub use checks::{Check, checks};
pub use routes::{Route, next_in_hunt, routes, walks};

use super::hostiles;
use crate::grid::{Area, Board, Cell, Change, Grid, Playfield};
use crate::hunt;
use crate::rules::{Move, MoveKind, Step};
use crate::search::Verdict;
use crate::world::drawn::{DrawnLand, Flag, Zone};

/// Cells round a zone in which a search may use the lawn.
const MARGIN: i32 = 2;
/// What a quick search adds for each earlier visit to a cell as the same value, and for each hostile
/// of a hunt that is left.
const REPEAT_COST: usize = 1;
const HOSTILE_COST: usize = 400;

#[derive(Clone, Copy)]
struct Rehearsal<'a> {
    land: &'a DrawnLand,
    push_limit: u8,
}

/// What a search looks for, and how.
struct Quest<'a> {
    is_goal: &'a dyn Fn(&Board) -> bool,
    accepts: &'a dyn Fn(&Board, &Step) -> bool,
    /// It tries unfamiliar positions first, and so may not find a shortest way.
    is_quick: bool,
    longest: usize,
    positions: usize,
}

impl Rehearsal<'_> {
    /// `None` if it is blocked, or leads onto a door, where the adventure would take over.
    fn resolve(self, board: &Board, mv: Move) -> Option<Step> {
        board.player_value()?;
        let step = self.land.resolve(board, mv, self.push_limit).ok()?;
        (!board.cell(step.destination()).floor.is_door()).then_some(step)
    }

    /// The player's step, and all that answers it. Returns what changed.
    fn take(self, board: &mut Board, step: &Step) -> Vec<Change> {
        let answer = self.land.answer(board, step);
        let mut changes: Vec<_> =
            [step].into_iter().chain(&answer).flat_map(|it| it.changes.iter().copied()).collect();
        board.apply_all(&changes);
        if self.land.is_hunt() && board.player_value().is_some() && hunt::is_any_alerted(board) {
            changes.extend(hostiles::take_step(board, hostiles::foresee(board)));
        }
        changes
    }

    /// An error is the number of the move that fails, from 1. Only the last may step on a portal.
    fn replay(self, board: &mut Board, moves: &[Move]) -> Result<(), usize> {
        for (number, &mv) in (1..).zip(moves) {
            let step = self.resolve(board, mv).ok_or(number)?;
            self.take(board, &step);
            if board.player_value().is_none()
                || (board.floor_under_player().is_goal() && number < moves.len())
            {
                return Err(number);
            }
        }
        Ok(())
    }

    /// A land's board is large, so a position is kept as the cells in which it differs from the start.
    fn search(self, mut board: Board, quest: &Quest) -> Verdict {
        let (mut seen, mut repeats) = (FxHashSet::from_iter([board.hash()]), FxHashMap::default());
        let mut nodes = vec![(None::<(usize, Move)>, Vec::<Change>::new())];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        while let Some(Reverse((_, node, length))) = queue.pop() {
            if nodes.len() > quest.positions {
                return Verdict::Unknown;
            }
            let edits = std::mem::take(&mut nodes[node].1);
            board.apply_all(&edits);
            for mv in MoveKind::ALL.into_iter().flat_map(MoveKind::each_way) {
                let step = self.resolve(&board, mv).filter(|it| (quest.accepts)(&board, it));
                let Some(step) = step.filter(|_| length < quest.longest) else { continue };
                let changes = self.take(&mut board, &step);
                if board.player_value().is_some() && seen.insert(board.hash()) {
                    if (quest.is_goal)(&board) {
                        let back = std::iter::successors(Some((node, mv)), |it| nodes[it.0].0);
                        let mut moves: Vec<_> = back.map(|(_, mv)| mv).collect();
                        moves.reverse();
                        return Verdict::Solved(moves);
                    }
                    let mut cost = length + 1;
                    if quest.is_quick {
                        let left = if self.land.is_hunt() { board.hostiles().count() } else { 0 };
                        let repeated: &mut usize = repeats
                            .entry((board.player_pos(), board.player_value(), left))
                            .or_default();
                        *repeated += 1;
                        cost += REPEAT_COST * *repeated + HOSTILE_COST * left;
                    }
                    queue.push(Reverse((cost, nodes.len(), length + 1)));
                    nodes.push((Some((node, mv)), followed_by(&edits, &changes)));
                }
                board.take_back(&changes);
            }
            board.take_back(&edits);
        }
        Verdict::Unsolvable
    }
}

/// The zone and the lawn in an area round it, with the player on one cell.
fn cropped(land: &DrawnLand, zone: &Zone, player: Flag, area: Area) -> Board {
    let whole = land.entered_at(player);
    let is_of_another = |pos| {
        land.zone_at(pos).is_some_and(|it| it.id != zone.id)
            || land.places.iter().any(|it| it.site.area.contains(pos))
    };
    Board::from_fn(area, |pos| if is_of_another(pos) { Cell::WALL } else { whole.cell(pos) })
}

/// One change for each cell that differs after both.
fn followed_by(edits: &[Change], changes: &[Change]) -> Vec<Change> {
    let mut all = edits.to_vec();
    for &change in changes {
        match all.iter_mut().find(|it| it.pos == change.pos) {
            Some(edit) => edit.after = change.after,
            None => all.push(change),
        }
    }
    all.retain(|it| it.before != it.after);
    all
}
