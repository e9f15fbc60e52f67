//! What lies beyond the lands: the far reaches of Open Country, with safer landmarks.

use crate::grid::{Area, Breed, Cell, Piece, Pos, Value};
use crate::world::open_country::{self, OpenCountry, WildRoom};

/// It puts Open Country's own start and rings farther west than anyone could walk.
const OFFSET: Pos = Pos::new(100_000_000, 0);
/// Open ground round the savepoint where the last pass comes out.
const CLEARING: u32 = 3;

pub struct Wild {
    country: OpenCountry,
    arrival: Pos,
}

impl Wild {
    pub fn new(seed: u64, arrival: Pos) -> Wild {
        Wild { country: OpenCountry::new(seed), arrival }
    }

    /// In reading order.
    pub fn cells(&self, area: Area) -> impl Iterator<Item = Cell> {
        let cells = area.cells().zip(self.country.cells(shifted(area)));
        cells.map(|(pos, cell)| match cell.piece {
            _ if !open_country::holds(pos) => Cell::WALL,
            _ if pos.chebyshev(self.arrival) <= CLEARING => Cell::EMPTY,
            Some(Piece::Hostile(_, breed)) if self.sees_landmark(pos, breed) => {
                Cell::bare(cell.floor)
            }
            _ => cell,
        })
    }

    /// The tile of its hills, pits and seas at each cell of an area, as if nothing were built there.
    pub fn hills(&self, area: Area) -> impl Fn(Pos) -> Option<Value> {
        let hills = self.country.hills(shifted(area));
        move |pos| hills(pos + OFFSET)
    }

    pub fn portals(&self, area: Area) -> impl Iterator<Item = Pos> {
        let portals = self.country.wild_portals(shifted(area)).map(|pos| pos - OFFSET);
        portals.filter(|&pos| open_country::holds(pos) && pos.chebyshev(self.arrival) > CLEARING)
    }

    pub fn room(&self, portal: Pos) -> WildRoom {
        self.country.wild_room(portal + OFFSET)
    }

    fn sees_landmark(&self, pos: Pos, breed: Breed) -> bool {
        let in_sight = shifted(Area::around(pos, den_range(breed) as i32));
        let landmarks = self.country.landmarks(in_sight).map(|it| it - OFFSET);
        landmarks.chain([self.arrival]).any(|it| it.manhattan(pos) <= den_range(breed))
    }
}

/// No hostile starts this near to a landmark. It is how far each breed saw in 0.2.0, and it stays so
/// whatever they come to see, as saves depend on it.
pub const fn den_range(breed: Breed) -> u32 {
    match breed {
        Breed::Prowler => 8,
        Breed::Hunter | Breed::Trapper => 14,
        Breed::Runner => 24,
    }
}

/// A cell past the world's edge is wall whatever this gives, so it only must not overflow.
fn shifted(area: Area) -> Area {
    let x = area.top_left.x.min(open_country::EDGE + 1) + OFFSET.x;
    Area { top_left: Pos::new(x, area.top_left.y), ..area }
}
