//! Becoming a place's key from the tiles in its garden, one stage at a time.
//!
//! A stage is a split, a merge, or the pushing together of a tile that a later merge needs. With a
//! garden of 2, 4, 4 and 4, a 2 becomes 16 by pushing two 4s together, and eating the 2, 4 and 8.

use super::goal::Garden;
use crate::grid::{Area, Board, Grid, Piece, Pos, Value};
use crate::rules::Step;
use crate::world::glades::GLADE_RADIUS;

pub struct Stage {
    garden: Garden,
    own: Value,
    task: Task,
    /// The tiles to be eaten or pushed.
    targets: Vec<Pos>,
}

#[derive(Clone, Copy)]
enum Task {
    Become(Value),
    MakeTile(Value),
}

impl Stage {
    pub fn towards(key: Value, own: Value, garden: Garden, land: &Board) -> Stage {
        let holds = |pos, value| land.cell(pos).piece == Some(Piece::Tile(value));
        let tiles = |value| garden.tiles.cells().filter(move |&pos| holds(pos, value));
        let (next, meal) = next_value(own, key);
        let stages = std::iter::successors(Some((next, meal)), |&(it, _)| {
            (it != key).then(|| next_value(it, key))
        });
        // A missing tile is made first, before a merge can use up one of its halves.
        let missing = stages.filter_map(|(_, meal)| meal).find(|&it| tiles(it).next().is_none());
        let target = missing.map_or(meal, Value::halved);
        let task = missing.map_or(Task::Become(next), Task::MakeTile);
        Stage { garden, own, task, targets: target.into_iter().flat_map(tiles).collect() }
    }

    /// About how much is left after this step, or `None` if it might spoil the garden.
    pub fn remaining(&self, step: &Step) -> Option<u32> {
        let (to, value) = (step.destination(), step.mover_after()?.value()?);
        let front = step.changes[step.changes.len() - 1];
        // A tile that left the garden would be missed when its own turn to be eaten came.
        let is_in_garden = value == self.own && self.garden.tiles.contains(front.pos);
        let (is_done, half) = match self.task {
            Task::Become(next) => {
                (value == next && (self.targets.is_empty() || self.targets.contains(&to)), None)
            }
            Task::MakeTile(tile) => {
                (is_in_garden && front.after == Some(Piece::Tile(tile)), tile.halved())
            }
        };
        let pushes_half =
            step.pushed() == 1 && is_in_garden && step.changes[1].before == half.map(Piece::Tile);
        let is_harmless = value == self.own
            && front.before.is_none_or(|it| it == Piece::ZERO)
            && (step.changes.len() == 2 || pushes_half)
            && step.changes[0].after.is_none();
        let distance = self.targets.iter().map(|it| it.manhattan(to)).min().unwrap_or(0);
        Area::around(self.garden.hub, GLADE_RADIUS + 1).contains(to).then_some(())?;
        if is_done { Some(0) } else { is_harmless.then_some(1 + 2 * distance) }
    }
}

/// The value after `own` on the way to `key`, and the tile to merge with for it. A split needs none.
fn next_value(own: Value, key: Value) -> (Value, Option<Value>) {
    let (rank, wanted) = (i32::from(own.rank()), i32::from(key.rank()));
    match rank.signum() {
        0 => (key, Some(key)),
        sign if sign != wanted.signum() => (Value::ZERO, Some(Value::clamped(-rank))),
        sign if rank.abs() > wanted.abs() => (Value::clamped(rank - sign), None),
        sign => (Value::clamped(rank + sign), Some(own)),
    }
}
