//! Players' packs, through the command line.

mod common;

use std::fs;
use std::path::Path;

use common::{json, powerwalk};
use serde_json::json;

const FIRST: &str = "title = 'First'\nsolution = 'r'\ngrid = '@2 P'";
const SECOND: &str =
    "# A comment.\nsolution = 'r r'\nexit_value = 4\ngrid = \"\"\"\n@2 2 P\n\"\"\"";

/// A folder with two sound rooms and a broken one, beside a room that is not the pack's.
fn folder_with(manifest: &[u8]) -> (tempfile::TempDir, String) {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("pack");
    fs::create_dir(&folder).unwrap();
    for (name, text) in
        [("a.toml", FIRST), ("B.toml", SECOND), ("bad.toml", "grid = '@2'"), ("../out.toml", FIRST)]
    {
        fs::write(folder.join(name), text).unwrap();
    }
    fs::write(folder.join("pack.toml"), manifest).unwrap();
    (root, folder.to_str().unwrap().into())
}

fn problems(path: &str) -> (u64, Vec<String>) {
    let report = json(&["verify", path]).1;
    (report["rooms"].as_u64().unwrap(), serde_json::from_value(report["problems"].clone()).unwrap())
}

#[test]
fn a_folder_and_its_one_file_verify_alike_and_only_listed_rooms_count() {
    let (root, folder) =
        folder_with(b"title = 'T'\nrooms = ['a.toml']\n[[chapters]]\ntitle = 'C'\nrooms = ['b']");
    let file = root.path().join("shared.toml");
    fs::write(&file, powerwalk(&["pack", &folder]).output().unwrap().stdout).unwrap();
    let (file, manifest) = (file.to_str().unwrap(), format!("{folder}/pack.toml"));
    for path in [&folder, &manifest, file] {
        assert_eq!(problems(path), (2, vec![]), "{path}");
    }
    assert_eq!(json(&["pack", file]), json(&["pack", &folder]));
    assert!(fs::read_to_string(file).unwrap().contains(SECOND));
}

#[test]
fn a_broken_room_fails_alone_and_a_name_never_chooses_a_path() {
    let (root, folder) = folder_with(b"");
    let outside = root.path().join("out.toml");
    let manifest =
        format!("rooms = ['a', 'bad', '../out', '../out.toml', {outside:?}, '../pack/B.toml']");
    fs::write(Path::new(&folder).join("pack.toml"), manifest).unwrap();
    let (rooms, problems) = problems(&folder);
    assert_eq!((rooms, problems.len()), (6, 5));
    assert!(problems[0].ends_with("bad: line 1: the grid has no portal; add a P"), "{problems:?}");
    assert!(problems[1..].iter().all(|it| it.ends_with("the pack has no file of this name")));
}

#[test]
fn a_manifest_reads_the_same_as_people_save_it() {
    let text = "Title\u{a0}= 'Caf\u{e9}'\r\nROOMS = ['a', 'b']\r\n";
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &utf16] {
        let (_root, folder) = folder_with(bytes);
        let (code, pack) = json(&["pack", &folder]);
        assert_eq!((code, &pack["title"], &pack["rooms"]), (0, &json!("Café"), &json!(2)));
    }
}

#[test]
fn a_mistake_in_a_manifest_is_named() {
    let many = format!("rooms = [{}]", "'a',".repeat(501));
    for (manifest, cause) in [
        ("title = 'T'\nrooms = ['a'", "line 2: this is not valid TOML"),
        ("rooms = 'a'", "rooms must be a list of names in quotes"),
        ("rooms = []\ntitle = 4", "title must be text in quotes"),
        ("rooms = []\ntitel = 'T'", "unknown key \"titel\"; did you mean \"title\"?"),
        ("[[chapters]]\nrooms = []", "each chapter needs a title and rooms"),
        ("rooms = []\nRooms = []", "given twice"),
        ("format = 2\nrooms = []", "newer version"),
        ("title = 'T'", "this is not a pack"),
        (&many, "at most 500 rooms"),
    ] {
        let (_root, folder) = folder_with(manifest.as_bytes());
        let (_, problems) = problems(&folder);
        assert!(problems.len() == 1 && problems[0].contains(cause), "{cause}: {problems:?}");
    }
}

#[test]
fn a_pack_of_one_file_that_is_not_toml_has_its_line_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sent.toml");
    fs::write(&file, "title = 'T'\nrooms = ['a'").unwrap();
    for command in ["pack", "verify"] {
        let output = powerwalk(&[command, file.to_str().unwrap()]).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!output.status.success() && said.contains("line 2"), "{said}");
    }
}

#[test]
fn a_room_that_is_called_pack_is_still_a_room() {
    let (_root, folder) = folder_with(b"solution = 'r r r'\ngrid = '@2 8 . P .'");
    let (rooms, problems) = problems(&folder);
    assert_eq!((rooms, problems.len()), (4, 1));
}

#[test]
fn names_may_differ_in_case_in_their_ending_and_in_the_form_of_an_accent() {
    for name in ["chapter-case", "nfd-pack", "onefile-case.toml", "onefile-name.toml"] {
        let path = format!("tests/data/packs/{name}");
        let root = tempfile::tempdir().unwrap();
        let sent = root.path().join("sent.toml");
        fs::write(&sent, powerwalk(&["pack", &path]).output().unwrap().stdout).unwrap();
        for path in [&path, sent.to_str().unwrap()] {
            assert_eq!(problems(path), (1, vec![]), "{name}");
        }
    }
    let (_root, folder) = folder_with(b"rooms = ['A.TOML']");
    fs::rename(format!("{folder}/pack.toml"), format!("{folder}/Pack.toml")).unwrap();
    assert_eq!(problems(&folder), (1, vec![]));
}

#[test]
#[cfg(unix)]
fn only_rooms_that_lie_in_the_folder_reach_the_file_for_sending() {
    let (root, folder) = folder_with(b"rooms = ['inner', 'outer', 'diary.txt', 'unsolved']");
    let within = |name| Path::new(&folder).join(name);
    fs::write(root.path().join("private.toml"), "title = 'Private'\ngrid = '@2 P'").unwrap();
    fs::write(within("diary.txt"), "Private thoughts").unwrap();
    fs::write(within("unsolved.toml"), "title = 'Open Question'\ngrid = '@4 P'").unwrap();
    std::os::unix::fs::symlink("a.toml", within("inner.toml")).unwrap();
    std::os::unix::fs::symlink("../private.toml", within("outer.toml")).unwrap();

    let output = powerwalk(&["pack", &folder]).output().unwrap();
    let [sent, warnings] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(sent.contains("First") && !sent.contains("Private"), "{sent}");
    for warning in [
        "outer: it is a link to a file outside",
        "diary.txt: ",
        "Open Question: it has no known solution",
    ] {
        assert!(warnings.contains(warning), "{warnings}");
    }
}
