//! Where a shift along a road stops, so that it never runs into a pack that was off the screen.

use super::is_tempted;
use crate::grid::{Area, Board, Grid, Pos};
use crate::rules::Step;

/// About as far as the screen shows.
const IN_SIGHT: i32 = 8;

pub fn in_sight_of(pos: Pos) -> Area {
    Area::around(pos, IN_SIGHT)
}

/// The cells that have a say in a step. `None` unless it is a shift.
pub fn ground_of(step: &Step) -> Option<Area> {
    let (from, to) = (step.changes[0].pos, step.destination());
    (from.manhattan(to) > 1).then(|| Area::holding(from, [to].into_iter()).grown(IN_SIGHT))
}

/// The cell of a shift from which a hostile that means harm is first in sight. One that was in sight at
/// its start does not count, so that a shift can still run from it or past it.
pub fn first_sight(land: &Board, step: &Step) -> Option<Pos> {
    let (from, prey) = (step.changes[0].pos, ground_of(step).and(step.mover_after()?.value())?);
    let is_in_sight = |of: Pos, pos| in_sight_of(of).contains(pos);
    let means_harm = |pos| land.cell(pos).piece.is_some_and(|it| is_tempted(it, prey));
    let pack: Vec<_> =
        land.hostiles().filter(|&it| means_harm(it) && !is_in_sight(from, it)).collect();
    let cells = 1..=from.manhattan(step.destination()) as i32;
    cells
        .map(|it| from.steps(step.dir(), it))
        .find(|&it| pack.iter().any(|&pos| is_in_sight(it, pos)))
}
