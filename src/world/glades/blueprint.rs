//! What a Journey must have room for. With the seed, it decides every cell.

use super::recipe::RECIPES;
use super::roads::ROADS;
use crate::grid::Board;
use crate::world::{PlaceRole, Site};

pub(super) const LANDS: usize = RECIPES.len();
/// Portals that one court has room for.
pub const COURT_SLOTS: usize = 5;
const MOST_PORTALS: usize = 40;
/// Of a place's grid. Anything larger would reach into the middle of a glade.
const LONGEST_PLACE: i32 = 11;
const WIDEST_PLACE: i32 = 9;
/// With fewer, the patrols might find no doors to guard.
const SIDE_PLACES: std::ops::RangeInclusive<usize> = 2..=4;

pub struct LandBlueprint {
    /// The courts are sized for this many.
    pub portals: usize,
    /// More portals, which take spare slots in those courts and so move nothing.
    pub added_portals: usize,
    pub places: Vec<PlaceBlueprint>,
}

pub struct PlaceBlueprint {
    pub role: PlaceRole,
    /// The player stands on its door, as the key that the land must supply.
    pub board: Board,
}

impl LandBlueprint {
    /// Each gets three to five portals, and four where the count allows, to leave a spare slot.
    pub fn courts(&self) -> usize {
        self.portals.div_ceil(4).min(self.portals / 3).max(1)
    }

    pub fn spare_slots(&self) -> usize {
        (self.courts() * COURT_SLOTS).saturating_sub(self.portals)
    }

    pub(super) fn count(&self, is_one: impl Fn(PlaceRole) -> bool) -> usize {
        self.places.iter().filter(|place| is_one(place.role)).count()
    }
}

/// Only a blueprint that passes this is sure to have a layout.
pub(super) fn check(lands: &[LandBlueprint]) -> Result<(), String> {
    if lands.len() != LANDS {
        return Err(format!("a Journey has {LANDS} lands"));
    }
    for (index, land) in lands.iter().enumerate() {
        let roads = ROADS.iter().filter(|road| road.from == index).count();
        let [inner, exits, sides, summits] =
            [PlaceRole::Inner, PlaceRole::Exit, PlaceRole::Side, PlaceRole::Summit]
                .map(|role| land.count(|it| it == role));
        let all_fit = land.places.iter().all(PlaceBlueprint::fits);
        let needs = [
            ((1..=MOST_PORTALS).contains(&land.portals), "1 to 40 rooms"),
            (land.added_portals <= land.spare_slots(), "a slot for each room"),
            (exits == roads, "one exit pass for each of its roads"),
            (inner <= 1, "at most one inner pass"),
            (SIDE_PLACES.contains(&(sides + summits)), "two to four vaults and lairs"),
            (summits == usize::from(index == LANDS - 1), "the summit only if it is the last"),
            (all_fit, "places of at most 11×9, with doors in their first and last columns"),
        ];
        if let Some((_, need)) = needs.iter().find(|(holds, _)| !holds) {
            return Err(format!("land {} needs {need}", index + 1));
        }
    }
    Ok(())
}

impl PlaceBlueprint {
    fn fits(&self) -> bool {
        Site::walled(self.role, &self.board).width <= LONGEST_PLACE
            && self.board.area().height <= WIDEST_PLACE
            && Site::is_sealed(self.role, &self.board)
    }
}
