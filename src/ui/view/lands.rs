//! Which land each cell on show belongs to.

use std::sync::Arc;

use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Area, Cell, Floor, Piece, Playfield, Pos, Value, zobrist};
use crate::room::Room;
use crate::world::Terrain;
use crate::world::drawn::{CLIFF, Surface};
use crate::world::land::{HEATH, Land, Monument};

pub enum Lands {
    /// A room has one land throughout. The number decides where its details lie.
    Room(&'static Land, u64),
    World(Arc<Terrain>),
}

impl Lands {
    /// For a board that is no room yet.
    pub const PLAIN: Lands = Lands::Room(&HEATH, 0);

    pub fn of(adventure: &Adventure) -> Lands {
        Lands::World(adventure.world().terrain().clone())
    }

    pub fn of_room(room: &Room) -> Lands {
        Lands::Room(land_of(room), room.start.hash())
    }

    /// From 0 to 1: as good as random, and always the same for a cell.
    pub fn roll(&self, pos: Pos, throw: u64) -> f32 {
        let seed = if let Lands::Room(_, seed) = self { *seed } else { 0 };
        let cell = u64::from(pos.x as u32) << 32 | u64::from(pos.y as u32);
        (zobrist::mix(zobrist::mix(cell ^ seed) ^ throw) % 1024) as f32 / 1024.0
    }

    pub fn surface(&self, pos: Pos) -> Surface {
        match self {
            Lands::Room(..) => Surface::Outside,
            Lands::World(terrain) => terrain.surface(pos),
        }
    }

    /// Rock of 2048 is a cliff wherever a land is drawn, and shows its number anywhere else.
    pub fn is_cliff(&self, pos: Pos, cell: Cell) -> bool {
        cell == CLIFF && self.surface(pos) != Surface::Outside
    }

    /// Whether the cell holds a player who is inside a cliff.
    pub fn is_swimmer(&self, pos: Pos, cell: Cell) -> bool {
        let is_large = |it: Piece| {
            it.is_player() && it.value().is_some_and(|it| it.get() >= Value::SUMMIT.get())
        };
        cell.piece.is_some_and(is_large) && self.is_cliff(pos, Cell { piece: CLIFF.piece, ..cell })
    }

    /// Those that have pictures, each with the area of its stones.
    pub fn monuments(&self) -> impl Iterator<Item = (Monument, Area)> {
        let continent = if let Lands::World(terrain) = self { terrain.continent() } else { None };
        let landmarks = continent.into_iter().flat_map(|it| &it.lands).flat_map(|it| &it.landmark);
        landmarks.filter_map(|it| Some((it.picture?, it.area)))
    }

    pub fn at(&self, pos: Pos) -> &'static Land {
        match self {
            Lands::Room(land, _) => land,
            Lands::World(terrain) => terrain.land(pos),
        }
    }
}

/// A built-in room looks and sounds like its land, wherever it is played.
pub fn land_of(room: &Room) -> &'static Land {
    Catalogue::built_in().land_of(room).unwrap_or(&HEATH)
}

/// A cell as a map has it, which leaves out a portal that is still a secret.
pub fn charted(adventure: &Adventure, pos: Pos, cell: Cell) -> Cell {
    let is_secret = cell.floor == Floor::Portal
        && adventure.portal_at(pos).is_some_and(|it| !adventure.is_known(it));
    if is_secret { Cell { floor: Floor::Ground, ..cell } } else { cell }
}
