//! Where hostiles start, and what they are.

use super::relief::{Ground, SMALL_RANKS};
use crate::grid::{Breed, Piece, Pos, Value};
use crate::world::layer::Dice;

/// Each breed of [`Breed::ALL`] lives only beyond this distance from the start.
const RANGES: [u32; 4] = [22, 55, 90, 125];
const CELLS_PER_LONER: u32 = 210;
/// Where hunters live, one square of this side in so many is a pack's den.
const DEN_SIDE: i32 = 8;
const SQUARES_PER_DEN: u32 = 28;
const CELLS_PER_PACK_MEMBER: u32 = 14;
/// No hostile lives above ±32.
const HIGHEST_RANK: i32 = 6;

pub fn hostile_at(dice: Dice, pos: Pos, land: &Ground) -> Option<Piece> {
    let breeds = RANGES.iter().filter(|&&range| pos.chebyshev(Pos::ORIGIN) > range).count();
    let in_den = breeds > 1 && dice.again(1).roll(pos.block(DEN_SIDE), SQUARES_PER_DEN) == 0;
    let rarity = if in_den { CELLS_PER_PACK_MEMBER } else { CELLS_PER_LONER };
    let ground = land.tile.map_or(0, |value| i32::from(value.rank().abs()));
    if breeds == 0 || ground > HIGHEST_RANK || dice.roll(pos, rarity) != 0 {
        return None;
    }
    let rank = if ground > 0 { ground } else { dice.again(2).pick(pos, &SMALL_RANKS) };
    let breed = match dice.again(3).pick(pos, &Breed::ALL[..breeds]) {
        // A runner cannot move among tiles.
        Breed::Runner if land.tile.is_some() => Breed::Hunter,
        breed => breed,
    };
    Some(Piece::Hostile(Value::clamped(if land.is_low { -rank } else { rank }), breed))
}
