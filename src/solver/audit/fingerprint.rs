//! What a room keeps when it is turned, mirrored, negated or doubled.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::grid::{Cell, Floor, Piece, Pos, Sign, Value, zobrist};
use crate::room::Room;
use crate::rules::MoveKind;
use crate::solver::assumptions::Flag;

/// Equal for two rooms whose grids and rules are the same in that sense. Walls around a grid do not
/// count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(room: &Room) -> Fingerprint {
        let cells: Vec<_> =
            room.start.iter().filter(|(_, cell)| cell.floor != Floor::Wall).collect();
        let values =
            cells.iter().filter_map(|(_, cell)| cell.piece?.value()).chain(room.exit.value);
        let ranks = values.map(|value| value.rank().abs());
        let halvings = ranks.filter(|&rank| rank > 0).min().map_or(0, |lowest| lowest - 1);
        let least = |sign| {
            let hash = |orientation| hash(&cells, orientation, |it| scaled(it, sign, halvings));
            (0..8).map(hash).min().unwrap_or(0) ^ rules_hash(room, sign, halvings)
        };
        let mut hashes = [1, -1].map(least);
        hashes.sort_unstable();
        Fingerprint(hashes)
    }
}

fn rules_hash(room: &Room, sign: i8, halvings: i8) -> u64 {
    let value = room.exit.value.map(|it| scaled(Piece::Tile(it), sign, halvings));
    // Points scale with the tiles. They are doubled to a common size, as halving would round them.
    let points = room.exit.points.map(|it| i128::from(it) << (Value::TOP_RANK - halvings));
    let allowed = MoveKind::ALL.map(|kind| room.allow.contains(&kind));
    let flags: Vec<_> = Flag::all_in(room).collect();
    FxBuildHasher.hash_one((value, points, flags, allowed, room.push_limit))
}

fn hash(cells: &[(Pos, Cell)], orientation: u8, redraw: impl Fn(Piece) -> Piece) -> u64 {
    let turned = || cells.iter().map(|&(pos, cell)| (pos.oriented(orientation), cell));
    let first = turned().map(|(pos, _)| pos).min_by_key(|pos| (pos.y, pos.x)).unwrap_or_default();
    turned().fold(0, |hash, (pos, Cell { floor, piece })| {
        let pos = pos - first;
        hash ^ zobrist::floor_key(pos, floor) ^ zobrist::piece_key(pos, piece.map(&redraw))
    })
}

/// All chests count as one kind, so a sign flip is caught whether or not it flips them too.
fn scaled(piece: Piece, sign: i8, halvings: i8) -> Piece {
    piece.value().map(Value::rank).map_or(Piece::Chest(Sign::Plus), |rank| {
        piece.with_value(Value::clamped((sign * (rank - rank.signum() * halvings)).into()))
    })
}
