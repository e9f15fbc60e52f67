//! Entering, playing and winning the rooms behind portals.

use std::sync::Arc;

use super::Adventure;
use crate::content::RoomId;
use crate::game::{
    Aftermath, Attempt, Command, Denial, Event, Events, Portal, PortalTarget, Victory,
};
use crate::grid::{Piece, Playfield, Value};
use crate::room::{Room, RoomState, Status};

impl Adventure {
    pub(super) fn enter_portal(&mut self, portal: Portal) -> Result<Event, Denial> {
        self.check_open(portal)?;
        self.overworld.hold_hostiles();
        let room = match portal.target {
            PortalTarget::Room { entry, .. } => Some(entry.room.clone()),
            PortalTarget::Wild(_) => self.wild_rooms.get(&portal.id()).cloned(),
        };
        Ok(room.map_or(Event::AwaitingRoom, |room| self.enter_room(portal.id(), room)))
    }

    pub(super) fn enter_room(&mut self, id: RoomId, room: Arc<Room>) -> Event {
        self.overworld.hold_hostiles();
        let attempt = self.attempts.entry(id.clone()).or_insert_with(|| Attempt::new(room));
        // Resuming is a revert, so that an undo brings back the position that was left. It is
        // denied only when the room already stands at its savepoint.
        _ = attempt.apply(&Command::Revert, self.progress.mode);
        self.inside = Some(id);
        Event::Entered
    }

    pub(super) fn apply_in_room(
        &mut self,
        id: &RoomId,
        command: &Command,
    ) -> Result<Events, Denial> {
        if *command == Command::Leave {
            self.inside = None;
            return Ok(vec![Event::Left]);
        }
        let attempt = self.attempts.get_mut(id).ok_or(Denial::NotInRoom)?;
        let mut events = attempt.apply(command, self.progress.mode)?;
        if attempt.state().status == Status::Won {
            let (room, state, run) =
                (attempt.room().clone(), attempt.state().clone(), attempt.moves());
            let is_on_portal = self.portal_underfoot().is_some_and(|portal| portal.id() == *id);
            let aftermath = if is_on_portal { Aftermath::OnPortal } else { Aftermath::Unchanged };
            let gives_value = self.rules.wins_give_values && !self.is_place(id);
            if let Some(value) = state.board.player_value().filter(|_| gives_value) {
                self.come_out_as(id, value, aftermath);
            }
            events.push(Event::Won(self.pay_win(id, room, state, run.len(), aftermath)));
            self.record_mut(id).note_run(run);
            self.attempts.remove(id);
            self.inside = None;
        }
        Ok(events)
    }

    pub(super) fn pay_win(
        &mut self,
        id: &RoomId,
        room: Arc<Room>,
        state: RoomState,
        moves: usize,
        aftermath: Aftermath,
    ) -> Box<Victory> {
        let had_every_chamber = self.has_won_every_chamber();
        let payout = self.record_mut(id).note_win(&room, moves, state.points);
        self.progress.banked += payout.total();
        let is_ending = self.ending_id().as_ref() == Some(id)
            || had_every_chamber != self.has_won_every_chamber();
        Box::new(Victory { room, state, payout, aftermath, is_ending })
    }

    /// The room remembers the value, and the player outside takes it on, by a turn of its own.
    /// A win from the journal leaves the player as they were, or keys could be had anywhere.
    fn come_out_as(&mut self, id: &RoomId, value: Value, aftermath: Aftermath) {
        let values = &mut self.record_mut(id).values;
        if !values.contains(&value) {
            values.push(value);
        }
        if aftermath != Aftermath::OnPortal {
            return;
        }
        let player = (self.overworld.world.player_pos(), Some(Piece::Player(value)));
        let changes = self.overworld.changes_to([player].into_iter());
        if !changes.is_empty() {
            self.overworld.add_turn(changes);
        }
    }
}
