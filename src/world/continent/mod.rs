//! Terrain version 3, the Journey: drawn lands in an open country, which runs on into the wild.
//!
//! A save holds its lands' texts and its country's cells. So what a seed makes here is free to
//! change, and only the reading of those must not.

mod arrangement;
mod country;
mod nearness;
mod roads;
mod roadside;
mod scene;
#[cfg(test)]
mod tests;
mod wayside;
mod wonder;

use std::sync::Arc;

pub use country::{Beacon, Country, Signpost};
pub use wayside::Wayside;
pub use wonder::Wonder;

use super::drawn::{DrawnLand, Flag, Inhabitant, LandSource, Surface, Zone};
use super::wild::Wild;
use super::{Site, Tract};
use crate::grid::{Area, Cell, Grid, Piece, Pos, Value};

/// Saves number lands and places in a byte, and the country after the lands.
const MOST_NUMBERED: usize = 255;

/// What a continent is made from.
pub struct ContinentPlan {
    /// A Journey starts in the first. The last that is no hunt lies in the middle, and the later
    /// any other is listed, the farther from the start it lies.
    pub lands: Vec<Arc<LandSource>>,
    pub waysides: Vec<Wayside>,
    pub wonders: Vec<Wonder>,
}

pub struct Continent {
    pub seed: u64,
    pub lands: Vec<DrawnLand>,
    pub country: Country,
    pub start: Flag,
    pub(super) tracts: Vec<Tract>,
    pub(super) sites: Vec<Site>,
    pub(super) wild: Wild,
}

impl Continent {
    /// A land that is alone keeps the cells of its manifest. Otherwise the start is 0,0.
    pub fn generate(seed: u64, plan: &ContinentPlan) -> Result<Continent, String> {
        let unplaced = read_all(plan.lands.iter().map(|it| (it.clone(), Pos::ORIGIN)))?;
        let arrangement = arrangement::arrange(seed, &unplaced);
        let lands = read_all(plan.lands.iter().cloned().zip(arrangement.origins))?;
        let country = Country::generate(seed, &lands, &arrangement.links, plan);
        Continent::of(seed, lands, country)
    }

    /// From what a save holds: each land's texts with the cell of its top left corner.
    pub fn restore(
        seed: u64,
        lands: impl Iterator<Item = (Arc<LandSource>, Pos)>,
        country: Country,
    ) -> Result<Continent, String> {
        Continent::of(seed, read_all(lands)?, country)
    }

    fn of(seed: u64, lands: Vec<DrawnLand>, country: Country) -> Result<Continent, String> {
        let start = lands.first().and_then(|land| land.flag_at(land.entrance));
        let sites: Vec<_> =
            lands.iter().flat_map(|it| &it.places).map(|it| it.site.clone()).collect();
        let tracts: Vec<_> = lands.iter().map(|it| it.tract.clone()).collect();
        let overlaps = |(index, it): (usize, &Tract)| {
            tracts[..index].iter().any(|other| other.area.overlaps(it.area))
        };
        let fits = sites.len() <= MOST_NUMBERED && !tracts.iter().enumerate().any(overlaps);
        let start = start.filter(|_| fits).ok_or("the lands do not make a continent")?;
        Ok(Continent {
            seed,
            wild: Wild::new(seed, start.pos),
            start,
            lands,
            country,
            tracts,
            sites,
        })
    }

    /// `None` in the country and the wild.
    pub fn land_at(&self, pos: Pos) -> Option<usize> {
        self.lands.iter().position(|land| land.drawing.holds(pos))
    }

    pub fn drawn_land_at(&self, pos: Pos) -> Option<&DrawnLand> {
        self.land_at(pos).map(|index| &self.lands[index])
    }

    pub fn zone_at(&self, pos: Pos) -> Option<&Zone> {
        self.drawn_land_at(pos)?.zone_at(pos)
    }

    /// Whether the cell is in a land or in the country, and not in the wild.
    pub fn holds(&self, pos: Pos) -> bool {
        self.surface(pos) != Surface::Outside
    }

    pub fn surface(&self, pos: Pos) -> Surface {
        self.drawn_land_at(pos).map_or(&self.country.drawing, |land| &land.drawing).surface(pos)
    }

    pub fn inhabitants(&self) -> impl Iterator<Item = &Inhabitant> {
        self.lands.iter().flat_map(|land| &land.inhabitants).chain(&self.country.inhabitants)
    }

    /// The one that this savepoint is, or whose foot it is.
    pub fn beacon_of(&self, savepoint: Pos) -> Option<&Beacon> {
        self.country.beacons.iter().find(|it| [it.pos, it.foot].contains(&savepoint))
    }

    /// What a player who starts again on this savepoint or gate becomes. Outside the lands it is a 2.
    pub fn value_at(&self, landmark: Pos) -> Option<Value> {
        let in_land = |land: &DrawnLand| land.flag_at(landmark).map(|it| it.value);
        self.drawn_land_at(landmark).map_or(Some(Value::TWO), in_land)
    }

    pub(super) fn wild_portals(&self, area: Area) -> impl Iterator<Item = Pos> {
        self.wild.portals(area).filter(|&pos| !self.holds(pos))
    }

    /// Adds the cells of a small area to the list, in reading order.
    pub(super) fn fill(&self, area: Area, cells: &mut Vec<Cell>) {
        if area.cells().all(|pos| self.holds(pos)) {
            cells.extend(area.cells().filter_map(|pos| self.own_cell(pos)));
        } else {
            let wild = area.cells().zip(self.wild.cells(area));
            cells.extend(wild.map(|(pos, wild)| self.own_cell(pos).unwrap_or(wild)));
        }
    }

    fn own_cell(&self, pos: Pos) -> Option<Cell> {
        let drawing = self.drawn_land_at(pos).map_or(&self.country.drawing, |land| &land.drawing);
        let cell = drawing.holds(pos).then(|| drawing.cell(pos))?;
        let player = (pos == self.start.pos).then_some(Piece::Player(self.start.value));
        Some(Cell { piece: player.or(cell.piece), ..cell })
    }
}

impl Grid for Continent {
    fn cell(&self, pos: Pos) -> Cell {
        let in_wild = || {
            let area = super::open_country::holds(pos).then(|| Area::around(pos, 0))?;
            self.wild.cells(area).next()
        };
        self.own_cell(pos).or_else(in_wild).unwrap_or(Cell::WALL)
    }
}

fn read_all(lands: impl Iterator<Item = (Arc<LandSource>, Pos)>) -> Result<Vec<DrawnLand>, String> {
    let lands = lands.take(MOST_NUMBERED).enumerate();
    lands.map(|(index, (source, origin))| DrawnLand::read(source, index, origin)).collect()
}
