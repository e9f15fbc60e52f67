//! How a hostile picks its move: strike if it can, else step nearer, else wait.

use std::num::NonZeroU16;

use super::{Move, MoveKind, Refusal, Step, resolve};
use crate::grid::{Area, Board, Breed, Dir, Grid, Playfield, Pos, Value};

pub const HOSTILE_PUSH_LIMIT: u8 = 1;

/// Steps, over floors that hostiles may enter, at which one notices the player in the overworld.
pub const fn sight(breed: Breed) -> u32 {
    match breed {
        Breed::Prowler => 8,
        Breed::Hunter | Breed::Trapper => 14,
        Breed::Runner => 24,
    }
}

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

/// `None` if the step may not be taken. A plan may be a move old, and a hostile that it counted on
/// leaving may be held up.
pub fn resolve_intent(land: &impl Playfield, Intent { from, mv }: Intent) -> Option<Step> {
    land.player_value()?;
    resolve_hostile(land, from, mv).ok().filter(|step| !step.merges_into_hostile())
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
/// Pieces are ignored, so one map serves every hostile until the player moves.
pub struct DistanceMap {
    player: Pos,
    area: Area,
    /// Each is one too high, so that it fits in two bytes. A hash map would make a turn in the
    /// largest room ten times as slow.
    distances: Vec<Option<NonZeroU16>>,
}

impl DistanceMap {
    pub fn spread(grid: &impl Grid, player: Pos, range: u32) -> DistanceMap {
        DistanceMap::within(grid, player, Area::around(player, range as i32), range)
    }

    pub fn throughout(board: &Board) -> DistanceMap {
        DistanceMap::within(board, board.player_pos(), board.area(), u32::MAX)
    }

    fn within(grid: &impl Grid, player: Pos, area: Area, range: u32) -> DistanceMap {
        let mut distances = vec![None; area.size()];
        if let Some(index) = area.index(player) {
            distances[index] = Some(NonZeroU16::MIN);
        }
        let (mut edge, mut next_edge, mut stored) = (vec![player], Vec::new(), NonZeroU16::MIN);
        while !edge.is_empty() && u32::from(stored.get()) <= range {
            stored = stored.saturating_add(1);
            for pos in edge.drain(..) {
                for next in pos.neighbours() {
                    if let Some(index) = area.index(next)
                        && distances[index].is_none()
                        && grid.cell(next).floor.admits_hostiles()
                    {
                        distances[index] = Some(stored);
                        next_edge.push(next);
                    }
                }
            }
            std::mem::swap(&mut edge, &mut next_edge);
        }
        DistanceMap { player, area, distances }
    }

    /// `None` if there is no route within the range.
    pub fn distance(&self, from: Pos) -> Option<u32> {
        Some(u32::from(self.distances[self.area.index(from)?]?.get()) - 1)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.distances[..])
    }

    /// Every cell within the range, with its distance, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.area.cells().filter_map(|pos| Some((pos, self.distance(pos)?)))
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
