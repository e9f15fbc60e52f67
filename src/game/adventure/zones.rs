//! The zone that the player stands in. It has no history of its own, as tiles cross its edges: what
//! was done there is read from the overworld's turns.

use std::sync::Arc;

use super::Adventure;
use crate::game::{Attempt, Denial, Event, Events};
use crate::grid::{Change, Piece, Playfield, Pos};
use crate::room::{Room, RoomState, Status};
use crate::world::drawn::Zone;

/// Help looks back over at most this many moves, so that asking never holds up a frame.
const LONGEST_RUN: usize = 200;

/// A zone as a room, with the pieces that now stand in it and the push limit that counts.
pub struct ZoneView {
    pub room: Arc<Room>,
    pub state: RoomState,
}

impl Adventure {
    /// `None` in a room.
    pub fn zone(&self) -> Option<&Zone> {
        let continent = self.terrain().continent().filter(|_| self.inside.is_none())?;
        continent.zone_at(self.world().player_pos())
    }

    pub fn zone_view(&self) -> Option<&ZoneView> {
        self.zone_view.as_ref()
    }

    /// Whether the player stands where a zone's plain way ends.
    pub fn has_crossed_zone(&self) -> bool {
        self.zone().is_some_and(|it| it.exit == self.world().player_pos())
    }

    pub(super) fn view_zone(&self) -> Option<ZoneView> {
        let zone = self.zone()?;
        let room = match self.progress.push_limit {
            limit if limit >= zone.room.push_limit => zone.room.clone(),
            push_limit => Arc::new(Room { push_limit, ..Room::clone(&zone.room) }),
        };
        Some(ZoneView { room, state: zone.state_in(self.world()) })
    }

    /// The player's stay in the zone as an attempt at a room, for the solver to help with. It begins
    /// after the last move that would have gone otherwise in a room, as a push across an edge does.
    pub fn zone_attempt(&self) -> Option<Attempt> {
        let (zone, ZoneView { room, state }) = self.zone().zip(self.zone_view())?;
        let (mut start, mut moves) = (state.clone(), Vec::new());
        for turn in self.turns_in_zone().take(LONGEST_RUN) {
            let mut before = RoomState { status: Status::Playing, ..start.clone() };
            let changes: Vec<_> =
                self.overworld.turn(turn).iter().map(|&it| zone.to_local(it)).collect();
            before.board.take_back(&changes);
            let leads_here = |mv: &_| {
                let after = before.clone().after(room, &[*mv]);
                after.is_ok_and(|it| {
                    it.board.hash() == start.board.hash() && it.status != Status::Won
                })
            };
            let Some(mv) = room.moves().find(leads_here) else { break };
            moves.push(mv);
            start = before;
        }
        let solution = room.solution.clone().filter(|_| start.board == room.start);
        let mut attempt =
            Attempt::new(Arc::new(Room { start: start.board, solution, ..Room::clone(room) }));
        moves.into_iter().rev().try_for_each(|mv| attempt.play(mv).map(drop)).ok()?;
        Some(attempt)
    }

    /// How many moves the player has made since coming into the zone, up to as many as help looks at.
    pub fn zone_moves(&self) -> usize {
        self.turns_in_zone().take(LONGEST_RUN).count()
    }

    /// The cell on which the player came into the zone.
    pub(super) fn zone_entry(&self) -> Pos {
        let first = self.turns_in_zone().last().map(|turn| self.overworld.turn(turn)[0].pos);
        first.unwrap_or(self.world().player_pos())
    }

    /// Takes back this many of the moves made in the zone, or all of them, by a turn of its own.
    pub(super) fn rewind_in_zone(&mut self, moves: usize) -> Result<Events, Denial> {
        let first = self.turns_in_zone().take(moves).last().ok_or(Denial::AlreadyThere)?;
        Ok(vec![self.overworld.revert_to(first - 1)?, Event::Reverted])
    }

    /// The moves since the player came into the zone, the latest first.
    fn turns_in_zone(&self) -> impl Iterator<Item = usize> {
        let zone = self.zone();
        self.overworld.lineage().take_while(move |&turn| match *self.overworld.turn(turn) {
            [
                Change { pos: from, before: Some(Piece::Player(_)), .. },
                Change { pos: to, linked: true, .. },
                ..,
            ] => zone.is_some_and(|zone| zone.holds(from) && zone.holds(to)),
            _ => false,
        })
    }
}
