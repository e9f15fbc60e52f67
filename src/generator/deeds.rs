//! What a solution does to the pieces, apart from where it does it. Two rooms whose shortest solutions
//! have the same deeds are taken to have the same idea.

use crate::grid::{Change, Floor, Grid, Piece, chains};
use crate::room::{Room, RoomState};
use crate::rules::MoveKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Split {
        mover: Piece,
    },
    Push {
        mover: Piece,
        piece: Piece,
        pieces: usize,
    },
    Merge {
        front: Piece,
        met: Piece,
        is_on_red: bool,
    },
    /// A shift that a piece or a savepoint stopped short.
    Brake(Option<Piece>),
}

/// Those of the official solution, in order.
pub fn deeds(room: &Room) -> Vec<Deed> {
    let (mut state, mut deeds) = (RoomState::new(room), Vec::new());
    for &mv in room.official_moves() {
        if let Some(end) = state.resolve(room, mv).ok().filter(|_| mv.kind == MoveKind::Shift) {
            let beyond = state.board.cell(end.destination().step(mv.dir)).piece;
            let is_flagged = state.board.cell(end.destination()).floor == Floor::Savepoint;
            // Where the player may also step, a shift is mostly a quicker way to walk.
            let is_needed = !room.allow.contains(&MoveKind::Slide) && beyond.is_some();
            deeds.extend((is_flagged || is_needed).then_some(Deed::Brake(beyond)));
        }
        let Ok(turn) = state.play_turn(room, mv) else { break };
        deeds.extend(chains(&turn).flat_map(|chain| deeds_of(chain, room)).flatten());
    }
    // Pushing a tile along for three cells is one deed.
    deeds.dedup_by(|a, b| a == b && matches!(a, Deed::Push { .. }));
    deeds
}

fn deeds_of(chain: &[Change], room: &Room) -> [Option<Deed>; 3] {
    let (Some(mover), [.., front, last]) = (chain[0].before, chain) else { return [None; 3] };
    let is_on_red = room.start.cell(last.pos).floor == Floor::RedMembrane;
    let pieces = chain.len() - 2;
    [
        chain[0].after.map(|_| Deed::Split { mover }),
        front.before.filter(|_| pieces > 0).map(|piece| Deed::Push { mover, piece, pieces }),
        front.before.zip(last.before).map(|(front, met)| Deed::Merge { front, met, is_on_red }),
    ]
}
