//! What stands on a floor.

use strum::{EnumDiscriminants, VariantArray};

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Plus,
    Minus,
}

/// How a hostile hunts in the overworld. The rules treat all alike, and rooms hold only prowlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breed {
    Prowler,
    Hunter,
    Trapper,
    Runner,
}

impl Breed {
    /// In the order in which a traveller meets them.
    pub const ALL: [Breed; 4] = [Breed::Prowler, Breed::Hunter, Breed::Trapper, Breed::Runner];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumDiscriminants)]
#[strum_discriminants(name(PieceKind), derive(VariantArray))]
pub enum Piece {
    Tile(Value),
    Player(Value),
    /// Never 0.
    Hostile(Value, Breed),
    Chest(Sign),
}

impl Piece {
    pub const ZERO: Piece = Piece::Tile(Value::ZERO);

    pub fn value(self) -> Option<Value> {
        match self {
            Piece::Tile(value) | Piece::Player(value) | Piece::Hostile(value, _) => Some(value),
            Piece::Chest(_) => None,
        }
    }

    /// The same kind of piece with another value. A hostile of 0 is neutralised.
    pub fn with_value(self, value: Value) -> Piece {
        match self {
            Piece::Player(_) => Piece::Player(value),
            Piece::Hostile(_, breed) if value != Value::ZERO => Piece::Hostile(value, breed),
            Piece::Hostile(..) | Piece::Tile(_) => Piece::Tile(value),
            Piece::Chest(_) => self,
        }
    }

    pub fn is_pushable(self) -> bool {
        matches!(self, Piece::Tile(_) | Piece::Chest(_))
    }

    pub fn is_player(self) -> bool {
        matches!(self, Piece::Player(_))
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Piece::Hostile(..))
    }
}
