//! The whole adventure, through the commands that prove it.

mod common;

use std::fs;

use common::{json, powerwalk};
use serde_json::json;

#[test]
fn every_built_in_room_passes_every_check_with_no_idle_piece() {
    let expected = json!({"rooms": 48, "failed": 0, "problems": [], "warnings": []});
    assert_eq!(json(&["verify"]), (0, expected));
}

#[test]
fn the_bot_wins_every_room_and_the_ending_and_goes_on_into_the_wild() {
    for (seed, rooms) in [("1", 48), ("2", 50)] {
        let (code, run) = json(&["autoplay", "--seed", seed, "--rooms", &rooms.to_string()]);
        assert_eq!((code, &run["rooms_solved"], &run["ending"]), (0, &json!(rooms), &json!(true)));
    }
}

#[test]
fn the_bot_plays_the_same_game_each_time_and_leaves_the_usual_save_alone() {
    let home = tempfile::tempdir().unwrap();
    let play = || {
        let mut command = powerwalk(&["autoplay", "--seed", "3", "--rooms", "14", "--json"]);
        command.env("HOME", home.path()).env_remove("XDG_DATA_HOME").output().unwrap()
    };
    assert_eq!((play().status.success(), play().stdout), (true, play().stdout));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_bot_continues_its_save_and_never_replaces_one_of_another_seed() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let play = |seed, rooms| ["autoplay", "--seed", seed, "--rooms", rooms, "--data-dir", data];
    let (_, first) = json(&play("5", "2"));
    assert_eq!(json(&play("5", "1")).1, first);
    let (_, second) = json(&play("5", "4"));

    let refusal = powerwalk(&play("6", "9")).output().unwrap();
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("an adventure of seed 5"));
    let (_, status) = json(&["status", "--data-dir", data]);
    assert_eq!(second["rooms_solved"], 4);
    for key in ["rooms_solved", "moves", "points", "hash"] {
        assert_eq!(status[key], second[key], "{key}");
    }
}

#[test]
fn a_generated_room_is_the_same_each_time_and_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let generate =
        || powerwalk(&["generate", "--seed", "9", "--difficulty", "3"]).output().unwrap();
    let text = generate().stdout;
    assert_eq!(text, generate().stdout);
    let path = folder.path().join("room.toml");
    fs::write(&path, text).unwrap();
    let (code, report) = json(&["verify", path.to_str().unwrap()]);
    assert_eq!((code, &report["warnings"]), (0, &json!([])));
}
