//! The generator and the bot, which are timed against the clock: nothing else does their jobs.

use std::process::Command;

use crate::search::generate::generate;
use crate::slices::Finish;
use crate::{target, timed};

const SEEDS_A_DIFFICULTY: u64 = 40;
const BOT_SEEDS: u64 = 20;

pub fn generator() -> bool {
    let holds = |difficulty| {
        let time = |seed| timed(|| generate(seed, difficulty).finish()).1;
        let mut times: Vec<_> = (0..SEEDS_A_DIFFICULTY).map(time).collect();
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let figure = format!("difficulty {difficulty}: median {median:.2} s, worst {worst:.2} s");
        target(figure, median < 2.0 && worst < 10.0)
    };
    (1..=5).filter(|&difficulty| !holds(difficulty)).count() == 0
}

pub fn bot() -> bool {
    let holds = |seed: u64| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_powerwalk"));
        command.args(["autoplay", "--seed", &seed.to_string(), "--rooms", "48", "--json"]);
        let (output, seconds) = timed(|| command.output().expect("the game was built"));
        let run: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let figure = format!(
            "seed {seed}: {} rooms in {} moves, consumed {} times, {seconds:.1} s",
            run["rooms_solved"], run["moves"], run["consumed"]
        );
        target(figure, run["rooms_solved"] == 48 && run["ending"] == true && seconds < 60.0)
    };
    (1..=BOT_SEEDS).filter(|&seed| !holds(seed)).count() == 0
}
