//! A way across the overworld by any moves, with the hostiles' answer to each worked out in full.
//!
//! It is a greedy search that tries unfamiliar situations first. It finds a way through a field or
//! past a patrol in hundreds of states, though seldom the shortest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::SECONDS_A_MOVE;
use crate::game::{Adventure, HostileClock, hostiles};
use crate::grid::{Board, Change, Floor, Grid, Piece, Playfield, Pos};
use crate::hunt::{self, sighting};
use crate::rules::{Move, MoveKind, Step, resolve};

/// What a move costs, and what it costs for each earlier one that led to a like situation.
const MOVE_COST: u32 = 2;
const REPEAT_COST: u32 = 8;
const STATES: u32 = 30_000;

pub struct Search {
    pub push_limit: u8,
    pub hostiles: Hostiles,
    /// How many plans of the hostiles' it may make, which cost far more than all the rest.
    pub plans: u32,
}

/// When the hostiles step, at the bot's pace.
#[derive(Clone, Copy)]
pub struct Hostiles {
    answer_moves: bool,
    has_clock: bool,
    has_long_roads: bool,
    clock: HostileClock,
}

struct Node {
    parent: Option<usize>,
    mv: Move,
    step: Step,
    /// The player's, and then the hostiles'. It is empty until the node is tried.
    changes: Vec<Change>,
    hostiles: Hostiles,
    cost: u32,
    /// How many merges there have been, which tells apart situations that are otherwise alike.
    merges: u32,
}

impl Search {
    /// Each move, with what it will do. `remaining` says about how far from the end the player is after
    /// a step. It is 0 only at the end, and `None` for a step that must not be taken.
    pub fn find_way(
        mut self,
        land: &Board,
        remaining: impl Fn(&Step) -> Option<u32>,
    ) -> Option<Vec<(Move, Step)>> {
        let (mut land, mut current) = (land.clone(), None::<usize>);
        let (mut nodes, mut queue) = (Vec::<Node>::new(), BinaryHeap::new());
        let (mut seen, mut repeats) = (FxHashSet::from_iter([land.hash()]), FxHashMap::default());
        for _ in 0..STATES {
            let (cost, merges, hostiles) = current.map_or((0, 0, self.hostiles), |it| {
                (nodes[it].cost, nodes[it].merges, nodes[it].hostiles)
            });
            for mv in MoveKind::ALL.into_iter().flat_map(MoveKind::each_way) {
                let Ok(step) = resolve(&land, land.player_pos(), mv, self.push_limit) else {
                    continue;
                };
                let stop = hostiles.has_long_roads.then(|| sighting::first_sight(&land, &step));
                let step = step.stopped_at(stop.flatten());
                let mut siblings = nodes.iter().rev().take_while(|it| it.parent == current);
                let is_repeat = siblings.any(|it| it.step == step);
                let is_usable = !is_repeat
                    && !step.consumes_player()
                    && !meets_edge(&land, &step, self.push_limit);
                let Some(remaining) = remaining(&step).filter(|_| is_usable) else {
                    continue;
                };
                let met = step.changes.last().and_then(|goal| goal.before);
                let is_merge = met.is_some_and(|it| it != Piece::ZERO);
                let (cost, merges) = (cost + MOVE_COST, merges + u32::from(is_merge));
                let repeated: &mut u32 =
                    repeats.entry((step.destination(), step.mover_after(), merges)).or_default();
                let priority = cost + remaining + REPEAT_COST * *repeated;
                queue.push(Reverse((priority, nodes.len(), remaining)));
                *repeated += 1;
                let (parent, changes) = (current, Vec::new());
                nodes.push(Node { parent, mv, step, changes, hostiles, cost, merges });
            }
            // The hostiles' answer is slow to plan, so it is planned only when its move is tried.
            loop {
                let Reverse((_, next, remaining)) = queue.pop()?;
                line(&nodes, current).for_each(|node| land.take_back(&node.changes));
                let way_there: Vec<_> = line(&nodes, nodes[next].parent).collect();
                way_there.iter().rev().for_each(|node| land.apply_all(&node.changes));
                let Node { step, changes, hostiles, .. } = &mut nodes[next];
                *changes = hostiles.play_turn(&mut land, step, &mut self.plans)?;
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
}

/// From this node back to the start.
fn line(nodes: &[Node], last: Option<usize>) -> impl Iterator<Item = &Node> {
    std::iter::successors(last.map(|it| &nodes[it]), |node| node.parent.map(|it| &nodes[it]))
}

impl Hostiles {
    pub fn of(adventure: &Adventure, clock: HostileClock) -> Hostiles {
        Hostiles {
            answer_moves: adventure.hostiles_answer_moves(),
            has_long_roads: adventure.rules().has_long_roads,
            has_clock: !adventure.progress().relaxed,
            clock,
        }
    }

    /// Takes the player's step and then theirs. `None` if that needs more `plans` than are left.
    pub fn play_turn(
        &mut self,
        land: &mut Board,
        step: &Step,
        plans: &mut u32,
    ) -> Option<Vec<Change>> {
        let mut changes = step.changes.to_vec();
        land.apply_all(&changes);

        self.clock.pass_time(SECONDS_A_MOVE, self.has_clock);
        for is_due in [self.answer_moves, self.clock.strikes()] {
            let stirs =
                if self.has_long_roads { hunt::is_any_tempted } else { hunt::is_any_alerted };
            if is_due && stirs(land) {
                *plans = plans.checked_sub(1)?;
                changes.extend(hostiles::take_step(land, hostiles::foresee(land)));
            }
        }
        Some(changes)
    }
}

/// Whether the edge of this copy of the land may have had a say in the step. It would stop a shift, or a
/// row of zeros, that in the world runs on.
fn meets_edge(land: &Board, step: &Step, push_limit: u8) -> bool {
    let (from, to) = (step.changes[0].pos, step.destination());
    let way = Pos::new((to.x - from.x).signum(), (to.y - from.y).signum());
    let mut ahead =
        std::iter::successors(Some(to), |&pos| Some(pos + way)).take(usize::from(push_limit) + 2);
    let wall = ahead.find(|&pos| land.cell(pos).floor == Floor::Wall);
    wall.is_some_and(|it| !land.area().contains(it))
}
