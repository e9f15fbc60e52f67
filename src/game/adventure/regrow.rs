//! Putting a land back as it began, so that no game is ever stuck.

use super::Adventure;
use crate::game::places::Places;
use crate::game::{Denial, Event, Events, Note};
use crate::grid::{Piece, Playfield, Pos, Value};
use crate::world::World;

impl Adventure {
    /// Regrows the land that the player is in, if any, and puts the player at a landmark.
    pub(super) fn regrow(&mut self, landmark: Pos, value: Value) -> Result<Events, Denial> {
        let land = self.terrain().land_at(self.world().player_pos());
        let pieces =
            land.map(|land| regrown_pieces(&self.places, self.world(), land)).unwrap_or_default();
        let mut events = self.set_down(pieces, landmark, value)?;
        if let Some(land) = land {
            self.overworld.note(Note::Regrown(land));
            events.push(Event::Regrown);
        }
        Ok(events)
    }

    /// The land is regrown first, or splitting and asking again would make any value.
    pub(super) fn take_value(&mut self, value: Value) -> Result<Events, Denial> {
        let portal = self.portal_underfoot().ok_or(Denial::NoPortal)?;
        if !self.record_of(portal).values.contains(&value) {
            return Err(Denial::ValueNotWon);
        }
        self.regrow(portal.pos, value)
    }
}

/// Each cell of the land, and of the passes that reach out of it, that has to change.
fn regrown_pieces(places: &Places, world: &World, land: usize) -> Vec<(Pos, Option<Piece>)> {
    let terrain = world.terrain();
    let area = terrain.lands()[land].area();
    let is_in_land = |pos| {
        area.contains(pos)
            || terrain.site_at(pos).is_some_and(|it| terrain.sites()[it].area.overlaps(area))
    };
    let regrown = |(pos, natural): (Pos, Option<Piece>)| match natural {
        _ if terrain.site_at(pos).is_some_and(|place| places.is_cleared(place)) => (pos, None),
        Some(Piece::Player(_)) => (pos, None),
        Some(Piece::Chest(_)) if places.has_paid(pos) => (pos, None),
        _ => (pos, natural),
    };
    // A cleared place can hold a tile just like the one that it began with, which is no edit.
    let cleared = terrain.sites().iter().enumerate().filter(|&(place, _)| places.is_cleared(place));
    let in_cleared = cleared.flat_map(|(_, site)| site.area.cells()).map(|pos| (pos, None));
    let mut pieces: Vec<_> =
        world.edits().chain(in_cleared).filter(|&(pos, _)| is_in_land(pos)).map(regrown).collect();
    // The edits come in no fixed order, and a save must not depend on that.
    pieces.sort_by_key(|(pos, _)| (pos.y, pos.x));
    pieces
}
