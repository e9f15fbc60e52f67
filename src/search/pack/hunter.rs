//! The hunter merges and splits on its way, to arrive with a value that consumes the player.

use super::{Decision, Hunt, is_prudent, survives};
use crate::grid::Pos;
use crate::rules::Step;
use crate::rules::chase::{HOSTILE_PUSH_LIMIT, strike};
use crate::search::path_node::PathNode;

pub fn decide(hunt: &mut Hunt) -> Decision {
    let (player, start) = (hunt.player, PathNode::new(hunt.land, hunt.from, HOSTILE_PUSH_LIMIT));
    // It never zeroes itself, not even to consume the player.
    let deadly_strike =
        |node: &PathNode| strike(node, node.pos, player).filter(|(_, step)| survives(step));
    if let Some((mv, step)) = deadly_strike(&start) {
        return Decision::Step(mv, step);
    }
    let post = hunt.post();
    let steps_to_post =
        |pos: Pos| post.map_or(pos.manhattan(player) - 1, |post| pos.manhattan(post));

    // If no route arrives deadly at its post, it settles for deadly on any side, then for harmless
    // at its post, then for harmless on any side.
    let mut fallbacks = [None; 3];
    let arrives = |node: &PathNode| {
        let (is_deadly, is_at_post) = (deadly_strike(node).is_some(), steps_to_post(node.pos) == 0);
        let fits = [is_deadly, is_at_post, node.pos.manhattan(player) == 1];
        for (fallback, _) in fallbacks.iter_mut().zip(fits).filter(|(_, fits)| *fits) {
            fallback.get_or_insert(node.first_move());
        }
        is_deadly && is_at_post
    };
    let cost = |step: &Step| is_prudent(step).then_some(1);
    let found = start.search(&mut hunt.budget, cost, |node| steps_to_post(node.pos), arrives);
    let best = found.map(|(node, _)| node.first_move()).or(fallbacks.into_iter().flatten().next());
    hunt.take(best.flatten())
}
