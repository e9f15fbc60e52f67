//! How promising a board is: the sum of what its rows and columns cost, negated.
//!
//! The weights were fitted by the cross-entropy method, to the length of shallow 4×4 games.

use crate::classic::Rank;

/// For each tile, with the cube of its rank on top, so that a merge of large tiles counts for more.
const TILE: f32 = 12.0;
/// For going against the line's main slope, by the fourth power of rank. It keeps large tiles at
/// the ends.
const DISORDER: f32 = 0.4375;
/// For each rank between a tile and the next one along.
const MISMATCH: f32 = 20.0;
/// Taken off for two that could merge.
const PAIR: f32 = 160.0;
/// Far above what the fit gave. A deep search would otherwise risk the game for a pair or two.
const LOSS: f32 = 2_000_000.0;

pub fn of_line(line: impl Iterator<Item = Rank>) -> f32 {
    let (mut cost, mut rises, mut falls) = (0.0, 0.0, 0.0);
    let (mut last_height, mut last_tile) = (None, None);
    for rank in line {
        let size = f32::from(rank);
        let (cube, height) = (size * size * size, size * size * size * size);
        let step: f32 = height - last_height.replace(height).unwrap_or(height);
        (rises, falls) = (rises + step.max(0.0), falls - step.min(0.0));
        if rank > 0 {
            let gap = last_tile.replace(rank).map(|last| rank.abs_diff(last));
            let fit =
                gap.map_or(0.0, |gap| if gap == 0 { -PAIR } else { MISMATCH * f32::from(gap) });
            cost += TILE + cube + fit;
        }
    }
    -(cost + DISORDER * f32::min(rises, falls))
}

/// Far below anything that a few moves could lead to from a board of this worth.
pub fn of_losing(worth_now: f32) -> f32 {
    worth_now - worth_now.abs() - LOSS
}
