//! What stands at a site.

use std::sync::LazyLock;

use super::sites::Site;
use crate::grid::{Area, Cell, Pos};

const RADIUS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    Start,
    Arch,
    Temple,
    Colonnade,
    Keep,
    Camp,
    Treasury,
}

/// In the order of [`Plan`]. A portal or a savepoint has open ground on all eight sides.
const DRAWINGS: [&str; 7] = [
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
     # . . . . 8 .
     . . . P . . .
     # . . . . C+ .
     . . . . . . .
     # . # . # . #",
    "# # G # # . .
     # . . . # . .
     G . . . . . .
     # . . P . . .
     # # . . . . .
     . # . . . S .
     . # # G . . .",
    ". . . . . . .
     . # # . . . .
     . # . . . . .
     . . . S . . .
     . . . . . # .
     . . . . # # .
     . . . . . . .",
    "# # #  G #  # #
     # C+ . . . C- #
     . .  . . . .  .
     . 8  . S . -8 .
     . 8  . . . -8 .
     # .  . . . .  #
     # # .  . . #  #",
];

static CELLS: LazyLock<[Vec<Cell>; 7]> = LazyLock::new(|| {
    let cell = |word: &str| word.parse().expect("ruins are drawn in cell notation");
    DRAWINGS.map(|drawing| drawing.split_whitespace().map(cell).collect())
});

impl Plan {
    pub const WITH_PORTAL: [Plan; 3] = [Plan::Keep, Plan::Colonnade, Plan::Temple];
    pub const WILD: [Plan; 7] = [
        Plan::Temple,
        Plan::Colonnade,
        Plan::Keep,
        Plan::Camp,
        Plan::Camp,
        Plan::Treasury,
        Plan::Treasury,
    ];

    /// The radius of open ground around the centre. It takes in the whole drawing.
    pub fn clearing(self) -> f64 {
        match self {
            Plan::Arch | Plan::Camp => 4.3,
            Plan::Start | Plan::Temple => 4.5,
            Plan::Colonnade | Plan::Keep | Plan::Treasury => 5.1,
        }
    }
}

impl Site {
    /// What the site's drawing puts at `pos`, if it reaches there.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let Pos { x, y } = pos - self.centre;
        let flip =
            |bit: u8, offset: i32| if self.orientation & bit == 0 { offset } else { -offset };
        let (x, y) = if self.orientation & 4 == 0 { (x, y) } else { (y, x) };
        let index = Area::around(Pos::ORIGIN, RADIUS).index(Pos::new(flip(1, x), flip(2, y)))?;
        Some(CELLS[self.plan as usize][index])
    }
}
