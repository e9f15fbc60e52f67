//! What stands at a site.

use std::sync::LazyLock;

use crate::grid::{Area, Cell, Pos};

pub const RADIUS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Start,
    Arch,
    Temple,
    Colonnade,
    Keep,
    /// A portal behind a gate: a tile that cannot be pushed, and so must be matched.
    Sanctum,
    Summit,
    Camp,
    /// A chest, with the makings of one large tile.
    Treasury,
    /// The same, behind a gate.
    Vault,
    /// The same, with a garrison and the tiles that would neutralise it.
    Fort,
    /// A garrison around a savepoint.
    Barracks,
}

/// In the order of [`Plan`]. A portal or a savepoint has open ground on all eight sides.
const DRAWINGS: [&str; 12] = [
    ". . . .  . . .
     . . . .  . . .
     . . . .  . . .
     . . . @2 . . .
     . . . .  . . .
     . . . .  . . .
     . . . .  . . .",
    ". . . . . . .
     . # # . # # .
     . . . . . # .
     . . . P . . .
     . . . . . # .
     . # # . # # .
     . . . . . . .",
    ". . . . . . .
     . # # G # # .
     . # . . . R .
     . B . P . # .
     . # . . . # .
     . # # G # # .
     . . . . . . .",
    "# . # . # . #
     . . . . . . .
     # . . . . . #
     . . . P . . .
     # . . . . . #
     . . . . . . .
     # . # . # . #",
    "# # G # # . .
     # . . . # . .
     G . . . . . .
     # . . P . . .
     # # . . . . .
     . # . . . S .
     . # # G . . .",
    ". . # 2 # . .
     . # # G # # .
     # # . . . # #
     2 G . P . G 2
     # # . . . # #
     . # # G # # .
     . . # 2 # . .",
    "1024 1024 1024 1024 1024 1024 1024
     1024 #    .    .    .    #    1024
     1024 .    .    .    .    .    1024
     1024 .    .    P    .    .    1024
     1024 .    .    .    .    .    1024
     1024 #    .    .    .    #    1024
     1024 1024 1024 1024 1024 1024 1024",
    ". . . . . . .
     . # # . . . .
     . # . . . . .
     . . . S . . .
     . . . . . # .
     . . . . # # .
     . . . . . . .",
    "# # . . . #  #
     . 4 . 4 . C+ #
     . . . . . .  .
     . . # . . .  .
     . . . 8 . 16 .
     # . . . . .  .
     # # . . . .  #",
    "# # #  # #  # #
     # . .  . .  . #
     # . 16 . 16 . #
     # . .  . .  . #
     # . .  . C+ . #
     # # #  G #  # #
     . . #  4 #  . .",
    "# #  #  G #  #  #
     # !2 .  . .  -4 #
     # .  16 . 16 .  #
     B .  .  . .  .  G
     # .  .  . C+ .  #
     # -2 .  . .  !4 #
     # #  #  G #  #  #",
    "# #  B G B #  #
     # !2 . . . !2 #
     B .  . . . .  B
     # -4 . S . -2 #
     # .  . . . .  #
     # !4 . . . .  #
     # #  # G # #  #",
];

static CELLS: LazyLock<[Vec<Cell>; DRAWINGS.len()]> = LazyLock::new(|| {
    let cell = |word: &str| word.parse().expect("ruins are drawn in cell notation");
    DRAWINGS.map(|drawing| drawing.split_whitespace().map(cell).collect())
});

impl Plan {
    /// For the slots of each ring after the first, in order.
    pub const WITH_PORTAL: [Plan; 6] =
        [Plan::Keep, Plan::Colonnade, Plan::Temple, Plan::Colonnade, Plan::Temple, Plan::Sanctum];

    /// What stands in its place where a chest would be too near to a peak.
    pub fn without_chest(self) -> Plan {
        match self {
            Plan::Treasury | Plan::Vault => Plan::Camp,
            Plan::Fort => Plan::Barracks,
            other => other,
        }
    }

    /// What the drawing puts this far from its centre, if it reaches there.
    pub fn cell(self, offset: Pos) -> Option<Cell> {
        Some(CELLS[self as usize][Area::around(Pos::ORIGIN, RADIUS).index(offset)?])
    }

    pub fn has_portal(self) -> bool {
        Plan::WITH_PORTAL.contains(&self) || matches!(self, Plan::Arch | Plan::Summit)
    }

    /// The radius of open ground around the centre. It takes in the whole drawing.
    pub fn clearing(self) -> f64 {
        match self {
            Plan::Arch | Plan::Camp | Plan::Summit => 4.3,
            Plan::Start | Plan::Temple => 4.5,
            _ => 5.1,
        }
    }
}
