//! The untouched overworld, as a function of seed and position.

use smallvec::SmallVec;

use super::dens::Dens;
use super::layer::Dice;
use super::relief::{Land, Peak, Relief, SMALL_RANKS};
use super::rings::{self, CAMPAIGN_PORTALS, SUMMIT};
use super::sites::{SECTOR, Site, Sites};
use super::walls::Walls;
use crate::grid::{Area, Board, Cell, Grid, Piece, Pos, Value};

/// Walls and hostiles keep this far, in ranks of rising land, from a site's clearing.
const SITE_BERTH: f64 = 1.5;
/// Nor do they stand on the mountain.
const MOUNTAIN_RADIUS: f64 = 20.0;
const CELLS_PER_STRAY_TILE: u32 = 45;

const STRIP: i32 = 32;

/// What a portal leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortalTarget {
    /// The room at this place in the campaign.
    Campaign(usize),
    /// The room that the generator makes from these.
    Wild { seed: u64, difficulty: u8 },
}

pub struct Terrain {
    seed: u64,
    relief: Relief,
    walls: Walls,
    sites: Sites,
    dens: Dens,
    dice: Dice,
}

impl Terrain {
    /// Saves name this. Any change to what a seed makes needs a new version.
    pub const VERSION: u32 = 1;
    /// The last cell in each direction; beyond is wall.
    pub const EDGE: i32 = 1_000_000_100;

    pub fn new(seed: u64) -> Terrain {
        let dice = Dice::new(seed, "sites");
        let portals = rings::portals(dice);
        let relief = Relief::new(seed, portals[SUMMIT]);
        Terrain {
            seed,
            sites: Sites::new(dice, portals, &relief),
            relief,
            walls: Walls::new(seed),
            dens: Dens::new(seed),
            dice: Dice::new(seed, "scatter"),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn campaign_portals(&self) -> &[Pos; CAMPAIGN_PORTALS] {
        self.sites.campaign_portals()
    }

    /// The portals beyond the campaign that lie in `area`.
    pub fn wild_portals(&self, area: Area) -> impl Iterator<Item = Pos> {
        let ruin = move |sector| self.sites.ruin_in(sector, area, &self.relief);
        let ruins = area.blocks(SECTOR).cells().filter_map(ruin);
        ruins.filter(|it| it.plan.has_portal() && Terrain::holds(it.centre)).map(|it| it.centre)
    }

    pub fn target(&self, portal: Pos) -> PortalTarget {
        let index = self.campaign_portals().iter().position(|&pos| pos == portal);
        index.map(PortalTarget::Campaign).unwrap_or_else(|| PortalTarget::Wild {
            seed: self.dice.again(9).roll(portal, 1_000_000_000) as u64,
            difficulty: self.dice.again(10).pick(portal, &[1, 2, 2, 3, 3, 3, 4, 4, 5]),
        })
    }

    /// In reading order. Faster than cell by cell, as sites and peaks are looked up once.
    pub fn cells(&self, area: Area) -> impl Iterator<Item = Cell> {
        let sites: SmallVec<[Site; 8]> = self.sites.near(area, &self.relief).collect();
        let peaks: SmallVec<[Peak; 8]> = self.relief.peaks_near(area).collect();
        area.cells().map(move |pos| self.cell_among(&sites, &peaks, pos))
    }

    pub fn survey(&self, area: Area) -> Board {
        // In short strips, as each cell is compared with every site near the area asked for.
        let strips = (0..area.height).flat_map(|y| {
            let strip =
                move |x| Area::new(area.top_left + Pos::new(x, y), STRIP.min(area.width - x), 1);
            (0..area.width).step_by(STRIP as usize).map(strip)
        });
        Board::new(area, strips.flat_map(|strip| self.cells(strip)).collect())
    }

    fn cell_among(&self, sites: &[Site], peaks: &[Peak], pos: Pos) -> Cell {
        if !Terrain::holds(pos) {
            return Cell::WALL;
        }
        if let Some(cell) = sites.iter().find_map(|site| site.cell(pos)) {
            return cell;
        }
        let ceiling = sites.iter().map(|site| site.ceiling(pos)).fold(f64::INFINITY, f64::min);
        let is_wild =
            ceiling > SITE_BERTH && pos.distance(self.campaign_portals()[SUMMIT]) > MOUNTAIN_RADIUS;
        if is_wild && let Some(floor) = self.walls.at(pos) {
            return Cell::bare(floor);
        }
        let land = self.relief.at(pos, peaks, ceiling.min(self.sites.valley_ceiling(pos)));
        let scattered = || self.dens.hostile_at(pos, &land).or_else(|| self.stray_tile(pos, &land));
        let piece = is_wild.then(scattered).flatten().or(land.tile.map(Piece::Tile));
        Cell { piece, ..Cell::EMPTY }
    }

    fn stray_tile(&self, pos: Pos, land: &Land) -> Option<Piece> {
        (land.tile.is_none() && self.dice.again(3).roll(pos, CELLS_PER_STRAY_TILE) == 0).then(
            || {
                let rank = self.dice.again(1).pick(pos, &SMALL_RANKS);
                Piece::Tile(Value::clamped(rank * self.dice.again(2).pick(pos, &[1, -1])))
            },
        )
    }

    #[cfg(test)]
    pub fn is_built_on(&self, pos: Pos) -> bool {
        self.sites.near(Area::new(pos, 1, 1), &self.relief).any(|site| site.cell(pos).is_some())
    }

    pub fn holds(pos: Pos) -> bool {
        pos.chebyshev(Pos::ORIGIN) <= Terrain::EDGE as u32
    }
}

impl Grid for Terrain {
    fn cell(&self, pos: Pos) -> Cell {
        let inside = Terrain::holds(pos).then(|| self.cells(Area::new(pos, 1, 1)).next());
        inside.flatten().unwrap_or(Cell::WALL)
    }
}
