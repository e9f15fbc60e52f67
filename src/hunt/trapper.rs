//! The trapper goes for the player's ways out: it stands in one, or pushes a tile across it.

use std::ops::RangeInclusive;

use super::{Decision, Hunt, is_prudent};
use crate::grid::{Board, Dir, Grid, Piece, Playfield, Pos};
use crate::rules::chase::resolve_hostile;
use crate::rules::{Move, Step};
use crate::search::deepening::deepening;
use crate::search::space::{Advance, Budget, Space, Verdict};
use crate::slices::Finish;

/// A way out that leads to this many open cells is as good as any.
const ROOM_TO_RUN: usize = 24;

/// `sides` are those that no other hostile has claimed.
pub fn decide(hunt: &mut Hunt, sides: &[Dir]) -> Decision {
    if let Some(strike) = hunt.strike() {
        return strike;
    }
    let Some(prey) = hunt.land.cell(hunt.player).piece else { return hunt.wait() };
    if hunt.is_beside_player() && hunt.land.cell(hunt.from).floor.admits(prey) {
        return Decision::Watch;
    }
    let worth = |&side: &Dir| {
        let way = hunt.player.step(side);
        (room_beyond(hunt.land, way, prey), std::cmp::Reverse(hunt.from.manhattan(way)))
    };
    let Some(side) = sides.iter().copied().max_by_key(worth).filter(|side| worth(side).0 > 0)
    else {
        return hunt.prowl();
    };
    hunt.side = Some(side);
    let way = hunt.player.step(side);
    let space = Blockade { land: hunt.land.clone(), here: hunt.from, way, steps: Vec::new() };
    let search = deepening(space, Budget::of(hunt.budget)).finish();
    hunt.spend(search.expanded);
    match search.verdict {
        Verdict::Solved(moves) => hunt.take(moves.first().copied()),
        Verdict::Unsolvable => Decision::GiveUp,
        Verdict::Unknown => hunt.prowl(),
    }
}

/// How many open cells the player could run over by this way.
fn room_beyond(land: &Board, way: Pos, prey: Piece) -> usize {
    let is_open = |pos| land.cell(pos).is_open_to(prey);
    if is_open(way) { way.flood(is_open).take(ROOM_TO_RUN).count() } else { 0 }
}

/// The land, as the trapper slides about it to fill one cell.
struct Blockade {
    land: Board,
    here: Pos,
    way: Pos,
    steps: Vec<Step>,
}

impl Blockade {
    /// A pushed tile gets there one step before the trapper would.
    fn steps_from(&self, pos: Pos) -> u32 {
        pos.manhattan(self.way).saturating_sub(1)
    }
}

impl Space for Blockade {
    fn moves(&self) -> &[Move] {
        &Move::SLIDES
    }

    fn estimate(&self) -> Option<u32> {
        Some(self.steps_from(self.here))
    }

    fn advance(&mut self, mv: Move, wanted: RangeInclusive<u32>) -> Advance {
        let Some(step) = resolve_hostile(&self.land, self.here, mv).ok().filter(is_prudent) else {
            return Advance::Skipped;
        };
        let estimate = self.steps_from(step.destination());
        Advance::ruled_out(Some(estimate), &wanted).unwrap_or_else(|| {
            self.land.apply_all(&step.changes);
            self.here = step.destination();
            self.steps.push(step);
            Advance::Made
        })
    }

    fn retreat(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.land.take_back(&step.changes);
            self.here = step.changes[0].pos;
        }
    }

    fn key(&self) -> u64 {
        self.land.hash()
    }

    fn is_goal(&self) -> bool {
        self.land.cell(self.way).piece.is_some()
    }
}
