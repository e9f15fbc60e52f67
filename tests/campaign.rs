//! The whole adventure, through the commands that prove it.

mod common;

use std::fs;

use common::{json, powerwalk};
use serde_json::json;

#[test]
fn every_built_in_room_passes_every_check_with_no_idle_piece_but_three_traps() {
    // Each of these spoils the natural plan, and the true one is no longer for it.
    let traps = [
        "mere-tag-along: removing the 32 in row 1, cell 5 changes nothing",
        "mountain-the-summit: removing the -16 in row 10, cell 12 changes nothing",
        "salt-dig-yourself-out: removing the 8 in row 3, cell 3 changes nothing",
    ];
    let (code, report) = json(&["verify"]);
    assert_eq!((code, &report["problems"], &report["warnings"]), (0, &json!([]), &json!(traps)));
    assert_eq!((&report["rooms"], &report["lands"]), (&json!(258), &json!(15)));
    assert!(report["zones"].as_u64() >= Some(80));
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
    assert_eq!((code, &run["ending"], &run["push_limit"]), (0, &json!(true), &json!(4)));
    let (rooms, places) = in_the_journey();
    assert_eq!(
        (&run["rooms_solved"], &run["places_solved"]),
        (&json!(rooms.len()), &json!(places.len()))
    );
    let (_, status) = json(&["status", "--data-dir", data]);
    assert_eq!((&status["world"], &status["hash"]), (&json!("journey"), &run["hash"]));
}

#[test]
fn the_bot_goes_on_from_a_finished_journey_into_the_wild() {
    let rooms = in_the_journey().0.len() + 2;
    let (code, run) = json(&["autoplay", "--seed", "113", "--rooms", &rooms.to_string()]);
    assert_eq!((code, &run["rooms_solved"]), (0, &json!(rooms)));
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

/// The ids of the rooms and of the places that `lands` lists.
fn in_the_journey() -> (Vec<String>, Vec<String>) {
    let listed = json(&["lands", "--seed", "2"]).1;
    let lands = || ["lands", "hunts"].into_iter().flat_map(|key| listed[key].as_array().unwrap());
    let ids = |list: &str, key: &str| {
        let all = lands().flat_map(|land| land[list].as_array().unwrap());
        all.map(|it| it[key].to_string()).collect()
    };
    (ids("portals", "room"), ids("places", "id"))
}

#[test]
fn lands_rooms_and_the_map_agree_on_what_the_journey_holds() {
    let (lands, rooms) = (json(&["lands", "--seed", "2"]).1, json(&["rooms"]).1);
    let map = |at: &serde_json::Value, size: &str| {
        let at = format!("{},{}", at[0], at[1]);
        json(&["map", "--seed", "2", "--at", &at, "--size", size]).1["grid"].clone()
    };
    let folder = tempfile::tempdir().unwrap();
    for land in lands["lands"].as_array().unwrap() {
        assert_eq!(map(&land["portals"][0]["at"], "1x1")[0], "P");
        assert_eq!(map(&land["gates"][0], "1x1")[0], "G");
        let (area, text) = (&land["zones"][1]["area"], land["zones"][1]["text"].as_str().unwrap());
        let file = folder.path().join("zone.toml");
        fs::write(&file, text).unwrap();
        let drawn = json(&["run", file.to_str().unwrap(), "--moves", ""]).1["grid"].to_string();
        let placed = map(area, &format!("{}x{}", area[2], area[3])).to_string();
        // The land has no player on the savepoint, ground for the portal, and cliffs for some walls.
        let drawn = drawn.split_once("S:@").map(|(a, b)| {
            format!("{a}S{}", b.trim_start_matches(|it: char| it == '-' || it.is_ascii_digit()))
        });
        assert_eq!(
            placed.replace("M:2048", "#"),
            drawn.unwrap().replace("P:", "").replace('P', ".")
        );
    }
    let listed = rooms["list"].as_array().unwrap().iter().filter(|it| it["in_journey"] == true);
    let mut listed: Vec<_> = listed.map(|it| it["id"].to_string()).collect();
    let (mut placed, places) = in_the_journey();
    assert!(placed.len() > 160);
    placed.extend(places);
    placed.sort();
    listed.sort();
    assert_eq!(placed, listed);
}

#[test]
fn a_land_s_folder_is_verified_mapped_and_played_by_itself() {
    let yard = "tests/data/lands/yard";
    let (code, report) = json(&["verify", yard]);
    assert_eq!((code, &report["zones"], &report["failed"]), (0, &json!(3), &json!(0)));
    assert!(
        json(&["map", "--land", yard]).1["grid"][2]
            .as_str()
            .unwrap()
            .starts_with("G:@2 . . . S . 2")
    );
    let seen = json(&["explore", "--land", yard, "--moves", "r r r r r r"]).1;
    assert_eq!((&seen["position"], &seen["value"]), (&json!([6, 2]), &json!(4)));
    // Its chamber needs a 2048, which nothing in it gives.
    let (code, run) = json(&["autoplay", "--land", yard, "--all"]);
    assert_eq!((code, &run["rooms_solved"]), (1, &json!(2)));
    assert_eq!(
        powerwalk(&["map", "--land", "tests/data/nowhere"]).output().unwrap().status.code(),
        Some(2)
    );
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
