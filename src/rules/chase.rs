//! How a hostile picks its move: strike if it can, else step nearer, else wait.

use pathfinding::prelude::dijkstra_reach;
use rustc_hash::FxHashMap;

use super::{Move, MoveKind, Refusal, Step, resolve};
use crate::grid::{Dir, Grid, Pos};

const HOSTILE_PUSH_LIMIT: u8 = 1;

/// Works out a move of the hostile at `from`, if one stands there.
pub fn resolve_hostile(grid: &impl Grid, from: Pos, mv: Move) -> Result<Step, Refusal> {
    if !grid.cell(from).has_hostile() {
        return Err(Refusal::NothingToMove);
    }
    resolve(grid, from, mv, HOSTILE_PUSH_LIMIT)
}

/// The move with which the hostile at `from` would consume the player.
pub fn strike(grid: &impl Grid, from: Pos, player: Pos) -> Option<(Move, Step)> {
    let dir = Dir::ALL.into_iter().find(|&dir| from.step(dir) == player)?;
    first_legal(grid, from, [MoveKind::Slide.towards(dir), MoveKind::Split.towards(dir)])
}

fn first_legal(
    grid: &impl Grid,
    from: Pos,
    moves: impl IntoIterator<Item = Move>,
) -> Option<(Move, Step)> {
    moves.into_iter().find_map(|mv| Some((mv, resolve_hostile(grid, from, mv).ok()?)))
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
        let neighbours = |pos: &Pos| {
            let around = Dir::ALL.map(|dir| pos.step(dir)).into_iter();
            around.filter(|&next| grid.cell(next).floor.admits_hostiles()).map(|next| (next, 1))
        };
        let distances = dijkstra_reach(&player, neighbours)
            .map(|reached| (reached.node, reached.total_cost))
            .take_while(|&(_, distance)| distance <= range)
            .collect();
        Scent { player, distances }
    }

    /// The move of the hostile at `from`; `None` if it waits.
    pub fn follow(&self, grid: &impl Grid, from: Pos) -> Option<(Move, Step)> {
        strike(grid, from, self.player).or_else(|| {
            let here = self.distances.get(&from)?;
            let is_nearer =
                |dir: &Dir| self.distances.get(&from.step(*dir)).is_some_and(|d| d < here);
            let nearer = Dir::ALL.into_iter().filter(is_nearer);
            first_legal(grid, from, nearer.map(|dir| MoveKind::Slide.towards(dir)))
        })
    }
}
