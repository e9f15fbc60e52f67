//! A way across the overworld by any moves, with the hostiles' answer to each worked out in full.
//!
//! It is a greedy search that tries unfamiliar situations first. It finds a way through a field or
//! past a patrol in hundreds of states, though seldom the shortest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::grid::{Area, Board, Change, Grid, Piece, Playfield};
use crate::hunt::{self, WAKING_RADIUS};
use crate::rules::chase::resolve_hostile;
use crate::rules::{Move, MoveKind, Step, resolve};
use crate::slices::Finish;

/// What a move costs, and what it costs for each earlier one that led to a like situation.
const MOVE_COST: u32 = 2;
const REPEAT_COST: u32 = 8;

pub struct Trip<'a> {
    pub push_limit: u8,
    /// About how far from the end the player is after a step. It is 0 only at the end, and `None`
    /// for a step that must not be taken.
    pub remaining: &'a dyn Fn(&Step) -> Option<u32>,
    pub states: u32,
    /// How many of those states may need the hostiles' plan, which costs far more than all the rest.
    pub answers: u32,
}

struct Node {
    parent: Option<usize>,
    mv: Move,
    step: Step,
    /// The player's, and then the hostiles'. It is empty until the node is tried.
    changes: Vec<Change>,
    cost: u32,
    /// How many merges there have been, which tells apart situations that are otherwise alike.
    merges: u32,
}

/// Each move, with what it will do.
pub fn find_way(mut land: Board, trip: &Trip) -> Option<Vec<(Move, Step)>> {
    let (mut nodes, mut queue) = (Vec::<Node>::new(), BinaryHeap::new());
    let (mut seen, mut repeats) = (FxHashSet::from_iter([land.hash()]), FxHashMap::default());
    let (mut current, mut answers_left) = (None::<usize>, trip.answers);
    for _ in 0..trip.states {
        let (cost, merges) = current.map_or((0, 0), |it| (nodes[it].cost, nodes[it].merges));
        for mv in MoveKind::ALL.into_iter().flat_map(MoveKind::each_way) {
            let Ok(step) = resolve(&land, land.player_pos(), mv, trip.push_limit) else { continue };
            let is_repeat =
                nodes.iter().rev().take_while(|it| it.parent == current).any(|it| it.step == step);
            let Some(remaining) =
                (trip.remaining)(&step).filter(|_| !is_repeat && !step.consumes_player())
            else {
                continue;
            };
            let is_merge = step
                .changes
                .last()
                .is_some_and(|goal| goal.before.is_some_and(|it| it != Piece::ZERO));
            let (cost, merges) = (cost + MOVE_COST, merges + u32::from(is_merge));
            let repeated: &mut u32 =
                repeats.entry((step.destination(), step.mover_after(), merges)).or_default();
            queue.push(Reverse((
                cost + remaining + REPEAT_COST * *repeated,
                nodes.len(),
                remaining,
            )));
            *repeated += 1;
            nodes.push(Node { parent: current, mv, step, changes: Vec::new(), cost, merges });
        }
        // The hostiles' answer is slow to plan, so it is planned only when its move is tried.
        loop {
            let Reverse((_, next, remaining)) = queue.pop()?;
            line(&nodes, current).for_each(|node| land.take_back(&node.changes));
            line(&nodes, nodes[next].parent)
                .collect::<Vec<_>>()
                .iter()
                .rev()
                .for_each(|node| land.apply_all(&node.changes));
            nodes[next].changes = play_turn(&mut land, &nodes[next].step, &mut answers_left)?;
            current = Some(next);
            if land.player_value().is_some() && remaining == 0 {
                let mut way: Vec<_> =
                    line(&nodes, current).map(|it| (it.mv, it.step.clone())).collect();
                way.reverse();
                return Some(way);
            }
            if land.player_value().is_some() && seen.insert(land.hash()) {
                break;
            }
        }
    }
    None
}

/// From this node back to the start.
fn line(nodes: &[Node], last: Option<usize>) -> impl Iterator<Item = &Node> {
    std::iter::successors(last.map(|it| &nodes[it]), |node| node.parent.map(|it| &nodes[it]))
}

/// `None` if the hostiles would answer, and no answer is left.
fn play_turn(land: &mut Board, step: &Step, answers_left: &mut u32) -> Option<Vec<Change>> {
    let mut changes = step.changes.to_vec();
    land.apply_all(&changes);
    if hunt::is_any_alerted(land) {
        *answers_left = answers_left.checked_sub(1)?;
        let near =
            Board::from_fn(Area::around(land.player_pos(), WAKING_RADIUS), |pos| land.cell(pos));
        for intent in hunt::plan(near).finish().intents {
            if let Ok(step) = resolve_hostile(land, intent.from, intent.mv)
                && !step.merges_into_hostile()
            {
                land.apply_all(&step.changes);
                changes.extend(step.changes);
            }
        }
    }
    Some(changes)
}
