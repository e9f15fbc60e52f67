//! Moving rooms and saves with the command line.

mod common;

use std::fs;

use common::{json, powerwalk};

#[test]
fn a_shared_room_is_imported_in_pieces_and_still_verifies() {
    let (folder, original) =
        (tempfile::tempdir().unwrap(), "puzzles/open-country/4-5-out-of-pocket.toml");
    let shared = json(&["share", original]).1;
    let (head, tail) = shared["code"].as_str().unwrap().split_at(3);
    let (head, tail) = (format!("{head}\n{}", &tail[..1]), format!(" {}", &tail[1..]));
    let copy = folder.path().join("copy.toml");
    fs::write(&copy, powerwalk(&["import", &head, &tail]).output().unwrap().stdout).unwrap();
    let copy = copy.to_str().unwrap();
    assert_eq!((json(&["share", copy]).1, json(&["verify", copy]).0), (shared, 0));

    let cut = powerwalk(&["import", &head, &tail[..tail.len() - 1]]).output().unwrap();
    assert_eq!((cut.status.code(), cut.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8(cut.stderr).unwrap().contains("cut short or altered"));
}

#[test]
fn a_save_moves_to_another_folder_and_nothing_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let [from, to, file] = ["from", "to", "moved.sav"]
        .map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    json(&["autoplay", "--seed", "3", "--rooms", "2", "--data-dir", &from]);
    let export = ["export-save", &file, "--data-dir", &from];
    let code = |args: &[&str]| powerwalk(args).output().unwrap().status.code().unwrap();
    assert_eq!([code(&export), code(&export)], [0, 2]);
    let import = ["import-save", &file, "--data-dir", &to];
    assert_eq!([&json(&import).1["slot"], &json(&import).1["slot"]], [1, 2]);
    assert_eq!(
        [
            code(&[&import[..], &["--slot", "1"]].concat()),
            code(&[&import[..], &["--slot=1", "--replace"]].concat())
        ],
        [2, 0]
    );
    assert_eq!(json(&["status", "--data-dir", &to]), json(&["status", "--data-dir", &from]));
}

#[test]
fn a_save_with_its_last_bytes_cut_off_is_imported_as_far_as_it_goes() {
    let folder = tempfile::tempdir().unwrap();
    let (data, cut) = (folder.path().to_str().unwrap(), folder.path().join("adventure-1.sav"));
    let whole = fs::read("tests/data/release-2/adventure-1.sav").unwrap();
    fs::write(&cut, &whole[..whole.len() - 3]).unwrap();
    let (code, imported) = json(&["import-save", cut.to_str().unwrap(), "--data-dir", data]);
    let (_, in_slot) = json(&["status", "--slot", "1", "--data-dir", data]);
    assert_eq!((code, &imported["slot"], &imported["hash"]), (0, &2.into(), &in_slot["hash"]));
    assert!(imported["damage"].as_str().unwrap().contains("last good state"));
}
