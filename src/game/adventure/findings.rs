//! The rooms and places that the player has found, which the journal lists.

use std::sync::Arc;

use super::Adventure;
use crate::content::RoomId;
use crate::game::{Denial, Event, Lock, Portal, PortalTarget};
use crate::grid::{Playfield, Pos};
use crate::room::{Illegal, Room};

pub struct Finding {
    pub id: RoomId,
    pub room: Arc<Room>,
    /// Such as "2-5", "Crown" or "Vault".
    pub label: String,
    /// `None` in the wild.
    pub chapter: Option<usize>,
    /// Why it cannot be played from here, if it cannot.
    pub access: Result<(), Denial>,
    /// Its portal, or its door.
    pub entrance: Pos,
    /// Its portal, or the savepoint before its door, if the player has been there.
    pub landmark: Option<Pos>,
}

impl Adventure {
    /// All that is on the map, but for the secrets of unsolved places. Rooms come before places.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let wild = (self.progress.visited.iter())
            .filter_map(|&pos| self.portal_at(pos).filter(|it| it.is_wild()));
        let portals = self.portals.iter().copied().chain(wild);
        (portals.filter_map(|it| self.found_room(it)))
            .chain((0..self.terrain().sites().len()).filter_map(|it| self.found_place(it)))
    }

    /// Enters a room or a cleared place from wherever the player stands outside.
    pub(super) fn replay(&mut self, id: &RoomId) -> Result<Event, Denial> {
        self.overworld.world.player_value().ok_or(Illegal::Consumed)?;
        let room = self.playable(id)?;
        Ok(self.enter_room(id.clone(), room))
    }

    pub(super) fn playable(&self, id: &RoomId) -> Result<Arc<Room>, Denial> {
        let finding = self.findings().find(|it| it.id == *id).ok_or(Denial::NotVisited)?;
        finding.access.map(|()| finding.room)
    }

    fn found_room(&self, portal: Portal) -> Option<Finding> {
        let (is_won, landmark) = (self.record_of(portal).won, self.if_visited(portal.pos));
        let access = match landmark {
            _ if is_won => Ok(()),
            Some(_) => self.check_open(portal),
            None => Err(Denial::NotVisited),
        };
        let is_found = match portal.lock {
            Some(Lock::Secret { .. }) => access.is_ok(),
            _ => is_won || (self.is_known(portal) && self.progress.explored.holds(portal.pos)),
        };
        let (room, chapter) = match portal.target {
            _ if !is_found => return None,
            PortalTarget::Room { entry, chapter, .. } => (entry.room.clone(), Some(chapter)),
            PortalTarget::Wild(_) => (self.wild_rooms.get(&portal.id())?.clone(), None),
        };
        let (id, label) = (portal.id(), portal.label());
        let landmark = landmark.filter(|&pos| self.travel_goals().any(|it| it == pos));
        Some(Finding { id, room, label, chapter, access, entrance: portal.pos, landmark })
    }

    fn found_place(&self, place: usize) -> Option<Finding> {
        let (site, entry) = (&self.terrain().sites()[place], &self.places.get(place).entry);
        // Until then, playing it with the file's own key would pay for a key that was never brought.
        let is_open = self.places.is_cleared(place) || self.record(&entry.id).won;
        (is_open || self.progress.explored.holds(site.door)).then(|| Finding {
            id: entry.id.clone(),
            room: entry.room.clone(),
            label: entry.room.place.as_ref().map(|it| it.kind.title().into()).unwrap_or_default(),
            chapter: Some(site.land),
            access: is_open.then_some(()).ok_or(Denial::SolveInPlace),
            entrance: site.door,
            landmark: self.if_visited(site.key_source),
        })
    }

    fn if_visited(&self, pos: Pos) -> Option<Pos> {
        self.progress.visited.contains(&pos).then_some(pos)
    }
}
