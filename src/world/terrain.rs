//! The untouched overworld of any version.

use strum::VariantArray;

use super::journey::{JourneyTerrain, Layout, PlaceRole, Site};
use super::land::{HEATH, Land, SUMMIT, WILD};
use super::open_country::{self, OpenCountry, WildRoom};
use crate::grid::{Area, Board, Cell, Grid, Pos};

/// Open Country's summit is a land of its own within this many cells of its portal.
const SUMMIT_RADIUS: f64 = 18.5;

/// Which generator makes a world from its seed. A released one never changes, because saves hold
/// only the edits made to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum WorldVersion {
    #[default]
    Journey,
    OpenCountry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldId {
    pub seed: u64,
    pub version: WorldVersion,
}

pub enum Terrain {
    OpenCountry(Box<OpenCountry>),
    Journey(Box<JourneyTerrain>),
}

impl Terrain {
    /// The last cell in each direction; beyond is wall.
    pub const EDGE: i32 = open_country::EDGE;

    pub fn open_country(seed: u64) -> Terrain {
        Terrain::OpenCountry(Box::new(OpenCountry::new(seed)))
    }

    pub fn holds(pos: Pos) -> bool {
        open_country::holds(pos)
    }

    pub fn id(&self) -> WorldId {
        match self {
            Terrain::OpenCountry(it) => {
                WorldId { seed: it.seed, version: WorldVersion::OpenCountry }
            }
            Terrain::Journey(it) => WorldId { seed: it.seed, version: WorldVersion::Journey },
        }
    }

    pub fn land(&self, pos: Pos) -> &'static Land {
        match self {
            Terrain::OpenCountry(it) if it.summit().distance(pos) < SUMMIT_RADIUS => &SUMMIT,
            Terrain::OpenCountry(_) => &HEATH,
            Terrain::Journey(it) => it.land_at(pos).map_or(&WILD, |index| it.lands[index].land),
        }
    }

    /// Its walled lands. A world may have none, and then it is all open ground.
    pub fn lands(&self) -> &[Layout] {
        match self {
            Terrain::OpenCountry(_) => &[],
            Terrain::Journey(it) => &it.lands,
        }
    }

    /// Where its places lie.
    pub fn sites(&self) -> &[Site] {
        match self {
            Terrain::OpenCountry(_) => &[],
            Terrain::Journey(it) => &it.sites,
        }
    }

    /// Which of the walled lands holds this cell.
    pub fn land_at(&self, pos: Pos) -> Option<usize> {
        self.lands().iter().position(|land| land.area().contains(pos))
    }

    /// The place that this cell is part of, doors included.
    pub fn site_at(&self, pos: Pos) -> Option<usize> {
        self.sites().iter().position(|site| site.area.contains(pos))
    }

    /// The portals that the game fills with built-in rooms, in order.
    pub fn slots(&self) -> Vec<Pos> {
        match self {
            Terrain::OpenCountry(it) => it.slots().into(),
            Terrain::Journey(it) => it.lands.iter().flat_map(|land| land.portals.clone()).collect(),
        }
    }

    /// The portal on which the adventure ends.
    pub fn summit(&self) -> Pos {
        let place = self.sites().iter().find(|site| site.role == PlaceRole::Summit);
        match self {
            Terrain::OpenCountry(it) => it.summit(),
            Terrain::Journey(_) => place.map_or(Pos::ORIGIN, |site| site.goal),
        }
    }

    /// The portals in `area` that lead to generated rooms.
    pub fn wild_portals(&self, area: Area) -> Vec<Pos> {
        match self {
            Terrain::OpenCountry(it) => it.wild_portals(area).collect(),
            Terrain::Journey(it) => it.wild_portals(area).collect(),
        }
    }

    pub fn wild_room(&self, portal: Pos) -> WildRoom {
        match self {
            Terrain::OpenCountry(it) => it.wild_room(portal),
            Terrain::Journey(it) => it.wild.room(portal),
        }
    }

    /// Adds the cells of a small area to the list, in reading order.
    pub(super) fn fill(&self, area: Area, cells: &mut Vec<Cell>) {
        match self {
            Terrain::OpenCountry(it) => cells.extend(it.cells(area)),
            Terrain::Journey(it) => it.fill(area, cells),
        }
    }

    pub fn survey(&self, area: Area) -> Board {
        // In short strips, as each cell is compared with every site near the area asked for.
        const STRIP: i32 = 32;
        let mut cells = Vec::with_capacity(area.size());
        for y in 0..area.height {
            for x in (0..area.width).step_by(STRIP as usize) {
                let strip = Area::new(area.top_left + Pos::new(x, y), STRIP.min(area.width - x), 1);
                self.fill(strip, &mut cells);
            }
        }
        Board::new(area, cells)
    }
}

impl Grid for Terrain {
    fn cell(&self, pos: Pos) -> Cell {
        match self {
            Terrain::OpenCountry(it) => it.cell(pos),
            Terrain::Journey(it) => it.cell(pos),
        }
    }
}
