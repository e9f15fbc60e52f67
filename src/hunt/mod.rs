//! What the overworld's hostiles mean to do next. A plan is only a proposal: the rules check each of
//! its steps when it is taken.
//!
//! They plan nearest first on one copy of the land, and each makes its step there before the next
//! plans. So no two step into one cell, each can claim a side of the player for itself, and each
//! knows which ground the others already cover.

mod encirclement;
mod hunter;
mod runner;
pub mod sighting;
#[cfg(test)]
mod tests;
mod trapper;

use crate::grid::{Board, Breed, Dir, Grid, Piece, Playfield, Pos, Value};
use crate::rules::chase::{DistanceMap, Intent, is_lethal, legal, sight, strike};
use crate::rules::{Move, Step};
use crate::slices::pause;
use encirclement::Encirclement;

/// How much of the world a plan needs: the longest sight, and the cells that a push can reach.
/// Hostiles beyond it sleep.
pub const WAKING_RADIUS: i32 = sight(Breed::Runner) as i32 + 2;
/// States that one hostile, and all together, may expand for a plan. Once those are spent, the
/// farther ones only follow the distance map.
const OWN_BUDGET: u64 = 1500;
const SHARED_BUDGET: u64 = 12_000;
/// A search with less than this would give up on routes that are plainly there.
const LEAST_BUDGET: u64 = 200;

/// One that has seen the player alerts those within this many cells.
const EARSHOT: u32 = 6;
/// A hunter hopes to double this many times on its way.
const HUNTER_REACH: i8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// In the order in which to take them.
    pub intents: Vec<Intent>,
    /// Hostiles that have noticed the player and are where they want to be.
    pub watchers: Vec<Pos>,
}

/// What one hostile decides.
enum Decision {
    Step((Move, Step)),
    Watch,
    /// It has no way to the player, and loses interest.
    GiveUp,
}

/// What one hostile knows as it plans.
struct Hunt<'a> {
    land: &'a Board,
    distances: &'a DistanceMap,
    from: Pos,
    player: Pos,
    /// The side of the player that it has claimed, if one was left.
    side: Option<Dir>,
    /// States left to expand.
    budget: u64,
}

pub async fn plan(mut land: Board) -> Plan {
    let player = land.player_pos();
    let distances = DistanceMap::spread(&land, player, sight(Breed::Runner));
    let alerted = alerted_hostiles(&land, &distances);

    let is_way_in = |dir: &Dir| land.cell(player.step(*dir)).floor.admits_hostiles();
    let mut sides: Vec<_> = Dir::ALL.into_iter().filter(is_way_in).collect();
    let (mut plan, mut budget) = (Plan::default(), SHARED_BUDGET);
    let is_alone = alerted.len() == 1;
    let mut encirclement = Encirclement::new(&land, alerted.iter().map(|&(from, _)| from));
    for (from, breed) in alerted {
        if land.player_value().is_none() {
            break;
        }
        pause().await;
        let side = nearest_side(&land, &sides, from).filter(|_| !is_alone);
        let granted = budget.min(OWN_BUDGET);
        let mut hunt =
            Hunt { land: &land, distances: &distances, from, player, side, budget: granted };
        let decision = match breed {
            Breed::Hunter if granted < LEAST_BUDGET => hunter::prowl(&hunt),
            _ if granted < LEAST_BUDGET => hunt.prowl(),
            Breed::Prowler => hunt.prowl(),
            Breed::Hunter => hunter::decide(&mut hunt),
            Breed::Trapper => trapper::decide(&mut hunt, &sides),
            Breed::Runner => runner::decide(&mut hunt),
        };
        budget -= granted - hunt.budget;
        let decision = if is_alone || breed == Breed::Prowler {
            decision
        } else {
            encirclement.tighten(&hunt, decision)
        };
        let claimed = hunt.side;
        match decision {
            Decision::Step((mv, step)) => {
                land.apply_all(&step.changes);
                encirclement.follow(&land, from, step.destination());
                plan.intents.push(Intent { from, mv });
            }
            Decision::Watch => plan.watchers.push(from),
            Decision::GiveUp => continue,
        }
        sides.retain(|&side| Some(side) != claimed);
    }
    plan
}

/// Whether a plan could hold a step. It costs far less than the plan.
pub fn is_any_alerted(land: &Board) -> bool {
    !alerted(land).is_empty()
}

/// Whether one that has noticed the player is tempted by it.
pub fn is_any_tempted(land: &Board) -> bool {
    let mut pieces = alerted(land).into_iter().filter_map(|(from, _)| land.cell(from).piece);
    land.player_value().is_some_and(|prey| pieces.any(|it| is_tempted(it, prey)))
}

/// Whether it is a hostile that could consume this player, or a hunter that soon might.
fn is_tempted(piece: Piece, prey: Value) -> bool {
    let Piece::Hostile(own, breed) = piece else { return false };
    is_lethal(own, prey)
        || (breed == Breed::Hunter && own.rank().abs() + HUNTER_REACH >= prey.rank().abs())
}

fn alerted(land: &Board) -> Vec<(Pos, Breed)> {
    let (player, range) = (land.player_pos(), sight(Breed::Runner));
    match land.hostiles().any(|it| it.manhattan(player) <= range) {
        true => alerted_hostiles(land, &DistanceMap::spread(land, player, range)),
        false => Vec::new(),
    }
}

/// The hostiles that see the player, or are in earshot of one that does; the nearest first.
fn alerted_hostiles(land: &Board, distances: &DistanceMap) -> Vec<(Pos, Breed)> {
    let with_distance = |from| match land.cell(from).piece {
        Some(Piece::Hostile(_, breed)) => Some((distances.distance(from)?, from, breed)),
        _ => None,
    };
    let mut awake: Vec<_> = land.hostiles().filter_map(with_distance).collect();
    awake.sort_by_key(|&(distance, ..)| distance);
    let seeing = || awake.iter().filter(|&&(distance, _, breed)| distance <= sight(breed));
    let alerted = |from: Pos| seeing().any(|&(_, other, _)| other.manhattan(from) <= EARSHOT);
    awake.iter().map(|&(_, from, breed)| (from, breed)).filter(|&(from, _)| alerted(from)).collect()
}

/// The nearest of these sides of the player on which no other hostile stands.
fn nearest_side(land: &Board, sides: &[Dir], from: Pos) -> Option<Dir> {
    let post = |dir| land.player_pos().step(dir);
    let is_free = |&dir: &Dir| post(dir) == from || !land.cell(post(dir)).has_hostile();
    sides.iter().copied().filter(is_free).min_by_key(|&dir| from.manhattan(post(dir)))
}

fn survives(step: &Step) -> bool {
    step.mover_after().is_some_and(Piece::is_hostile)
}

/// Whether a route may use this step: it removes no hostile, and does not consume the player.
fn is_prudent(step: &Step) -> bool {
    survives(step) && !step.merges_into_hostile() && !step.consumes_player()
}

impl Hunt<'_> {
    /// Chases as a hostile in a room does, but never steps into another hostile.
    fn prowl(&self) -> Decision {
        let step = self.distances.follow(self.land, self.from, |step| !step.merges_into_hostile());
        step.map_or_else(|| self.wait(), Decision::Step)
    }

    fn strike(&self) -> Option<Decision> {
        strike(self.land, self.from, self.player).map(Decision::Step)
    }

    /// The cell on its own side of the player.
    fn post(&self) -> Option<Pos> {
        self.side.map(|side| self.player.step(side))
    }

    fn is_beside_player(&self) -> bool {
        self.from.manhattan(self.player) == 1
    }

    fn wait(&self) -> Decision {
        if self.is_beside_player() { Decision::Watch } else { Decision::GiveUp }
    }

    /// Makes a move that a search found, if it found one.
    fn take(&self, mv: Option<Move>) -> Decision {
        legal(self.land, self.from, mv).next().map_or_else(|| self.wait(), Decision::Step)
    }

    fn spend(&mut self, states: u64) {
        self.budget = self.budget.saturating_sub(states);
    }
}
