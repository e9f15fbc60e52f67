//! The runner sees far over open ground, and closes in by shifting.

use super::{Decision, Hunt, sight};
use crate::grid::{Breed, Pos};
use crate::rules::chase::legal;
use crate::rules::{Move, MoveKind};
use crate::search::jps::Jumper;
use crate::search::walk_map::WalkMap;

/// What building the map counts for, in states.
const MAP_COST: u64 = 100;

pub fn decide(hunt: &mut Hunt) -> Decision {
    if hunt.is_beside_player() {
        return hunt.strike().unwrap_or(Decision::Watch);
    }
    let (land, from, player) = (hunt.land, hunt.from, hunt.player);
    let map = WalkMap::around(land, from);
    let own_post = hunt.post().filter(|&post| map.is_open(post));
    let posts = own_post.map_or(player.neighbours().into(), |post| vec![post]);
    let jumper = Jumper::new(&map, &posts);
    hunt.spend(MAP_COST);
    let mut distance = |pos| {
        let (found, expanded) = jumper.search(pos);
        hunt.spend(expanded);
        found.map(|(_, length)| length)
    };
    let Some(now) = distance(from).filter(|&steps| steps <= sight(Breed::Runner)) else {
        return Decision::GiveUp;
    };

    // A shift stops only at an obstacle, so getting in line with the player is worth most.
    let out_of_line = |pos: Pos| pos.x.abs_diff(player.x).min(pos.y.abs_diff(player.y));
    let shifts = MoveKind::Shift.each_way();
    legal(land, from, Move::SLIDES.into_iter().chain(shifts))
        // The edge of this copy of the land would not stop a real shift.
        .filter(|(_, step)| land.area().grown(-1).contains(step.destination()))
        .filter(|(_, step)| map.is_open(step.destination()))
        .filter_map(|(mv, step)| {
            let then = distance(step.destination()).filter(|&then| then < now)?;
            Some((then + 2 * out_of_line(step.destination()), (mv, step)))
        })
        .min_by_key(|&(cost, _)| cost)
        .map_or(Decision::GiveUp, |(_, best)| Decision::Step(best))
}
