//! One press does one thing, on the screen that it was meant for.

use macroquad::miniquad::TouchPhase::{Ended, Moved, Started};

use super::*;

impl App {
    /// Taps the same spot again and again, with a frame drawn between the taps.
    fn drum(&mut self, label: String, taps: usize, with: fn(Vec2) -> [Input; 2]) {
        let at = self.centre_of(label);
        for _ in 0..taps {
            self.send(with(at));
            self.wait(0.15);
            self.texts();
        }
    }

    fn click_cell(&mut self, x: i32, y: i32) {
        let cells = (0..1280).step_by(8).flat_map(|x| (0..720).step_by(8).map(move |y| (x, y)));
        let mut points = cells.map(|(x, y)| vec2(x as f32, y as f32));
        let at = points.find(|&at| self.playing().cell_at(at - 12.0) == Pos::new(x, y)).unwrap();
        self.send(click(at));
        self.finish_walk();
    }
}

fn finger(at: Vec2) -> [Input; 2] {
    [touch(1, Started, at), touch(1, Ended, at)]
}

fn rich_in_first_room() -> Adventure {
    with_points(10_000, walked(journey(1), "jr"))
}

#[test]
fn a_double_click_buys_once_and_does_nothing_on_the_screen_beneath() {
    let mut app = in_adventure(rich_in_first_room());
    app.tap(&[B]);
    app.drum(say!("shop-push-limit", limit = 2), 2, click);
    assert_eq!(app.adventure().progress().push_limit, 1);
    app.wait(1.0);
    app.drum(say!("shop-buy"), 2, click);
    assert_eq!(app.adventure().progress().push_limit, 2);

    app.wait(1.0);
    app.tap(&[Escape, C]);
    app.drum(say!("help-next-move"), 2, click);
    app.until(|app| app.playing().help.next_move.is_some());
    app.wait(1.0);
    assert_eq!(app.moves_in_room(), 0);

    app.tap(&[P]);
    app.drum(say!("help-buy"), 2, click);
    assert!(app.playback().is_some());
}

#[test]
fn a_next_move_is_free_where_it_was_bought_after_an_undo_and_after_a_reload() {
    let mut app = in_adventure(rich_in_first_room());
    let ask = |app: &mut App| {
        app.tap(&[C]);
        app.choose(&["help-next-move"]);
        app.until(|app| app.playing().help.next_move.is_some());
        10_000 - app.adventure().points()
    };
    assert_eq!(ask(&mut app), 4);
    app.tap(&[Right]);
    assert_eq!(ask(&mut app), 8);
    app.tap(&[Z]);
    assert_eq!(ask(&mut app), 8);
    app.relaunch();
    app.tap(&[Enter]);
    assert_eq!(ask(&mut app), 8);
}

#[test]
fn enter_on_the_solved_card_puts_it_away_and_does_not_enter_the_room() {
    // In the Journey, that key offers a won portal's values instead.
    let mut app = in_adventure(walked(open_country(1), "jr"));
    let banner = say!("win-next-portal");
    app.win();
    app.wait(2.0);
    assert!(app.shows(&banner));
    app.tap(&[Enter]);
    assert!(app.adventure().inside().is_none() && !app.shows(&banner));
    app.tap(&[Enter]);
    assert!(app.adventure().inside().is_some());
}

#[test]
fn repeated_taps_stay_on_undo_and_on_redo_with_a_finger_and_with_a_mouse() {
    for with in [finger, click] {
        let mut app = in_room(room("", "@2 . . . P"));
        app.tap(&[Right, Right]);
        app.send(with(vec2(5.0, 300.0)));
        app.drum(say!("prompt-undo"), 5, with);
        assert_eq!(app.board(), "@2 . . . P");
        app.wait(1.0);
        app.drum(say!("prompt-redo"), 5, with);
        assert_eq!(app.board(), ". . @2 . P");
    }
}

#[test]
fn the_touch_buttons_keep_their_places_whatever_happens() {
    let mut app = in_room(room("allow = ['slide']", "P @2 . . . !2"));
    let mut places = |keys: &[KeyCode]| {
        app.tap(keys);
        app.hear(HostEvent::TouchOnly);
        [
            "prompt-split",
            "prompt-undo",
            "prompt-redo",
            "prompt-help",
            "prompt-menu",
            "prompt-restart",
        ]
        .map(|id| app.centre_of(wording(id)))
    };
    let first = places(&[]);
    for keys in [&[Right][..], &[Z], &[Right, Right]] {
        assert_eq!(places(keys), first);
    }
    assert!(app.playing().game.is_consumed());
}

#[test]
fn a_held_undo_stops_at_a_restart_until_it_is_pressed_again() {
    let mut app = in_room(room("", "@2 . . P\n. . . ."));
    app.tap(&[Right, Right, R, Down, Right]);
    app.hold(&[Z], 3.0);
    assert_eq!(app.board(), "@2 . . P\n. . . .");
    app.tap(&[Z]);
    assert_eq!(app.board(), ". . @2 P\n. . . .");

    let mut app = in_adventure(journey(1));
    app.tap(&[Right, Right, T, Down, Right]);
    app.hold(&[Z], 3.0);
    app.tap(&[Z]);
    assert_eq!(app.position(), Pos::new(2, 0));
}

#[test]
fn a_held_undo_button_repeats_and_letting_go_adds_nothing() {
    let mut app = in_room(room("", &format!("@2{} P", " .".repeat(30))));
    app.tap(&[Right; 30]);
    app.hear(HostEvent::TouchOnly);
    let at = app.centre_of(say!("prompt-undo"));
    app.send([touch(1, Started, at)]);
    app.wait(1.5);
    let before = app.moves_in_room();
    app.send([touch(1, Ended, at)]);
    app.wait(1.0);
    assert!(before < 25 && app.moves_in_room() == before, "{before}");
}

#[test]
fn one_finger_holds_split_while_another_swipes() {
    let mut app = in_room(room("", "@8 . . . P"));
    app.hear(HostEvent::TouchOnly);
    let (split, from) = (app.centre_of(say!("prompt-split")), vec2(300.0, 300.0));
    let swipe = [touch(2, Started, from), touch(2, Ended, from + vec2(60.0, 0.0))];
    app.send([touch(1, Started, split)]);
    app.send([swipe, swipe].concat());
    app.send([touch(1, Ended, split)]);
    app.send(swipe);
    assert_eq!(app.board(), "4 2 . @2 P");
}

#[test]
fn a_thumb_that_drifts_on_a_held_button_makes_no_move_and_keeps_holding_it() {
    let mut app = in_room(room("", ". . .\n. @8 .\n. . P"));
    app.hear(HostEvent::TouchOnly);
    let (thumb, finger) = (app.centre_of(say!("prompt-split")), vec2(600.0, 300.0));
    app.send([touch(1, Started, thumb), touch(1, Moved, thumb - Vec2::Y * 40.0)]);
    assert_eq!(app.board(), ". . .\n. @8 .\n. . P");
    app.send([touch(2, Started, finger), touch(2, Ended, finger - Vec2::X * 60.0)]);
    app.send([touch(1, Ended, thumb - Vec2::Y * 40.0)]);
    assert_eq!(app.board(), ". . .\n@4 4 .\n. . P");
    assert!(!app.shows(say!("play-which-way", kind = "split")));
}

#[test]
fn both_versus_players_swipe_at_once() {
    let mut app = start(&empty_store(), 1);
    app.begin_versus();
    let starts = [(1, vec2(300.0, 300.0)), (2, vec2(900.0, 300.0))];
    for way in [Vec2::X, Vec2::NEG_X] {
        for (phase, far) in [(Started, 0.0), (Moved, 40.0), (Ended, 80.0)] {
            app.send(starts.map(|(id, at)| touch(id, phase, at + way * far)));
        }
    }
    assert!(app.versus_moves().iter().all(|moves| (1..=2).contains(moves)));
}

#[test]
fn a_pinch_zooms_and_makes_no_move() {
    let mut app = in_adventure(journey(1));
    let (before, middle) = (app.playing().view_state(app.cx.device()).zoom, vec2(640.0, 300.0));
    for (phase, far) in [(Started, 200.0), (Moved, 150.0), (Moved, 100.0), (Ended, 100.0)] {
        let spread = Vec2::X * far;
        app.send([touch(1, phase, middle - spread), touch(2, phase, middle + spread)]);
    }
    assert!(app.playing().view_state(app.cx.device()).zoom < before * 0.7);
    assert_eq!(app.adventure().progress().moves, 0);
}

#[test]
fn the_map_follows_a_drag_and_letting_go_travels_nowhere() {
    let mut adventure = with_wins(12);
    adventure.progress_mut().explored.reveal(Area::around(Pos::ORIGIN, 200));
    let mut app = in_adventure(adventure);
    app.tap(&[M]);
    app.wait(1.0);
    let (from, to) = (vec2(641.0, 361.0), vec2(541.0, 413.0));
    let gripped = app.playing().cell_at(from);
    let drag = [from - 12.0, to].map(Input::Pointer);
    app.send([Input::Click(from), drag[0], drag[1], Input::Release(to)]);
    app.wait(1.0);
    assert!(matches!(app.playing().phase, Phase::Map(_)));
    assert_eq!(app.playing().cell_at(to), gripped);
}

#[test]
fn a_walk_keeps_the_player_s_value_or_else_asks_first() {
    let mut app = in_adventure(journey_on("@2 2 ."));
    app.click_cell(3, 0);
    assert_eq!((app.value(), app.position()), (2, Pos::new(3, 0)));

    let mut adventure = adventure_on("@2 2 64\n");
    let walls = [(-1, 0), (-2, 0), (0, 1), (0, 2), (0, -1), (0, -2)].map(|(x, y)| Pos::new(x, y));
    let tile =
        |pos: Pos| Some(Piece::Tile(Value::clamped(8 + 2 * pos.manhattan(Pos::ORIGIN) as i32)));
    let changes = adventure.overworld().changes_to(walls.into_iter().map(|pos| (pos, tile(pos))));
    adventure.overworld_mut().extend_turn(changes, 0);
    let mut app = in_adventure(adventure);
    app.click_cell(1, 1);
    let question = app.cx.legend().fill(&say!("walk-would-change", value = 4));
    assert!(app.value() == 2 && app.shows(question));
    app.click_cell(1, 1);
    assert_eq!((app.value(), app.position()), (4, Pos::new(1, 1)));
}

#[test]
fn a_walk_that_stops_for_safety_leaves_the_player_safe() {
    let mut app = in_adventure(adventure_on("@2 . . . !2"));
    app.click_cell(3, 0);
    assert!(app.shows(say!("walk-threatened")));
    for _ in 0..20 {
        app.settle();
        app.wait(0.5);
    }
    assert_eq!(app.value(), 2);
}

#[test]
fn the_consumed_card_tells_of_a_split_and_travel_says_why_not() {
    let mut app = in_room(room("", "P @2 . !4"));
    app.tap(&[Right]);
    assert!(app.shows(say!("defeat-by-half", player = 2, hostile = 2)));

    let mut adventure = adventure_on("@2 !2");
    adventure.progress_mut().visited = adventure.terrain().slots()[..1].into();
    let mut app = in_adventure(adventure);
    app.tap(&[Right, G, Enter]);
    assert!(app.shows(say!("play-consumed-first").replace("{undo}", "Z").replace("{revert}", "T")));
}

#[test]
fn nothing_is_offered_or_threatened_that_does_not_apply() {
    let mut adventure = with_wins(3);
    let others = ["move", "split", "click", "map", "shop"];
    adventure.progress_mut().retired_tips.extend(others.map(String::from));
    let mut app = in_adventure(adventure);
    assert_eq!(app.tip(), Some("shift"));
    app.tap(&[X]);
    assert_ne!(app.tip(), Some("shift"));

    let mut adventure = past_first_room(journey(1));
    adventure.apply(&Command::Enter).unwrap();
    for (adventure, is_at_stake) in [(rich_in_first_room(), true), (adventure, false)] {
        let mut app = in_adventure(adventure);
        app.tap(&[P]);
        assert_eq!(app.playback().is_none(), is_at_stake);
        let points = crate::words::amount(app.adventure().points());
        assert_eq!(app.shows(say!("help-buy-about", puzzle = "room", points)), is_at_stake);
    }
}
