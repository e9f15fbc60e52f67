//! Entering, playing, leaving and solving the Journey's places. Each is a turn of the overworld.

use super::Adventure;
use crate::game::journey::Visit;
use crate::game::overworld::Arrival;
use crate::game::{Aftermath, Command, Denial, Event, Events, Note};
use crate::grid::{Cell, Grid, Piece, Playfield, Pos};
use crate::room::{Illegal, Status};
use crate::rules::{Move, Step, resolve};
use crate::world::World;

impl Adventure {
    pub fn places_solved(&self) -> usize {
        self.progress.places.values().filter(|record| record.won).count()
    }

    /// The cleared place on one of whose doors the player stands.
    pub fn cleared_door_underfoot(&self) -> Option<usize> {
        let (journey, world) = (self.journey.as_ref()?, &self.overworld.world);
        world.player_value().filter(|_| world.floor_under_player().is_door())?;
        journey.terrain.site_at(world.player_pos()).filter(|&place| journey.is_cleared(place))
    }

    /// A cleared place can be played as a room, for its par bonus or for a reward that was skipped.
    pub(super) fn replay_place(&mut self) -> Result<Event, Denial> {
        let place = self.journey.as_ref().zip(self.cleared_door_underfoot());
        let entry = place
            .map(|(journey, place)| journey.place(place).entry.clone())
            .ok_or(Denial::NoPortal)?;
        Ok(self.enter_room(entry.id, entry.room))
    }

    /// What comes of a step from outside that ended on this cell, as part of the same turn.
    pub(super) fn reach_door(&mut self, pos: Pos) -> Events {
        let Some((journey, value)) = self.journey.as_ref().zip(self.overworld.world.player_value())
        else {
            return Vec::new();
        };
        let Some(place) = journey.unsolved_at(pos) else { return Vec::new() };
        if pos != journey.terrain.sites[place].door {
            return vec![self.clear_place(place), Event::PassOpened];
        }
        let (push_limit, crowns) = (self.progress.push_limit, self.crowns());
        self.overworld.hold_hostiles();
        vec![
            self.follow_note(Note::Entered { place, value, push_limit, crowns }),
            Event::PlaceEntered,
        ]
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
                self.overworld.begin_turn();
                Ok(vec![self.follow_note(Note::Rewound(moves.saturating_sub(back)))])
            }
            Command::Leave => {
                let doorstep = visit
                    .placement
                    .pos_to_world(visit.attempt.room().start.player_pos())
                    .step(visit.placement.forward.opposite());
                let (pieces, value) = (self.untouched_pieces(visit), visit.brought);
                let mut events =
                    self.overworld.rearrange(pieces, doorstep, value, Arrival::SameSide)?;
                self.overworld.note(Note::Left);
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
        let outside = WithPlayer { world, player: Piece::Player(visit.brought) };
        Ok(resolve(&outside, world.player_pos(), mv, self.progress.push_limit)?)
    }

    fn walk_out(&mut self, mv: Move) -> Result<Events, Denial> {
        let (visit, step) = (self.visit().ok_or(Denial::NotInRoom)?, self.resolve(mv)?);
        let door = step.changes[0];
        let pieces = self.untouched_pieces(visit).into_iter();
        let changes = self.overworld.changes_to(
            pieces.map(|(pos, piece)| (pos, if pos == door.pos { door.before } else { piece })),
        );
        self.overworld.begin_turn();
        self.overworld.note(Note::Left);
        let mut events = vec![self.overworld.extend_turn(changes, 0), Event::PlaceLeft];
        self.read_notes();
        events.extend(self.walk(&step));
        Ok(events)
    }

    fn play_in_place(&mut self, mv: Move) -> Result<Events, Denial> {
        let visit = self.visit().ok_or(Denial::NotInRoom)?;
        let (place, room, local) = (visit.place, visit.attempt.room().clone(), visit.to_local(mv));
        let (mut state, mut run) = (visit.attempt.state().clone(), visit.attempt.moves());
        let changes = state
            .play_turn(&room, local)?
            .into_iter()
            .map(|it| visit.placement.change_to_world(it))
            .collect();
        let entry = self.journey.as_ref().ok_or(Denial::NotInRoom)?.place(place).entry.clone();
        let unnoted = visit.unnoted_history();
        self.overworld.begin_turn();
        unnoted.into_iter().chain([Note::Moved(local)]).for_each(|note| self.overworld.note(note));
        let mut events = vec![self.overworld.extend_turn(changes, 0)];
        if state.status == Status::Won {
            run.push(local);
            let victory =
                self.pay_win(&entry.id, room.clone(), state, run.len(), Aftermath::InPlace);
            // A best run is watched from the file's own start, so no other key's would fit.
            if room.start == entry.room.start {
                self.record_mut(&entry.id).note_run(run);
            }
            events.extend([self.clear_place(place), Event::PlaceSolved(victory)]);
            if self.overworld.world.floor_under_player().is_landmark() {
                self.progress.visit(self.overworld.world.player_pos());
            }
        }
        Ok(events)
    }

    /// Adds a note that changes the visit to the last turn, and makes the world's cells follow it.
    fn follow_note(&mut self, note: Note) -> Event {
        self.overworld.note(note);
        self.read_notes();
        let changes = self.overworld.changes_to(self.visit().into_iter().flat_map(Visit::pieces));
        self.overworld.extend_turn(changes, 0)
    }

    fn clear_place(&mut self, place: usize) -> Event {
        let player = self.overworld.world.player_pos();
        let cells =
            self.journey.iter().flat_map(|journey| journey.terrain.sites[place].area.cells());
        let changes =
            self.overworld.changes_to(cells.filter(|&pos| pos != player).map(|pos| (pos, None)));
        self.overworld.note(Note::Cleared(place));
        self.overworld.extend_turn(changes, 0)
    }

    /// The place as it lies while nobody is in it.
    fn untouched_pieces(&self, visit: &Visit) -> Vec<(Pos, Option<Piece>)> {
        let terrain = self.overworld.world.terrain();
        visit.pieces().map(|(pos, _)| (pos, terrain.cell(pos).piece)).collect()
    }
}

/// The world, with another piece in the player's stead.
struct WithPlayer<'a> {
    world: &'a World,
    player: Piece,
}

impl Grid for WithPlayer<'_> {
    fn cell(&self, pos: Pos) -> Cell {
        let cell = self.world.cell(pos);
        if pos == self.world.player_pos() {
            Cell { piece: Some(self.player), ..cell }
        } else {
            cell
        }
    }
}
