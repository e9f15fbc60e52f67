//! Sets the wayside scenes along the roads, each once at most, and a stone at each bend.

use rustc_hash::FxHashSet;

use super::nearness::Nearness;
use super::roads::{RoadCell, Roads};
use super::{Country, Wayside};
use crate::grid::{Area, Cell, Dir, Grid, Placement, Pos};
use crate::world::drawn::Surface;
use crate::world::layer::Dice;

/// Steps along the road between two packs, and from anything worth seeing to another scene. Packs are set
/// first. Each smaller one serves the stretches that are still bare, so the longest get theirs before the scenes run out.
const PACK_SPACINGS: [u32; 2] = [64, 30];
const SPACINGS: [u32; 3] = [24, 15, 11];
/// Cells from a pack to a wonder, at which one can think in peace, and steps from it to a savepoint.
const PEACE: i32 = 8;
const SAFETY: u32 = 8;
/// How near to a land a scene may come.
const FROM_LANDS: f64 = 2.0;

impl Country {
    /// `sights` are the cells of the road that need no scene beside them.
    pub(super) fn line_roads(
        &mut self,
        dice: Dice,
        (roads, to_lands): (&Roads, &Nearness),
        waysides: &[Wayside],
        (mut sights, wonders): (Vec<Pos>, &[Area]),
    ) {
        let mut unused: Vec<_> = (0..).zip(waysides).collect();
        let mut packs = Vec::new();
        let rounds =
            PACK_SPACINGS.map(|it| (true, it)).into_iter().chain(SPACINGS.map(|it| (false, it)));
        for (of_packs, spacing) in rounds {
            let from_sights = if of_packs { SAFETY } else { spacing };
            let near = sights.iter().flat_map(|&it| roads.within(from_sights - 1, it));
            let mut lined: FxHashSet<_> = near.collect();
            lined.extend(packs.iter().flat_map(|&it| roads.within(spacing - 1, it)));
            for &RoadCell { pos, dir, towards } in &roads.cells {
                let disturbs = || wonders.iter().any(|it| it.grown(PEACE).contains(pos));
                if lined.contains(&pos) || (of_packs && disturbs()) {
                    continue;
                }
                let placed = |wayside: &Wayside| {
                    let (first, middle) =
                        (dice.roll(pos, 2) == 0, wayside.scene.drawing.area.middle());
                    let turned = |is_mirrored| {
                        Placement { origin: pos, forward: dir, is_mirrored }
                            .moved_to(Pos::ORIGIN - middle)
                    };
                    let mut both = [first, !first].into_iter().map(turned);
                    both.find(|&it| self.has_room_for(wayside, it, (roads, to_lands)))
                };
                let suits = |it: &Wayside| it.from <= towards && it.is_pack() == of_packs;
                // The latest that suits comes first, which saves the early ones for the early roads.
                let rank =
                    |&(number, it): &(u64, &Wayside)| (it.from, dice.again(number).roll(pos, 1000));
                let suitable = (0..unused.len()).filter(|&it| suits(unused[it].1));
                let fitting = suitable.filter_map(|it| Some((it, placed(unused[it].1)?)));
                let Some((chosen, placement)) = fitting.max_by_key(|it| rank(&unused[it.0])) else {
                    continue;
                };
                self.stamp(unused.remove(chosen).1, placement);
                if of_packs { &mut packs } else { &mut sights }.push(pos);
                lined.extend(roads.within(spacing - 1, pos));
            }
        }
    }

    /// Whether what it has on the road lies on the road, and the rest on nothing else that is drawn.
    fn has_room_for(
        &self,
        wayside: &Wayside,
        placement: Placement,
        (roads, to_lands): (&Roads, &Nearness),
    ) -> bool {
        let drawing = &wayside.scene.drawing;
        drawing.iter().filter(|it| it.2 != Surface::Outside).all(|(local, cell, _)| {
            let pos = placement.pos_to_world(local);
            match (cell == Cell::EMPTY, local.y == drawing.area.middle().y) {
                (true, _) if self.drawing.holds(pos) => {
                    self.drawing.cell(pos) == Cell::EMPTY && to_lands.at(pos) > 0.0
                }
                (true, _) => true,
                (false, true) => roads.holds(pos) && self.drawing.cell(pos) == Cell::EMPTY,
                (false, false) => !self.drawing.holds(pos) && to_lands.at(pos) >= FROM_LANDS,
            }
        })
    }

    fn stamp(&mut self, wayside: &Wayside, placement: Placement) {
        for (local, cell, surface) in wayside.scene.drawing.iter() {
            let pos = placement.pos_to_world(local);
            match self.drawing.surface(pos) {
                _ if surface == Surface::Outside => {}
                Surface::Outside => self.drawing.set(pos, cell, surface),
                Surface::Path if cell != Cell::EMPTY => self.drawing.set(pos, cell, Surface::Path),
                _ => {}
            }
        }
        self.inhabitants.extend(wayside.scene.inhabitants_at(placement));
    }

    /// They stop a shift that would otherwise run on into the country.
    pub(super) fn mark_bends(&mut self, roads: &Roads) {
        for pos in roads.cells.iter().map(|it| it.pos) {
            let ways: Vec<_> =
                Dir::ALL.into_iter().filter(|&it| roads.holds(pos.step(it))).collect();
            if matches!(ways[..], [one, other] if one != other.opposite()) {
                let beyond = ways.iter().map(|it| pos.step(it.opposite()));
                beyond.for_each(|it| self.drawing.set(it, Cell::WALL, Surface::Landmark));
            }
        }
    }
}
