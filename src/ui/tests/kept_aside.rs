//! Whatever was kept aside can be told apart, and brought back.

use super::editor::editing;
use super::*;

fn keeping(name: &str, bytes: &[u8]) -> (App, Arc<TestDisk>) {
    let (disk, store) = store_with(name, bytes);
    let mut app = in_my_rooms(&store, []);
    app.choose(&["kept-title"]);
    app.check_layout(name);
    (app, disk)
}

fn discard_and_look_for_it(app: &mut App) {
    app.choose(&["prompt-menu", "editor-new-room", "editor-discard"]);
    app.choose(&["prompt-menu", "my-rooms-title", "kept-title"]);
}

#[test]
fn a_discarded_draft_with_no_portal_comes_back_with_its_undo_and_redo() {
    let store = empty_store();
    let mut app = editing(&store, room("title = 'Mine'", "@2 . P"));
    app.tap(&[Enter, Left, Enter, Z]);
    discard_and_look_for_it(&mut app);
    assert!(app.shows("2027-01-04") && store.kept_files().len() == 1);
    app.click_on(&[say!("kept-draft", title = "Mine"), say!("kept-bring-back")]);
    assert_eq!(app.draft(), "@2 . #");
    app.tap(&[Y]);
    assert_eq!(app.draft(), "@2 # #");
    app.tap(&[Z; 2]);
    assert_eq!(app.draft(), "@2 . P");
}

#[test]
fn a_draft_whose_only_changes_are_undone_is_kept_too() {
    let mut app = editing(&empty_store(), room("title = 'Mine'", "@2 . . P"));
    app.tap(&[Enter, Z]);
    discard_and_look_for_it(&mut app);
    app.click_on(&[say!("kept-draft", title = "Mine"), say!("kept-bring-back")]);
    app.tap(&[Y]);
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
    assert!(app.shows("22 of 180"), "{:?}", app.texts());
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
