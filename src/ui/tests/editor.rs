//! The room editor.

use std::cell::RefMut;

use super::*;

impl App {
    pub fn editing(&self) -> RefMut<'_, Editor> {
        self.home().editor.if_open().unwrap()
    }

    pub fn draft(&self) -> String {
        self.editing().draft.room.start.rows().join("\n")
    }

    /// Whether the heading says that the draft is in this state.
    pub fn is_draft(&mut self, state: &str) -> bool {
        self.shows(say!("editor-figure-state", state))
    }

    pub fn wait_for_solver(&mut self) {
        for _ in 0..3 {
            self.settle();
            self.send([]);
        }
    }

    pub fn cell(&mut self, x: i32, y: i32) -> Vec2 {
        _ = (self.texts(), self.texts());
        self.editing().camera.project(Pos::new(x, y))
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.cell(from.0, from.1), self.cell(to.0, to.1));
        self.send([Input::Click(from), Input::Pointer(to), Input::Release(to)]);
    }

    pub fn type_out(&mut self, text: &str) {
        self.send(text.chars().map(Input::Typed));
    }
}

/// With the cursor on the third cell of the third row, or as near to that as the room allows.
pub fn editing(store: &Store, room: Room) -> App {
    let mut app = in_my_rooms(store, [room.clone()]);
    app.click_on(&[room.title, say!("menu-edit")]);
    app
}

#[test]
fn keys_paint_retune_fill_move_and_undo_it_all() {
    let mut app = editing(&empty_store(), room("", "@2 . . .\n. . . .\n. . . P"));
    let before = app.draft();
    app.send([down(Enter), down(Up), up(Up), down(Up), up(Up), up(Enter)]);
    app.tap(&[F, F, Left, Enter, Equal, Equal, Down, Enter, E]);
    assert_eq!(app.draft(), "@2 8 # .\n. . # .\n. . # P");
    app.tap(&[Q, Q, Q, Q, Q, Q, V, Enter]);
    assert_eq!(app.draft(), "@2 8 # .\nG G # .\nG G # P");
    app.tap(&[V, Up, Enter, Left, Enter, Right, Right, Down, Enter]);
    assert_eq!(app.draft(), ". . # .\nG G @2 8\nG G # P");
    app.tap(&[C, Down, Down, Down, Enter, Left, Left, Escape, Escape]);
    assert!(app.draft() == ". .\nG G\nG G" && app.shows(say!("editor-needs", lack = "player")));
    app.tap(&[Tab]);
    assert!(!app.has_page() && app.shows(say!("editor-needs-first", lack = "player")));
    app.tap(&[Z; 30]);
    assert_eq!(app.draft(), before);
    app.tap(&[Y; 30]);
    assert_eq!(app.draft(), ". .\nG G\nG G");
}

#[test]
fn a_drag_is_one_stroke_the_wheel_changes_a_value_and_a_selection_is_dragged() {
    let mut app = editing(&empty_store(), room("", "@2 . . . .\n. . . . .\n. . . . P"));
    app.drag((0, 1), (3, 1));
    assert_eq!(app.draft(), "@2 . . . .\n# # # # .\n. . . . P");
    let (player, wall) = (app.cell(0, 0), app.cell(1, 1));
    app.send([Input::Pointer(player), Input::Wheel(1.0)]);
    app.send([Input::RightClick(wall), Input::RightRelease]);
    app.choose(&["editor-select"]);
    app.drag((0, 0), (1, 1));
    app.drag((0, 0), (1, 9));
    assert_eq!(app.draft(), ". . . . .\n. @4 . # .\n. # . . P");
    app.tap(&[Z; 4]);
    assert_eq!(app.draft(), "@2 . . . .\n. . . . .\n. . . . P");
}

#[test]
fn a_stroke_ends_when_a_page_opens_or_the_focus_goes() {
    for interruption in [[down(F1), down(Escape)], [false, true].map(Input::Focus)] {
        let mut app = editing(&empty_store(), room("", "@2 . . P"));
        let (from, to) = (app.cell(1, 0), app.cell(2, 0));
        app.send([Input::Click(from)].into_iter().chain(interruption).chain([Input::Pointer(to)]));
        assert_eq!(app.draft(), "@2 # . P");
    }
}

#[test]
fn the_solver_follows_each_edit_and_plays_what_it_found() {
    let mut app = editing(&empty_store(), room("", "@2 . . P\n8 # # #"));
    app.wait_for_solver();
    let figures =
        |app: &App| app.editing().analysis.figures().into_iter().map(|it| it.1).collect::<Vec<_>>();
    let (solvable, difficulty) =
        (say!("editor-solvable"), say!("editor-difficulty", difficulty = 1));
    assert_eq!(figures(&app), [&solvable, "1", &difficulty, "1"]);
    app.tap(&[P]);
    assert!(app.playback().is_some_and(|it| it.attempt.run().moves == 0));
    app.wait(3.0);
    app.tap(&[Up, Enter]);
    app.wait_for_solver();
    assert_eq!(figures(&app), [say!("editor-unsolvable")]);
}

#[test]
fn a_draft_outlives_a_playtest_and_a_crash_and_is_saved_as_an_aligned_file() {
    let (disk, store) = empty_disk();
    let mut app = start(&store, 1);
    app.choose(&["home-rooms", "editor-title"]);
    app.tap(&[Enter, C, Enter]);
    app.type_out("../Quiz ü!");
    app.tap(&[Backspace, Q, Enter, Escape, Tab, Right, Tab]);
    app.wait(0.6);
    app.wait_for_solver();
    let draft = app.draft();
    drop(app);

    let mut app = start(&store, 1);
    app.choose(&["home-rooms", "editor-title"]);
    assert!(app.draft() == draft && app.is_draft("draft"));
    app.choose(&["prompt-menu", "editor-new-room", "editor-go-to-draft"]);
    app.choose(&["prompt-menu", "editor-save"]);
    app.wait_for_solver();
    let saved = String::from_utf8(disk.state().files["rooms/room-1.toml"].clone()).unwrap();
    let expected = "title = \"../Quiz ü\"\ndifficulty = 1\nsolution = \"jr\"\ngrid = \"\"\"\n#  # # # # # # # #\n#  . . . . . . . #\n#  . # . . . . . #\n# @2 .";
    assert!(saved.starts_with(expected) && app.is_draft("saved"), "{saved}");
    app.choose(&["prompt-menu", "editor-copy-code"]);
    let requests = app.take_host_requests();
    let [HostRequest::CopyRoom(code)] = &requests[..] else { panic!("{requests:?}") };
    assert_eq!(Room::from_code(code).unwrap().source, saved);
}

#[test]
fn the_author_s_run_is_the_solution_where_the_solver_gives_up() {
    let (store, summit) = (empty_store(), &open_country_rooms()[47].room);
    let mut app = editing(&store, Room { solution: None, best_known: false, ..(**summit).clone() });
    app.wait_for_solver();
    assert!(app.shows(say!("editor-gave-up")));
    app.tap(&[Tab]);
    let moves = summit.official_moves();
    app.make_moves(moves);
    app.tap(&[Tab]);
    app.choose(&["prompt-menu", "editor-save"]);
    app.wait_for_solver();
    let saved = store.load_room("room-1.toml").unwrap();
    assert!(saved.best_known && saved.solution.unwrap().moves == *moves);
}

#[test]
fn saving_does_not_wait_for_ever_on_the_solver_nor_keep_a_solution_that_no_longer_wins() {
    // Inline, the solver is given no time at all.
    executor::go_inline();
    let store = empty_store();
    let mut app = editing(&store, room("solution = 'r r r'", "@2 . . P"));
    app.tap(&[Enter]);
    app.choose(&["prompt-menu", "editor-save"]);
    app.wait(9.0);
    let saved = store.load_room("room-1.toml").unwrap();
    assert_eq!((saved.start.rows(), saved.solution), (vec!["@2 . # P".into()], None));
}

#[test]
fn saving_over_a_file_with_comments_keeps_it_and_a_damaged_draft_is_kept_too() {
    let (disk, store) = empty_disk();
    let files = [("rooms/mine.toml", "# My notes\ngrid = '@2 P'"), ("draft.toml", "grid = '@3'")];
    disk.state().files.extend(files.map(|(name, text)| (name.into(), text.into())));
    let mut app = start(&store, 1);
    app.choose(&["home-rooms", "my-rooms-title", Room::UNTITLED, "menu-edit"]);
    assert!(app.shows(say!("room-at-line", line = 1, cause = "")) && app.shows("draft.toml"));
    for _ in 0..2 {
        app.choose(&["prompt-menu", "editor-save"]);
        app.wait_for_solver();
    }
    app.flush().unwrap();
    let kept = disk.snapshot().files;
    assert_eq!(kept["old-rooms/mine-old-1.toml"], files[0].1.as_bytes());
    assert_eq!(kept["draft-damaged-1.toml"], files[1].1.as_bytes());
    assert!(!kept.contains_key("old-rooms/mine-old-2.toml"));
}

#[test]
fn a_finger_is_asked_for_text_and_points_must_be_a_number() {
    let mut app = editing(&empty_store(), room("", "@2 P"));
    app.tap(&[C]);
    let at = app.centre_of(say!("editor-exit-points"));
    app.send([Input::Click(at)]);
    app.hear(HostEvent::TouchOnly);
    app.send([Input::Release(at)]);
    assert_eq!(app.cx.host.requests, [HostRequest::Ask(say!("editor-exit-points"), String::new())]);
    ["many", "−12"].into_iter().for_each(|answer| app.hear(HostEvent::Answer(answer.into())));
    assert_eq!(app.editing().draft.room.exit.points, Some(-12));
}

#[test]
fn its_screens_hold_at_every_size() {
    let mut app = editing(&empty_store(), (*open_country_rooms()[3].room).clone());
    app.wait_for_solver();
    app.check_layout("the editor");
    for label in ["prompt-menu", "my-rooms-title", "Light Lunch", "menu-remove"] {
        app.choose(&[label]);
        app.check_layout(label);
    }
}

#[test]
fn no_storm_of_input_breaks_anything() {
    let keys: Vec<_> = Key::all()
        .chain([Up, Down, Left, Right, Enter].repeat(8).into_iter().map(Key::Board))
        .collect();
    for seed in 0..40 {
        // The second half are as in a browser.
        if seed == 20 {
            executor::go_inline();
        }
        let (mut app, mut rng, mut canvas) =
            (start(&empty_store(), seed), rng(seed), Canvas::new());
        let editor: &[_] = &["home-rooms", "editor-title"];
        app.choose([editor, editor, &["settings-title"], &["home-start"]][seed as usize % 4]);
        for _ in 0..500 {
            let press = stroke(*keys.choose(&mut rng).unwrap(), PLAIN);
            let at = vec2(rng.random_range(300.0..980.0), rng.random_range(-9.0..730.0));
            let inputs = [
                press.into(),
                press.into(),
                click(at).into(),
                vec![Input::Click(at)],
                vec![Input::Pointer(at)],
                vec![Input::Release(at)],
                vec![Input::Wheel(1.0), Input::Typed('é')],
            ];
            app.send(inputs.choose(&mut rng).unwrap().clone());
            app.draw(&mut canvas);
            let mut slices = 0..20;
            executor::work_while(|| slices.next().is_some());
        }
        assert_eq!(app.flush(), Ok(()));
        if let Some(editor) = app.home().editor.if_open() {
            let room = &editor.draft.room;
            assert_eq!(Room::parse_draft(&room.to_text()).unwrap().start, room.start);
        }
    }
}

#[test]
fn a_playtest_reports_each_win_once() {
    let runs = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    let (mut app, reported) = (start(&empty_store(), 1), runs.clone());
    let on_win = move |run: Vec<_>| reported.borrow_mut().push(run.len());
    app.apply(Transition::push(PlayScreen::playtest(room("", ". @2 P"), on_win)));
    app.tap(&[Left, Right, Right]);
    app.wait(1.0);
    app.tap(&[Z, Z, Z, Right]);
    app.wait(1.0);
    assert_eq!(*runs.borrow(), [3, 1]);
}
