//! What a generated room is about, and so what it is filled with.

use rand::seq::IndexedRandom;

use super::Rng;
use crate::grid::{Cell, Value};
use crate::room::{Exit, Mechanic};

pub struct Theme {
    pub hint: &'static str,
    pub teaches: &'static [Mechanic],
    pub push_limit: u8,
    pub player: Value,
    pub is_dense: bool,
    cells: Vec<Cell>,
    exits: Vec<Exit>,
}

enum Goal {
    Reach,
    ArriveAs(&'static [i64]),
    Earn(&'static [i64]),
    Clear,
}

struct Recipe {
    hint: &'static str,
    teaches: &'static [Mechanic],
    push_limit: u8,
    player: i64,
    /// Each as often as it should be drawn.
    cells: &'static str,
    goal: Goal,
}

const RECIPES: [Recipe; 9] = [
    Recipe {
        hint: "Every tile that you could match is a door. So is every tile of half that.",
        teaches: &[Mechanic::Split, Mechanic::Merge],
        push_limit: 1,
        player: 8,
        cells: "2 4 4 8 16 32 64 128",
        goal: Goal::ArriveAs(&[4, 8, 16, 32, 64]),
    },
    Recipe {
        hint: "A zero matches everything, once.",
        teaches: &[Mechanic::Negative, Mechanic::Zero],
        push_limit: 1,
        player: 4,
        cells: "2 4 -4 8 -8 16 -16 32 -64 128",
        goal: Goal::ArriveAs(&[-64, -32, -16, 16, 32, 64]),
    },
    Recipe {
        hint: "Look past the nearest tile. A merge far ahead makes room too.",
        teaches: &[Mechanic::Limit, Mechanic::Merge],
        push_limit: 2,
        player: 1,
        cells: "4 8 16 32 64 128 4 8 16 32 64 128 .",
        goal: Goal::Reach,
    },
    Recipe {
        hint: "A chest is also a way to be rid of a tile.",
        teaches: &[Mechanic::Chest],
        push_limit: 1,
        player: 4,
        cells: "2 4 8 16 32 64 2 4 8 16 32 64 128 C+",
        goal: Goal::Earn(&[16, 32, 64]),
    },
    Recipe {
        hint: "The first tile that you could feed it may be worth more later.",
        teaches: &[Mechanic::Chest, Mechanic::Merge],
        push_limit: 1,
        player: 1,
        cells: ". . . . . . . . 8 8 16 16 # C+",
        goal: Goal::Earn(&[32, 48, 64]),
    },
    Recipe {
        hint: "You and the tiles need not take the same way.",
        teaches: &[Mechanic::Membrane],
        push_limit: 1,
        player: 1,
        cells: ". . . . . . 8 16 16 32 32 128 G R",
        goal: Goal::Reach,
    },
    Recipe {
        hint: "Before you eat a tile, ask what else it is for.",
        teaches: &[Mechanic::Push, Mechanic::Merge],
        push_limit: 1,
        player: 1,
        cells: ". . . . . . 1 1 2 4 16 #",
        goal: Goal::ArriveAs(&[2, 4, 8]),
    },
    Recipe {
        hint: "It comes wherever you lead it, whatever lies in its way.",
        teaches: &[Mechanic::Hostile, Mechanic::Negative],
        push_limit: 1,
        player: 1,
        cells: ". . . . . . . . . . . -2 -2 16 # !2",
        goal: Goal::Clear,
    },
    Recipe {
        hint: "It takes one step for each of yours, however long yours is.",
        teaches: &[Mechanic::Hostile, Mechanic::Shift],
        push_limit: 1,
        player: 1,
        cells: ". . . . . . . . . . . . 1 2 16 # !2 !4",
        goal: Goal::ArriveAs(&[1, 2, 4]),
    },
];

impl Recipe {
    fn is_dense(&self) -> bool {
        !self.cells.starts_with('.')
    }
}

impl Theme {
    pub fn pick(rng: &mut Rng, must_be_dense: bool) -> Theme {
        let recipes: Vec<_> = RECIPES.iter().filter(|it| it.is_dense() || !must_be_dense).collect();
        let recipe = recipes.choose(rng).copied().unwrap_or(&RECIPES[0]);
        let none = Exit::default();
        let exits = match recipe.goal {
            Goal::Reach => vec![none],
            Goal::ArriveAs(all) => {
                all.iter().map(|&it| Exit { value: Value::new(it), ..none }).collect()
            }
            Goal::Earn(all) => all.iter().map(|&it| Exit { points: Some(it), ..none }).collect(),
            Goal::Clear => vec![Exit { clear: true, ..none }],
        };
        let cell = |word: &str| word.parse().expect("recipes are written in cell notation");
        Theme {
            hint: recipe.hint,
            teaches: recipe.teaches,
            push_limit: recipe.push_limit,
            player: Value::new(recipe.player).unwrap_or(Value::TWO),
            is_dense: recipe.is_dense(),
            cells: recipe.cells.split(' ').map(cell).collect(),
            exits,
        }
    }

    pub fn cell(&self, rng: &mut Rng) -> Cell {
        self.cells.choose(rng).copied().unwrap_or(Cell::EMPTY)
    }

    pub fn exit(&self, rng: &mut Rng) -> Exit {
        self.exits.choose(rng).copied().unwrap_or_default()
    }
}
