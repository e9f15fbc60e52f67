//! Beacons: lighting one, and what then follows at its foot and at its seat.

use super::Adventure;
use crate::game::{Event, Events};
use crate::grid::{Area, Piece, Pos};
use crate::world::continent::Beacon;
use crate::world::drawn::Inhabitant;

/// How many cells of the map a beacon shows each way.
const SIGHT: i32 = 32;
const POINTS: i64 = 256;

impl Adventure {
    pub fn has_lit(&self, beacon: &Beacon) -> bool {
        self.progress.visited.contains(&beacon.pos)
    }

    /// The beacon of the land with this number, if it has one.
    pub fn beacon_in(&self, land: usize) -> Option<&Beacon> {
        let (pos, _) = self.terrain().continent()?.lands[land].beacon?;
        self.terrain().beacon_at(pos)
    }

    pub fn words_of<'a>(&self, inhabitant: &'a Inhabitant) -> &'a str {
        let beacon = self.terrain().land_at(inhabitant.pos).and_then(|it| self.beacon_in(it));
        let is_lit = beacon.is_some_and(|it| self.has_lit(it));
        inhabitant.once_lit.as_ref().filter(|_| is_lit).unwrap_or(&inhabitant.says)
    }

    /// Visits a beacon, which pays the first time. The flag at its foot counts as visited too.
    pub(super) fn light(&mut self, beacon: &Beacon) -> Events {
        let mut events = Vec::new();
        if !self.has_lit(beacon) {
            self.progress.banked += POINTS;
            events.push(Event::BeaconLit { pos: beacon.pos, points: POINTS });
        }
        self.progress.visit(beacon.foot);

        self.visit_landmark(beacon.pos);
        self.progress.explored.reveal(Area::around(beacon.pos, SIGHT));
        let changes = self.overworld.changes_to(seated(beacon).into_iter());
        events.extend((!changes.is_empty()).then(|| self.overworld.extend_turn(changes, 0)));
        events
    }

    /// The tiles that lit beacons have sent to their seats, with which the country grows back.
    pub(super) fn seated_tiles(&self) -> impl Iterator<Item = (Pos, Option<Piece>)> {
        self.terrain().beacons().iter().filter(|it| self.has_lit(it)).filter_map(seated)
    }
}

fn seated(beacon: &Beacon) -> Option<(Pos, Option<Piece>)> {
    Some((beacon.seat?, Some(Piece::Tile(beacon.gives))))
}
