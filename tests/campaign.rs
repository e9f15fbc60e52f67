//! The whole adventure, through the commands that prove it.

mod common;

use std::fs;

use common::{json, powerwalk};
use serde_json::json;

#[test]
fn every_built_in_room_passes_every_check_with_no_idle_piece_but_two_traps() {
    // Each of these spoils the natural plan, and the true one is no longer for it.
    let traps = [
        "mere-tag-along: removing the 32 in row 1, cell 5 changes nothing",
        "salt-dig-yourself-out: removing the 8 in row 3, cell 3 changes nothing",
    ];
    let expected = json!({"rooms": 257, "failed": 0, "problems": [], "warnings": traps});
    assert_eq!(json(&["verify"]), (0, expected));
}

#[test]
fn the_bot_wins_every_room_and_the_ending_and_goes_on_into_the_wild() {
    for (seed, rooms) in [("1", 48), ("2", 50)] {
        let (code, run) =
            json(&["autoplay", "--world", "open", "--seed", seed, "--rooms", &rooms.to_string()]);
        assert_eq!((code, &run["rooms_solved"], &run["ending"]), (0, &json!(rooms), &json!(true)));
    }
}

#[test]
fn the_bot_wins_all_of_a_journey_and_status_reads_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let play =
        |until: &[&str]| json(&[&["autoplay", "--seed", "4", "--data-dir", data], until].concat());
    assert_eq!(play(&["--rooms", "9"]).0, 0);
    let (code, run) = play(&["--all"]);
    assert_eq!((code, &run["ending"], &run["push_limit"]), (0, &json!(true), &json!(3)));
    assert_eq!((&run["rooms_solved"], &run["places_solved"]), (&json!(153), &json!(33)));
    let (_, status) = json(&["status", "--data-dir", data]);
    assert_eq!((&status["world"], &status["hash"]), (&json!("journey"), &run["hash"]));
}

#[test]
fn the_bot_goes_on_from_a_finished_journey_into_the_wild() {
    // On this seed it once pushed a tile that it needed out of a key's garden.
    let (code, run) = json(&["autoplay", "--seed", "113", "--rooms", "155"]);
    assert_eq!((code, &run["rooms_solved"]), (0, &json!(155)));
    // Both of these Journeys are from 0.2.0, and gain rooms that the bot wins on its way.
    for (name, rooms) in [("bot-gives-up", 185), ("bot-hangs", 345)] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(format!("tests/data/bot/{name}.sav"), folder.path().join("adventure-1.sav"))
            .unwrap();
        let data = folder.path().to_str().unwrap();
        let (code, run) = json(&["autoplay", "--rooms", &rooms.to_string(), "--data-dir", data]);
        assert_eq!((code, &run["rooms_solved"]), (0, &json!(rooms)), "{name}");
    }
}

#[test]
fn the_map_and_the_bot_default_to_the_journey_and_a_save_of_another_world_is_refused() {
    let map = |world: &[&str]| json(&[&["map", "--seed", "7"], world].concat());
    assert!(map(&[]) == map(&["--world", "journey"]) && map(&[]) != map(&["--world", "open"]));

    let folder = tempfile::tempdir().unwrap();
    let play = ["autoplay", "--rooms", "1", "--data-dir", folder.path().to_str().unwrap()];
    let in_world = |world| [&play[..], &["--world", world]].concat();
    assert_eq!(json(&play[..3]).1["world"], "journey");
    assert_eq!(json(&in_world("open")), json(&play));
    let refusal = powerwalk(&in_world("journey")).output().unwrap();
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("and world open"));
}

#[test]
fn lands_rooms_and_the_map_agree_on_what_the_journey_holds() {
    let (lands, rooms) = (json(&["lands", "--seed", "2"]).1, json(&["rooms"]).1);
    let cell = |at: &serde_json::Value| {
        let at = format!("{},{}", at[0], at[1]);
        json(&["map", "--seed", "2", "--at", &at, "--size", "1x1"]).1["grid"][0].clone()
    };
    let mut placed = Vec::new();
    for land in lands["lands"].as_array().unwrap() {
        assert_eq!(cell(&land["portals"][0]["at"]), "P");
        assert_eq!(cell(&land["places"][0]["door"]), "G");
        placed.extend(land["portals"].as_array().unwrap().iter().map(|it| it["room"].to_string()));
        placed.extend(land["places"].as_array().unwrap().iter().map(|it| it["id"].to_string()));
    }
    let listed = rooms["list"].as_array().unwrap().iter().filter(|it| it["in_journey"] == true);
    let mut listed: Vec<_> = listed.map(|it| it["id"].to_string()).collect();
    placed.sort();
    listed.sort();
    assert_eq!((placed.len(), &placed), (186, &listed));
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
