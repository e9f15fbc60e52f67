//! Which scenery each cell has.

use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Area, Pos};
use crate::room::Room;
use crate::ui::art::Scenery;

/// Open Country's summit has the Mountain's scenery within this many cells of its portal.
const SUMMIT_RADIUS: f64 = 18.5;

pub enum Lands {
    /// A room has one scenery throughout.
    One(Scenery),
    Journey(Vec<Area>),
    OpenCountry {
        summit: Pos,
    },
}

impl Lands {
    pub fn of(adventure: &Adventure) -> Lands {
        match &adventure.journey {
            Some(journey) => {
                Lands::Journey(journey.terrain.lands.iter().map(|it| it.area()).collect())
            }
            None => Lands::OpenCountry { summit: adventure.overworld.world.terrain().summit() },
        }
    }

    pub fn at(&self, pos: Pos) -> Scenery {
        match self {
            Lands::One(scenery) => *scenery,
            Lands::Journey(areas) => of_chapter(areas.iter().position(|it| it.contains(pos))),
            Lands::OpenCountry { summit } if summit.distance(pos) < SUMMIT_RADIUS => {
                Scenery::Mountain
            }
            Lands::OpenCountry { .. } => Scenery::Heath,
        }
    }
}

/// A built-in room looks like its land, wherever it is played.
pub fn scenery_of(room: &Room) -> Scenery {
    of_chapter(Catalogue::built_in().chapter_of(room))
}

fn of_chapter(chapter: Option<usize>) -> Scenery {
    chapter.map_or(Scenery::Heath, |it| Scenery::ALL[it])
}
