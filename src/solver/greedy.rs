//! Any solution, soon: best-first search that cares more for what is left than for what is done.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::room_space::RoomSpace;
use super::tour::{Bounds, Tours};
use super::tree::{Node, Tree};
use crate::grid::Change;
use crate::rules::Move;
use crate::search::memory::{MemoryLimit, peak};
use crate::search::space::{Budget, Search, Space, Verdict};
use crate::slices::pause;

/// A move that is still to be made counts as this many that have been.
const WEIGHT: u32 = 3;
const STATES_A_SLICE: u64 = 16;

/// A move from a node, by its index. The cheapest comes first, and then that of the newest node.
type Candidate = (Reverse<u32>, Node, u8);

/// The tours only put the moves in order, so they need not be a lower bound.
pub async fn greedy(
    mut space: RoomSpace<'_, impl Fn(&[Change]) -> bool>,
    mut tours: Option<Tours<'_>>,
    budget: Budget<'_>,
) -> Search {
    let (mut tree, mut path, mut expanded) = (Tree::new(space.key()), Vec::new(), 0);
    let (mut queue, mut limit) = (BinaryHeap::<Candidate>::new(), MemoryLimit::new(budget.bytes));
    let mut goes_on = space.estimate().is_some();
    while goes_on && !space.is_goal() {
        let queued = peak(queue.len(), queue.capacity()) * size_of::<Candidate>();
        let bytes = queued + tree.bytes() + space.bytes() + tours.as_ref().map_or(0, Tours::bytes);
        if expanded == budget.states || !limit.allows(bytes) {
            return Search { verdict: Verdict::Unknown, expanded };
        }
        if expanded * space.weight() % STATES_A_SLICE < space.weight() {
            (budget.report)(expanded, 0);
            pause().await;
        }
        expanded += 1;
        let bounds = tours.as_mut().map_or(Bounds::NONE, |it| it.bounds(space.state()));
        for (index, &mv) in (0..).zip(space.moves()) {
            if let Some(distance) = space.distance_after(mv) {
                let left = bounds.after(mv).unwrap_or(u16::MAX.into()).max(distance);
                let cost = path.len() as u32 + WEIGHT * left;
                queue.push((Reverse(cost), tree.node_at(path.len()), index));
            }
        }
        goes_on = loop {
            let Some((_, node, index)) = queue.pop() else { break false };
            tree.walk_to(node, &mut space, &mut path);
            let mv = space.moves()[usize::from(index)];
            if reaches_new_state(mv, &mut space, &mut tree, &mut path) {
                break true;
            }
        };
    }
    let verdict = if space.is_goal() { Verdict::Solved(path) } else { Verdict::Unsolvable };
    Search { verdict, expanded }
}

/// Makes the move only if it does.
fn reaches_new_state(
    mv: Move,
    space: &mut impl Space,
    tree: &mut Tree,
    path: &mut Vec<Move>,
) -> bool {
    if !space.make(mv) {
        return false;
    }
    // A player who starts on the portal wins in a position that has been seen.
    if tree.depth_of(space.key()).is_some() && !space.is_goal() {
        space.retreat();
        return false;
    }
    path.push(mv);
    tree.add(space.key(), path);
    true
}
