//! A small map with inhabitants, which is turned and mirrored to lie somewhere in the country.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::grid::{Cell, Floor, Placement, Pos};
use crate::world::drawn::{Drawing, Inhabitant, Surface};

pub struct Scene {
    pub drawing: Drawing,
    inhabitants: Vec<Inhabitant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    pub name: String,
    pub says: String,
}

impl Scene {
    /// The speakers stand on the map's `I`s, in reading order.
    pub fn parse(
        map: &str,
        mut key: BTreeMap<char, String>,
        speakers: Vec<Speaker>,
    ) -> Result<Scene, String> {
        key.insert('I', Floor::Wall.symbol().into());
        let mut drawing = Drawing::parse(map, &key, Pos::ORIGIN)?;
        let cells: Vec<_> = Scene::cells_of('I', map).collect();
        if cells.len() != speakers.len() {
            return Err("the map must have one I for each inhabitant".into());
        }
        cells.iter().for_each(|&pos| drawing.set(pos, Cell::WALL, Surface::Figure));
        let inhabitant =
            |(pos, Speaker { name, says })| Inhabitant { pos, name, says, once_lit: None };
        Ok(Scene {
            drawing,
            inhabitants: cells.into_iter().zip(speakers).map(inhabitant).collect(),
        })
    }

    pub fn cells_of(symbol: char, map: &str) -> impl Iterator<Item = Pos> {
        (0..).zip(map.lines()).flat_map(move |(y, row)| {
            (0..)
                .zip(row.chars())
                .filter(move |it| it.1 == symbol)
                .map(move |(x, _)| Pos::new(x, y))
        })
    }

    pub fn inhabitants_at(&self, placement: Placement) -> impl Iterator<Item = Inhabitant> {
        let placed =
            move |it: &Inhabitant| Inhabitant { pos: placement.pos_to_world(it.pos), ..it.clone() };
        self.inhabitants.iter().map(placed)
    }
}
