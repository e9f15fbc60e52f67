//! The speed targets, and the Journey's measures. `cargo bench -- NAME…` runs only those named. The
//! exit code is 1 if a target is missed.
//!
//! With `--small`, each runs at a small size, and only what does not depend on time is judged.

mod adventure;
mod ai;
mod chases;
mod cores;
mod crowd;
mod frames;
mod heap;
mod hints;
mod journey;
mod long_play;
mod open_floors;
mod routes;
mod solver;

use std::process::ExitCode;
use std::time::Instant;

/// Prints its figures, and returns whether its targets hold.
type Benchmark = fn() -> bool;

const ALL: [(&str, Benchmark); 17] = [
    ("solver", solver::run),
    ("open", open_floors::run),
    ("cores", cores::run),
    ("jps", routes::run),
    ("crowd", crowd::run),
    ("chase", chases::run),
    ("generator", adventure::generator),
    ("bot", adventure::bot),
    ("journey", journey::measures),
    ("astray", journey::astray),
    ("hints", hints::run),
    ("ai", ai::run),
    ("long", long_play::run),
    ("frame", frames::building),
    ("chunk", frames::chunks),
    ("travel", frames::travel),
    ("lands", frames::journey),
];

fn main() -> ExitCode {
    let names: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if let Some(unknown) = names.iter().find(|name| ALL.iter().all(|(known, _)| known != name)) {
        eprintln!(
            "there is no benchmark {unknown:?}; choose from {}",
            ALL.map(|it| it.0).join(", ")
        );
        return ExitCode::from(2);
    }
    let mut holds = true;
    for (name, run) in ALL.iter().filter(|it| names.is_empty() || names.contains(&it.0.into())) {
        println!("\n== {name}");
        holds &= run();
    }
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn is_small() -> bool {
    std::env::args().any(|arg| arg == "--small")
}

fn size<T>(full: T, small: T) -> T {
    if is_small() { small } else { full }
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

/// A target on time, which a small run prints and does not judge.
fn time_target(figure: String, holds: bool) -> bool {
    if is_small() {
        println!("       {figure}");
    }
    is_small() || target(figure, holds)
}

fn percentile(numbers: &[f64], percent: usize) -> f64 {
    let mut sorted = numbers.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}

fn median(numbers: &[f64]) -> f64 {
    percentile(numbers, 50)
}
