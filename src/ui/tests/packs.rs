//! Packs, what is remembered of them, and the daily room.

use chrono::NaiveDate;

use super::*;

fn daily(store: &Store, seed: u64, day: u32) -> App {
    let mut app = start(store, seed);
    app.apply(Transition::push(DailyScreen::new(NaiveDate::from_ymd_opt(2027, 1, day).unwrap())));
    app.settle();
    app.wait(0.1);
    app
}

fn titles(pack: &PlayerPack) -> Vec<&str> {
    pack.rooms.iter().map(|it| it.room.as_ref().unwrap().title.as_str()).collect()
}

#[test]
fn a_built_in_pack_is_played_room_after_room_for_no_points_and_is_remembered() {
    let mut app = in_adventure(journey(1));
    app.choose(&["prompt-menu", "pause-home", "home-rooms", "packs-title"]);
    for label in ["packs-journey", "land-meadow"] {
        app.check_layout(label);
        app.choose(&[label]);
    }
    app.check_layout("a chapter");
    app.tap(&[Enter]);
    for entry in &app.cx.catalogue.pack("journey").chapters[0].rooms[..2] {
        assert!(app.shows(&entry.room.title));
        app.win();
        app.tap(&[Enter]);
    }
    app.tap(&[L]);
    assert_eq!((app.adventure().points(), app.adventure().progress().rooms_won()), (0, 0));
    app.relaunch();
    app.choose(&["home-rooms", "packs-title"]);
    assert!(app.shows(say!("packs-progress", solved = 2, rooms = listed_at_first())));
}

#[test]
fn a_pack_is_made_ordered_shared_and_opened_elsewhere() {
    let (disk, store) = empty_disk();
    for (title, grid) in [("One", "@2 P"), ("Two", "@4 P")] {
        store.save_room(&titled(title, grid), None).unwrap();
    }
    let mut app = start(&store, 1);
    app.choose(&["home-rooms", "packs-title", "packs-make", "field-title"]);
    app.hear(HostEvent::Answer("../Mine".into()));
    app.choose(&["packs-add", "One", "Two", "Two"]);
    app.check_layout("adding rooms");
    app.choose(&["back", "Two"]);
    app.tap(&[Left, Left, Escape]);
    app.check_layout("the pack editor");
    app.choose(&["menu-done", "packs-share"]);
    let flaw = say!("packs-flaw", room = "Two", cause = message!("manifest-no-solution"));
    assert!(app.shows(flaw) && !app.shows("shared-packs"));
    app.choose(&["packs-share-anyway"]);
    assert_eq!(store.pack_names(), ["pack-1.toml"]);
    let file = disk.state().files["shared-packs/mine-1.toml"].clone();

    let elsewhere = empty_store();
    let mut app = start(&elsewhere, 1);
    app.choose(&["home-rooms", "packs-title"]);
    app.hear(HostEvent::PickedPack(b"grid = '@2 P'".to_vec()));
    assert!(app.shows(say!("manifest-not-one")) && elsewhere.pack_names().is_empty());
    app.hear(HostEvent::PickedPack(file.to_vec()));
    let pack = elsewhere.load_pack("pack-1.toml").unwrap();
    assert_eq!((pack.title.as_str(), titles(&pack)), ("../Mine", vec!["Two", "One"]));
    app.choose(&["menu-edit", "Two", "packs-take-out", "menu-done"]);
    assert_eq!(titles(&elsewhere.load_pack("pack-1.toml").unwrap()), ["One"]);
}

#[test]
fn a_changed_pack_is_kept_as_it_was_and_a_failed_write_changes_nothing() {
    let text = b"# Mine.\nrooms = ['a']\n[files]\na = \"title = 'A'\\ngrid = '@2 P'\"";
    let (disk, store) = store_with("packs/mine.toml", text);
    let mut app = start(&store, 1);
    app.choose(&["home-rooms", "packs-title", PlayerPack::UNTITLED, "menu-edit", "A"]);
    disk.state().is_read_only = true;
    app.choose(&["packs-take-out"]);
    assert!(app.shows(say!("packs-not-changed", cause = "").trim_end_matches('.')));
    assert_eq!(disk.state().files["packs/mine.toml"], text);
    disk.state().is_read_only = false;
    app.choose(&["A", "packs-take-out"]);
    assert!(store.load_pack("mine.toml").unwrap().rooms.is_empty());
    assert_eq!(disk.state().files["old-packs/mine-old-1.toml"], text);
}

#[test]
fn a_broken_room_shows_its_mistake_and_leaves_the_rest_playable() {
    let text = "rooms = ['bad', 'gone', 'good']\n[files]\nbad = \"grid = '@2 .'\"\ngood = \"grid = '@2 P'\"";
    let mut app = App::in_pack(empty_store(), PlayerPack::read(text.as_bytes(), None).unwrap());
    assert!(app.shows(say!("room-at-line", line = 1, cause = message!("room-no-portal"))));
    assert!(app.shows(say!("manifest-no-such-file")));
    app.tap(&[Escape, Enter, Right, Enter]);
    assert!(app.shows(say!("packs-progress", solved = 1, rooms = 3)));
    assert!(app.shows(say!("listed-solved", moves = 1)));
}

#[test]
fn my_rooms_remembers_a_win_until_the_puzzle_itself_changes() {
    let store = empty_store();
    let name = store.save_room(&room("title = 'A'", "@2 P"), None).unwrap();
    let mut app = start(&store, 1);
    app.choose(&["home-rooms", "my-rooms-title", "A", "menu-play"]);
    app.tap(&[Right, L]);
    for (settings, is_solved) in [("title = 'B'\nhint = 'Go.'", true), ("exit_value = 2", false)] {
        store.save_room(&room(settings, "@2 P"), Some((&name, ""))).unwrap();
        app.choose(&["back", "my-rooms-title"]);
        assert_eq!(app.shows(say!("listed-solved", moves = 1)), is_solved);
    }
}

#[test]
fn the_daily_room_is_the_date_s_and_gives_a_line_to_copy() {
    let open = |seed, day| {
        let mut app = daily(&empty_store(), seed, day);
        app.check_layout("the daily room");
        app.choose(&["daily-copy", "menu-play"]);
        app
    };
    let mut app = open(1, 4);
    assert!(app.board() == open(2, 4).board() && app.board() != open(1, 5).board());
    let room = app.room();
    app.win();
    app.choose(&["prompt-go-on", "daily-copy"]);
    app.check_layout("the daily result");
    let moves = room.official_moves().len();
    let line = say!("daily-result", date = "2027-01-04", title = &room.title, moves, over = 0);
    assert_eq!(app.cx.host.requests, [HostRequest::CopyText(line)]);
    assert!(!app.shows(say!("daily-copied")), "the clipboard may yet refuse");
    app.hear(HostEvent::Copied);
    assert!(app.shows(say!("daily-copied")));
}

#[test]
fn adding_a_room_again_updates_its_copy_and_asks_where_it_may_be_another_room() {
    let store = empty_store();
    let name = store.save_room(&room("", "@2 P"), None).unwrap();
    let mut app = start(&store, 1);
    app.choose(&[
        "home-rooms",
        "packs-title",
        "packs-make",
        "packs-add",
        Room::UNTITLED,
        "back",
        "menu-done",
    ]);
    let mut add_again = |title, grid, answer: &[String]| {
        store.save_room(&titled(title, grid), Some((&name, ""))).unwrap();
        app.choose(&["menu-edit", "packs-add", title]);
        app.click_on(answer);
        app.check_layout(title);
        app.choose(&["back", "menu-done"]);
        titles(&store.load_pack("pack-1.toml").unwrap()).join(", ")
    };
    // Another untitled room has taken over the file's name.
    let (another, replace) = (say!("packs-add-another"), say!("packs-replace", room = "Retitled"));
    assert_eq!(add_again(Room::UNTITLED, "@4 . P", &[another]), "Untitled, Untitled");
    assert_eq!(add_again("Retitled", "@4 . P", &[]), "Untitled, Retitled");
    assert_eq!(add_again("Redrawn", "@8 . P", &[replace]), "Untitled, Redrawn");
}

#[test]
fn a_room_that_is_left_keeps_its_moves_and_its_savepoint_until_it_is_won() {
    let text = b"rooms = ['a']\n[files]\na = \"title = 'A'\\ngrid = '@2 S . . P'\"";
    let (_, store) = store_with("packs/mine.toml", text);
    let open = || {
        let mut app = start(&store, 1);
        app.choose(&["home-rooms", "packs-title", PlayerPack::UNTITLED, "menu-play", "A"]);
        app
    };
    let mut app = open();
    app.tap(&[Right, Right, Right, L]);
    assert!(app.shows(say!("listed-under-way")));
    app.tap(&[Enter]);
    assert!(app.board() == ". S:@2 . . P" && app.mentions("play-back-at-savepoint"));
    app.tap(&[Z, Z]);
    app.flush().unwrap();

    let mut app = open();
    app.tap(&[Z]);
    assert_eq!(app.board(), ". S @2 . P");
    app.tap(&[Right, Right]);
    app.flush().unwrap();
    let mut app = open();
    app.tap(&[Z]);
    assert_eq!(app.board(), "@2 S . . P");
}

#[test]
fn the_daily_room_keeps_its_moves() {
    let store = empty_store();
    let open = || {
        let mut app = daily(&store, 1, 4);
        app.tap(&[Enter]);
        app
    };
    let mut app = open();
    app.make_moves(&app.room().official_moves()[..1]);
    let left_at = app.board();
    app.tap(&[L]);
    app.flush().unwrap();
    let mut app = open();
    app.tap(&[Z]);
    assert_eq!(app.board(), left_at);
}
