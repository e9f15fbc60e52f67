//! Generates the room of the wild portal that the player is nearing, so that it is ready on arrival.

use std::sync::Arc;

use super::LatestJob;
use crate::game::{Adventure, Portal};
use crate::grid::{Area, Playfield};
use crate::room::Room;
use crate::search::generate::generate;
use crate::world::PortalTarget;

/// In cells: some three seconds at a run.
const NOTICE: i32 = 36;

pub struct WildRoomGenerator {
    job: LatestJob<(u64, u8), Room>,
    order: Option<Portal>,
    built: Option<Arc<Room>>,
}

impl WildRoomGenerator {
    pub fn new() -> WildRoomGenerator {
        let job = LatestJob::new(|(seed, difficulty)| generate(seed, difficulty));
        WildRoomGenerator { job, order: None, built: None }
    }

    pub fn update(&mut self, adventure: &Adventure) {
        self.built = self.job.poll().map(Arc::new).or(self.built.take());
        let player = adventure.overworld.world.player_pos();
        let unbuilt = adventure.portals_in(Area::around(player, NOTICE)).filter(|portal| {
            matches!(portal.target, PortalTarget::Wild { .. })
                && !adventure.wild_rooms.contains_key(&portal.id())
        });
        let nearest = unbuilt.min_by_key(|portal| portal.pos.manhattan(player));
        if let Some(Portal { target: PortalTarget::Wild { seed, difficulty }, .. }) = nearest
            && nearest != self.order
        {
            (self.order, self.built) = (nearest, None);
            self.job.submit((seed, difficulty));
        }
    }

    /// Whether the room that was ordered for this portal will never come.
    pub fn has_failed(&self, portal: Portal) -> bool {
        self.order == Some(portal) && self.built.is_none() && !self.job.is_busy()
    }

    pub fn room_for(&self, portal: Portal) -> Option<Arc<Room>> {
        self.built.clone().filter(|_| self.order == Some(portal))
    }
}
