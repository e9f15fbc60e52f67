//! Which scenery each cell has.

use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Area, Playfield, Pos, zobrist};
use crate::room::Room;
use crate::ui::art::Scenery;

/// Open Country's summit has the Mountain's scenery within this many cells of its portal.
const SUMMIT_RADIUS: f64 = 18.5;

pub enum Lands {
    /// A room has one scenery throughout. The number decides where its details lie.
    Room(Scenery, u64),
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

    pub fn of_room(room: &Room) -> Lands {
        Lands::Room(scenery_of(room), room.start.hash())
    }

    /// From 0 to 1: as good as random, and always the same for a cell.
    pub fn roll(&self, pos: Pos, throw: u64) -> f32 {
        let seed = if let Lands::Room(_, seed) = self { *seed } else { 0 };
        let cell = u64::from(pos.x as u32) << 32 | u64::from(pos.y as u32);
        (zobrist::mix(zobrist::mix(cell ^ seed) ^ throw) % 1024) as f32 / 1024.0
    }

    pub fn at(&self, pos: Pos) -> Scenery {
        match self {
            Lands::Room(scenery, _) => *scenery,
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
