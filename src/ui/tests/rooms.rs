//! My rooms, codes, links, reloading, and moving saves.

use super::*;
use crate::save::Watcher;

#[test]
fn a_pasted_room_is_added_and_played_and_leaves_the_adventure_as_it_was() {
    let (store, code) =
        (empty_store(), room("title = '{undo}/..'\ndifficulty = 5", "@2 8 C+ P").to_code());
    let mut app = resumed(&store, journey(1));
    let before = (app.adventure().hash(), app.adventure().points());
    app.choose(&["prompt-menu", "pause-home", "home-rooms", "my-rooms-title", "my-rooms-paste"]);
    assert_eq!(app.cx.host.requests, [HostRequest::Paste]);
    app.paste(&code[..code.len() - 3]);
    assert!(app.shows(say!("code-damaged")) && store.room_names().is_empty());
    app.paste(&code);
    assert!(app.shows("{undo}/..") && store.room_names() == ["room-1.toml"]);
    app.tap(&[Enter, Right, Right, Right]);
    assert!(app.shows(say!("play-solved")));
    app.choose(&[
        "prompt-leave",
        "{undo}/..",
        "menu-remove",
        "menu-remove-it",
        "back",
        "back",
        "menu-continue",
    ]);
    assert_eq!((app.adventure().hash(), app.adventure().points()), before);
    assert!(store.room_names().is_empty());
}

#[test]
fn a_broken_file_shows_its_mistake_in_the_list() {
    let mut app = in_my_rooms(&store_with("rooms/bad.toml", "\ngrid = '@2 .'").1, []);
    assert!(app.shows("bad.toml"));
    assert!(app.shows(say!("room-at-line", line = 2, cause = message!("room-no-portal"))));
}

#[test]
fn a_link_opens_its_room_which_can_be_kept() {
    let store = empty_store();
    let mut app = start(&store, 1);
    app.hear(HostEvent::Link("PW1-abc".into()));
    assert!(app.shows(say!("code-damaged")));
    app.hear(HostEvent::Link(room("title = 'Gift'", "@2 . P").to_code()));
    assert_eq!(app.title(), say!("host-tab-title", title = "Gift"));
    app.choose(&["prompt-menu", "pause-keep"]);
    assert_eq!(store.load_room("room-1.toml").unwrap().title, "Gift");
}

#[test]
fn a_room_reloads_when_its_file_changes_and_a_mistake_leaves_it_playable() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.toml");
    std::fs::write(&path, "grid = '@2 P'").unwrap();
    let mut app = in_room(crate::save::load_room(&path).unwrap()).watching(Watcher::new(&path));
    for (grid, board, is_broken) in [
        ("@2 . P", "@2 . P", false),
        ("@2 3 . P", "@2 . P", true),
        ("@4 . . . P", "@4 . . . P", false),
    ] {
        std::fs::write(&path, format!("grid = '{grid}'")).unwrap();
        app.wait(1.0);
        assert_eq!(app.board(), board);
        assert_eq!(app.shows(say!("room-at-line", line = 1, cause = "")), is_broken);
    }
}

#[test]
fn an_exported_adventure_is_imported_whole_to_an_empty_slot_and_a_cut_one_not_at_all() {
    let mut adventure = journey(5);
    play_until(&mut adventure, |it| it.progress().rooms_won() == 1);
    let (points, hash) = (adventure.points(), adventure.hash());
    let mut app = in_adventure(adventure);
    app.hear(HostEvent::ExportWanted);
    let Some(HostRequest::Download(_, bytes)) = app.cx.host.requests.pop() else { panic!() };

    let store = empty_store();
    let mut app = resumed(&store, journey(1));
    app.hear(HostEvent::PickedSave(bytes[..bytes.len() - 1].to_vec()));
    assert!(app.shows(say!("host-not-imported", cause = "").trim_end_matches('.')));
    app.hear(HostEvent::PickedSave(bytes.to_vec()));
    app.tap(&[Enter]);
    app.flush().unwrap();
    let saved = |slot| saved_in(&store, slot);
    assert_eq!((saved(1).seed(), saved(2).hash(), saved(2).points()), (1, hash, points));
    assert!(points > 0);
}
