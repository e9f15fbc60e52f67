//! Save format 1. bincode stores no names, so the order of every field and variant here is the
//! format: any change needs a new version and a migration.

use serde::{Deserialize, Deserializer, Serialize};
use smallvec::SmallVec;

/// One autosave is a list of these. Each replaces or patches what earlier ones said.
#[derive(Serialize, Deserialize)]
pub enum Record {
    Begin {
        seed: u64,
        terrain_version: u32,
    },
    Standing(Standing),
    Visited(Vec<Pos>),
    RoomResult {
        id: Text,
        result: RoomResult,
    },
    Overworld(Patch<i64>),
    AttemptBegun {
        id: Text,
        room_text: Text,
    },
    Attempt {
        id: Text,
        patch: Patch<Run>,
    },
    AttemptEnded {
        id: Text,
    },
    /// Squares of 16×16 cells, numbered from the one at 0,0.
    Explored(Vec<Pos>),
    TipOrBoughtMove(Text),
    WildRoom {
        id: Text,
        room_text: Text,
    },
}

#[derive(Serialize, Deserialize)]
pub struct RoomResult {
    pub won: bool,
    pub won_within_par: bool,
    pub solution_bought: bool,
    pub move_bought: bool,
    pub best_run: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub struct Standing {
    pub banked: i64,
    pub push_limit: u8,
    pub moves: u64,
    pub slide_mode: bool,
    pub relaxed: bool,
    pub anchor: Pos,
    pub inside: Option<Text>,
    pub consumed: u64,
    pub undos: u64,
    pub milliseconds: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Patch<T> {
    pub kept: u32,
    pub added: Vec<(SmallVec<[Change; 2]>, T)>,
    pub done: u32,
    pub hash: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub moves: u32,
    pub points: i64,
    pub savepoint: u32,
    pub last: Option<(u32, Move)>,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    pub pos: Pos,
    pub before: Piece,
    pub after: Piece,
    pub linked: bool,
}

/// bincode would allocate whatever length a `String` claimed, before it looked for the bytes.
#[derive(Serialize)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Text, D::Error> {
        <&str>::deserialize(from).map(|text| Text(text.into()))
    }
}

pub type Pos = (i32, i32);

/// Four times the kind (slide, split, shift, push), plus the direction (up, right, down, left).
pub type Move = u8;

/// Values are signed ranks: 0 for 0, ±1 for ±1, ±2 for ±2, ±3 for ±4, and so on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Piece {
    None,
    Tile(i8),
    Player(i8),
    Prowler(i8),
    PlusChest,
    MinusChest,
    Hunter(i8),
    Trapper(i8),
    Runner(i8),
}

/// The one record of a classic game's file.
#[derive(Serialize, Deserialize)]
pub struct Classic {
    pub best: u128,
    /// Ranks are 0 for an empty cell, 2 for a 2, 3 for a 4, and so on.
    pub goal_rank: Option<u8>,
    pub has_won: bool,
    pub used_ai: bool,
    pub seed: Option<u64>,
    /// The earliest position that undo can reach.
    pub start: ClassicPosition,
    /// From there: up, right, down, left as 0 to 3. Those beyond `done` can be redone.
    pub moves: Vec<u8>,
    pub done: u32,
    pub now: ClassicPosition,
}

#[derive(Serialize, Deserialize)]
pub struct ClassicPosition {
    pub ranks: Vec<u8>,
    pub score: u128,
    pub moves: u64,
}
