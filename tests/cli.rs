//! The command line, as scripts see it.

mod common;

use std::fs;
use std::process::Command;

use common::{json, powerwalk};
use serde_json::json;
use tempfile::TempDir;

const ROOM: &str = "solution = 'r r r'\ngrid = '''\n@2 2 . P\n8 . . .\nC+ . . .\n'''";

/// A folder with one file, and that file's path.
fn file(name: &str, text: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path.to_str().unwrap().into())
}

fn assert_fails(mut command: Command, code: i32, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{message}");
    assert!(message.contains(cause) && !message.contains("panicked"), "{message}");
}

#[test]
fn run_reports_the_grid_points_and_status() {
    let (_folder, room) = file("room.toml", ROOM);
    let (code, report) = json(&["run", &room, "--moves", "d,U rrr"]);
    assert_eq!((code, &report["status"], &report["points"]), (0, &json!("won"), &json!(8)));
    assert_eq!(report["grid"], json!([". . . P:@4", ". . . .", ". . . ."]));
}

#[test]
fn run_undoes_and_redoes_to_the_same_hashes() {
    let (_folder, room) = file("room.toml", ROOM);
    let hash = |moves| json(&["run", &room, "--moves", moves]).1["hash"].clone();
    assert_eq!(hash("r r r z z z"), hash(""));
    assert_eq!(hash("d z y"), hash("d"));
    assert_ne!(hash("d"), hash(""));
}

#[test]
fn run_names_a_blocked_move_by_its_number() {
    let (_folder, room) = file("room.toml", ROOM);
    let args = ["run", &room, "--moves", "r u r"];
    assert_fails(powerwalk(&args), 1, "move 2 (u) is blocked: A wall is in the way");
    assert_eq!(json(&args).1["grid"][0], ". @4 . P");
}

#[test]
fn verify_refuses_a_copy_and_warns_of_a_piece_that_does_nothing() {
    let (folder, room) = file("a.toml", &ROOM.replace("r r r", "r jr"));
    let (code, report) = json(&["verify", &room, &room]);
    assert_eq!((code, &report["rooms"], &report["failed"]), (0, &json!(1), &json!(0)));
    assert!(report["warnings"][0].as_str().unwrap().contains("the 8 in row 2, cell 1"));

    let mirrored = "solution = 'l jl'\ngrid = '''\nP . 4 @4\n. . . 16\n. . . C+\n'''";
    fs::write(folder.path().join("b.toml"), mirrored).unwrap();
    let both = powerwalk(&["verify", folder.path().to_str().unwrap()]);
    assert_fails(both, 1, "b.toml: this is the same room as");
}

#[test]
fn verify_names_the_file_the_line_and_the_cause() {
    let (_folder, room) = file("short.toml", &ROOM.replace("r r r", "r r"));
    assert_fails(powerwalk(&["verify", &room]), 1, "short.toml: line 1: the solution does not win");
    assert_eq!(json(&["verify", &room]).1["failed"], 1);
}

#[test]
fn verify_tells_a_missing_key_from_a_room_that_cannot_be_won() {
    let (_folder, room) = file("room.toml", "grid = '@2 P'");
    assert_fails(powerwalk(&["verify", &room]), 1, "its file gives no solution; add one");
}

#[test]
fn map_shows_the_same_cells_through_any_window() {
    let grid = |at, size| {
        json(&["map", "--world", "open", "--seed", "5", "--at", at, "--size", size]).1["grid"]
            .clone()
    };
    assert_eq!(grid("-1,0", "8x1"), json!([". @2 . . . . . P"]));
    assert_eq!(grid("-999999990,-42", "30x3")[2], grid("-999999990,-40", "30x1")[0]);
}

#[test]
fn map_draws_a_png() {
    let (_folder, path) = file("map.png", "");
    assert_eq!(json(&["map", "--seed", "5", "--size", "4x3", "--png", &path]).0, 0);
    let image = tiny_skia::Pixmap::load_png(path).unwrap();
    assert_eq!((image.width(), image.height()), (160, 120));
}

#[test]
fn status_without_a_save_says_so_and_makes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["status", "--data-dir", folder.path().to_str().unwrap()];
    assert_fails(powerwalk(&args), 1, "there is no saved adventure");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn bad_input_gets_its_cause_and_exit_code_2() {
    let (_room_folder, room) = file("room.toml", ROOM);
    let (_bad_folder, bad) = file("bad.toml", &ROOM.replace('8', "9"));
    let (save_folder, _) = file("adventure-1.sav", "not a save");
    let cases: [(&[&str], &str); 13] = [
        (&["run", "missing.toml", "--moves", "r"], "cannot read missing.toml"),
        (&["verify", "missing.toml"], "cannot read missing.toml"),
        (&["run", &room, "--moves", "r q"], "move 2, \"q\", is not a move"),
        (&["play", &bad], "bad.toml: line 4: cell 1, \"9\""),
        (&["generate", "--seed", "1", "--difficulty", "6"], "give a whole number from 1 to 5"),
        (&["autoplay", "--rooms", "-1"], "invalid value '-1' for '--rooms"),
        (&["autoplay", "--slot", "4"], "give a whole number from 1 to 3"),
        (&["--seed", "-1"], "a seed is a whole number"),
        (&["map", "--seed", "1", "--at", "3"], "give two whole numbers"),
        (&["map", "--seed", "1", "--at", "2147483647,0"], "give two whole numbers"),
        (&["map", "--seed", "1", "--size", "0x9"], "from 1 to 2048"),
        (&["map", "--seed", "1", "--png", "no/such/folder.png"], "cannot write no/such"),
        (&["status", "--data-dir", save_folder.path().to_str().unwrap()], "it is damaged"),
    ];
    for (args, cause) in cases {
        assert_fails(powerwalk(args), 2, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so() {
    assert_fails(powerwalk(&[]), 2, "there is no display");
    let (_folder, room) = file("room.toml", ROOM);
    let mut command = powerwalk(&["play", &room]);
    command.env("DISPLAY", "no-such-display");
    assert_fails(command, 2, "cannot open an OpenGL window");
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/save-format-1");
    let (code, status) = json(&["status", "--data-dir", folder]);
    let expected = json!({
        "seed": 1, "position": [-8, 32], "value": 32, "points": 22731, "push_limit": 2,
        "rooms_solved": 49, "moves": 3242, "hash": "5f976ba15fb65d48",
    });
    assert_eq!(code, 0);
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&status[key], value));
    assert_eq!(status["room"]["grid"][2], "# . . . # . S @16 8 . . 16 # #");
}

#[test]
fn solve_and_route_give_shortest_moves_with_every_algorithm() {
    let (_folder, room) = file("room.toml", ROOM);
    for algorithm in ["bfs", "astar", "idastar"] {
        let (code, found) = json(&["solve", &room, "--algorithm", algorithm]);
        assert_eq!(
            (code, &found["result"], &found["moves"]),
            (0, &json!("solved"), &json!("r jr"))
        );
    }
    let (_folder, room) = file("room.toml", "grid = '''\n@2 2 P\n. . .\n'''");
    for algorithm in ["bfs", "astar", "idastar", "jps"] {
        let (code, found) = json(&["route", &room, "--algorithm", algorithm]);
        assert_eq!((code, &found["length"], &found["moves"]), (0, &json!(4), &json!("d r r u")));
    }
}

#[test]
fn solve_tells_unsolvable_from_unknown() {
    let (_folder, room) = file("room.toml", "exit_value = 8\ngrid = '@4 . . P # 4'");
    let answer = |states| {
        let (code, found) = json(&["solve", &room, "--max-states", states]);
        (code, found["result"].clone())
    };
    assert_eq!((answer("9999"), answer("3")), ((1, json!("unsolvable")), (1, json!("unknown"))));
}

#[test]
fn any_solution_of_an_open_floor_wins_and_takes_few_states() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/open")).unwrap() {
        let room = file.unwrap().path().to_str().unwrap().to_owned();
        let (code, found) = json(&["solve", &room, "--any", "--max-states", "50000"]);
        let (_, end) = json(&["run", &room, "--moves", found["moves"].as_str().unwrap()]);
        assert_eq!((code, &end["status"]), (0, &json!("won")), "{room}");
    }
}

/// It has no solution, and only the tours can prove that without trying every position.
const ENDLESS: &str =
    "exit_value = 4096\ngrid = '''\n@64 . . . . # 4096\n32 . . . . # #\n. . . . P # #\n'''";

#[test]
fn a_search_that_runs_out_of_memory_answers_unknown_and_names_the_flag() {
    let (_folder, room) = file("room.toml", ENDLESS);
    for flags in [&["--any"][..], &["--algorithm", "bfs"]] {
        let args = [&["solve", &room, "--max-memory", "4"], flags].concat();
        assert_eq!(json(&args).1["result"], "unknown");
        assert_fails(powerwalk(&args), 1, "see --max-memory");
    }
    assert_fails(powerwalk(&["solve", &room, "--max-memory", "0"]), 2, "--max-memory");
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_stops_at_a_lower_memory_limit_of_the_system_s() {
    // The tours of a room with a hostile are tables that each core would grow for itself.
    let hunted = "exit_value = 64\ngrid = '''
        .  #  . . .  8  . .
        @2 #  . . !8 .  2 .
        .  .  . 4 .  .  4 .
        #  2  . # .  #  2 .
        .  16 # . .  32 . .
        .  #  . # P  .  . .'''";
    for (text, algorithm) in [(ENDLESS, "bfs"), (hunted, "astar")] {
        let (_folder, room) = file("room.toml", text);
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"ulimit -v 100000 && exec "$0" solve "$1" --algorithm "$2""#]);
        limited.args([env!("CARGO_BIN_EXE_powerwalk"), &room, algorithm]);
        assert_fails(limited, 1, "ran out of memory");
    }
}

#[test]
fn status_says_of_each_release_s_saves_all_that_it_said() {
    for release in ["tests/data/release-1", "tests/data/release-2"] {
        // Each save had a backup, which was the same to the byte.
        let folder = tempfile::tempdir().unwrap();
        for save in fs::read_dir(release).unwrap().map(|it| it.unwrap().path()) {
            for extension in
                ["sav", "bak"].iter().filter(|_| save.extension().is_some_and(|it| it == "sav"))
            {
                let copy = folder.path().join(save.file_name().unwrap()).with_extension(extension);
                fs::copy(&save, copy).unwrap();
            }
        }
        let (data, answers) = (folder.path().to_str().unwrap(), format!("{release}/status.jsonl"));
        for (slot, line) in (1..).zip(fs::read_to_string(answers).unwrap().lines()) {
            let (_, status) = json(&["status", "--data-dir", data, "--slot", &format!("{slot}")]);
            let released: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
            released.iter().for_each(|(key, value)| assert_eq!(&status[key], value, "{key}"));
        }
    }
}
