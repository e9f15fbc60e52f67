//! The floors, and the one table of what each is like. The rules and the searches ask the table, and
//! never which floor they have.

use strum::VariantArray;

use super::{Piece, Value};
use crate::words::Message;

/// The numbers go into hashes that saves hold, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Floor {
    Ground = 1,
    Wall = 2,
    GrayMembrane = 3,
    BlueMembrane = 4,
    RedMembrane = 5,
    Portal = 6,
    Savepoint = 7,
    /// A place's way in.
    Door = 8,
    /// The door at the far end of a pass.
    ExitDoor = 9,
    /// A tile that stands on it is rock.
    Mortar = 10,
}

/// Which pieces of one kind may enter a floor.
#[derive(Clone, Copy)]
enum Entry {
    Open,
    Closed,
    ByValue(fn(Value) -> bool),
}

struct Properties {
    symbol: &'static str,
    player: Entry,
    hostiles: Entry,
    tiles: Entry,
    chests: Entry,
    /// What the player is told when it turns a piece away.
    refusal: fn() -> Message,
    stops_shifts: bool,
    is_goal: bool,
    is_membrane: bool,
    is_door: bool,
    is_landmark: bool,
    sets_tiles: bool,
}

/// It admits nothing and does nothing, so each row of the table says only what its floor adds.
const WALL: Properties = Properties {
    symbol: "#",
    player: Entry::Closed,
    hostiles: Entry::Closed,
    tiles: Entry::Closed,
    chests: Entry::Closed,
    refusal: || message!("blocked-by-wall"),
    stops_shifts: false,
    is_goal: false,
    is_membrane: false,
    is_door: false,
    is_landmark: false,
    sets_tiles: false,
};

impl Floor {
    #[inline]
    const fn properties(self) -> &'static Properties {
        use Entry::{ByValue, Open};
        const GROUND: Properties =
            Properties { player: Open, hostiles: Open, tiles: Open, chests: Open, ..WALL };
        const MEMBRANE: Properties = Properties { is_membrane: true, ..WALL };
        const LANDMARK: Properties = Properties {
            hostiles: Entry::Closed,
            refusal: || message!("blocked-by-refuge"),
            stops_shifts: true,
            is_landmark: true,
            ..GROUND
        };
        const DOOR: Properties = Properties {
            player: Open,
            refusal: || message!("blocked-by-door"),
            stops_shifts: true,
            is_door: true,
            ..WALL
        };
        match self {
            Floor::Ground => &Properties { symbol: ".", ..GROUND },
            Floor::Wall => &WALL,
            Floor::GrayMembrane => &Properties {
                symbol: "G",
                player: Open,
                refusal: || message!("blocked-by-gray"),
                ..MEMBRANE
            },
            Floor::BlueMembrane => &Properties {
                symbol: "B",
                hostiles: Open,
                refusal: || message!("blocked-by-blue"),
                ..MEMBRANE
            },
            Floor::RedMembrane => &Properties {
                symbol: "R",
                tiles: ByValue(|value| matches!(value.get().abs(), 32 | 64)),
                refusal: || message!("blocked-by-red"),
                ..MEMBRANE
            },
            Floor::Portal => &Properties { symbol: "P", is_goal: true, ..LANDMARK },
            Floor::Savepoint => &Properties { symbol: "S", ..LANDMARK },
            Floor::Door => &Properties { symbol: "G", ..DOOR },
            Floor::ExitDoor => &Properties { symbol: "P", is_goal: true, ..DOOR },
            Floor::Mortar => &Properties {
                symbol: "M",
                player: Open,
                tiles: Open,
                refusal: || message!("blocked-by-mortar"),
                sets_tiles: true,
                ..WALL
            },
        }
    }

    /// How room files write it. A door shares the symbol of the floor that a place makes it from.
    pub fn symbol(self) -> &'static str {
        self.properties().symbol
    }

    /// Never a door, as those come after the floors whose symbols they share.
    pub fn from_symbol(symbol: &str) -> Option<Floor> {
        Floor::VARIANTS.iter().copied().find(|floor| floor.symbol() == symbol)
    }

    #[inline]
    pub fn admits(self, piece: Piece) -> bool {
        let Properties { player, hostiles, tiles, chests, .. } = self.properties();
        let entry = match piece {
            Piece::Tile(_) => tiles,
            Piece::Player(_) => player,
            Piece::Hostile(..) => hostiles,
            Piece::Chest(_) => chests,
        };
        match entry {
            Entry::Open => true,
            Entry::Closed => false,
            Entry::ByValue(admits) => piece.value().is_some_and(admits),
        }
    }

    /// Whether a player of at least one value may enter, for when the value is not yet known.
    pub fn admits_player(self) -> bool {
        !matches!(self.properties().player, Entry::Closed)
    }

    /// Whether a hostile of at least one value may enter.
    pub fn admits_hostiles(self) -> bool {
        !matches!(self.properties().hostiles, Entry::Closed)
    }

    /// Whether nothing may enter, or even start on it.
    pub fn is_solid(self) -> bool {
        let Properties { player, hostiles, tiles, chests, .. } = self.properties();
        [player, hostiles, tiles, chests].iter().all(|entry| matches!(entry, Entry::Closed))
    }

    pub fn refusal(self) -> Message {
        (self.properties().refusal)()
    }

    pub fn stops_shifts(self) -> bool {
        self.properties().stops_shifts
    }

    /// Whether a room or a place is won here.
    pub fn is_goal(self) -> bool {
        self.properties().is_goal
    }

    pub fn is_membrane(self) -> bool {
        self.properties().is_membrane
    }

    /// Whether it leads into or out of a place. Nobody splits while on a door.
    pub fn is_door(self) -> bool {
        self.properties().is_door
    }

    /// Whether the overworld remembers it once it is visited.
    pub fn is_landmark(self) -> bool {
        self.properties().is_landmark
    }

    /// Whether it turns the tile on it to rock.
    #[inline]
    pub fn sets_tiles(self) -> bool {
        self.properties().sets_tiles
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_floor_but_a_door_is_read_back_from_its_symbol() {
        for &floor in Floor::VARIANTS {
            assert_eq!(Floor::from_symbol(floor.symbol()) == Some(floor), !floor.is_door());
        }
    }
}
