//! Kills and damages the real program's saves.

mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use common::{json, powerwalk};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Returns the moves that the bot had reported two seconds before it was killed.
fn autoplay_for(data: &str, time: Duration) -> u64 {
    let mut command = powerwalk(&["autoplay", "--rooms", "9999", "--data-dir", data]);
    let mut bot = command.stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(bot.stderr.take().unwrap()).lines().map_while(Result::ok);
    let reports =
        std::thread::spawn(|| lines.map(|line| (Instant::now(), line)).collect::<Vec<_>>());
    std::thread::sleep(time);
    assert_eq!(bot.try_wait().unwrap(), None, "it stopped by itself: {:?}", reports.join());
    let killed = Instant::now();
    bot.kill().unwrap();
    bot.wait().unwrap();
    let moves = |(at, line): (Instant, String)| {
        let count = line.strip_suffix(" moves")?.rsplit(' ').next()?.parse().ok();
        count.filter(|_| at + Duration::from_secs(2) < killed)
    };
    reports.join().unwrap().into_iter().filter_map(moves).max().unwrap_or(0)
}

#[test]
#[ignore = "takes three minutes"]
fn two_hundred_kills_each_leave_a_save_that_loads_and_is_at_most_two_seconds_old() {
    let (mut rng, mut timed_kills) = (Xoshiro256PlusPlus::seed_from_u64(6), 0);
    for seed in 0..20 {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().to_str().unwrap();
        let mut saved = json(&[
            "autoplay",
            "--world",
            ["journey", "open"][seed % 2],
            "--seed",
            &seed.to_string(),
            "--rooms",
            "1",
            "--data-dir",
            data,
        ])
        .1;
        for _ in 0..10 {
            let longest = if rng.random_ratio(1, 3) { 3500 } else { 700 };
            let due = autoplay_for(data, Duration::from_millis(rng.random_range(0..longest)));
            let (code, status) = json(&["status", "--data-dir", data]);
            assert_eq!((code, &status["seed"]), (0, &seed.into()));
            assert!(status["moves"].as_u64() >= saved["moves"].as_u64().max(Some(due)), "{status}");
            (saved, timed_kills) = (status, timed_kills + u32::from(due > 0));
        }
    }
    assert!(timed_kills >= 10, "only {timed_kills} runs were long enough to show a stale save");
}

#[test]
fn status_and_the_game_agree_whichever_file_is_damaged() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [Vec::clear, |it| it.truncate(it.len() / 2), |it| it[40..60].fill(7)];
    for (name, damage) in ["adventure-2.sav", "adventure-2.bak"]
        .into_iter()
        .flat_map(|name| damages.map(|it| (name, it)))
    {
        let folder = tempfile::tempdir().unwrap();
        let (data, path) = (folder.path().to_str().unwrap(), folder.path().join(name));
        let play = ["autoplay", "--rooms", "2", "--slot", "2", "--data-dir", data];
        let (_, played) = json(&play);
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();

        let (code, status) = json(&["status", "--data-dir", data]);
        assert_eq!((code, &status["hash"], &status["slot"]), (0, &played["hash"], &2.into()));
        assert!(status["damage"].as_str().unwrap().starts_with(name));
        assert_eq!(fs::read(&path).unwrap(), bytes, "status changes nothing");
        assert_eq!(json(&play), (0, played));
        assert_eq!(fs::read(folder.path().join(name.replace('.', "-damaged-1."))).unwrap(), bytes);
        assert!(json(&["status", "--data-dir", data]).1["damage"].is_null());
    }
}

#[test]
fn status_reports_a_deleted_backup() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let (_, played) = json(&["autoplay", "--rooms", "1", "--data-dir", data]);
    fs::remove_file(folder.path().join("adventure-1.bak")).unwrap();
    let (code, status) = json(&["status", "--data-dir", data]);
    assert_eq!((code, &status["hash"]), (0, &played["hash"]));
    assert!(status["damage"].as_str().unwrap().starts_with("adventure-1.bak is missing"));
}

#[test]
#[cfg(unix)]
fn an_import_that_fails_leaves_no_file_and_says_why() {
    let data = tempfile::tempdir().unwrap();
    let script = "ulimit -f 1; exec \"$0\" import-save tests/data/release-2/adventure-1.sav --data-dir \"$1\"";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_powerwalk")]).arg(data.path());
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("nothing was imported"));
    let left: Vec<_> = fs::read_dir(&data).unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(left, ["lock"]);
}

#[test]
fn control_characters_in_a_room_never_reach_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("\u{9b}2J.toml");
    let texts = [
        "title = \"\\u001b[2J\"\ngrid = '@2 P'",
        "\"\\u001b\" = 1",
        "grid = \"@2 \\u0007 P\"",
        "\u{1b}",
    ];
    for text in texts {
        fs::write(&path, text).unwrap();
        for flags in [&[][..], &["--json"]] {
            let output =
                powerwalk(&["verify", path.to_str().unwrap()]).args(flags).output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(
                printed.contains("2J.toml")
                    && !printed.contains(|c: char| c.is_control() && c != '\n'),
                "{printed:?}"
            );
        }
    }
}

#[test]
#[cfg(unix)]
fn an_endless_room_file_is_refused() {
    let output = powerwalk(&["solve", "/dev/zero"]).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("larger than 1 MiB"));
}

#[test]
#[cfg(unix)]
fn an_export_that_fails_leaves_no_file_and_says_why() {
    let (data, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let data = data.path().to_str().unwrap();
    json(&["autoplay", "--rooms", "3", "--data-dir", data]);
    let script = "ulimit -f 1; exec \"$0\" export-save out.sav --data-dir \"$1\"";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_powerwalk"), data]).current_dir(&out);
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write out.sav"));
    assert_eq!(fs::read_dir(&out).unwrap().count(), 0);
}
