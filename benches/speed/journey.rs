//! Whether the Journey asks anything of a player, on seeds that its design was not tuned on.

use std::collections::HashMap;
use std::ops::Range;

use pathfinding::prelude::bfs_reach;
use powerwalk::internals::game::{Adventure, Bot};
use powerwalk::internals::grid::{Area, Board, Cell, Floor, Grid, Piece, Pos};
use powerwalk::internals::testing::{journey, play_until, rng, wander};
use rand::RngExt;
use rayon::prelude::*;

use crate::{median, percentile, size, target, time_target, timed};

fn seeds() -> Range<u64> {
    7001..7001 + size(20, 1)
}

struct Figures {
    joined_portals: f64,
    land_difference: f64,
    travel: f64,
    push_limit: f64,
    extra_deaths: f64,
    seconds: f64,
}

pub fn measures() -> bool {
    let all: Vec<_> = seeds().into_par_iter().map(measure).collect();
    let spread = |figure: fn(&Figures) -> f64| {
        let figures: Vec<_> = all.iter().map(figure).collect();
        let [least, most] = [0, 100].map(|percent| percentile(&figures, percent));
        (format!("{least:.2} to {most:.2}, median {:.2}", median(&figures)), least, most)
    };
    let (joined, _, most_joined) = spread(|it| it.joined_portals);
    let (difference, least_difference, _) = spread(|it| it.land_difference);
    let (travel, _, most_travel) = spread(|it| it.travel);
    let (limit, least_limit, _) = spread(|it| it.push_limit);
    let (deaths, least_deaths, _) = spread(|it| it.extra_deaths);
    let (seconds, _, most_seconds) = spread(|it| it.seconds);
    let rooms = journey(0).portals().len();
    target(format!("portals joined by open ground: {joined} (0.2)"), most_joined <= 0.2)
        & target(format!("difference between lands: {difference} (0.25)"), least_difference >= 0.25)
        & target(
            format!("travel, with {rooms} rooms: {travel} (0.4 with 120)"),
            rooms < 120 || most_travel <= 0.4,
        )
        & target(format!("push limit bought: {limit} (3)"), least_limit >= 3.0)
        & target(format!("deaths by carelessness: {deaths} (8)"), least_deaths >= 8.0)
        & time_target(format!("seconds to finish: {seconds} (60)"), most_seconds < 60.0)
}

/// The bot must finish after a few hundred random moves at each of three random stages.
pub fn astray() -> bool {
    let finishes = |&seed: &u64| {
        let (mut adventure, mut rng) = (journey(seed), rng(seed));
        let mut stages = [(); 3].map(|()| rng.random_range(0..2500));
        stages.sort();
        for stage in stages {
            play_until(&mut adventure, |it| it.progress().moves >= stage);
            wander(&mut adventure, &mut rng, 300);
        }
        play_until(&mut adventure, Adventure::is_complete);
        adventure.has_ended()
    };
    let finished = seeds().into_par_iter().filter(finishes).count();
    target(format!("{finished} of {} finished (all)", seeds().count()), finished == seeds().count())
}

fn measure(seed: u64) -> Figures {
    let ((careful, travel_moves), seconds) = timed(|| finish(seed, false));
    let deaths = |adventure: &Adventure| adventure.progress().stats.consumed as f64;
    Figures {
        joined_portals: joined_portals(&careful),
        land_difference: land_difference(&careful),
        travel: travel_moves as f64 / careful.progress().moves as f64,
        push_limit: careful.progress().push_limit.into(),
        extra_deaths: deaths(&finish(seed, true).0) - deaths(&careful),
        seconds,
    }
}

/// Also gives the bot's moves outside rooms and places.
fn finish(seed: u64, is_careless: bool) -> (Adventure, u64) {
    let (mut adventure, mut bot) = (journey(seed), Bot::new(is_careless));
    while !adventure.is_complete() {
        bot.play_turn(&mut adventure).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
    }
    assert!(adventure.has_ended(), "seed {seed}");
    (adventure, bot.travel_moves)
}

fn lands(adventure: &Adventure) -> impl Iterator<Item = Area> {
    adventure.terrain().lands().iter().map(|land| land.area)
}

/// The largest share that ground, zeros and gray membranes alone join. Hostiles count as ground.
fn joined_portals(adventure: &Adventure) -> f64 {
    let area = lands(adventure).reduce(Area::joined).unwrap().grown(8);
    let world = adventure.terrain().survey(area);
    let is_open = |pos: &Pos| {
        let Cell { floor, piece } = world.cell(*pos);
        floor.admits_player() && piece.is_none_or(|it| it == Piece::ZERO || !it.is_pushable())
    };
    let joined_to = |portal: Pos| {
        let reached = bfs_reach(portal, |pos| pos.neighbours().into_iter().filter(is_open));
        reached.filter(|&pos| adventure.portals().iter().any(|it| it.pos == pos)).count()
    };
    let most = adventure.portals().iter().map(|it| joined_to(it.pos)).max().unwrap();
    most as f64 / adventure.portals().len() as f64
}

/// The median total variation between two lands' mixes of cells.
fn land_difference(adventure: &Adventure) -> f64 {
    let mixes: Vec<_> =
        lands(adventure).map(|area| mix(&adventure.terrain().survey(area))).collect();
    let variation = |a: &Mix, b: &Mix| {
        let excess = |(kind, share): (_, &f64)| (share - b.get(kind).unwrap_or(&0.0)).max(0.0);
        a.iter().map(excess).sum()
    };
    let pairs = (0..mixes.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    median(&pairs.map(|(a, b)| variation(&mixes[a], &mixes[b])).collect::<Vec<_>>())
}

#[derive(PartialEq, Eq, Hash)]
enum Kind {
    Floor(Floor),
    Tile { sign: i32, is_above_eight: bool },
}

/// The share of a land that each kind of cell takes.
type Mix = HashMap<Kind, f64>;

fn mix(land: &Board) -> Mix {
    let (mut mix, cells) = (Mix::new(), land.iter().count() as f64);
    for (_, cell) in land.iter() {
        let kind = match cell.piece {
            Some(Piece::Tile(value)) => {
                Kind::Tile { sign: value.get().signum(), is_above_eight: value.get().abs() > 8 }
            }
            _ => Kind::Floor(cell.floor),
        };
        *mix.entry(kind).or_default() += 1.0 / cells;
    }
    mix
}
