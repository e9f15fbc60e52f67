//! How far each cell is from a goal, as a player would judge it from the map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Area, Board, Grid, Piece, Pos};

/// What a step onto an empty cell counts for. A tile counts for more, the larger it is.
const STEP: u32 = 3;

pub struct Distances {
    area: Area,
    distances: Vec<Option<u32>>,
}

impl Distances {
    /// Over cells that the player could stand on, other than those that are `barred`.
    pub fn to(goal: Pos, land: &Board, is_barred: impl Fn(Pos) -> bool) -> Distances {
        let area = land.area();
        let mut distances = vec![None; area.size()];
        let mut queue = BinaryHeap::from([Reverse((0, goal.x, goal.y))]);
        while let Some(Reverse((distance, x, y))) = queue.pop() {
            let pos = Pos::new(x, y);
            let Some(index) = area.index(pos).filter(|&it| distances[it].is_none()) else {
                continue;
            };
            distances[index] = Some(distance);
            let size = land.cell(pos).piece.filter(|it| it.is_pushable()).and_then(Piece::value);
            let cost = STEP + size.map_or(0, |it| u32::from(it.rank().unsigned_abs()));
            let is_open = |&it: &Pos| land.cell(it).floor.admits_player() && !is_barred(it);
            let onward = pos.neighbours().into_iter().filter(is_open);
            queue.extend(onward.map(|it| Reverse((distance + cost, it.x, it.y))));
        }
        Distances { area, distances }
    }

    pub fn at(&self, pos: Pos) -> Option<u32> {
        self.distances[self.area.index(pos)?]
    }
}
