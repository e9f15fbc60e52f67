//! Spreads the hostiles out, so that each closes ground that the others leave open.
//!
//! The player's *ground* is the cells that it would reach before any hostile could strike there.
//! Chasing from behind another hostile takes none of it away; moving out to a flank does.

use super::{Decision, Hunt};
use crate::grid::{Board, Grid, Piece, Playfield, Pos};
use crate::rules::chase::{DistanceMap, is_lethal, legal};
use crate::rules::{Move, Step};

/// Only this many of the nearest take part, as there are only so many sides.
const MEMBERS: usize = 4;
/// Ground is counted this many steps from the player.
const HORIZON: u32 = 10;
const REACH: u32 = HORIZON + 1;

pub struct Encirclement {
    /// Where each member stands, and the distances from there.
    members: Vec<(Pos, DistanceMap)>,
}

impl Encirclement {
    pub fn new(land: &Board, nearest_first: impl Iterator<Item = Pos>) -> Encirclement {
        let member = |pos| (pos, DistanceMap::spread(land, pos, REACH));
        // One that is not yet deadly keeps to its own plan, which may be to become so.
        let is_deadly = |&pos: &Pos| {
            let values = land.cell(pos).piece.and_then(Piece::value).zip(land.player_value());
            values.is_some_and(|(own, player)| is_lethal(own, player))
        };
        let members = nearest_first.filter(is_deadly).take(MEMBERS).map(member).collect();
        Encirclement { members }
    }

    pub fn follow(&mut self, land: &Board, from: Pos, to: Pos) {
        if let Some(member) = self.members.iter_mut().find(|(pos, _)| *pos == from) {
            *member = (to, DistanceMap::spread(land, to, REACH));
        }
    }

    /// Swaps a member's step for a plain one that leaves the player less ground, or as much but
    /// from nearer, if there is one.
    pub fn tighten(&self, hunt: &Hunt, decision: Decision) -> Decision {
        let (land, from) = (hunt.land, hunt.from);
        let is_member = self.members.iter().any(|(pos, _)| *pos == from);
        let planned = match decision {
            Decision::Step(planned) if is_member && is_plain(&planned.1) => planned,
            other => return other,
        };
        let others = || self.members.iter().filter(|(pos, _)| *pos != from);
        let left_open: Vec<_> = (hunt.distances.cells().filter(|&(_, steps)| steps <= HORIZON))
            .filter(|&cell| others().all(|(_, reach)| is_safe(cell, reach)))
            .collect();
        let ground = |choice: &Option<(Move, Step)>| {
            let stand = choice.as_ref().map_or(from, |(_, step)| step.destination());
            let reach = DistanceMap::spread(land, stand, REACH);
            let safe = left_open.iter().filter(|&&cell| is_safe(cell, &reach)).count();
            (safe, hunt.distances.distance(stand).unwrap_or(u32::MAX))
        };
        let plain = legal(land, from, Move::SLIDES).filter(|(_, step)| is_plain(step));
        // One may lie in wait, but only while another forces the player to move.
        let lying_in_wait =
            others().any(|(pos, _)| pos.manhattan(hunt.player) == 1).then_some(None);
        let choices = [planned].into_iter().chain(plain).map(Some).chain(lying_in_wait);
        choices.min_by_key(ground).flatten().map_or(Decision::Watch, Decision::Step)
    }
}

/// Whether the player, `steps` from a cell, gets there before this hostile can strike it.
fn is_safe((cell, steps): (Pos, u32), reach: &DistanceMap) -> bool {
    reach.distance(cell).is_none_or(|own| own > steps)
}

/// A move over empty ground, which changes no tile.
fn is_plain(step: &Step) -> bool {
    matches!(step.changes[..], [from, to] if from.after.is_none() && to.before.is_none())
}
