//! What only a Journey has: its places, and what its notes say of them now.

mod contents;
mod shortfall;
#[cfg(test)]
mod tests;
mod visit;

use std::sync::Arc;

use rustc_hash::FxHashSet;

pub use contents::{Contents, LandContents, PlaceContents};
pub use shortfall::Shortfall;
pub use visit::Visit;

use super::Note;
use crate::grid::Pos;
use crate::world::journey::{JourneyTerrain, PlaceRole, Site};

pub struct Journey {
    pub terrain: Arc<JourneyTerrain>,
    pub contents: Contents,
    /// Notes that the fields below take account of.
    notes_read: usize,
    cleared: FxHashSet<usize>,
    paid: FxHashSet<Pos>,
    visit: Option<Visit>,
}

impl Journey {
    pub(super) fn new(terrain: Arc<JourneyTerrain>, contents: Contents) -> Journey {
        let (cleared, paid) = Default::default();
        Journey { terrain, contents, notes_read: 0, cleared, paid, visit: None }
    }

    /// In the order of the terrain's sites.
    pub fn places(&self) -> impl Iterator<Item = &PlaceContents> {
        self.contents.lands.iter().flat_map(|land| &land.places)
    }

    pub fn place(&self, index: usize) -> &PlaceContents {
        self.places().nth(index).expect("each site has its place")
    }

    pub fn summit(&self) -> Option<usize> {
        self.places().position(|place| place.role == PlaceRole::Summit)
    }

    /// Whether the place is solved or opened, which an undo can take back.
    pub fn is_cleared(&self, place: usize) -> bool {
        self.cleared.contains(&place)
    }

    /// Whether the chest or the hostile that began on this cell has paid.
    pub fn has_paid(&self, home: Pos) -> bool {
        self.paid.contains(&home)
    }

    /// The unsolved place that the player is in.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    /// Each place that is neither solved nor opened, with its number.
    pub fn unsolved(&self) -> impl Iterator<Item = (usize, &Site)> {
        self.terrain.sites.iter().enumerate().filter(|&(place, _)| !self.is_cleared(place))
    }

    /// The unsolved place that this cell is part of.
    pub fn unsolved_at(&self, pos: Pos) -> Option<usize> {
        self.terrain.site_at(pos).filter(|&place| !self.is_cleared(place))
    }

    /// Makes a push limit that was bought since the player came in count in the place.
    pub(super) fn raise_push_limit(&mut self, push_limit: u8) {
        let Some(visit) = &self.visit else { return };
        let (site, file) = (&self.terrain.sites[visit.place], &self.place(visit.place).entry.room);
        if visit.lags_behind(file, push_limit)
            && let Some(raised) = visit.raised(site, file, push_limit)
        {
            self.visit = Some(raised);
        }
    }

    /// Catches up with the notes in effect. It must follow every command that adds or undoes any.
    pub fn read(&mut self, notes: &[(usize, Note)]) {
        // A move that is redone must be played with the push limit that it was made with.
        let is_raised = self.visit.as_ref().is_some_and(|visit| visit.is_raised);
        if notes.len() < self.notes_read || (is_raised && notes.len() > self.notes_read) {
            (self.notes_read, self.cleared, self.paid, self.visit) = Default::default();
        }
        let unread = &notes[std::mem::replace(&mut self.notes_read, notes.len())..];
        // Only the last visit can still be going on, so earlier ones need no replaying.
        let last_entry = unread.iter().rposition(|(_, note)| matches!(note, Note::Entered { .. }));
        for (index, &(_, note)) in unread.iter().enumerate() {
            match (note, &mut self.visit) {
                (Note::Entered { place, value, push_limit, crowns }, _) => {
                    let site = &self.terrain.sites[place];
                    let begin = || {
                        Visit::new(
                            place,
                            site,
                            &self.place(place).entry.room,
                            value,
                            push_limit,
                            crowns,
                        )
                    };
                    self.visit = (Some(index) == last_entry).then(begin);
                }
                (Note::Moved(mv), Some(visit)) => visit.play(mv),
                (Note::Rewound(moves), Some(visit)) => visit.rewind_to(moves),
                (Note::Left, _) => self.visit = None,
                (Note::Cleared(place), _) => {
                    self.cleared.insert(place);
                    self.visit = None;
                }
                (Note::Paid(home), _) => _ = self.paid.insert(home),
                (Note::Moved(_) | Note::Rewound(_) | Note::Regrown(_), _) => {}
            }
        }
    }
}
