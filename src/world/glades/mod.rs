//! Terrain version 2, the Journey of 0.2.0: eight walled lands of glades, joined by passes, in the
//! endless wild. It serves only to open that release's saves, which hold edits to these cells. So
//! what a seed and a blueprint make here must never change.

mod blueprint;
mod chance;
mod field;
mod garden;
mod layout;
mod moves;
mod paint;
mod patrol;
mod plot;
mod recipe;
mod roads;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use blueprint::{LandBlueprint, PlaceBlueprint};
pub use layout::Layout;

use super::land::Land;
use super::wild::Wild;
use super::{PlaceRole, Site, Tract};
use crate::grid::{Area, Board, Cell, Grid, Placement, Pos};
use blueprint::LANDS;
use chance::Chance;
use layout::{Approach, Setting};
use recipe::RECIPES;
use roads::ROADS;

/// Cells from a glade's hub within which its portals and the makings of its keys lie.
pub const GLADE_RADIUS: i32 = 8;
/// Plans that are tried for a land before the lands are arranged anew.
const PLANS_A_LAND: usize = 40;

/// The lands of every Journey, in the order of a blueprint's.
pub fn lands() -> impl Iterator<Item = &'static Land> {
    RECIPES.iter().map(|recipe| recipe.land)
}

pub struct Glades {
    pub seed: u64,
    pub lands: Vec<Layout>,
    pub(super) tracts: Vec<Tract>,
    /// In the order of the blueprint's lands and places.
    pub sites: Vec<Site>,
    /// A land is painted when it is first looked at, which keeps a new Journey quick to start.
    boards: [OnceLock<Board>; LANDS],
    pub(super) wild: Wild,
}

impl Glades {
    pub fn new(seed: u64, blueprint: &[LandBlueprint]) -> Result<Glades, String> {
        blueprint::check(blueprint)?;
        let mut chance = Chance::new(seed, 0);
        let lands = loop {
            if let Some(lands) = plan_lands(blueprint, &mut chance) {
                break lands;
            }
        };
        let mut sites = Vec::new();
        for (index, (land, blueprint)) in lands.iter().zip(blueprint).enumerate() {
            for (place, &approach) in blueprint.places.iter().zip(&land.approaches) {
                sites.push(site(index, place, approach, chance.flip()));
            }
        }
        let last_pass = sites.iter().rfind(|site| site.role == PlaceRole::Exit);
        let wild = Wild::new(seed, last_pass.and_then(Site::savepoint).unwrap_or_default());
        let tract = |it: &Layout| Tract { land: it.land, area: it.area(), title: None };
        Ok(Glades {
            seed,
            tracts: lands.iter().map(tract).collect(),
            lands,
            sites,
            boards: Default::default(),
            wild,
        })
    }

    /// `None` in the wild.
    pub fn land_at(&self, pos: Pos) -> Option<usize> {
        self.lands.iter().position(|land| land.area().contains(pos))
    }

    pub fn wild_portals(&self, area: Area) -> impl Iterator<Item = Pos> {
        // The lands and their passes cover some of the wild's ruins.
        let is_in_place = |pos| self.sites.iter().any(|site| site.footprint.contains(pos));
        let is_clear = move |&pos: &Pos| self.land_at(pos).is_none() && !is_in_place(pos);
        self.wild.portals(area).filter(is_clear)
    }

    /// Adds the cells of a small area to the list, in reading order.
    pub(super) fn fill(&self, area: Area, cells: &mut Vec<Cell>) {
        let start = cells.len();
        if area.cells().all(|pos| self.land_at(pos).is_some()) {
            cells.extend(area.cells().map(|_| Cell::WALL));
        } else {
            cells.extend(self.wild.cells(area));
        }
        let mut set = |pos, cell: Option<Cell>| {
            if let Some((index, cell)) = area.index(pos).zip(cell) {
                cells[start + index] = cell;
            }
        };
        let lands = self.lands.iter().enumerate();
        for (index, _) in lands.filter(|(_, land)| land.area().overlaps(area)) {
            let board = self.board(index);
            area.cells()
                .for_each(|pos| set(pos, board.area().contains(pos).then(|| board.cell(pos))));
        }
        for site in self.sites.iter().filter(|site| site.footprint.grown(1).overlaps(area)) {
            area.cells().for_each(|pos| set(pos, site.cell(pos)));
        }
    }

    fn board(&self, land: usize) -> &Board {
        self.boards[land]
            .get_or_init(|| paint::paint(self.seed, land, &self.lands[land], &self.approached()))
    }

    fn approached(&self) -> Vec<(&Site, Approach)> {
        let approaches = self.lands.iter().flat_map(|land| land.approaches.iter().copied());
        self.sites.iter().zip(approaches).collect()
    }
}

/// The place lies across the middle of its approach's edge.
fn site(land: usize, place: &PlaceBlueprint, approach: Approach, is_mirrored: bool) -> Site {
    let (width, height) = (Site::walled(place.role, &place.board).width, place.board.area().height);
    let placement = Placement { is_mirrored, ..approach.edge.placement() }
        .moved_to(Pos::new(plot::HALF - width / 2, -(height / 2)));
    let mut site = Site::new(land, place.role, place.board.clone(), placement);
    site.key_source = plot::centre(approach.source.from);
    site.garden = Some(approach.source.placement().area_to_world(garden::AREA));
    site
}

/// The centre of the glade that holds this cell.
pub fn hub_of(pos: Pos) -> Pos {
    plot::centre(plot::holding(pos))
}

impl Grid for Glades {
    fn cell(&self, pos: Pos) -> Cell {
        if !super::open_country::holds(pos) {
            return Cell::WALL;
        }
        let in_land = || self.land_at(pos).map(|land| self.board(land).cell(pos));
        let in_wild = || self.wild.cells(Area::around(pos, 0)).next();
        let cell = self.sites.iter().find_map(|site| site.cell(pos));
        cell.or_else(in_land).or_else(in_wild).unwrap_or(Cell::WALL)
    }
}

fn plan_lands(blueprint: &[LandBlueprint], chance: &mut Chance) -> Option<Vec<Layout>> {
    let lands = || blueprint.iter().zip(RECIPES);
    let lengths: Vec<_> =
        lands().map(|(land, recipe)| Layout::length(land, recipe.patrol.glades)).collect();
    let arrangement = roads::arrange(&lengths, chance)?;
    let crossings = || ROADS.iter().zip(arrangement.crossings.iter().copied());
    let plan = |(index, (blueprint, recipe)): (usize, _)| {
        let arrivals = crossings().filter(|(road, _)| road.to == Some(index));
        let start = (index == 0).then_some(Pos::ORIGIN);
        let departures = crossings().filter(|(road, _)| road.from == index);
        let setting = Setting {
            plots: arrangement.lands[index],
            entries: start.into_iter().chain(arrivals.map(|(_, edge)| edge.to())).collect(),
            exits: departures.map(|(_, edge)| edge).collect(),
            recipe,
            blueprint,
        };
        (0..PLANS_A_LAND).find_map(|_| Layout::plan(&setting, chance))
    };
    lands().enumerate().map(plan).collect()
}
