//! Whether the Journey can be finished and asks anything of a player, on seeds that it was not tuned on.

use std::ops::Range;

use pathfinding::prelude::bfs;
use powerwalk::internals::game::{Adventure, Bot, Command};
use powerwalk::internals::grid::{Area, Cell, Piece, Playfield, Pos, Value};
use powerwalk::internals::rules::MoveKind;
use powerwalk::internals::rules::chase::is_lethal;
use powerwalk::internals::search::path::{Path, PathGoal};
use powerwalk::internals::testing::{continent, journey, play_until, rng, wander};
use powerwalk::internals::world::drawn::Surface;
use rand::RngExt;
use rayon::prelude::*;

use crate::{median, percentile, size, target, time_target, timed};

/// A careless walker heads for the road this many cells ahead.
const LOOKAHEAD: usize = 9;
const LARGE: i64 = 64;
/// Each with its value, and whether it steps aside from a hostile next to it that would consume it.
const WALKERS: [(i64, bool); 3] = [(2, false), (LARGE, false), (2, true)];

fn seeds() -> Range<u64> {
    7001..7001 + size(20, 1)
}

struct Figures {
    seconds_to_make: f64,
    seconds_to_finish: f64,
    to_hostile: f64,
    to_kin: f64,
    /// The share of all that was earned which is left once every push limit and chart is paid for.
    unspent: f64,
}

pub fn measures() -> bool {
    let all: Vec<_> = seeds().into_par_iter().map(measure).collect();
    let spread = |figure: fn(&Figures) -> f64| {
        let figures: Vec<_> = all.iter().map(figure).collect();
        let [least, most] = [0, 100].map(|percent| percentile(&figures, percent));
        (format!("{least:.2} to {most:.2}, median {:.2}", median(&figures)), most)
    };
    let (made, longest_making) = spread(|it| it.seconds_to_make);
    let (finished, longest_game) = spread(|it| it.seconds_to_finish);
    let (hostile, latest_hostile) = spread(|it| it.to_hostile);
    let (kin, latest_kin) = spread(|it| it.to_kin);
    let (unspent, most_unspent) = spread(|it| it.unspent);
    time_target(format!("seconds to make a continent: {made} (0.25)"), longest_making < 0.25)
        & time_target(format!("seconds to finish: {finished} (60)"), longest_game < 60.0)
        & target(format!("moves to the first hostile: {hostile} (300)"), latest_hostile <= 300.0)
        & target(format!("moves to the first kin: {kin} (500)"), latest_kin <= 500.0)
        & target(format!("share of points with no use: {unspent} (0.15)"), most_unspent <= 0.15)
        & crossings()
}

/// The bot must finish after a few hundred random moves at each of three random stages, and then win
/// three rooms in the wild. It does so on the continent, and in a Journey as 0.2.0 began it.
pub fn astray() -> bool {
    let finishes = |mut adventure: Adventure| {
        let mut rng = rng(adventure.seed());
        let mut stages = [(); 3].map(|()| rng.random_range(0..5000));
        stages.sort();
        for stage in stages {
            play_until(&mut adventure, |it| it.progress().moves >= stage || it.is_complete());
            wander(&mut adventure, &mut rng, 300);
        }
        play_until(&mut adventure, Adventure::is_complete);
        let wanted = adventure.progress().rooms_won() + 3;
        let mut bot = Bot::new(false);
        while adventure.progress().rooms_won() < wanted {
            if let Err(why) = bot.play_turn(&mut adventure) {
                println!("  in the wild of seed {}, {why}", adventure.seed());
                return false;
            }
        }
        adventure.has_ended()
    };
    let in_world = |(name, begin): (&str, fn(u64) -> Adventure)| {
        let (finished, all) =
            (seeds().into_par_iter().filter(|&it| finishes(begin(it))).count(), seeds().count());
        target(format!("{name}: {finished} of {all} finished (all)"), finished == all)
    };
    in_world(("the continent", continent)) & in_world(("0.2.0's Journey", journey))
}

/// The bot plays every room that it passes, as a thorough newcomer would.
fn measure(seed: u64) -> Figures {
    let (mut adventure, seconds_to_make) = timed(|| continent(seed));
    let charts: i64 = (0..adventure.chapters()).filter_map(|it| adventure.chart_price(it)).sum();
    let (mut bot, mut firsts) = (Bot::new(false), [None; 2]);
    let ((), seconds_to_finish) = timed(|| {
        while !adventure.is_complete() {
            bot.play_turn(&mut adventure).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            let room =
                adventure.puzzle().map(|it| it.room()).or(adventure.zone().map(|it| &it.room));
            let meets =
                room.map_or([false; 2], |it| [it.start.hostiles().next().is_some(), it.kin]);
            for (first, _) in firsts.iter_mut().zip(meets).filter(|it| it.1) {
                first.get_or_insert(adventure.progress().moves as f64);
            }
        }
    });
    assert!(adventure.has_ended() && adventure.has_won_every_chamber(), "seed {seed}");
    let earned = adventure.points() + adventure.rules().push_limit_prices.iter().sum::<i64>();
    let [to_hostile, to_kin] = firsts.map(|it| it.unwrap_or(f64::INFINITY));
    let unspent = (adventure.points() - charts).max(0) as f64 / earned as f64;
    Figures { seconds_to_make, seconds_to_finish, to_hostile, to_kin, unspent }
}

/// A walker who ignores hostiles follows the road to each land, from the nearest gate of an earlier one.
fn crossings() -> bool {
    let of_seed = |seed| {
        let adventure = continent(seed);
        let lands = &adventure.terrain().continent().unwrap().lands;
        let gates: Vec<_> = lands
            .iter()
            .filter(|it| !it.is_hunt())
            .map(|it| it.gates().next().unwrap().pos)
            .collect();
        let is_road = |&pos: &Pos| {
            gates.contains(&pos)
                || (adventure.terrain().land_at(pos).is_none()
                    && adventure.terrain().surface(pos) == Surface::Path)
        };
        let road_to = |land: usize| {
            let onward = |pos: &Pos| pos.neighbours().into_iter().filter(is_road);
            let road = bfs(&gates[land], onward, |it| gates[..land].contains(it)).unwrap();
            road.into_iter().rev().collect::<Vec<_>>()
        };
        let walk = |road: Vec<Pos>| WALKERS.map(|walker| cross(continent(seed), &road, walker));
        (1..gates.len()).map(road_to).map(walk).collect::<Vec<_>>()
    };
    let all: Vec<_> = seeds().into_par_iter().flat_map(of_seed).collect();
    let share = |walker: usize, end: fn(&Crossing) -> bool| {
        all.iter().filter(|it| end(&it[walker])).count() as f64 / all.len() as f64
    };
    let [small, large, wary] = [0, 1, 2].map(|it| share(it, |it| matches!(it, Crossing::Consumed)));
    let held = [0, 1, 2].map(|it| share(it, |it| matches!(it, Crossing::Held)));
    println!("  a 2 that steps aside is consumed on {wary:.2}");
    println!("  never across, of the 2, the {LARGE} and that one: {held:.2?}");
    target(
        format!("careless crossings that consume a 2: {small:.2} of {} (over 0.5)", all.len()),
        small > 0.5,
    ) & target(
        format!("those that consume a {LARGE}: {large:.2} (under half as many)"),
        large < small / 2.0,
    )
}

enum Crossing {
    Made,
    Consumed,
    /// It is alive, and still on its way after four times the road's length.
    Held,
}

fn cross(mut adventure: Adventure, road: &[Pos], (value, steps_aside): (i64, bool)) -> Crossing {
    adventure.overworld_mut().teleport(road[1], Value::new(value).unwrap()).unwrap();
    let (mut reached, mut moves) = (1, 0);
    while reached + 3 < road.len() && moves < 4 * road.len() {
        let (world, player) = (adventure.world(), adventure.world().player_pos());
        reached =
            (reached..road.len()).rfind(|&it| road[it].manhattan(player) <= 1).unwrap_or(reached);
        // Even a careless player goes round a hostile that is only in the way.
        let own = world.player_value().unwrap();
        let land = world.survey(Area::around(player, 20)).mapped(|pos, cell| match cell.piece {
            Some(Piece::Hostile(it, _)) if !is_lethal(it, own) => Cell::WALL,
            Some(Piece::Hostile(..)) if pos.manhattan(player) == 1 => {
                let is_blocked =
                    adventure.resolve(MoveKind::Slide.towards(player.dir_to(pos))).is_err();
                if steps_aside || is_blocked { Cell::WALL } else { Cell::bare(cell.floor) }
            }
            Some(Piece::Hostile(..)) => Cell::bare(cell.floor),
            _ => cell,
        });
        let mut goals = (reached + 1..road.len() - 1).take(LOOKAHEAD).rev();
        let Some((mv, _)) = goals
            .find_map(|it| Path::plan(&land, PathGoal::to(road[it], Some(1)), 1_000)?.advance())
        else {
            break;
        };
        _ = adventure.take_turn(&Command::Move(mv));
        if adventure.world().player_value().is_none() {
            return Crossing::Consumed;
        }
        moves += 1;
    }
    if reached + 3 < road.len() { Crossing::Held } else { Crossing::Made }
}
