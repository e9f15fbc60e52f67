//! One stay in an unsolved place. It is played as a room, in its file's own directions.

use std::sync::Arc;

use super::Shortfall;
use crate::content::Entry;
use crate::game::{Attempt, Command, Denial, Mode, Note};
use crate::grid::{Cell, Change, Piece, Placement, Playfield, Pos, Value};
use crate::room::{Illegal, Room};
use crate::rules::{Move, Step};
use crate::world::{PlaceRole, Site};

pub struct Visit {
    pub place: usize,
    /// The place as its file has it, which is what its solution is for.
    pub entry: Entry,
    pub placement: Placement,
    /// What the player was outside, and becomes again on leaving.
    pub brought: Value,
    /// Its room has the player's own value and push limit.
    pub attempt: Attempt,
    /// Why the place cannot be solved on this visit.
    pub shortfall: Option<Shortfall>,
    crowns: u8,
    /// Its push limit was raised after the last note of its entry.
    is_raised: bool,
}

impl Visit {
    pub(super) fn new(
        place: usize,
        site: &Site,
        entry: &Entry,
        brought: Value,
        push_limit: u8,
        crowns: u8,
    ) -> Visit {
        let file = &*entry.room;
        let mut room = match site.role {
            PlaceRole::Summit => Visit::summit_with(file, crowns),
            _ => file.entered_as(brought),
        };
        room.push_limit = room.push_limit.min(push_limit);
        Visit {
            place,
            entry: entry.clone(),
            placement: site.placement,
            brought,
            shortfall: Shortfall::between(file, &room, Visit::crown_tiles(file)),
            attempt: Attempt::new(Arc::new(room)),
            crowns,
            is_raised: false,
        }
    }

    /// Whether the player has a higher push limit than this visit uses, and the place allows it.
    pub fn lags_behind(&self, push_limit: u8) -> bool {
        self.attempt.room().push_limit < self.entry.room.push_limit.min(push_limit)
    }

    /// The same visit with a higher push limit. `None` if its moves would then have done something
    /// else, as where a row of zeros would have been pushed and not absorbed.
    pub(super) fn raised(&self, site: &Site, push_limit: u8) -> Option<Visit> {
        let Visit { place, ref entry, brought, crowns, .. } = *self;
        let mut before = Attempt::new(self.attempt.room().clone());
        let mut raised = Visit::new(place, site, entry, brought, push_limit, crowns);
        let is_same = self.attempt.moves().into_iter().all(|mv| {
            before.play(mv).ok() == raised.attempt.play(mv).ok()
                && before.state() == raised.attempt.state()
        });
        is_same.then_some(Visit { is_raised: true, ..raised })
    }

    /// Plays a move in the world's directions. Returns the notes from which it can be played again,
    /// and what it changed in the world.
    ///
    /// A purchase is no turn and leaves no note. So after one, the notes begin with the whole visit
    /// again, as if it had been entered with the new limit.
    pub(in crate::game) fn play(&mut self, mv: Move) -> Result<(Vec<Note>, Vec<Change>), Illegal> {
        let local = self.to_local(mv);
        let changes = self.attempt.play(local)?;
        let notes = if std::mem::take(&mut self.is_raised) {
            let Visit { place, brought: value, crowns, .. } = *self;
            let push_limit = self.attempt.room().push_limit;
            let moves = self.attempt.moves().into_iter().map(Note::Moved);
            [Note::Entered { place, value, push_limit, crowns }].into_iter().chain(moves).collect()
        } else {
            vec![Note::Moved(local)]
        };
        Ok((notes, changes.into_iter().map(|it| self.placement.change_to_world(it)).collect()))
    }

    /// How many of a summit's tiles come from crowns.
    fn crown_tiles(file: &Room) -> usize {
        let bare = Visit::summit_with(file, 0).start;
        file.start.iter().zip(bare.iter()).filter(|(a, b)| a != b).count()
    }

    /// The summit with only the tiles of these crowns. The first crown's has the player's value, and
    /// each later one's is the double of the last.
    pub fn summit_with(file: &Room, crowns: u8) -> Room {
        let first = file.start.player_value().map_or(0, Value::rank);
        let is_won = |value: Value| {
            let land = u32::try_from(value.rank() - first).ok();
            land.and_then(|land| crowns.checked_shr(land)).is_none_or(|bits| bits & 1 == 1)
        };
        let start = file.start.mapped(|_, cell| match cell.piece {
            Some(Piece::Tile(value)) if !is_won(value) => Cell::bare(cell.floor),
            _ => cell,
        });
        Room { start, ..file.clone() }
    }

    pub fn to_local(&self, mv: Move) -> Move {
        Move { dir: self.placement.dir_to_local(mv.dir), ..mv }
    }

    pub fn to_world(&self, mv: Move) -> Move {
        Move { dir: self.placement.dir_to_world(mv.dir), ..mv }
    }

    /// Whether this move, in the world's directions, goes back out through the door.
    pub fn leads_out(&self, mv: Move) -> bool {
        let board = &self.attempt.state().board;
        let is_on_door = board.player_value().is_some()
            && board.player_pos() == self.attempt.room().start.player_pos();
        is_on_door && mv.dir == self.placement.forward.opposite()
    }

    /// What a move would do inside. Both it and the answer are in the world's directions.
    pub fn resolve(&self, mv: Move) -> Result<Step, Illegal> {
        let step = self.attempt.state().resolve(self.attempt.room(), self.to_local(mv))?;
        let changes = step.changes.iter().map(|&it| self.placement.change_to_world(it)).collect();
        Ok(Step { changes, ..step })
    }

    /// Every cell of the place as it should now be in the world.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Option<Piece>)> {
        let board = &self.attempt.state().board;
        board.iter().map(|(pos, cell)| (self.placement.pos_to_world(pos), cell.piece))
    }

    pub(in crate::game) fn rewind_to(&mut self, moves: usize) -> Result<(), Denial> {
        let back = (self.attempt.run().moves as usize).saturating_sub(moves);
        self.attempt.apply(&Command::Rewind(back), Mode::Snap).map(drop)
    }
}
