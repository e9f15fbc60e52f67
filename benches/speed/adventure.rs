//! The generator and the bot, which are timed against the clock: nothing else does their jobs.

use std::process::Command;

use crate::{percentile, size, target, time_target, timed};
use powerwalk::internals::generator::generate;
use powerwalk::internals::room::check_solution;
use powerwalk::internals::slices::Finish;

pub fn generator() -> bool {
    let holds = |difficulty| {
        let time = |seed| {
            let (room, seconds) = timed(|| generate(seed, difficulty).finish());
            assert!(check_solution(&room).is_ok(), "seed {seed} made a room with no solution");
            seconds
        };
        let times: Vec<_> = (0..size(40, 1)).map(time).collect();
        let [median, worst] = [50, 100].map(|percent| percentile(&times, percent));
        let figure = format!("difficulty {difficulty}: median {median:.2} s, worst {worst:.2} s");
        time_target(figure, median < 2.0 && worst < 10.0)
    };
    (1..=5).filter(|&difficulty| !holds(difficulty)).count() == 0
}

pub fn bot() -> bool {
    let holds = |seed: u64| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_powerwalk"));
        command.args([
            "autoplay",
            "--world",
            "open",
            "--seed",
            &seed.to_string(),
            "--rooms",
            "48",
            "--json",
        ]);
        let (output, seconds) = timed(|| command.output().expect("the game was built"));
        let run: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let figure = format!(
            "seed {seed}: {} rooms in {} moves, consumed {} times",
            run["rooms_solved"], run["moves"], run["consumed"]
        );
        target(figure, run["rooms_solved"] == 48 && run["ending"] == true)
            & time_target(format!("in {seconds:.1} s (60)"), seconds < 60.0)
    };
    (1..=size(20, 1)).filter(|&seed| !holds(seed)).count() == 0
}
