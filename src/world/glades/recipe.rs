//! The lands that this terrain has, and what each is made of.

use super::chance::Chance;
use crate::grid::Breed::{self, Hunter, Prowler, Runner, Trapper};
use crate::grid::Cell;
use crate::world::land::{self, Land};

/// Cells in the notation of room files. One is picked at random, so a repeated one is likelier.
pub struct Palette(Vec<Cell>);

impl Palette {
    pub fn of(cells: &str) -> Palette {
        let cell = |word: &str| word.parse().expect("recipes are written in cell notation");
        Palette(cells.split_whitespace().map(cell).collect())
    }

    pub fn pick(&self, chance: &mut Chance) -> Cell {
        chance.pick(&self.0).unwrap_or(Cell::EMPTY)
    }
}

pub struct Recipe {
    pub land: &'static Land,
    /// Palettes for each step from the rock round a glade. The last fills its middle.
    pub ground: &'static [&'static str],
    pub field: FieldRecipe,
    pub patrol: PatrolRecipe,
    /// Each of the two tiles beside a chest, and how many chests the land has at most.
    pub chests: (i64, usize),
}

pub struct FieldRecipe {
    /// A palette for each column, from the near side to the middle. The far half mirrors them.
    pub columns: &'static [&'static str],
    /// A forgiving field is crossed without a split, by a 2 and by a player who merges with nothing.
    /// Any other must stop a player who only holds a direction.
    pub forgives: bool,
}

pub struct PatrolRecipe {
    /// How many of the land's glades have one.
    pub glades: usize,
    pub guards: &'static [Breed],
    pub roamers: &'static [Breed],
    /// What stands about in the glade.
    pub cover: &'static str,
}

const fn patrol(
    guards: &'static [Breed],
    roamers: &'static [Breed],
    cover: &'static str,
) -> PatrolRecipe {
    PatrolRecipe { glades: 2, guards, roamers, cover }
}

const fn field(columns: &'static [&'static str]) -> FieldRecipe {
    FieldRecipe { columns, forgives: false }
}

/// The roads and the saves know a land by its index here, so the order is fixed.
pub const RECIPES: &[Recipe] = &[
    Recipe {
        land: &land::MEADOW,
        ground: &[". . 2 4", ". . . . 2", ". . . . . . . . . . . . . . . . . 2 2 4"],
        field: FieldRecipe { columns: &[". 2 2", ". 2 2 4 4", "2 4 4 8 8 #"], forgives: true },
        patrol: PatrolRecipe { glades: 0, guards: &[], roamers: &[], cover: "." },
        chests: (8, 2),
    },
    Recipe {
        land: &land::TERRACES,
        ground: &["16", "8", "8", "4", "4", "2", "2", ". . . . . . . 1 2"],
        field: field(&["2 2 2 4", "4 4 4 2 8 #", "8 8 8 4 16 #", "16 16 8 32 #"]),
        patrol: patrol(&[Prowler; 2], &[Prowler], "# # # 8 ."),
        chests: (16, 1),
    },
    Recipe {
        land: &land::SALT_FLATS,
        ground: &[
            "0",
            "0",
            "0",
            "0",
            "0",
            "0 0 0 0 0 0 0 0 0 0 -2 4",
            "0",
            "0 0 .",
            ". . . . . . 0 0",
        ],
        field: field(&["0 0 0 -2", "0 -2 4 -4 8 -8", "8 -8 16 -16 4 -4", "8 -8 16 -16 #"]),
        patrol: patrol(&[Prowler; 2], &[], "G G # # 0"),
        chests: (16, 1),
    },
    Recipe {
        land: &land::QUARRY,
        ground: &[
            "32 64 #",
            "16 32",
            "16 32 16",
            "1 1 2 4",
            "1 1 2",
            "1 1 2",
            "1 1 .",
            ". . . . . 1",
        ],
        field: field(&["1 2 2 4", "1 1 2 2 4 4 #", "1 1 2 2 4 4 #", "1 1 2 2 4 4 #"]),
        patrol: patrol(&[Hunter; 3], &[Hunter; 2], "# # 1 2 4 8"),
        chests: (32, 6),
    },
    Recipe {
        land: &land::FOUNDRY,
        ground: &[
            "R",
            "R R R R R:32",
            "R R R R R:64",
            "R",
            "R",
            "R R G",
            "G . . 16",
            ". . . . . . . . 16 32",
        ],
        field: field(&["2 4 16 G", "4 8 16 16 R", "8 16 16 32 R #", "16 32 32 R #"]),
        patrol: patrol(&[Trapper, Prowler, Prowler], &[Trapper; 2], "R R R 16 32 G"),
        chests: (32, 1),
    },
    Recipe {
        land: &land::WARRENS,
        ground: &["B", "B", "B B #", "B", "B", "B B B .", "B . . #", ". . . . . . . . 8"],
        field: field(&["2 2 4 8", "2 4 4 8 8 B", "4 8 8 16 B", "4 8 16 16 B"]),
        patrol: patrol(&[Prowler, Hunter, Runner], &[Hunter, Trapper, Prowler], "# B B 8 16 G"),
        chests: (32, 1),
    },
    Recipe {
        land: &land::ICE,
        ground: &[
            "-8 -4",
            "-4",
            "-4 -2",
            "-2",
            "-2 -1",
            "-1",
            "-1 .",
            ". . . . . . . . . . . . . . . #",
        ],
        field: field(&["-2 -2 -1", "-1 -2 -4 -4 #", "-2 -4 -8 -8 #", "-4 -8 -8 -16 #"]),
        patrol: patrol(&[Runner, Prowler, Prowler], &[Runner; 2], "# # # . ."),
        chests: (32, 1),
    },
    Recipe {
        land: &land::MOUNTAIN,
        ground: &[
            "1024 -1024",
            "512 -512",
            "256 -256",
            "128 -128",
            "64 -64",
            "32 -32",
            "16",
            "8 .",
            ". . . . . . 2 4",
        ],
        field: field(&["2 2 4 -2", "4 8 8 -4 #", "8 16 16 -8 -16 G", "32 32 16 -32 64 #"]),
        patrol: patrol(&[Hunter, Prowler, Prowler], &[Trapper, Hunter], "# # G 64 128"),
        chests: (0, 0),
    },
];
