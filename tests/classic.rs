//! `powerwalk classic`.

mod common;

use common::{json, powerwalk};
use serde_json::json;

#[test]
fn moves_give_the_board_and_score_and_one_that_changes_nothing_is_skipped() {
    let (code, end) = json(&["classic", "--board", "2 2 / . 4", "--moves", "u r,D", "--no-spawn"]);
    let expected = json!({"board": ". . / . 8", "score": 12, "over": false, "won": false});
    assert_eq!((code, end), (0, expected));
    assert_eq!(json(&["classic", "--board", "2 4 / 4 2", "--moves", "u"]).1["over"], true);
}

#[test]
fn a_seed_decides_the_new_tiles() {
    let board =
        |seed, moves| json(&["classic", "--seed", seed, "--moves", moves]).1["board"].clone();
    assert_eq!(board("1", "l d r z r"), board("1", "l d r"));
    assert_ne!(board("1", "l d r"), board("2", "l d r"));
}

#[test]
fn values_beyond_64_bits_stay_exact() {
    let board = format!("{0} {0} / . .", 1_u128 << 63);
    let (_, end) = json(&["classic", "--board", &board, "--moves", "l", "--no-spawn"]);
    assert_eq!(end["score"].to_string(), (1_u128 << 64).to_string());
}

#[test]
fn the_ai_plays_whole_games_or_up_to_a_limit() {
    let (code, whole) = json(&["classic", "--autoplay", "--games", "2", "--size", "2"]);
    assert_eq!((code, whole["games"].as_array().unwrap().len()), (0, 2));
    assert_eq!(whole["games"][1]["over"], true);
    let (_, cut) =
        json(&["classic", "--autoplay", "--games", "1", "--size", "20", "--max-moves", "9"]);
    assert_eq!(cut["games"][0]["moves"], 9);
    assert_eq!(json(&["classic", "--autoplay", "--goal", "128"]).1["games"][0]["top_tile"], 128);
}

#[test]
fn training_is_repeatable_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let train = |name: &str, seed| {
        let file = folder.path().join(name);
        let mut command = powerwalk(&["train", "--moves", "5000", "--seed", seed]);
        (command.arg(&file).output().unwrap().status.code(), std::fs::read(file).unwrap())
    };
    let (code, first) = train("a", "1");
    assert!(code == Some(0) && train("b", "1").1 == first && train("c", "2").1 != first);
    assert!(train("a", "2") == (Some(2), first));
}

#[test]
fn a_bad_board_size_goal_or_move_is_named() {
    let huge = format!("{} . / . .", 1_u128 << 101);
    let cases: [(&[&str], &str); 11] = [
        (&["--board", "2 3 / . ."], "row 1 holds \"3\""),
        (&["--board", "-2 2 / . ."], "row 1 holds \"-2\""),
        (&["--board", &huge], "from 2 to 2^100"),
        (&["--board", "2 2 / ."], "this has 2 rows, and row 2 has 1 cell\n"),
        (&["--board", "2"], "from 2 to 20 rows"),
        (&["--size", "21"], "from 2 to 20"),
        (&["--goal", "100"], "is not one of 128"),
        (&["--size", "3", "--goal", "2048"], "a 3×3 grid is too small"),
        (&["--moves", "r sr"], "move 2 (sr) is not in classic 2048"),
        (&["--autoplay", "--games", "0"], "'0' for '--games"),
        (&["--autoplay", "--games", "4294967295"], "a whole number from 1 to 10000"),
    ];
    for (args, cause) in cases {
        let output = powerwalk(&[&["classic"], args].concat()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
