//! Zobrist keys, mixed from position and content because an endless world cannot have a table.
//!
//! Saves store these hashes and the terrain draws its chances from [`keyed`], so the numbers here
//! are part of the save format.

use super::{Breed, Floor, Piece, Pos, Sign};

/// The SplitMix64 finaliser.
pub fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Well-mixed bits that depend on nothing but the two arguments.
pub fn keyed(pos: Pos, salt: u64) -> u64 {
    let packed = u64::from(pos.x as u32) << 32 | u64::from(pos.y as u32);
    mix(mix(packed) ^ salt)
}

/// An empty cell has the key 0, so that untouched ground adds nothing to a hash.
#[inline]
pub fn piece_key(pos: Pos, piece: Option<Piece>) -> u64 {
    let (kind, detail) = match piece {
        None => return 0,
        Some(Piece::Tile(value)) => (1, value.rank()),
        Some(Piece::Player(value)) => (2, value.rank()),
        Some(Piece::Hostile(value, Breed::Prowler)) => (3, value.rank()),
        Some(Piece::Hostile(value, Breed::Hunter)) => (5, value.rank()),
        Some(Piece::Hostile(value, Breed::Trapper)) => (6, value.rank()),
        Some(Piece::Hostile(value, Breed::Runner)) => (7, value.rank()),
        Some(Piece::Chest(Sign::Plus)) => (4, 1),
        Some(Piece::Chest(Sign::Minus)) => (4, -1),
    };
    keyed(pos, kind << 8 | u64::from(detail as u8))
}

pub fn floor_key(pos: Pos, floor: Floor) -> u64 {
    keyed(pos, floor as u64)
}
