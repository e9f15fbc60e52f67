//! Drives the real window under Xvfb, with xdotool, and watches the game through its saves
//! and its pixels.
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
const PATIENCE: Duration = Duration::from_secs(120);

/// A page that opens by itself ignores keys for a moment, which is well over by then.
const LATE_KEYS: Duration = Duration::from_secs(2);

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
        let data = tempfile::tempdir().unwrap();
        let server = Command::new("Xvfb")
            .args(args)
            .arg("-fbdir")
            .arg(data.path())
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Process(server.expect("Xvfb is not installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.unwrap().unwrap());
        Desktop { _server: server, display, data }
    }

    fn with_layout(layout: &str) -> Desktop {
        let desktop = Desktop::new();
        let set = Command::new("setxkbmap").args(["-display", &desktop.display, layout]).status();
        assert!(set.unwrap().success());
        desktop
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
        eventually("the home screen", || self.shows_a_menu());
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

    /// How many pixels of this colour are on the left half of the screen, and on the right.
    fn pixels(&self, [red, green, blue]: [u8; 3]) -> [usize; 2] {
        let dump = std::fs::read(self.data.path().join("Xvfb_screen0")).unwrap();
        let (pixels, _) = dump[dump.len() - 4 * 1280 * 720..].as_chunks::<4>();
        let mut counts = [0; 2];
        for (index, pixel) in pixels.iter().enumerate() {
            counts[index % 1280 / 640] += usize::from(pixel[..3] == [blue, green, red]);
        }
        counts
    }

    /// Only a menu's selected row is this much gold.
    fn shows_a_menu(&self) -> bool {
        self.pixels([0xed, 0xc2, 0x2e]).iter().sum::<usize>() > 10_000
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
    desktop.press("Return a Right Left d d s Down");
    let entered = desktop.after_moves(7);
    assert_eq!((&entered["seed"], &entered["position"]), (&json!(7), &json!([1, 2])));
    assert_eq!(entered["room"]["id"], "1-1-two-and-two");

    desktop.press("Right");
    let before_merge = desktop.after_moves(8);
    desktop.press("Right");
    assert_ne!(desktop.after_moves(9)["hash"], before_merge["hash"]);
    desktop.press("ctrl+z");
    eventually("the undo", || desktop.status()["hash"] == before_merge["hash"]);

    desktop.press("Right Down Down Right Right Up Up Right Right");
    let won = desktop.after_moves(18);
    assert_eq!((&won["rooms_solved"], &won["points"]), (&json!(1), &json!(64 + 32)));
    assert_eq!((&won["room"], &won["value"]), (&Value::Null, &json!(2)));

    // The split is made too late for an autosave to be sure of it, so quitting must save it.
    desktop.press("ctrl+Left Escape Up Return");
    eventually("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
    let quit = desktop.status();
    assert_eq!((&quit["position"], &quit["value"]), (&json!([0, 2]), &json!(1)));

    let _game = desktop.launch();
    desktop.press("Return z");
    eventually("an undo of the last move before quitting", || {
        desktop.status()["hash"] == won["hash"]
    });
    assert_eq!(desktop.status(), with_moves(won, 19));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn a_killed_game_resumes_inside_its_room() {
    let desktop = Desktop::new();
    let game = desktop.launch();
    desktop.press("Return Right Down Down Right Right");
    desktop.after_moves(5);
    drop(game);

    let _game = desktop.launch();
    desktop.press("Return Down");
    assert_eq!(desktop.after_moves(6)["room"]["grid"][2], "# # # @4 # 8 # # #");
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn a_classic_game_is_played_to_game_over_and_undone_from_there() {
    let desktop = Desktop::new();
    let _game = desktop.launch();
    let classic = || desktop.status()["classic"][0].clone();
    desktop.press("Down Down Down Return Return Return");
    eventually("game over", || {
        desktop.press("Left Down Right Up a s d w");
        classic()["over"] == true
    });
    eventually("the game-over page", || desktop.shows_a_menu());
    let end = classic();
    assert!(end["size"] == 4 && end["best"] == end["score"] && end["score"].as_u64() > Some(100));

    sleep(LATE_KEYS);
    desktop.press("z");
    eventually("the undo", || classic()["over"] == false && !desktop.shows_a_menu());
    desktop.press("y");
    eventually("the redo", || classic() == end && desktop.shows_a_menu());
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn a_versus_match_is_played_to_its_result_and_a_rematch_begins() {
    let desktop = Desktop::new();
    let _game = desktop.launch();
    desktop.press("Down Down Down Return Down Return Return");
    eventually("the match", || !desktop.shows_a_menu());
    // Only the right player moves, so the left one runs out of time.
    eventually("the result", || {
        desktop.press("Left Down Right Up");
        desktop.shows_a_menu()
    });
    sleep(LATE_KEYS);
    desktop.press("Escape");
    let winner_s_frame = || desktop.pixels([0x96, 0xec, 0xa0]).map(|count| count > 5000);
    eventually("the right board to be the winner", || winner_s_frame() == [false, true]);
    desktop.press("Escape Return");
    eventually("a rematch", || winner_s_frame() == [false, false] && !desktop.shows_a_menu());
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn the_same_keys_move_and_undo_on_every_layout() {
    // X11's numbers for the keys where an American keyboard has W, A, S, D and Z.
    let [w, a, s, d, z] = [25, 38, 39, 40, 52];
    for layout in ["fr", "de", "ru", "gr", "il", "ua", "cz", "ara", "th", "us(dvorak)", "tr(f)"] {
        let desktop = Desktop::with_layout(layout);
        let _game = desktop.launch();
        // The number pad's Enter starts the adventure.
        desktop.press(&format!("104 {a} {a} {w} {d} {d} {d} {s} {a} {z}"));
        eventually(layout, || {
            desktop.status()["moves"] == 8 && desktop.status()["position"] == json!([1, 0])
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and Mesa"]
fn a_title_is_typed_with_dead_keys_and_its_code_reaches_another_program() {
    let desktop = Desktop::with_layout("de");
    let _game = desktop.launch();
    // On this layout, the key numbered 21 is the acute accent, 49 the circumflex, and 47 is ö.
    desktop
        .press("Down Down Return Down Down Down Return c Return 21 e 49 o 47 Return Escape Escape Down Down Return");
    let clipboard = |target: &str| {
        let mut xclip = Command::new("xclip");
        xclip
            .args(["-o", "-selection", "clipboard", "-t", target])
            .env("DISPLAY", &desktop.display);
        String::from_utf8(xclip.output().expect("xclip is not installed").stdout).unwrap()
    };
    eventually("the clipboard", || clipboard("TARGETS").contains("UTF8_STRING"));
    assert_eq!(common::json(&["import", &clipboard("UTF8_STRING")]).1["title"], "éôö");
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa"]
fn the_window_comes_back_at_its_last_size() {
    let desktop = Desktop::new();
    let game = desktop.launch();
    desktop.xdotool("search --name Powerwalk windowsize 1150 720");
    let settings = desktop.data.path().join("settings.toml");
    eventually("the size to be saved", || {
        std::fs::read_to_string(&settings).is_ok_and(|text| text.contains("[1150, 720]"))
    });
    drop(game);
    let _game = desktop.launch();
    let mut xdotool = Command::new("xdotool");
    xdotool.args(["getwindowfocus", "getwindowgeometry"]).env("DISPLAY", &desktop.display);
    assert!(String::from_utf8_lossy(&xdotool.output().unwrap().stdout).contains("1150x720"));
}

fn with_moves(mut status: Value, moves: u64) -> Value {
    status["moves"] = moves.into();
    status
}
