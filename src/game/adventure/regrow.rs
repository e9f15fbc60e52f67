//! Putting a land back as it began, so that no game is ever stuck.

use super::Adventure;
use crate::game::{Denial, Event, Events, Note};
use crate::grid::Playfield;
use crate::grid::{Piece, Pos, Value};

impl Adventure {
    /// Regrows where the player is and where the landmark is, and puts the player there.
    pub(super) fn regrow(&mut self, landmark: Pos, value: Value) -> Result<Events, Denial> {
        let here = self.regrowing_at(self.world().player_pos());
        // A Journey of glades regrows only the land that the player is in.
        let there = self
            .terrain()
            .continent()
            .and(self.regrowing_at(landmark))
            .filter(|&it| Some(it) != here);
        let lands = || here.into_iter().chain(there);
        let pieces = lands().flat_map(|land| self.regrown_pieces(land)).collect();
        let mut events = self.set_down(pieces, landmark, value)?;
        self.note_regrown(lands());
        events.extend(lands().next().map(|_| Event::Regrown));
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

    /// The number of the land that regrows with this cell. The continent's country has the number
    /// after the last land's, and the wild never regrows.
    pub(super) fn regrowing_at(&self, pos: Pos) -> Option<usize> {
        let terrain = self.terrain();
        let country = terrain.continent().filter(|it| it.holds(pos)).map(|it| it.lands.len());
        terrain.land_at(pos).or(country)
    }

    pub(super) fn note_regrown(&mut self, lands: impl IntoIterator<Item = usize>) {
        lands.into_iter().for_each(|land| self.overworld.note(Note::Regrown(land)));
    }

    /// Each cell of the land, and of the passes that reach out of it, that has to change.
    pub(super) fn regrown_pieces(&self, land: usize) -> Vec<(Pos, Option<Piece>)> {
        let (terrain, places) = (self.terrain(), &self.places);
        let area = terrain.layouts().get(land).map(|it| it.area());
        let reaches_out =
            |place: usize| area.is_some_and(|it| terrain.sites()[place].area.overlaps(it));
        let is_in_land = |pos| {
            self.regrowing_at(pos) == Some(land) || terrain.site_at(pos).is_some_and(reaches_out)
        };
        let regrown = |(pos, natural): (Pos, Option<Piece>)| match natural {
            _ if terrain.site_at(pos).is_some_and(|place| places.is_cleared(place)) => (pos, None),
            Some(Piece::Player(_)) => (pos, None),
            Some(Piece::Chest(_)) if places.has_paid(pos) && !self.rules.paid_chests_regrow => {
                (pos, None)
            }
            _ => (pos, natural),
        };
        // A cleared place can hold a tile just like the one that it began with, which is no edit.
        let cleared =
            terrain.sites().iter().enumerate().filter(|&(place, _)| places.is_cleared(place));
        let in_cleared = cleared.flat_map(|(_, site)| site.area.cells()).map(|pos| (pos, None));
        let edits = self.world().edits().chain(in_cleared);
        let mut pieces: Vec<_> = edits.filter(|&(pos, _)| is_in_land(pos)).map(regrown).collect();
        let seated: Vec<_> = self.seated_tiles().filter(|&(pos, _)| is_in_land(pos)).collect();
        pieces.retain(|(pos, _)| seated.iter().all(|(seat, _)| seat != pos));
        pieces.extend(seated);
        // The edits come in no fixed order, and a save must not depend on that.
        pieces.sort_by_key(|(pos, _)| (pos.y, pos.x));
        pieces
    }
}
