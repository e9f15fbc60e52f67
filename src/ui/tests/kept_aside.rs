//! Whatever was kept aside can be told apart, and brought back.

use super::editor::editing;
use super::*;
use crate::save::tests::{State, TestDisk};

fn keeping(name: &str, bytes: &[u8]) -> (App, std::sync::Arc<TestDisk>) {
    let (disk, store) =
        TestDisk::with(State { files: [(name.into(), bytes.into())].into(), ..State::default() });
    let mut app = start(&store, 1);
    app.choose(&["my-rooms-title", "kept-title"]);
    app.check_layout(name);
    (app, disk)
}

#[test]
fn a_discarded_draft_with_no_portal_comes_back_with_its_undo_and_redo() {
    let store = empty_store();
    let mut app = editing(&store, room("title = 'Mine'", "@2 . P"));
    app.tap(&[Enter, Left, Enter, KeyCode::Z]);
    app.choose(&[
        "prompt-menu",
        "editor-new-room",
        "editor-discard",
        "prompt-menu",
        "my-rooms-title",
        "kept-title",
    ]);
    assert!(app.shows("2027-01-04") && store.kept_files().len() == 1);
    app.click_on(&[say!("kept-draft", title = "Mine"), say!("kept-bring-back")]);
    assert_eq!(app.draft(), "@2 . #");
    app.tap(&[KeyCode::Y]);
    assert_eq!(app.draft(), "@2 # #");
    app.tap(&[KeyCode::Z; 2]);
    assert_eq!(app.draft(), "@2 . P");
}

#[test]
fn a_draft_whose_only_changes_are_undone_is_kept_too() {
    let mut app = editing(&empty_store(), room("title = 'Mine'", "@2 . . P"));
    app.tap(&[Enter, KeyCode::Z]);
    app.choose(&[
        "prompt-menu",
        "editor-new-room",
        "editor-discard",
        "prompt-menu",
        "my-rooms-title",
        "kept-title",
    ]);
    app.click_on(&[say!("kept-draft", title = "Mine"), say!("kept-bring-back")]);
    app.tap(&[KeyCode::Y]);
    assert_eq!(app.draft(), "@2 . # P");
}

#[test]
fn a_draft_that_was_kept_with_no_history_comes_back() {
    let (mut app, _) = keeping("old-rooms/draft-old-1.toml", b"grid = '@2 . 4'");
    app.click_on(&[say!("kept-draft", title = Room::UNTITLED), say!("kept-bring-back")]);
    assert_eq!(app.draft(), "@2 . 4");
}

#[test]
fn a_save_with_its_last_bytes_cut_off_comes_back_as_far_as_it_goes() {
    let whole = include_bytes!("../../../tests/data/release-2/adventure-1.sav");
    let (mut app, _) = keeping("adventure-2-damaged-1.sav", &whole[..whole.len() - 3]);
    assert!(app.shows("22") && app.shows("147"), "{:?}", app.texts());
    app.tap(&[Enter]);
    assert!(app.shows("09:30"));
    app.choose(&["kept-bring-back"]);
    assert!(app.shows(say!("save-import-damaged")));
    app.click_on(&[say!("slots-slot", slot = 1)]);
    assert_eq!((app.adventure().seed(), app.adventure().progress().rooms_won()), (11, 22));
}

#[test]
fn a_room_or_a_pack_comes_back_to_the_byte_even_with_a_mistake() {
    let (old, sound) = ("old-rooms/a-old-1.toml", say!("kept-room", title = Room::UNTITLED));
    let cases = [
        (old, "# Mine.\ngrid = '@2 P'", sound, "rooms/room-1.toml"),
        (old, "grid = '@2 Q'", say!("kept-damaged-room"), "rooms/room-1.toml"),
        ("draft-damaged-1.toml", "grid = '@2 Q'", say!("kept-damaged-draft"), "rooms/room-1.toml"),
        ("old-packs/a-old-1.toml", "rooms = 'a'", say!("kept-damaged-pack"), "packs/pack-1.toml"),
    ];
    for (name, text, label, home) in cases {
        let (mut app, disk) = keeping(name, text.as_bytes());
        app.click_on(&[&label, &say!("kept-bring-back")]);
        assert_eq!(disk.state().files[home], text.as_bytes(), "{label}");
    }
}
