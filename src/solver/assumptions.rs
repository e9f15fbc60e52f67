//! What each bound and shortcut takes for granted.
//!
//! A search makes its moves by the real rules, so a solution that it finds always wins. But bounds and
//! shortcuts rule moves out without making them, each by a theory of its own. The distance to a
//! portal, say, counts a move for each cell, and on a floor that carried the player along it would
//! count too many. The solver would then miss the shortest solution, or prove a good room lost.
//!
//! So each lists the [`Feature`]s for which its theory is known to hold, and is off in a room that has
//! any other. A new floor, piece, move or flag is on no list, so it can make a search slower but never
//! wrong. To win the speed back, add it to a list: `properties.rs` then tests that claim.

use strum::VariantArray;

use crate::grid::{Cell, Floor, PieceKind};
use crate::room::{Exit, Room};
use crate::rules::MoveKind;

/// Anything that a room may have or lack, and that bears on how it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Floor(Floor),
    Piece(PieceKind),
    Move(MoveKind),
    Flag(Flag),
}

/// A way in which a room's settings depart from the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Flag {
    PushLimit,
    ExitValue,
    ExitPoints,
    ExitClear,
    Kin,
}

/// The features that a theory allows for, in groups.
pub struct Assumptions(pub &'static [&'static [Feature]]);

// Many theories name these groups, so a new feature never joins one. It is added, as a group of its
// own, to each theory that has been thought through for it.

/// Floors that do nothing but turn pieces away, stop shifts and splits, and end the room.
pub const STILL_FLOORS: &[Feature] = &[
    Feature::Floor(Floor::Ground),
    Feature::Floor(Floor::Wall),
    Feature::Floor(Floor::GrayMembrane),
    Feature::Floor(Floor::BlueMembrane),
    Feature::Floor(Floor::RedMembrane),
    Feature::Floor(Floor::Portal),
    Feature::Floor(Floor::Savepoint),
    Feature::Floor(Floor::Door),
    Feature::Floor(Floor::ExitDoor),
];
/// The player and the hostiles move themselves, and the other two move only when pushed.
pub const FOUR_PIECES: &[Feature] = &[
    Feature::Piece(PieceKind::Player),
    Feature::Piece(PieceKind::Hostile),
    Feature::Piece(PieceKind::Tile),
    Feature::Piece(PieceKind::Chest),
];
/// Moves that change only the line of cells ahead of the mover.
pub const STRAIGHT_MOVES: &[Feature] = &[
    Feature::Move(MoveKind::Slide),
    Feature::Move(MoveKind::Split),
    Feature::Move(MoveKind::Shift),
    Feature::Move(MoveKind::Push),
    Feature::Flag(Flag::PushLimit),
];
/// Conditions that can only keep a portal from winning.
pub const EXIT_CONDITIONS: &[Feature] = &[
    Feature::Flag(Flag::ExitValue),
    Feature::Flag(Flag::ExitPoints),
    Feature::Flag(Flag::ExitClear),
];
/// Mortar only forbids moves: each that is left does just what it would on ground.
pub const ROCK: &[Feature] = &[Feature::Floor(Floor::Mortar)];
/// Tiles slide by themselves, whichever kind of move the player made. They never move the player,
/// but may change its value.
pub const KIN: &[Feature] = &[Feature::Flag(Flag::Kin)];

impl Assumptions {
    pub fn hold_in(&self, room: &Room) -> bool {
        Feature::all_in(room).all(|feature| self.0.iter().any(|group| group.contains(&feature)))
    }
}

impl Feature {
    /// One may come up more than once.
    pub fn all_in(room: &Room) -> impl Iterator<Item = Feature> {
        let cells = room.start.cells().chunk_by(Cell::eq).flat_map(|run| {
            let Cell { floor, piece } = run[0];
            [Feature::Floor(floor)].into_iter().chain(piece.map(|it| Feature::Piece(it.into())))
        });
        let moves = room.allow.iter().copied().map(Feature::Move);
        cells.chain(moves).chain(Flag::all_in(room).map(Feature::Flag))
    }
}

impl Flag {
    pub fn all_in(room: &Room) -> impl Iterator<Item = Flag> {
        // Every field is named, so that a new one does not compile until it is given a flag here, or
        // is listed among those that change no rule.
        let Room {
            push_limit,
            kin,
            exit: Exit { value, points, clear },
            // These are features of the other kinds. A place differs from a room only by its doors.
            start: _,
            allow: _,
            place: _,
            // These change no rule.
            title: _,
            author: _,
            hints: _,
            idea: _,
            difficulty: _,
            teaches: _,
            solution: _,
            lure: _,
            best_known: _,
            source: _,
        } = room;
        Flag::VARIANTS.iter().copied().filter(move |flag| match flag {
            Flag::PushLimit => *push_limit != 1,
            Flag::ExitValue => value.is_some(),
            Flag::ExitPoints => points.is_some(),
            Flag::ExitClear => *clear,
            Flag::Kin => *kin,
        })
    }
}
