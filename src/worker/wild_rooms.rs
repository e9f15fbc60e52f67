//! Generates the room of the wild portal that the player is nearing, so that it is ready on arrival.

use std::sync::Arc;

use super::LatestJob;
use crate::game::{Adventure, Portal};
use crate::generator::generate;
use crate::grid::{Area, Playfield};
use crate::room::Room;
use crate::world::WildRoom;

/// A room is generated once its portal is this near, which is some three seconds at a run.
const LOOK_AHEAD: i32 = 36;

pub struct WildRoomGenerator {
    job: LatestJob<WildRoom, Room>,
    requested: Option<Portal>,
    generated: Option<Arc<Room>>,
}

impl WildRoomGenerator {
    pub fn new() -> WildRoomGenerator {
        let job = LatestJob::new(|wild: WildRoom| generate(wild.seed, wild.difficulty));
        WildRoomGenerator { job, requested: None, generated: None }
    }

    pub fn update(&mut self, adventure: &Adventure) {
        self.generated = self.job.poll().map(Arc::new).or(self.generated.take());
        let player = adventure.world().player_pos();
        let unbuilt = adventure.portals_in(Area::around(player, LOOK_AHEAD)).filter(|portal| {
            portal.wild_room().is_some() && !adventure.wild_rooms().contains_key(&portal.id())
        });
        let nearest = unbuilt.min_by_key(|portal| portal.pos.manhattan(player));
        if let Some(wild) = nearest.and_then(Portal::wild_room)
            && nearest != self.requested
        {
            (self.requested, self.generated) = (nearest, None);
            self.job.submit(wild);
        }
    }

    /// Whether the room that was requested for this portal will never come.
    pub fn has_failed(&self, portal: Portal) -> bool {
        self.requested == Some(portal) && self.generated.is_none() && !self.job.is_busy()
    }

    pub fn room_for(&self, portal: Portal) -> Option<Arc<Room>> {
        self.generated.clone().filter(|_| self.requested == Some(portal))
    }
}
