//! A room with what it teaches taken away.

use crate::grid::{Cell, Floor, Piece};
use crate::room::{Mechanic, Room};
use crate::rules::MoveKind;

/// The variant, and how it differs. `None` for a mechanic that is part of every move.
pub fn taken_away(room: &Room, mechanic: Mechanic) -> Option<(Room, String)> {
    let solution = room.solution.iter().flat_map(|solution| &solution.moves);
    let uses_push_move = solution.into_iter().any(|mv| mv.kind == MoveKind::Push);
    Some(match mechanic {
        Mechanic::Split => without_move(room, MoveKind::Split),
        Mechanic::Shift => without_move(room, MoveKind::Shift),
        Mechanic::Push if uses_push_move => without_move(room, MoveKind::Push),
        // The lesson is that slides push, too.
        Mechanic::Push => with_push_limit(room, 0),
        Mechanic::Limit => with_push_limit(room, room.push_limit - 1),
        Mechanic::Chest => without_pieces(room, "chests", |piece| matches!(piece, Piece::Chest(_))),
        Mechanic::Hostile => without_pieces(room, "hostiles", Piece::is_hostile),
        Mechanic::Membrane => redrawn(room, "membranes", |cell| Cell {
            floor: if cell.floor.is_membrane() { Floor::Ground } else { cell.floor },
            ..cell
        }),
        Mechanic::Merge | Mechanic::Zero | Mechanic::Negative | Mechanic::Savepoint => return None,
    })
}

fn without_move(room: &Room, kind: MoveKind) -> (Room, String) {
    let allow = room.allow.iter().copied().filter(|&other| other != kind).collect();
    (Room { allow, ..room.clone() }, format!("without the {} move", kind.name()))
}

fn with_push_limit(room: &Room, push_limit: u8) -> (Room, String) {
    (Room { push_limit, ..room.clone() }, format!("with a push limit of {push_limit}"))
}

fn without_pieces(room: &Room, name: &str, is_one: fn(Piece) -> bool) -> (Room, String) {
    redrawn(room, name, |cell| Cell { piece: cell.piece.filter(|&piece| !is_one(piece)), ..cell })
}

fn redrawn(room: &Room, removed: &str, redraw: impl Fn(Cell) -> Cell) -> (Room, String) {
    let start = room.start.mapped(|_, cell| redraw(cell));
    (Room { start, ..room.clone() }, format!("without its {removed}"))
}
