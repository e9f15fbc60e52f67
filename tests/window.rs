//! Drives the real window under Xvfb, with xdotool, and watches the game through its save.
//!
//! Run with `cargo test --test window -- --ignored`.

#![cfg(target_os = "linux")]

mod common;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a bound on a hang: no step should come near it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Killed when dropped, so that a failed test leaves nothing running.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    _server: Process,
    display: String,
    data: TempDir,
}

impl Desktop {
    fn new() -> Desktop {
        let args = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"];
        let server = Command::new("Xvfb").args(args).stdout(Stdio::piped()).spawn();
        let mut server = Process(server.expect("Xvfb is not installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.unwrap().unwrap());
        Desktop { _server: server, display, data: tempfile::tempdir().unwrap() }
    }

    fn data_dir(&self) -> &str {
        self.data.path().to_str().unwrap()
    }

    fn launch(&self) -> Process {
        let mut command = common::powerwalk(&["--seed", "7", "--data-dir", self.data_dir()]);
        let game = Process(command.env("DISPLAY", &self.display).spawn().unwrap());
        eventually("a window with the focus", || {
            self.xdotool("search --onlyvisible --name Powerwalk windowfocus")
        });
        game
    }

    fn xdotool(&self, words: &str) -> bool {
        let mut command = Command::new("xdotool");
        command.args(words.split(' ')).env("DISPLAY", &self.display);
        command.output().expect("xdotool is not installed").status.success()
    }

    fn press(&self, keys: &str) {
        assert!(self.xdotool(&format!("key {keys}")));
    }

    fn status(&self) -> Value {
        common::json(&["status", "--data-dir", self.data_dir()]).1
    }

    /// Waits for the autosave that holds this many moves.
    fn after_moves(&self, moves: u64) -> Value {
        eventually(&format!("{moves} moves"), || self.status()["moves"] == moves);
        self.status()
    }
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn walk_to_the_first_portal_undo_win_quit_and_resume() {
    let desktop = Desktop::new();
    let mut game = desktop.launch();
    desktop.press("Return Right Right Right d d d");
    let entered = desktop.after_moves(6);
    assert_eq!((&entered["seed"], &entered["position"]), (&json!(7), &json!([6, 0])));
    assert_eq!(entered["room"]["id"], "1-1-two-and-two");

    desktop.press("Right");
    let before_merge = desktop.after_moves(7);
    desktop.press("Right");
    assert_ne!(desktop.after_moves(8)["hash"], before_merge["hash"]);
    desktop.press("ctrl+z");
    eventually("the undo", || desktop.status()["hash"] == before_merge["hash"]);

    desktop.press("Right Down Down Right Right Up Up Right Right");
    let won = desktop.after_moves(17);
    assert_eq!((&won["rooms_solved"], &won["points"]), (&json!(1), &json!(64 + 32)));
    assert_eq!((&won["room"], &won["value"]), (&Value::Null, &json!(2)));

    // The split is made too late for an autosave to be sure of it, so quitting must save it.
    desktop.press("ctrl+Left Escape Up Return");
    eventually("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
    let quit = desktop.status();
    assert_eq!((&quit["position"], &quit["value"]), (&json!([5, 0]), &json!(1)));

    let _game = desktop.launch();
    desktop.press("Return z");
    eventually("an undo of the last sitting's move", || desktop.status()["hash"] == won["hash"]);
    assert_eq!(desktop.status(), with_moves(won, 18));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn a_killed_game_resumes_inside_its_room() {
    let desktop = Desktop::new();
    let game = desktop.launch();
    desktop.press("Return shift+Right Right Right");
    desktop.after_moves(3);
    drop(game);

    let _game = desktop.launch();
    desktop.press("Return Down");
    assert_eq!(desktop.after_moves(4)["room"]["grid"][2], "# # # @4 # 8 # # #");
}

fn with_moves(mut status: Value, moves: u64) -> Value {
    status["moves"] = moves.into();
    status
}
