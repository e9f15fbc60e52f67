//! Entering, playing, leaving and solving places. Each is a turn of the overworld.

use super::Adventure;
use crate::game::places::Visit;
use crate::game::world_rules::Arrival;
use crate::game::{Aftermath, Command, Denial, Event, Events, Note};
use crate::grid::{Grid, Piece, Playfield, Pos, WithPlayer};
use crate::room::{Illegal, Status};
use crate::rules::{Move, Step, resolve};

impl Adventure {
    pub fn places_solved(&self) -> usize {
        self.progress.places.values().filter(|record| record.won).count()
    }

    /// The cleared place on one of whose doors the player stands.
    pub fn cleared_door_underfoot(&self) -> Option<usize> {
        let world = self.world();
        world.player_value().filter(|_| world.floor_under_player().is_door())?;
        self.terrain().site_at(world.player_pos()).filter(|&place| self.places.is_cleared(place))
    }

    /// A cleared place can be played as a room, for its par bonus or for a reward that was skipped.
    pub(super) fn replay_place(&mut self) -> Result<Event, Denial> {
        let place = self.cleared_door_underfoot().ok_or(Denial::NoPortal)?;
        let entry = self.places.get(place).entry.clone();
        Ok(self.enter_room(entry.id, entry.room))
    }

    /// What comes of a step from outside that ended on this cell, as part of the same turn.
    pub(super) fn reach_door(&mut self, pos: Pos) -> Events {
        let Some((place, value)) = self.places.unsolved_at(pos).zip(self.world().player_value())
        else {
            return Vec::new();
        };
        if pos != self.terrain().sites()[place].door {
            return vec![self.clear_place(place), Event::PassOpened];
        }
        let (push_limit, crowns) = (self.progress.push_limit, self.crowns());
        self.overworld.hold_hostiles();
        self.note(Note::Entered { place, value, push_limit, crowns });
        vec![self.follow_visit(), Event::PlaceEntered]
    }

    pub(super) fn apply_in_place(&mut self, command: &Command) -> Result<Events, Denial> {
        let visit = self.visit().ok_or(Denial::NotInRoom)?;
        let moves = visit.attempt.run().moves as usize;
        match *command {
            Command::Repeat(mv) if self.is_fatal(mv) => Err(Denial::Fatal),
            Command::Move(mv) | Command::Repeat(mv) if visit.leads_out(mv) => self.walk_out(mv),
            Command::Move(mv) | Command::Repeat(mv) => self.play_in_place(mv),
            Command::Restart | Command::Revert | Command::Rewind(_) if moves == 0 => {
                Err(Denial::AlreadyThere)
            }
            Command::Restart | Command::Revert | Command::Rewind(1..) => {
                let back = if let Command::Rewind(back) = *command { back } else { moves };
                let kept = moves.saturating_sub(back);
                self.places.visit_mut()?.rewind_to(kept)?;
                self.overworld.begin_turn();
                self.overworld.note(Note::Rewound(kept));
                Ok(vec![self.follow_visit()])
            }
            Command::Leave => {
                let doorstep = self.terrain().sites()[visit.place].doorstep();
                let (pieces, value) = (self.untouched_pieces(visit), visit.brought);
                let mut events =
                    self.overworld.rearrange(pieces, doorstep, value, Arrival::SameSide)?;
                self.note(Note::Left);
                events.push(Event::PlaceLeft);
                Ok(events)
            }
            Command::Hostiles(_) => Ok(Vec::new()),
            Command::Enter => Err(Denial::PlaceUnsolved),
            _ => Err(Denial::InPlace),
        }
    }

    /// A step out of the door, which the player makes as the value that they came with.
    pub(super) fn resolve_exit(&self, visit: &Visit, mv: Move) -> Result<Step, Illegal> {
        let world = &self.overworld.world;
        let outside = WithPlayer { field: world, value: visit.brought };
        Ok(resolve(&outside, world.player_pos(), mv, self.progress.push_limit)?)
    }

    fn walk_out(&mut self, mv: Move) -> Result<Events, Denial> {
        let (visit, step) = (self.visit().ok_or(Denial::NotInRoom)?, self.resolve(mv)?);
        let door = step.changes[0];
        let with_player = |(pos, piece)| (pos, if pos == door.pos { door.before } else { piece });
        let pieces = self.untouched_pieces(visit).into_iter().map(with_player);
        let changes = self.overworld.changes_to(pieces);
        let mut events = vec![self.overworld.add_turn(changes), Event::PlaceLeft];
        self.note(Note::Left);
        events.extend(self.walk(&step));
        Ok(events)
    }

    /// The move is played in the visit, and the world's cells take on what it changed there.
    fn play_in_place(&mut self, mv: Move) -> Result<Events, Denial> {
        let visit = self.places.visit_mut()?;
        let (notes, changes) = visit.play(mv)?;
        let mut events = vec![self.overworld.add_turn(changes)];
        notes.into_iter().for_each(|note| self.overworld.note(note));
        let Visit { place, ref entry, ref attempt, .. } = *visit;
        if attempt.state().status == Status::Won {
            let (entry, room) = (entry.clone(), attempt.room().clone());
            let (state, run) = (attempt.state().clone(), attempt.moves());
            let victory =
                self.pay_win(&entry.id, room.clone(), state, run.len(), Aftermath::InPlace);
            // A best run is watched from the file's own start, so no other key's would fit.
            if room.start == entry.room.start {
                self.record_mut(&entry.id).note_run(run);
            }
            events.extend([self.clear_place(place), Event::PlaceSolved(victory)]);
            if self.overworld.world.floor_under_player().is_landmark() {
                self.visit_landmark(self.overworld.world.player_pos());
            }
        }
        Ok(events)
    }

    /// Adds a note to the last turn, and has the places take account of it.
    pub(super) fn note(&mut self, note: Note) {
        self.overworld.note(note);
        self.places.absorb(note);
    }

    /// Makes the world's cells match the visit's, as part of the last turn.
    fn follow_visit(&mut self) -> Event {
        let changes = self.overworld.changes_to(self.visit().into_iter().flat_map(Visit::pieces));
        self.overworld.extend_turn(changes, 0)
    }

    fn clear_place(&mut self, place: usize) -> Event {
        let player = self.overworld.world.player_pos();
        let cells = self.terrain().sites()[place].area.cells();
        let changes =
            self.overworld.changes_to(cells.filter(|&pos| pos != player).map(|pos| (pos, None)));
        self.note(Note::Cleared(place));
        self.overworld.extend_turn(changes, 0)
    }

    /// The place as it lies while nobody is in it.
    fn untouched_pieces(&self, visit: &Visit) -> Vec<(Pos, Option<Piece>)> {
        visit.pieces().map(|(pos, _)| (pos, self.terrain().cell(pos).piece)).collect()
    }
}
