//! The hunter merges and splits on its way, to arrive with a value that consumes the player. It never
//! takes a step that leaves its value farther from that.

use super::{Decision, Hunt, is_prudent, survives};
use crate::grid::{Piece, Playfield, Pos};
use crate::rules::Step;
use crate::rules::chase::{HOSTILE_PUSH_LIMIT, strike};
use crate::search::path_node::PathNode;

/// A step that changes its value for nothing costs more, so that a like route without one wins.
const STRIDE: u32 = 2;
const NEEDLESS_CHANGE: u32 = 3;

pub fn decide(hunt: &mut Hunt) -> Decision {
    let (player, start) = (hunt.player, PathNode::new(hunt.land, hunt.from, HOSTILE_PUSH_LIMIT));
    // It never zeroes itself, not even to consume the player.
    if let Some(strike) = strike(&start, hunt.from, player).filter(|(_, step)| survives(step)) {
        return Decision::Step(strike);
    }

    let (post, mut budget) = (hunt.post(), hunt.budget);
    let steps_to_post =
        |pos: Pos| post.map_or(pos.manhattan(player) - 1, |post| pos.manhattan(post));
    // If no route arrives at its post with a matching value, it settles for the best match on any
    // side. The value decides, and not a strike, as none reaches a player on a fence.
    let mut fallback = None;
    let arrives = |node: &PathNode| {
        let shortfall = (mismatch(hunt, node.piece), steps_to_post(node.pos));
        if node.pos.manhattan(player) == 1 && fallback.is_none_or(|(best, _)| shortfall < best) {
            fallback = Some((shortfall, node.first_move()));
        }
        shortfall == (0, 0)
    };
    let cost = |step: &Step| cost(hunt, step).filter(|_| is_prudent(step));
    let found = start.search(&mut budget, cost, |node| STRIDE * steps_to_post(node.pos), arrives);
    let best = found.map(|(node, _)| node.first_move()).or(fallback.map(|(_, mv)| mv));
    hunt.budget = budget;
    hunt.take(best.flatten())
}

/// For a hunter with no budget to plan: the prowler's step, unless a hunter would never take that.
pub fn prowl(hunt: &Hunt) -> Decision {
    let is_fit =
        |step: &Step| survives(step) && (step.consumes_player() || cost(hunt, step).is_some());
    match hunt.prowl() {
        Decision::Step((_, step)) if !is_fit(&step) => hunt.wait(),
        decision => decision,
    }
}

/// `None` for a step that takes it farther from a match.
fn cost(hunt: &Hunt, step: &Step) -> Option<u32> {
    let (before, after) = (step.changes[0].before, step.mover_after());
    match mismatch(hunt, after).cmp(&mismatch(hunt, before)) {
        std::cmp::Ordering::Greater => None,
        std::cmp::Ordering::Equal if before != after => Some(NEEDLESS_CHANGE),
        _ => Some(STRIDE),
    }
}

/// The merges or splits that would bring this hunter to the player's size, or to twice that. Against
/// an 8 it is 0 for an 8 or a 16, and 1 for a 4 or a 32. Any size matches a 0.
fn mismatch(hunt: &Hunt, hunter: Option<Piece>) -> u8 {
    let [own, prey] = [hunter.and_then(Piece::value), hunt.land.player_value()]
        .map(|value| value.map_or(0, |it| it.rank().unsigned_abs()));
    if prey == 0 { 0 } else { prey.saturating_sub(own) + own.saturating_sub(prey + 1) }
}
