//! The small drawn scenes that line the roads: packs of hostiles, meals, traps, camps and wanderers.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Country;
use super::nearness::Nearness;
use super::roads::{RoadCell, Roads};
use crate::grid::{Cell, Floor, Placement, Pos};
use crate::world::drawn::{Drawing, Inhabitant, Surface};
use crate::world::layer::Dice;

/// Steps from a scene, a fork or a gate to the next scene.
const SPACING: u32 = 12;
/// One scene in this many has hostiles.
const SCENES_A_PACK: usize = 3;

/// The road runs to the right along its middle row, away from the start.
#[derive(Deserialize)]
#[serde(try_from = "WaysideLines")]
pub struct Wayside {
    drawing: Drawing,
    /// It stands on the roads to this land and to those after it.
    from: usize,
    inhabitant: Option<Inhabitant>,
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
    fn is_pack(&self) -> bool {
        self.drawing.iter().any(|(_, cell, _)| cell.has_hostile())
    }
}

impl Country {
    /// `sights` are the forks and gates, which need no scene beside them.
    pub(super) fn line_roads(
        &mut self,
        dice: Dice,
        (roads, to_lands): (&Roads, &Nearness),
        waysides: &[Wayside],
        mut sights: Vec<Pos>,
    ) {
        let (mut uses, mut scenes) = (vec![0; waysides.len()], 0);
        for &RoadCell { pos, dir, towards } in &roads.cells {
            if sights.iter().any(|it| it.manhattan(pos) < SPACING) {
                continue;
            }
            let wants_pack = scenes % SCENES_A_PACK == 1;
            let fitting = waysides.iter().enumerate();
            let fitting =
                fitting.filter(|(_, it)| it.from <= towards && it.is_pack() == wants_pack);
            // The least used comes first, so that a scene is repeated only when all have been seen.
            let rank =
                |&(index, _): &(usize, _)| (uses[index], dice.again(index as u64).roll(pos, 1000));
            let Some((index, wayside)) = fitting.min_by_key(rank) else { continue };
            let placement =
                Placement { origin: pos, forward: dir, is_mirrored: dice.roll(pos, 2) == 0 }
                    .moved_to(Pos::ORIGIN - wayside.drawing.area.middle());
            self.stamp(wayside, placement, roads, to_lands);
            sights.push(pos);
            (uses[index], scenes) = (uses[index] + 1, scenes + 1);
        }
    }

    /// Where the road bends through a scene, or a land is close, its walls give way.
    fn stamp(
        &mut self,
        wayside: &Wayside,
        placement: Placement,
        roads: &Roads,
        to_lands: &Nearness,
    ) {
        for (local, cell, surface) in wayside.drawing.iter().filter(|it| it.2 != Surface::Outside) {
            let pos = placement.pos_to_world(local);
            let speaker = wayside.inhabitant.as_ref().filter(|it| it.pos == local);
            match (roads.holds(pos), cell.floor.is_solid()) {
                _ if to_lands.at(pos) < 2.0 || self.drawing.surface(pos) == Surface::Figure => {}
                (true, true) => {}
                (true, false) if cell == Cell::EMPTY => {}
                (true, false) => self.drawing.set(pos, cell, Surface::Path),
                (false, _) if speaker.is_some() => {
                    self.drawing.set(pos, cell, Surface::Figure);
                    self.inhabitants.extend(speaker.map(|it| Inhabitant { pos, ..it.clone() }));
                }
                (false, _) => self.drawing.set(pos, cell, surface),
            }
        }
    }
}
