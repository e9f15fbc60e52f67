//! Jump point search against `pathfinding::astar`, on the same 256×256 bit maps.

use pathfinding::prelude::astar;
use rand::RngExt;

use crate::{size, time_target, timed};
use powerwalk::internals::grid::{Area, Pos, zobrist};
use powerwalk::internals::search::jps::Jumper;
use powerwalk::internals::search::walk_map::WalkMap;
use powerwalk::internals::testing::rng;

const AREA: Area = Area::new(Pos::ORIGIN, 256, 256);
const ROUTES_PER_MAP: usize = 100;

pub fn run() -> bool {
    compare("rooms and walls", 5.0, is_in_rooms)
        & compare("open ground", 1.0, |_, _| true)
        & compare("5% scattered", 1.0, |pos, seed| zobrist::keyed(pos, seed) % 100 >= 5)
        & compare("15% scattered", 1.0, |pos, seed| zobrist::keyed(pos, seed) % 100 >= 15)
        & compare("30% scattered", 1.0, |pos, seed| zobrist::keyed(pos, seed) % 100 >= 30)
}

/// Rooms of 15×15 cells. Four walls in five have a door, one cell wide, at a random place.
fn is_in_rooms(pos: Pos, seed: u64) -> bool {
    let is_door =
        |wall: u64, along| zobrist::keyed(pos.block(16), seed * 2 + wall) % 19 == along as u64;
    match (pos.x % 16, pos.y % 16) {
        (15, 15) => false,
        (15, y) => is_door(0, y),
        (x, 15) => is_door(1, x),
        _ => true,
    }
}

fn compare(name: &str, least: f64, is_open: fn(Pos, u64) -> bool) -> bool {
    let (maps, mut ours, mut theirs) = (size(10, 1), 0.0, 0.0);
    for seed in 0..maps {
        let (map, mut rng) = (WalkMap::from_fn(AREA, |pos| is_open(pos, seed)), rng(seed));
        let spots =
            std::iter::repeat_with(|| Pos::new(rng.random_range(0..256), rng.random_range(0..256)));
        let spots: Vec<_> =
            spots.filter(|&pos| map.is_open(pos)).take(2 * ROUTES_PER_MAP).collect();
        for &[from, goal] in spots.as_chunks().0 {
            // The time includes making the scan masks, which is done afresh for every route.
            let (jumped, seconds) = timed(|| Jumper::new(&map, &[goal]).search(from).0);
            let steps = |&pos: &Pos| map.neighbours(pos).map(|next| (next, 1));
            let (walked, baseline) =
                timed(|| astar(&from, steps, |pos| pos.manhattan(goal), |&pos| pos == goal));
            assert_eq!(jumped.map(|(_, length)| length), walked.map(|(_, length)| length));
            (ours, theirs) = (ours + seconds, theirs + baseline);
        }
    }
    let [our_mean, their_mean] =
        [ours, theirs].map(|it| it * 1e6 / (maps as f64 * ROUTES_PER_MAP as f64));
    let ratio = theirs / ours;
    time_target(
        format!(
            "{name}: {our_mean:.0} µs against {their_mean:.0} µs, {ratio:.1}× (at least {least}×)"
        ),
        ratio >= least,
    )
}
