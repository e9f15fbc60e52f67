//! Terrain version 1, Open Country. It is released, so what a seed makes here must never change.

mod dens;
mod relief;
mod rings;
mod ruin;
mod site;
mod sites;
#[cfg(test)]
mod tests;
mod walls;

use smallvec::SmallVec;

use super::layer::Dice;
use relief::{Ground, Peak, Relief, SMALL_RANKS};
use rings::SUMMIT;
use site::Site;
use sites::{SECTOR, Sites};
use walls::Walls;

use crate::grid::{Area, Cell, Grid, Piece, Pos, Value};

/// Walls and hostiles keep this far, in ranks of rising land, from a site's clearing.
const SITE_CLEARANCE: f64 = 1.5;
/// Nor do they stand on the mountain.
const MOUNTAIN_RADIUS: f64 = 20.0;
const CELLS_PER_STRAY_TILE: u32 = 45;

pub const EDGE: i32 = 1_000_000_100;

/// What the room generator is given for one wild portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WildRoom {
    pub seed: u64,
    pub difficulty: u8,
}

pub struct OpenCountry {
    pub seed: u64,
    relief: Relief,
    walls: Walls,
    sites: Sites,
    dens: Dice,
    dice: Dice,
}

impl OpenCountry {
    pub fn new(seed: u64) -> OpenCountry {
        let dice = Dice::new(seed, "sites");
        let portals = rings::portals(dice);
        let relief = Relief::new(seed, portals[SUMMIT]);
        OpenCountry {
            seed,
            sites: Sites::new(dice, portals, &relief),
            relief,
            walls: Walls::new(seed),
            dens: Dice::new(seed, "dens"),
            dice: Dice::new(seed, "scatter"),
        }
    }

    pub fn slots(&self) -> &[Pos] {
        &self.sites.portals
    }

    pub fn summit(&self) -> Pos {
        self.slots()[SUMMIT]
    }

    /// The portals beyond the rings that lie in `area`.
    pub fn wild_portals(&self, area: Area) -> impl Iterator<Item = Pos> {
        let ruin = move |sector| self.sites.ruin_in(sector, area, &self.relief);
        let ruins = area.blocks(SECTOR).cells().filter_map(ruin);
        ruins.filter(|it| it.plan.has_portal() && holds(it.centre)).map(|it| it.centre)
    }

    /// The portals and savepoints of the ruins that reach into `area`.
    pub fn landmarks(&self, area: Area) -> impl Iterator<Item = Pos> {
        self.sites.near(area, &self.relief).flat_map(|site| {
            let is_landmark =
                move |&pos: &Pos| site.cell(pos).is_some_and(|it| it.floor.is_landmark());
            Area::around(site.centre, ruin::RADIUS).cells().filter(is_landmark)
        })
    }

    pub fn wild_room(&self, portal: Pos) -> WildRoom {
        let seed = self.dice.again(9).roll(portal, 1_000_000_000) as u64;
        WildRoom {
            seed,
            difficulty: self.dice.again(10).pick(portal, &[1, 2, 2, 3, 3, 3, 4, 4, 5]),
        }
    }

    /// In reading order. Faster than cell by cell, as sites and peaks are looked up once.
    pub fn cells(&self, area: Area) -> impl Iterator<Item = Cell> {
        let sites: SmallVec<[Site; 8]> = self.sites.near(area, &self.relief).collect();
        let peaks: SmallVec<[Peak; 8]> = self.relief.peaks_near(area).collect();
        area.cells().map(move |pos| self.cell_among(&sites, &peaks, pos))
    }

    pub fn hills(&self, area: Area) -> impl Fn(Pos) -> Option<Value> + use<'_> {
        // Each sector has its own list of peaks, as a whole continent has too many to ask of each cell.
        let sectors = area.blocks(SECTOR);
        let near = |sector| self.relief.peaks_near(Area::of_block(sector, SECTOR)).collect();
        let peaks: Vec<Vec<_>> = sectors.cells().map(near).collect();
        move |pos| {
            self.relief.at(pos, &peaks[sectors.index(pos.block(SECTOR))?], f64::INFINITY).tile
        }
    }

    fn cell_among(&self, sites: &[Site], peaks: &[Peak], pos: Pos) -> Cell {
        if !holds(pos) {
            return Cell::WALL;
        }
        if let Some(cell) = sites.iter().find_map(|site| site.cell(pos)) {
            return cell;
        }
        let ceiling = sites.iter().map(|site| site.ceiling(pos)).fold(f64::INFINITY, f64::min);
        let is_wild = ceiling > SITE_CLEARANCE && pos.distance(self.summit()) > MOUNTAIN_RADIUS;
        if is_wild && let Some(floor) = self.walls.at(pos) {
            return Cell::bare(floor);
        }
        let land = self.relief.at(pos, peaks, ceiling.min(self.sites.valley_ceiling(pos)));
        let scattered =
            || dens::hostile_at(self.dens, pos, &land).or_else(|| self.stray_tile(pos, &land));
        let piece = is_wild.then(scattered).flatten().or(land.tile.map(Piece::Tile));
        Cell { piece, ..Cell::EMPTY }
    }

    fn stray_tile(&self, pos: Pos, land: &Ground) -> Option<Piece> {
        let is_stray =
            land.tile.is_none() && self.dice.again(3).roll(pos, CELLS_PER_STRAY_TILE) == 0;
        is_stray.then(|| {
            let rank = self.dice.again(1).pick(pos, &SMALL_RANKS);
            Piece::Tile(Value::clamped(rank * self.dice.again(2).pick(pos, &[1, -1])))
        })
    }

    #[cfg(test)]
    pub fn is_built_on(&self, pos: Pos) -> bool {
        self.sites.near(Area::new(pos, 1, 1), &self.relief).any(|site| site.cell(pos).is_some())
    }
}

pub fn holds(pos: Pos) -> bool {
    pos.chebyshev(Pos::ORIGIN) <= EDGE as u32
}

impl Grid for OpenCountry {
    fn cell(&self, pos: Pos) -> Cell {
        let inside = holds(pos).then(|| self.cells(Area::new(pos, 1, 1)).next());
        inside.flatten().unwrap_or(Cell::WALL)
    }
}
