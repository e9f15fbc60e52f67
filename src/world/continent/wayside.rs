//! The small drawn scenes that line the roads: packs of hostiles, meals, traps, camps and wanderers.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::grid::{Floor, Pos};
use crate::world::drawn::{Drawing, Inhabitant};

/// The road runs to the right along its middle row, away from the start.
#[derive(Deserialize)]
#[serde(try_from = "WaysideLines")]
pub struct Wayside {
    pub(super) drawing: Drawing,
    /// It stands on the roads to this land and to those after it.
    pub(super) from: usize,
    pub(super) inhabitant: Option<Inhabitant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaysideLines {
    map: String,
    #[serde(default)]
    key: BTreeMap<char, String>,
    #[serde(default)]
    from: usize,
    /// The inhabitant, who stands on the map's `I`.
    name: Option<String>,
    says: Option<String>,
}

impl TryFrom<WaysideLines> for Wayside {
    type Error = String;

    fn try_from(mut lines: WaysideLines) -> Result<Wayside, String> {
        lines.key.insert('I', Floor::Wall.symbol().into());
        let mut rows = (0..).zip(lines.map.lines());
        let pos = rows.find_map(|(y, row)| Some(Pos::new(row.find('I')? as i32, y)));
        let words = lines.name.zip(lines.says);
        Ok(Wayside {
            drawing: Drawing::parse(&lines.map, &lines.key, Pos::ORIGIN)?,
            from: lines.from,
            inhabitant: pos.zip(words).map(|(pos, (name, says))| Inhabitant { pos, name, says }),
        })
    }
}

impl Wayside {
    pub(super) fn is_pack(&self) -> bool {
        self.drawing.iter().any(|(_, cell, _)| cell.has_hostile())
    }
}
