//! Sets the wayside scenes along the roads.

use super::nearness::Nearness;
use super::roads::{RoadCell, Roads};
use super::{Country, Wayside};
use crate::grid::{Cell, Placement, Pos};
use crate::world::drawn::{Inhabitant, Surface};
use crate::world::layer::Dice;

/// Steps from a scene, a fork or a gate to the next scene.
const SPACING: u32 = 11;
/// One scene in this many has hostiles.
const SCENES_A_PACK: usize = 3;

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
            // A land on both sides may leave nothing of the scene, and then the next cell is tried.
            if !self.stamp(wayside, placement, roads, to_lands) {
                continue;
            }
            sights.push(pos);
            (uses[index], scenes) = (uses[index] + 1, scenes + 1);
        }
    }

    /// Where the road bends through a scene, or a land is close, its walls give way. Returns whether
    /// any of it was drawn.
    fn stamp(
        &mut self,
        wayside: &Wayside,
        placement: Placement,
        roads: &Roads,
        to_lands: &Nearness,
    ) -> bool {
        let mut is_drawn = false;
        for (local, cell, surface) in wayside.drawing.iter().filter(|it| it.2 != Surface::Outside) {
            let pos = placement.pos_to_world(local);
            let speaker = wayside.inhabitant.as_ref().filter(|it| it.pos == local);
            match (roads.holds(pos), cell.floor.is_solid()) {
                _ if to_lands.at(pos) < 2.0 || self.drawing.surface(pos) == Surface::Figure => {
                    continue;
                }
                (true, true) => continue,
                (true, false) if cell == Cell::EMPTY => continue,
                (true, false) => self.drawing.set(pos, cell, Surface::Path),
                (false, _) if speaker.is_some() => {
                    self.drawing.set(pos, cell, Surface::Figure);
                    self.inhabitants.extend(speaker.map(|it| Inhabitant { pos, ..it.clone() }));
                }
                (false, _) => self.drawing.set(pos, cell, surface),
            }
            is_drawn |= cell != Cell::EMPTY;
        }
        is_drawn
    }
}
