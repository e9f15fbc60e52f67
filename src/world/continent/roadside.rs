//! Sets the wayside scenes along the roads.

use rustc_hash::FxHashSet;

use super::nearness::Nearness;
use super::roads::{RoadCell, Roads};
use super::{Country, Wayside};
use crate::grid::{Cell, Floor, Placement, Pos};
use crate::world::drawn::{Inhabitant, Surface};
use crate::world::layer::Dice;

/// Steps along the road from a scene, a fork or a gate to the next scene.
const SPACING: u32 = 11;
/// Steps across country between them, where two roads run side by side. The smaller gap serves
/// only the stretches that the larger leaves bare.
const GAPS: [u32; 2] = [9, 5];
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
        let stretch = |sight| roads.within(SPACING - 1, sight);
        let mut lined: FxHashSet<_> = sights.iter().copied().flat_map(stretch).collect();
        let tries = GAPS.into_iter().flat_map(|gap| roads.cells.iter().map(move |it| (gap, it)));
        for (gap, &RoadCell { pos, dir, towards }) in tries {
            if lined.contains(&pos) || sights.iter().any(|it| it.manhattan(pos) < gap) {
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
            if !self.stamp(wayside, placement, roads, to_lands) {
                continue;
            }
            sights.push(pos);
            lined.extend(stretch(pos));
            (uses[index], scenes) = (uses[index] + 1, scenes + 1);
        }
    }

    /// Where the road bends through a scene, or a land is close, its walls give way. Draws nothing,
    /// and returns false, if too little would be left to catch the eye.
    fn stamp(
        &mut self,
        wayside: &Wayside,
        placement: Placement,
        roads: &Roads,
        to_lands: &Nearness,
    ) -> bool {
        let cells = wayside.drawing.iter().filter(|it| it.2 != Surface::Outside);
        let cells = cells.filter_map(|(local, cell, surface)| {
            let pos = placement.pos_to_world(local);
            let speaker = wayside.inhabitant.as_ref().filter(|it| it.pos == local);
            let surface = match roads.holds(pos) {
                _ if to_lands.at(pos) < 2.0 || self.drawing.surface(pos) == Surface::Figure => None,
                true if cell.floor.is_solid() || cell == Cell::EMPTY => None,
                true => Some(Surface::Path),
                false => Some(speaker.map_or(surface, |_| Surface::Figure)),
            };
            Some((pos, cell, surface?, speaker))
        });
        let cells: Vec<_> = cells.collect();
        // Loose tiles off the road are lost among the hills' own.
        let stands_out = |&(_, cell, surface, _): &(_, Cell, _, _)| {
            cell.floor != Floor::Ground || cell.has_hostile() || surface == Surface::Path
        };
        if !cells.iter().any(stands_out) {
            return false;
        }
        for (pos, cell, surface, speaker) in cells {
            self.drawing.set(pos, cell, surface);
            self.inhabitants.extend(speaker.map(|it| Inhabitant { pos, ..it.clone() }));
        }
        true
    }
}
