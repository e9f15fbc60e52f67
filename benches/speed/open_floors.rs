//! The solver on open floors, against the first release, which this builds from the git history.

use std::path::{Path, PathBuf};
use std::process::Command;

use powerwalk::internals::save::load_room;
use powerwalk::internals::testing::open_floor;

use crate::{is_small, size, target, time_target};

const FIRST_RELEASE: &str = "a8e533e";
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const GAME: &str = env!("CARGO_BIN_EXE_powerwalk");
/// Both give up after this many states of a drawn room.
const DRAWN_STATES: &str = "5000000";

struct Answer {
    result: String,
    length: Option<u64>,
    seconds: f64,
}

pub fn run() -> bool {
    let recorded = rooms_in("tests/data/open");
    let (mut are_shortest, mut longest_any) = (true, 0.0_f64);
    for file in &recorded[..size(recorded.len(), 2)] {
        let length = load_room(file).unwrap().solution.map(|it| it.moves.len() as u64);
        are_shortest &= solve(GAME.as_ref(), file, &[]).length == length;
        let any = solve(GAME.as_ref(), file, &["--any"]);
        assert_eq!(any.result, "solved");
        longest_any = longest_any.max(any.seconds);
    }
    let alone = target("the recorded rooms have their recorded lengths".into(), are_shortest)
        & time_target(
            format!("any solution in {longest_any:.3} s at worst (1)"),
            longest_any < 1.0,
        );
    if is_small() {
        return alone;
    }
    let (release, tight) = (build_first_release(), rooms_in("tests/data/search"));
    let drawn: Vec<_> = (12_001..=12_100).map(draw).collect();
    alone
        & compare("recorded open floors", &release, &recorded, &[], 1, 15.0)
        & compare("drawn open floors", &release, &drawn, &["--max-states", DRAWN_STATES], 1, 15.0)
        & compare("tight rooms", &release, &tight, &[], 9, 1.0)
}

/// Each room is timed as the best of these many `runs`. Every room counts, and one that a solver gives
/// up on counts for the time that it took to give up.
fn compare(
    name: &str,
    release: &Path,
    files: &[PathBuf],
    flags: &[&str],
    runs: usize,
    least: f64,
) -> bool {
    let (mut seconds, mut unknown, mut agree) = ([0.0; 2], [0; 2], true);
    for file in files {
        let answers = [release, GAME.as_ref()].map(|game| {
            (0..runs)
                .map(|_| solve(game, file, flags))
                .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
                .unwrap()
        });
        for (side, answer) in answers.iter().enumerate() {
            seconds[side] += answer.seconds;
            unknown[side] += usize::from(answer.result == "unknown");
        }
        let [old, new] = answers;
        agree &= old.result == "unknown" || (old.result, old.length) == (new.result, new.length);
    }
    let ([old, new], ratio) = (seconds, seconds[0] / seconds[1]);
    println!(
        "{name}: {new:.3} s and {} unknown, against {old:.3} s and {}",
        unknown[1], unknown[0]
    );

    target(
        format!("{ratio:.2}× as fast (at least {least}×), with the same answers"),
        ratio >= least && agree,
    ) & target("it gives up on at most a tenth as many".into(), 10 * unknown[1] <= unknown[0])
}

fn solve(game: &Path, file: &Path, flags: &[&str]) -> Answer {
    let mut command = Command::new(game);
    // The targets are of CPU time, which on one core is the time that passes.
    command.env("RAYON_NUM_THREADS", "1");
    let output = command.args(["solve", "--json"]).args(flags).arg(file).output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    Answer {
        result: json["result"].as_str().unwrap().into(),
        length: json["length"].as_u64(),
        seconds: json["seconds"].as_f64().unwrap(),
    }
}

pub fn rooms_in(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    let mut files: Vec<_> = entries.map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn draw(seed: u64) -> PathBuf {
    let file = Path::new(SCRATCH).join(format!("open-floor-{seed}.toml"));
    std::fs::write(&file, open_floor(seed).source).unwrap();
    file
}

fn build_first_release() -> PathBuf {
    let folder = Path::new(SCRATCH).join(FIRST_RELEASE);
    let run =
        |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?} failed");
    if !folder.exists() {
        run(Command::new("git").args(["clone", "--quiet", ROOT]).arg(&folder));
    }
    run(Command::new("git").args(["checkout", "--quiet", FIRST_RELEASE]).current_dir(&folder));
    let build = ["build", "--quiet", "--release", "--locked", "--target-dir", "target"];
    run(Command::new("cargo").args(build).current_dir(&folder));
    folder.join("target/release/powerwalk")
}
