//! `powerwalk explore`, as scripts and people run it.

mod common;

use std::io::Write;
use std::process::Stdio;

use common::{json, powerwalk};
use serde_json::{Value, json};

fn cells(row: &Value) -> Vec<&str> {
    row.as_str().unwrap().split(' ').collect()
}

#[test]
fn the_view_is_the_part_of_the_map_round_the_player_in_both_worlds() {
    for world in ["journey", "open"] {
        let (code, seen) = json(&["explore", "--seed", "5", "--world", world]);
        assert_eq!((code, &seen["world"], &seen["origin"]), (0, &json!(world), &json!([-14, -7])));
        let (_, map) = json(&["map", "--seed=5", "--world", world, "--at=-14,-7", "--size=29x17"]);
        // A cliff shows no number.
        assert_eq!(seen["view"].to_string(), map["grid"].to_string().replace("M:2048", "#"));
        assert!(cells(&seen["view"][7])[14].ends_with("@2"));
        assert!(
            seen["says"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it.as_str().unwrap().contains("u r d l"))
        );
    }
}

#[test]
fn it_continues_and_saves_only_in_a_data_folder_and_status_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().to_str().unwrap();
    let saved = |args: &[&str]| json(&[args, &["--data-dir", dir]].concat());
    assert_eq!(saved(&["explore", "--seed", "1", "--world", "open", "--moves", "r"]).0, 0);
    let (_, second) = saved(&["explore", "--moves", "jr"]);
    let (_, status) = saved(&["status"]);
    assert!(status["room"].is_object());
    assert_eq!(second["view"], status["room"]["grid"]);
    for (key, value) in status.as_object().unwrap() {
        assert_eq!(&second[key], value, "{key}");
    }

    let (_, at_once) = json(&["explore", "--seed", "1", "--world", "open", "--moves", "r jr"]);
    assert_eq!((&at_once["hash"], &at_once["saved"]), (&status["hash"], &json!(false)));
    // Undo reaches back over the save.
    assert_eq!(saved(&["explore", "--moves", "leave z z"]).1["position"], json!([0, 0]));
}

#[test]
fn a_blocked_move_is_a_no_and_a_mistake_is_bad_input_that_changes_nothing() {
    let (code, seen) = json(&["explore", "--world", "open", "--moves", "r z z r"]);
    assert_eq!((code, &seen["blocked"]["move"], &seen["moves"]), (1, &json!(3), &json!(1)));

    let folder = tempfile::tempdir().unwrap();
    let args = ["explore", "--moves", "r r leve", "--data-dir", folder.path().to_str().unwrap()];
    let output = powerwalk(&args).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(error.contains("\"leve\"") && error.contains("leave"), "{error}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn moves_can_be_piped_from_a_file_as_editors_save_it() {
    let utf16: Vec<_> = "\u{feff}R\r\nd\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"r d".as_slice(), b"\xef\xbb\xbfr,\r\nD\r\n", &utf16] {
        let mut command = powerwalk(&["explore", "--world", "open", "--moves", "-", "--json"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(bytes).unwrap();
        let seen: Value =
            serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(seen["position"], json!([1, 1]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn in_a_terminal_it_reads_line_by_line_and_goes_on_after_a_mistake() {
    use std::os::fd::{FromRawFd, OwnedFd};
    use std::ptr::{null, null_mut};

    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: `openpty` fills in two new descriptors, which nothing else owns.
    let (mut keyboard, terminal) = unsafe {
        assert_eq!(libc::openpty(&mut keyboard, &mut terminal, null_mut(), null(), null()), 0);
        (std::fs::File::from_raw_fd(keyboard), OwnedFd::from_raw_fd(terminal))
    };
    keyboard.write_all(b"r\nwhat\nd d\nquit\nr\n").unwrap();
    let output =
        powerwalk(&["explore", "--world", "open", "--json"]).stdin(terminal).output().unwrap();
    let screens = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let positions: Value = screens.map(|it| it.unwrap()["position"].take()).collect();
    assert_eq!((output.status.code(), positions), (Some(0), json!([[0, 0], [1, 0], [1, 2]])));
    assert!(String::from_utf8(output.stderr).unwrap().contains("\"what\""));
}
