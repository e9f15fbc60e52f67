//! What a Journey must have room for. With the seed, it decides every cell.

use serde::Deserialize;

use super::recipe::RECIPES;
use super::roads::ROADS;
use crate::grid::{Board, Floor, Playfield, Pos};

pub(super) const LANDS: usize = RECIPES.len();
/// Portals that one court has room for.
pub const COURT_SLOTS: usize = 5;
const MOST_PORTALS: usize = 40;
/// Of a place's grid. Anything larger would reach into the middle of a glade.
const LONGEST_PLACE: i32 = 11;
const WIDEST_PLACE: i32 = 9;
/// With fewer, the patrols might find no doors to guard.
const LEAST_SIDE_PLACES: usize = 2;
const MOST_SIDE_PLACES: usize = 4;

pub struct Blueprint {
    pub lands: Vec<LandBlueprint>,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceRole {
    /// A pass between two glades of its land.
    Inner,
    /// A pass to the next land, or to the wild.
    Exit,
    /// A vault or a lair.
    Side,
    Summit,
}

impl PlaceRole {
    pub fn is_pass(self) -> bool {
        matches!(self, PlaceRole::Inner | PlaceRole::Exit)
    }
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

impl Blueprint {
    /// Only a blueprint that passes this is sure to have a layout.
    pub fn check(&self) -> Result<(), String> {
        if self.lands.len() != LANDS {
            return Err(format!("a Journey has {LANDS} lands"));
        }
        for (index, land) in self.lands.iter().enumerate() {
            let exits = ROADS.iter().filter(|road| road.from == index).count();
            let needs = [
                ((1..=MOST_PORTALS).contains(&land.portals), "1 to 40 rooms"),
                (land.added_portals <= land.spare_slots(), "a slot for each room"),
                (
                    land.count(|it| it == PlaceRole::Exit) == exits,
                    "one exit pass for each of its roads",
                ),
                (land.count(|it| it == PlaceRole::Inner) <= 1, "at most one inner pass"),
                (
                    (LEAST_SIDE_PLACES..=MOST_SIDE_PLACES)
                        .contains(&land.count(|it| !it.is_pass())),
                    "two to four vaults and lairs",
                ),
                (
                    land.count(|it| it == PlaceRole::Summit) == usize::from(index == LANDS - 1),
                    "the summit only if it is the last",
                ),
                (
                    land.places.iter().all(PlaceBlueprint::fits),
                    "places of at most 11×9, with doors in their first and last columns",
                ),
            ];
            if let Some((_, need)) = needs.iter().find(|(holds, _)| !holds) {
                return Err(format!("land {} needs {need}", index + 1));
            }
        }
        Ok(())
    }
}

impl PlaceBlueprint {
    pub fn goal(&self) -> Pos {
        let goal = self.board.iter().find(|(_, cell)| cell.floor.is_goal());
        goal.map_or(self.board.player_pos(), |(pos, _)| pos)
    }

    fn fits(&self) -> bool {
        let (area, door) = (self.board.area(), self.board.player_pos());
        let has_exit = self
            .board
            .iter()
            .any(|(pos, cell)| cell.floor == Floor::ExitDoor && pos.x == area.width - 1);
        // Any other open cell in a door's column would be a way round the door.
        let is_sealed = self.board.iter().all(|(pos, cell)| {
            let is_end = pos.x == 0 || (has_exit && pos.x == area.width - 1);
            !is_end || cell.floor == Floor::Wall || cell.floor.is_door()
        });
        // A vault's far wall is not in its grid.
        area.width + i32::from(!has_exit) <= LONGEST_PLACE
            && area.height <= WIDEST_PLACE
            && door.x == 0
            && self.board.floor_under_player() == Floor::Door
            && has_exit == self.role.is_pass()
            && is_sealed
    }
}
