//! A world's places, and what the notes of the turns in effect say of them. A world may have none.

mod roster;
mod shortfall;
#[cfg(test)]
mod tests;
mod visit;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use roster::{Roster, RosterLand, RosterPlace};
pub use shortfall::Shortfall;
pub use visit::Visit;

use super::{Denial, Mismatch, Note};
use crate::grid::Pos;
use crate::world::Terrain;
use crate::world::{PlaceRole, Site};

/// A place is known by the number of its site in the terrain.
pub struct Places {
    terrain: Arc<Terrain>,
    roster: Arc<Roster>,
    cleared: FxHashSet<usize>,
    paid: FxHashSet<Pos>,
    fed: FxHashMap<Pos, i32>,
    visit: Option<Visit>,
}

impl Places {
    pub(super) fn new(terrain: Arc<Terrain>, roster: impl Into<Arc<Roster>>) -> Places {
        let (cleared, paid, fed) = Default::default();
        Places { terrain, roster: roster.into(), cleared, paid, fed, visit: None }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// In the order of the terrain's sites.
    pub fn all(&self) -> impl Iterator<Item = &RosterPlace> {
        self.roster.lands.iter().flat_map(|land| &land.places)
    }

    pub fn get(&self, place: usize) -> &RosterPlace {
        self.all().nth(place).expect("each site has its place")
    }

    pub fn summit(&self) -> Option<&RosterPlace> {
        self.all().find(|place| place.role == PlaceRole::Summit)
    }

    /// Whether the place is solved or opened, which an undo can take back.
    pub fn is_cleared(&self, place: usize) -> bool {
        self.cleared.contains(&place)
    }

    /// Whether the chest or the hostile that began on this cell has paid.
    pub fn has_paid(&self, home: Pos) -> bool {
        self.paid.contains(&home)
    }

    /// What the chest that grows back on this cell has paid in all.
    pub fn payout_of(&self, home: Pos) -> Option<i64> {
        self.fed.get(&home).map(|&it| it.into())
    }

    /// The unsolved place that the player is in.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    pub(super) fn visit_mut(&mut self) -> Result<&mut Visit, Denial> {
        self.visit.as_mut().ok_or(Denial::NotInRoom)
    }

    /// Each place that is neither solved nor opened, with its number.
    pub fn unsolved(&self) -> impl Iterator<Item = (usize, &Site)> {
        self.terrain.sites().iter().enumerate().filter(|&(place, _)| !self.is_cleared(place))
    }

    /// The unsolved place that this cell is part of.
    pub fn unsolved_at(&self, pos: Pos) -> Option<usize> {
        self.terrain.site_at(pos).filter(|&place| !self.is_cleared(place))
    }

    /// Makes a push limit that was bought since the player came in count in the place.
    pub(super) fn raise_push_limit(&mut self, push_limit: u8) {
        if let Some(visit) = self.visit.as_mut().filter(|it| it.lags_behind(push_limit))
            && let Some(raised) = visit.raised(&self.terrain.sites()[visit.place], push_limit)
        {
            *visit = raised;
        }
    }

    /// Takes account of a new note. What happens within a visit is the visit's own affair.
    pub(super) fn absorb(&mut self, note: Note) {
        match note {
            Note::Entered { place, value, push_limit, crowns } => {
                let (site, entry) = (&self.terrain.sites()[place], &self.get(place).entry);
                self.visit = Some(Visit::new(place, site, entry, value, push_limit, crowns));
            }
            Note::Left => self.visit = None,
            Note::Cleared(place) => {
                self.cleared.insert(place);
                self.visit = None;
            }
            Note::Paid(home) => _ = self.paid.insert(home),
            Note::Fed(home, points) => _ = self.fed.insert(home, points),
            Note::Moved(_) | Note::Rewound(_) | Note::Regrown(_) | Note::Reverted(_) => {}
        }
    }

    /// Starts again from these notes, after an undo, a redo or a load. It changes nothing if they
    /// cannot be played.
    pub(super) fn reread(&mut self, notes: &[(usize, Note)]) -> Result<(), Mismatch> {
        let mut places = Places::new(self.terrain.clone(), self.roster.clone());
        // Only the last visit can still be going on, so earlier ones need no replaying.
        let last_entry = notes.iter().rposition(|(_, note)| matches!(note, Note::Entered { .. }));
        for (index, &(_, note)) in notes.iter().enumerate() {
            match (note, &mut places.visit) {
                (Note::Entered { .. }, _) if Some(index) != last_entry => {}
                (Note::Moved(mv), Some(visit)) => _ = visit.attempt.play(mv).or(Err(Mismatch))?,
                (Note::Rewound(moves), Some(visit)) => visit.rewind_to(moves).or(Err(Mismatch))?,
                _ => places.absorb(note),
            }
        }
        *self = places;
        Ok(())
    }
}
