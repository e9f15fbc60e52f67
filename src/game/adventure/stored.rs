//! What a save needs of an adventure that play does not.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Adventure;
use crate::content::RoomId;
use crate::game::{Attempt, Mismatch, NotesPatch, Overworld, Patch, Progress, Run};
use crate::grid::Playfield;
use crate::room::Room;

/// The parts of an adventure that a save fills in. The rest follows from these, or from its world.
pub struct Stored<'a> {
    /// Its cells are left as they are until all of its history is in.
    pub overworld: &'a mut Overworld,
    pub progress: &'a mut Progress,
    pub attempts: &'a mut BTreeMap<RoomId, Attempt>,
    pub inside: &'a mut Option<RoomId>,
    pub wild_rooms: &'a mut BTreeMap<RoomId, Arc<Room>>,
}

impl Adventure {
    /// Takes an adventure from its start to where `fill` says that it had got.
    pub fn restored<E: From<Mismatch>>(
        mut self,
        fill: impl FnOnce(Stored) -> Result<(), E>,
    ) -> Result<Adventure, E> {
        let Adventure { overworld, progress, attempts, inside, wild_rooms, .. } = &mut self;
        // The save lists the start itself, if that is a savepoint.
        progress.visited.clear();
        fill(Stored { overworld, progress, attempts, inside, wild_rooms })?;
        self.overworld.world.apply_all(self.overworld.history.changes_since(0));
        self.places.reread(self.overworld.notes())?;
        self.places.raise_push_limit(self.progress.push_limit);
        self.zone_view = self.view_zone();
        Ok(self)
    }

    /// The overworld's turns and notes since this was last asked, or with `whole`, all of them.
    pub fn take_overworld_patch(&mut self, whole: bool) -> (Patch<i64>, NotesPatch) {
        (self.overworld.history.take_patch(whole), self.overworld.log.take_patch(whole))
    }

    /// The same for each room under way.
    pub fn take_room_patches(
        &mut self,
        is_whole: impl Fn(&RoomId) -> bool,
    ) -> BTreeMap<RoomId, (Arc<Room>, Patch<Run>)> {
        let patch = |(id, it): (&RoomId, &mut Attempt)| {
            (id.clone(), (it.room().clone(), it.take_patch(is_whole(id))))
        };
        self.attempts.iter_mut().map(patch).collect()
    }
}
