//! How a hostile picks its move: strike if it can, else step nearer, else wait.

use std::collections::hash_map::Entry;

use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use super::{Move, MoveKind, Refusal, Step, resolve};
use crate::grid::{Dir, Grid, Pos, Value};

pub const HOSTILE_PUSH_LIMIT: u8 = 1;

/// A move that a hostile means to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub from: Pos,
    pub mv: Move,
}

/// Works out a move of the hostile at `from`, if one stands there.
pub fn resolve_hostile(grid: &impl Grid, from: Pos, mv: Move) -> Result<Step, Refusal> {
    if !grid.cell(from).has_hostile() {
        return Err(Refusal::NothingToMove);
    }
    resolve(grid, from, mv, HOSTILE_PUSH_LIMIT)
}

/// Whether a hostile of this value, next to the player, would be able to strike.
pub fn is_lethal(hostile: Value, player: Value) -> bool {
    [Some(hostile), hostile.halved()].into_iter().flatten().any(|it| it.merged(player).is_some())
}

/// The move with which the hostile at `from` would consume the player.
pub fn strike(grid: &impl Grid, from: Pos, player: Pos) -> Option<(Move, Step)> {
    let dir = Dir::ALL.into_iter().find(|&dir| from.step(dir) == player)?;
    legal(grid, from, [MoveKind::Slide.towards(dir), MoveKind::Split.towards(dir)]).next()
}

/// Those of these moves that the hostile at `from` can make.
pub fn legal(
    grid: &impl Grid,
    from: Pos,
    moves: impl IntoIterator<Item = Move>,
) -> impl Iterator<Item = (Move, Step)> {
    moves.into_iter().filter_map(move |mv| Some((mv, resolve_hostile(grid, from, mv).ok()?)))
}

/// Distances to the player over floors that hostiles may enter.
///
/// Pieces are ignored, so one scent serves every hostile until the player moves.
pub struct Scent {
    player: Pos,
    distances: FxHashMap<Pos, u32>,
}

impl Scent {
    pub fn spread(grid: &impl Grid, player: Pos, range: u32) -> Scent {
        let mut distances = FxHashMap::from_iter([(player, 0)]);
        let onward = |pos: &Pos| {
            let distance = distances[pos] + 1;
            let reach = |next| {
                let is_open = distance <= range && grid.cell(next).floor.admits_hostiles();
                let Entry::Vacant(spot) = distances.entry(next) else { return None };
                is_open.then(|| spot.insert(distance)).map(|_| next)
            };
            pos.neighbours().map(reach).into_iter().flatten()
        };
        bfs_reach(player, onward).for_each(drop);
        Scent { player, distances }
    }

    /// `None` if there is no route within the range.
    pub fn distance(&self, from: Pos) -> Option<u32> {
        self.distances.get(&from).copied()
    }

    /// Every cell within the range, with its distance, in no order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.distances.iter().map(|(&pos, &distance)| (pos, distance))
    }

    /// The move of the hostile at `from`, which chases only by steps that it `accepts`; `None` if
    /// it waits.
    pub fn follow(
        &self,
        grid: &impl Grid,
        from: Pos,
        accepts: impl Fn(&Step) -> bool,
    ) -> Option<(Move, Step)> {
        strike(grid, from, self.player).or_else(|| {
            let here = self.distance(from)?;
            let is_nearer =
                |mv: &Move| self.distance(from.step(mv.dir)).is_some_and(|it| it < here);
            legal(grid, from, Move::SLIDES.into_iter().filter(is_nearer))
                .find(|(_, step)| accepts(step))
        })
    }
}
