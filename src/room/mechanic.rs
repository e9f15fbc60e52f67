//! What a room can be about, and how to tell that a turn used it.

use strum::{IntoStaticStr, VariantArray};

use crate::grid::{Board, Cell, Change, Floor, Grid, Piece, Playfield, Value, chains};
use crate::rules::kin::is_step_of_kin;
use crate::rules::{Move, MoveKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mechanic {
    Merge,
    Split,
    Shift,
    Push,
    Zero,
    Negative,
    Limit,
    Chest,
    Membrane,
    Hostile,
    Savepoint,
    Kin,
    Rock,
}

impl Mechanic {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether this played a part in a turn that made `changes` and left `board`.
    pub(super) fn is_used(self, mv: Move, changes: &[Change], board: &Board) -> bool {
        let own = chains(changes).next().unwrap_or_default();
        let pieces = || changes.iter().flat_map(|change| [change.before, change.after]).flatten();
        match self {
            Mechanic::Merge => own.last().is_some_and(|front| front.before.is_some()),
            Mechanic::Split => mv.kind == MoveKind::Split,
            Mechanic::Shift => mv.kind == MoveKind::Shift,
            Mechanic::Push => own.len() > 2,
            Mechanic::Limit => own.len() > 3,
            Mechanic::Zero => pieces().any(|piece| piece.value() == Some(Value::ZERO)),
            Mechanic::Negative => pieces().filter_map(Piece::value).any(Value::is_negative),
            Mechanic::Chest => pieces().any(|piece| matches!(piece, Piece::Chest(_))),
            Mechanic::Hostile => pieces().any(Piece::is_hostile),
            Mechanic::Membrane => changes.iter().any(|c| board.cell(c.pos).floor.is_membrane()),
            Mechanic::Savepoint => board.floor_under_player() == Floor::Savepoint,
            Mechanic::Kin => chains(changes).any(is_step_of_kin),
            Mechanic::Rock => changes.iter().any(|change| {
                let floor = board.cell(change.pos).floor;
                [change.before, change.after]
                    .into_iter()
                    .any(|piece| Cell { floor, piece }.is_rock())
            }),
        }
    }
}
