//! Nothing is destroyed without a way back.

use super::editor::editing;
use super::*;

fn saved_files(seed: u64, moves: &str) -> State {
    let ((disk, store), mut adventure) = (empty_disk(), journey(seed));
    let mut autosave = Autosave::anew(&store, Slot(1));
    autosave.flush(&mut adventure);
    for notation in moves.split(' ') {
        walk(&mut adventure, notation);
        autosave.writer.note_change();
        autosave.flush(&mut adventure);
    }
    disk.snapshot()
}

#[test]
fn a_save_that_is_copied_over_a_slot_plays_and_the_old_backup_can_be_brought_back() {
    // The second has the same seed, and so the same first autosave.
    // The third is an earlier state of the very same game.
    for other in [saved_files(2, "d"), saved_files(1, "d"), saved_files(1, "r")] {
        let mut state = saved_files(1, "r r r");
        state.files.insert("adventure-1.sav".into(), other.files["adventure-1.sav"].clone());
        let (_, store) = TestDisk::with(state);
        assert_eq!(store.load(FIRST, catalogue()).unwrap().damage, None);
        let mut app = start(&store, 1);
        assert_eq!(app.adventure().progress().moves, 1);
        app.flush().unwrap();
        app.choose(&["home-new-or-other", "kept-title"]);
        let label = crate::ui::screens::inner::progress(&journey(1));
        app.click_on(&[say!("kept-backup", label), say!("kept-bring-back")]);
        app.click_on(&[say!("slots-slot", slot = 1)]);
        assert!(app.shows(say!("import-replace-title")) && app.adventure().progress().moves == 1);
        app.choose(&["import-replace"]);
        app.flush().unwrap();
        assert_eq!(saved_in(&store, 1).progress().moves, 3);
    }
}

#[test]
fn a_removed_room_is_brought_back_once_and_deleted_only_when_confirmed() {
    let store = empty_store();
    let mut app = in_my_rooms(&store, [titled("Mine", "@2 P")]);
    app.choose(&["Mine", "menu-remove", "menu-remove-it"]);
    let kept = [say!("kept-title"), say!("kept-room", title = "Mine")];
    for _ in 0..2 {
        app.click_on(&kept);
        app.choose(&["kept-bring-back", "back"]);
        assert_eq!(store.room_names().len(), 1);
    }
    app.click_on(&kept);
    app.choose(&["kept-delete"]);
    app.tap(&[Enter]);
    assert_eq!(store.kept_files().len(), 1);
    app.choose(&["kept-delete", "kept-delete-it"]);
    assert_eq!((store.kept_files().len(), store.room_names().len()), (0, 1));
}

#[test]
fn my_rooms_keeps_its_row_through_a_game() {
    let mut app =
        in_my_rooms(&empty_store(), ["One", "Two", "Three"].map(|it| titled(it, "@2 . P")));
    app.choose(&["Three", "menu-play"]);
    app.tap(&[L, Escape, Enter]);
    assert!(app.shows("room-3.toml"));
}

#[test]
fn a_save_is_made_at_once_and_gets_its_solution_later_and_a_copy_leaves_the_original() {
    executor::go_inline();
    let store = empty_store();
    let mut app = editing(&store, room("", "@2 . . . P\n. . . . ."));
    app.tap(&[Enter]);
    app.choose(&["prompt-menu", "editor-save-copy", "prompt-menu", "editor-copy-code"]);
    let saved = |name| store.load_room(name).unwrap();
    assert_eq!(saved("room-1.toml").start.rows()[1], ". . . . .");
    assert_eq!(saved("room-2.toml").start.rows()[1], ". . # . .");
    assert_eq!(saved("room-2.toml").solution, None);
    app.wait_for_solver();
    assert!(saved("room-2.toml").solution.is_some() && store.kept_files().is_empty());
}

#[test]
fn a_save_made_while_the_solver_thinks_gets_its_solution_whatever_follows() {
    executor::go_inline();
    let sequels: [fn(&mut App, &Store); 3] = [
        |app, _| app.choose(&["prompt-menu", "editor-new-room"]),
        |app, _| app.tap(&[Left, Enter]),
        |app, store| *app = start(store, 1),
    ];
    for sequel in sequels {
        let store = empty_store();
        let mut app = editing(&store, room("", "@2 . . . P\n. . . . ."));
        app.tap(&[Enter]);
        app.choose(&["prompt-menu", "editor-save"]);
        let saved = || store.load_room("room-1.toml").unwrap();
        assert_eq!(saved().solution, None);
        sequel(&mut app, &store);
        app.wait_for_solver();
        assert_eq!(saved().start.rows()[1], ". . # . .");
        assert_eq!(saved().solution.unwrap().moves.len(), 1);
        assert!(store.kept_files().is_empty() && store.unreviewed_rooms().is_empty());
    }
}

#[test]
fn a_playtest_s_win_reaches_the_saved_room_or_else_the_header_says_draft() {
    executor::go_inline();
    for is_read_only in [false, true] {
        let (disk, store) = empty_disk();
        let mut app = editing(&store, room("", "@2 . . P"));
        disk.state().is_read_only = is_read_only;
        app.tap(&[Tab, Right, Right, Right, Tab]);
        let length = store.load_room("room-1.toml").unwrap().solution.map(|it| it.moves.len());
        assert_eq!(length, (!is_read_only).then_some(3));
        assert_eq!(app.is_draft("saved"), !is_read_only);
    }
}

#[test]
fn a_longer_playtest_leaves_the_saved_solution_alone() {
    executor::go_inline();
    let store = empty_store();
    let mut app = editing(&store, room("", "@2 . . P"));
    app.wait_for_solver();
    app.choose(&["prompt-menu", "editor-save"]);
    app.tap(&[Tab, Right, Right, Right, Tab]);
    assert_eq!(store.load_room("room-1.toml").unwrap().solution.unwrap().moves.len(), 1);
    assert!(app.is_draft("saved"));
}

#[test]
fn the_caret_moves_by_letters_and_words_and_typing_happens_at_it() {
    let mut app = editing(&empty_store(), room("title = 'où est là'", "@2 P"));
    app.tap(&[C, Enter, Left, Left, Left, Backspace, Home, Right, Delete]);
    app.send([Input::Typed('n')]);
    app.send(stroke(Key::Board(Right), CTRL));
    app.send([Input::Typed('-'), down(End), Input::Typed('!'), down(Enter)]);
    assert_eq!(app.editing().draft.room.title, "on es- là!");
}

#[test]
fn the_editor_s_undo_redo_and_half_typed_text_outlive_a_reload() {
    let mut app = editing(&empty_store(), room("", "@2 . . . . P"));
    app.tap(&[Enter, Right, Enter, Right, Enter, Z, C, Enter]);
    app.type_out("Half");
    app.relaunch();

    app.choose(&["home-rooms", "editor-title"]);
    assert!(app.is_typing() && app.shows("Half"));
    app.tap(&[Escape, Y]);
    assert_eq!(app.draft(), "@2 . # # # P");
    app.tap(&[Z, Z, Z]);
    assert_eq!(app.draft(), "@2 . . . . P");
}

#[test]
fn a_new_room_asks_about_undone_and_about_orphaned_work_and_keeps_the_draft_aside() {
    let store = empty_store();
    let mut app = editing(&store, room("title = 'Mine'", "@2 . . P"));
    app.tap(&[Enter, Z]);
    app.choose(&["prompt-menu", "editor-new-room"]);
    assert!(app.shows(say!("editor-discard-title")));

    let mut app = editing(&store, room("title = 'Other'", "@2 . P"));
    app.choose(&["prompt-menu", "my-rooms-title", "Other", "menu-remove", "menu-remove-it"]);
    app.choose(&["my-rooms-new", "editor-discard"]);
    assert!(store.kept_files().iter().any(|it| it.name() == "draft-old-1.toml"));
}

#[test]
fn resizing_says_what_it_cuts_off_and_turning_back_restores_it() {
    let mut app = editing(&empty_store(), room("", "@2 . 4 P"));
    app.choose(&["prompt-rules", "editor-size"]);
    app.tap(&[Left, Left]);
    assert!(app.draft() == "@2 ." && app.shows(say!("editor-size-cuts", things = 2)));
    app.check_layout("size");
    app.tap(&[Right, Right, Down, Left]);
    assert!(app.draft() == "@2 . 4 P" && app.shows(say!("editor-side-range", most = 256)));
}

#[test]
fn a_field_says_why_it_refuses() {
    let mut app = editing(&empty_store(), room("allow = ['slide']", "@2 P"));
    app.choose(&["prompt-rules", "menu-yes"]);
    assert!(app.shows(say!("editor-no-moves")));
    app.choose(&["editor-exit-points"]);
    app.send([Input::Typed('x'), down(Enter)]);
    assert!(app.shows(say!("editor-not-a-number")));
    app.paste(&"1".repeat(200));
    assert!(app.shows(say!("field-full", most = 160)));
}

#[test]
fn a_drag_with_the_right_button_erases_a_line_as_one_step() {
    let mut app = editing(&empty_store(), room("", "@2 4 G:8 # 4 P"));
    let cells = [1, 3, 1, 4].map(|x| app.cell(x, 0));
    app.send([Input::RightClick(cells[0]), Input::Pointer(cells[1]), Input::Pointer(cells[2])]);
    app.send([Input::RightRelease, Input::Pointer(cells[3])]);
    assert_eq!(app.draft(), "@2 . G . 4 P");
    app.tap(&[Z, E]);
    assert_eq!(app.draft(), "@2 4 G:8 # . P");
}

#[test]
fn the_home_key_asks_before_it_ends_a_match() {
    let mut app = start(&empty_store(), 1);
    app.choose(&["home-classic-and-versus", "versus-title", "versus-start"]);
    app.tap(&[H, H, Enter]);
    assert!(app.screen::<VersusScreen>().is_some() && !app.has_page());
    app.tap(&[H, Down, Enter]);
    assert!(app.screen::<VersusScreen>().is_none());
}

#[test]
fn every_row_that_ends_a_match_asks_first() {
    for (row, way_out) in [
        ("menu-home", "menu-leave"),
        ("menu-leave", "menu-leave"),
        ("versus-new-match", "versus-discard"),
    ] {
        let mut app = start(&empty_store(), 1);
        app.begin_versus();
        app.tap(&[Left, Down, Escape]);
        let is_same_match = |app: &App| {
            app.screen::<VersusScreen>().is_some() && app.versus_moves()[1] > 0 && !app.has_quit()
        };
        app.choose(&[row]);
        assert!(app.shows(say!("versus-loss")), "{row}");
        app.tap(&[Enter]);
        assert!(is_same_match(&app), "{row}");
        app.choose(&[row, way_out]);
        assert!(!is_same_match(&app), "{row}");
    }
}

#[test]
fn no_run_of_enters_buys_anything() {
    let mut app = in_adventure(with_points(99_999, journey(1)));
    for opening in [&[B][..], &[B, Down], &[F, Right, P]] {
        app.tap(opening);
        assert!(app.has_page());
        app.tap(&[Enter; 4]);
        assert_eq!(app.adventure().points(), 99_999);
        while app.has_page() {
            app.tap(&[Escape]);
        }
    }
    app.tap(&[B, Enter, Down, Enter]);
    assert_eq!(app.adventure().progress().push_limit, 2);
    assert!(app.shows(say!("shop-push-limit", limit = 3)));
}

#[test]
fn resetting_every_key_asks_first() {
    let mut app = start(&empty_store(), 1);
    app.choose(&["settings-title", "settings-controls", "control-left"]);
    app.click_on(&[say!("settings-remove-key", key = "A")]);
    app.choose(&["back", "settings-reset-all"]);
    app.tap(&[Enter]);
    assert!(!app.settings().bindings.is_empty());
    app.choose(&["settings-reset-all", "settings-reset-yes"]);
    assert!(app.settings().bindings.is_empty());
}
