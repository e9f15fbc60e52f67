//! The speed targets. `cargo bench -- NAME` runs one. The exit code is 1 if a target is missed.

// The library keeps its modules private, so they are compiled in here, where most of them go unused.
#![allow(dead_code, unused_imports)]

#[path = "../../src/classic/mod.rs"]
mod classic;
#[path = "../../src/content/mod.rs"]
mod content;
#[path = "../../src/draft/mod.rs"]
mod draft;
#[path = "../../src/game/mod.rs"]
mod game;
#[path = "../../src/grid/mod.rs"]
mod grid;
#[path = "../../src/room/mod.rs"]
mod room;
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/save/mod.rs"]
mod save;
#[path = "../../src/search/mod.rs"]
mod search;
#[path = "../../src/session.rs"]
mod session;
#[path = "../../src/slices.rs"]
mod slices;
#[path = "../../src/sound/mod.rs"]
mod sound;
#[path = "../../src/testing.rs"]
mod testing;
#[path = "../../src/ui/mod.rs"]
mod ui;
#[path = "../../src/worker/mod.rs"]
mod worker;
#[path = "../../src/world/mod.rs"]
mod world;

mod adventure;
mod ai;
mod chases;
mod crowd;
mod frames;
mod heap;
mod hints;
mod long_play;
mod routes;
mod solver;

use std::process::ExitCode;
use std::time::Instant;

/// Prints its figures, and returns whether its targets hold.
type Benchmark = fn() -> bool;

fn main() -> ExitCode {
    let all: [(&str, Benchmark); 12] = [
        ("solver", solver::run),
        ("jps", routes::run),
        ("crowd", crowd::run),
        ("pack", chases::run),
        ("generator", adventure::generator),
        ("bot", adventure::bot),
        ("hints", hints::run),
        ("ai", ai::run),
        ("long", long_play::run),
        ("frame", frames::building),
        ("chunk", frames::chunks),
        ("travel", frames::travel),
    ];
    let only = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let mut holds = true;
    for (name, run) in all.iter().filter(|(name, _)| only.as_ref().is_none_or(|it| it == name)) {
        println!("\n== {name}");
        holds &= run();
    }
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The result, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

fn target(figure: String, holds: bool) -> bool {
    println!("{} {figure}", if holds { "ok    " } else { "MISSED" });
    holds
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
