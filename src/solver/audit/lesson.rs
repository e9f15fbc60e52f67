//! A room with what it teaches taken away.

use crate::grid::{Cell, Floor, Piece};
use crate::room::{Mechanic, Room};
use crate::rules::MoveKind;

/// The variant, and what was taken from it, as `audit-lesson-skipped` names that. `None` for a
/// mechanic that is part of every move.
pub fn taken_away(room: &Room, mechanic: Mechanic) -> Option<(Room, &'static str)> {
    let uses_push_move = room.official_moves().iter().any(|mv| mv.kind == MoveKind::Push);
    Some(match mechanic {
        Mechanic::Split => (without_move(room, MoveKind::Split), "move"),
        Mechanic::Shift => (without_move(room, MoveKind::Shift), "move"),
        Mechanic::Push if uses_push_move => (without_move(room, MoveKind::Push), "move"),
        // The lesson is that slides push, too.
        Mechanic::Push => (Room { push_limit: 0, ..room.clone() }, "limit"),
        Mechanic::Limit => (Room { push_limit: room.push_limit - 1, ..room.clone() }, "limit"),
        Mechanic::Chest => (without_pieces(room, |it| matches!(it, Piece::Chest(_))), "chests"),
        Mechanic::Hostile => (without_pieces(room, Piece::is_hostile), "hostiles"),
        Mechanic::Membrane => (without_floors(room, Floor::is_membrane), "membranes"),
        Mechanic::Rock => (without_floors(room, Floor::sets_tiles), "mortar"),
        Mechanic::Kin => (Room { kin: false, ..room.clone() }, "kin"),
        Mechanic::Merge | Mechanic::Zero | Mechanic::Negative | Mechanic::Savepoint => return None,
    })
}

fn without_move(room: &Room, kind: MoveKind) -> Room {
    let allow = room.allow.iter().copied().filter(|&other| other != kind).collect();
    Room { allow, ..room.clone() }
}

fn without_pieces(room: &Room, is_one: fn(Piece) -> bool) -> Room {
    redrawn(room, |cell| Cell { piece: cell.piece.filter(|&piece| !is_one(piece)), ..cell })
}

fn without_floors(room: &Room, is_one: fn(Floor) -> bool) -> Room {
    let floor = |floor: Floor| if is_one(floor) { Floor::Ground } else { floor };
    redrawn(room, |cell| Cell { floor: floor(cell.floor), ..cell })
}

fn redrawn(room: &Room, redraw: impl Fn(Cell) -> Cell) -> Room {
    Room { start: room.start.mapped(|_, cell| redraw(cell)), ..room.clone() }
}
