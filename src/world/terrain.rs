//! The untouched overworld of any version.

use strum::VariantArray;

use super::continent::{Beacon, Continent};
use super::drawn::{DrawnLand, Surface};
use super::glades::{Glades, Layout};
use super::land::{COUNTRY, HEATH, Land, SUMMIT, WILD};
use super::open_country::{self, OpenCountry, WildRoom};
use super::{PlaceRole, Site, Tract};
use crate::grid::{Area, Board, Cell, Grid, Pos};

/// Open Country's summit is a land of its own within this many cells of its portal.
const SUMMIT_RADIUS: f64 = 18.5;

/// What makes a world's cells. Saves hold only the edits made to them, so a released generator never
/// changes, unless saves hold what it made too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum WorldVersion {
    /// The Journey.
    #[default]
    Continent,
    OpenCountry,
    /// The Journey of 0.2.0. Only its saves lead to it.
    Glades,
}

impl WorldVersion {
    /// Those in which an adventure can begin.
    pub const OFFERED: [WorldVersion; 2] = [WorldVersion::Continent, WorldVersion::OpenCountry];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldId {
    pub seed: u64,
    pub version: WorldVersion,
}

pub enum Terrain {
    OpenCountry(Box<OpenCountry>),
    Glades(Box<Glades>),
    Continent(Box<Continent>),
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
            Terrain::Glades(it) => WorldId { seed: it.seed, version: WorldVersion::Glades },
            Terrain::Continent(it) => WorldId { seed: it.seed, version: WorldVersion::Continent },
        }
    }

    pub fn start(&self) -> Pos {
        self.continent().map_or(Pos::ORIGIN, |it| it.start.pos)
    }

    /// Its drawn lands and the country between them, if it has those.
    pub fn continent(&self) -> Option<&Continent> {
        if let Terrain::Continent(it) = self { Some(it) } else { None }
    }

    pub fn drawn_land_at(&self, pos: Pos) -> Option<&DrawnLand> {
        self.continent()?.drawn_land_at(pos)
    }

    pub fn surface(&self, pos: Pos) -> Surface {
        self.continent().map_or(Surface::Outside, |it| it.surface(pos))
    }

    pub fn beacons(&self) -> &[Beacon] {
        self.continent().map_or(&[], |it| &it.country.beacons)
    }

    pub fn beacon_at(&self, pos: Pos) -> Option<&Beacon> {
        self.beacons().iter().find(|it| it.pos == pos)
    }

    /// The plans of its lands, if those are made of glades.
    pub fn layouts(&self) -> &[Layout] {
        if let Terrain::Glades(it) = self { &it.lands } else { &[] }
    }

    pub fn land(&self, pos: Pos) -> &'static Land {
        match self {
            Terrain::OpenCountry(it) if it.summit().distance(pos) < SUMMIT_RADIUS => &SUMMIT,
            Terrain::OpenCountry(_) => &HEATH,
            Terrain::Glades(it) => it.land_at(pos).map_or(&WILD, |index| it.lands[index].land),
            Terrain::Continent(it) => match it.drawn_land_at(pos) {
                Some(drawn) => drawn.tract.land,
                None if it.country.drawing.holds(pos) => &COUNTRY,
                None => &WILD,
            },
        }
    }

    /// Its enclosed lands. A world may have none, and then it is all open ground.
    pub fn lands(&self) -> &[Tract] {
        match self {
            Terrain::OpenCountry(_) => &[],
            Terrain::Glades(it) => &it.tracts,
            Terrain::Continent(it) => &it.tracts,
        }
    }

    /// Where its places lie.
    pub fn sites(&self) -> &[Site] {
        match self {
            Terrain::OpenCountry(_) => &[],
            Terrain::Glades(it) => &it.sites,
            Terrain::Continent(it) => &it.sites,
        }
    }

    /// Which of the enclosed lands holds this cell.
    pub fn land_at(&self, pos: Pos) -> Option<usize> {
        match self {
            Terrain::OpenCountry(_) => None,
            Terrain::Glades(it) => it.land_at(pos),
            Terrain::Continent(it) => it.land_at(pos),
        }
    }

    /// The place that this cell is part of, doors included.
    pub fn site_at(&self, pos: Pos) -> Option<usize> {
        self.sites().iter().position(|site| site.area.contains(pos))
    }

    /// The portals that the game fills with built-in rooms, in order.
    pub fn slots(&self) -> Vec<Pos> {
        match self {
            Terrain::OpenCountry(it) => it.slots().into(),
            Terrain::Glades(it) => it.lands.iter().flat_map(|land| land.portals.clone()).collect(),
            Terrain::Continent(it) => {
                it.lands.iter().flat_map(|land| &land.portals).map(|&(_, pos)| pos).collect()
            }
        }
    }

    /// The portal on which the adventure ends.
    pub fn summit(&self) -> Pos {
        let place = self.sites().iter().find(|site| site.role == PlaceRole::Summit);
        match self {
            Terrain::OpenCountry(it) => it.summit(),
            Terrain::Glades(_) | Terrain::Continent(_) => place.map_or(self.start(), |it| it.goal),
        }
    }

    /// The portals in `area` that lead to generated rooms.
    pub fn wild_portals(&self, area: Area) -> Vec<Pos> {
        match self {
            Terrain::OpenCountry(it) => it.wild_portals(area).collect(),
            Terrain::Glades(it) => it.wild_portals(area).collect(),
            Terrain::Continent(it) => it.wild_portals(area).collect(),
        }
    }

    pub fn wild_room(&self, portal: Pos) -> WildRoom {
        match self {
            Terrain::OpenCountry(it) => it.wild_room(portal),
            Terrain::Glades(it) => it.wild.room(portal),
            Terrain::Continent(it) => it.wild.room(portal),
        }
    }

    /// Adds the cells of a small area to the list, in reading order.
    pub(super) fn fill(&self, area: Area, cells: &mut Vec<Cell>) {
        match self {
            Terrain::OpenCountry(it) => cells.extend(it.cells(area)),
            Terrain::Glades(it) => it.fill(area, cells),
            Terrain::Continent(it) => it.fill(area, cells),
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
            Terrain::Glades(it) => it.cell(pos),
            Terrain::Continent(it) => it.cell(pos),
        }
    }
}
