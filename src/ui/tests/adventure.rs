//! Finding the way: clicks, the map, first-time tips and the ending.

use super::*;

/// A click on the cell this far to the right of the player.
fn click_ahead(app: &App, cells: i32) -> [Input; 2] {
    click(app.playing().camera().project(app.position().steps(Dir::Right, cells)))
}

#[test]
fn a_click_walks_there_by_moves_that_can_be_undone() {
    let mut app = in_adventure(journey_on("@2 8 ."));
    app.send(click_ahead(&app, 2));
    app.finish_walk();
    assert_eq!((app.position(), app.adventure().progress().moves), (Pos::new(2, 0), 4));
    app.tap(&[Z]);
    assert_eq!(app.position().manhattan(Pos::new(2, 0)), 1);
}

#[test]
fn a_walk_stops_short_of_a_hostile_that_could_consume_the_player() {
    let mut app = in_adventure(adventure_on("@2 . . . !4"));
    app.cx.change_settings(|settings| settings.relaxed_hostiles = true);
    app.send(click_ahead(&app, 3));
    app.finish_walk();
    assert!(app.position().x < 3 && app.playing().game.playfield().player_value().is_some());
    assert_eq!(app.toast(), Some(say!("walk-threatened")));
}

#[test]
fn a_click_walks_without_threads_too() {
    executor::go_inline();
    let mut app = in_adventure(journey(1));
    app.send(click_ahead(&app, 3));
    app.settle();
    app.wait(1.0);
    assert_eq!(app.position(), Pos::new(3, 0));
}

/// The browser's test walks the same way.
#[test]
fn the_recorded_walk_ends_on_its_hash() {
    let walk: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/data/walk.json")).unwrap();
    let mut app = in_adventure(open_country(walk["seed"].as_u64().unwrap()));
    for letter in walk["keys"].as_str().unwrap().chars() {
        let key = Key::all().find(|key| key.name() == letter.to_uppercase().to_string()).unwrap();
        app.send(stroke(key, PLAIN));
        app.wait(0.6);
        let is_calm = app.playing().music().tension == 0.0 && app.adventure().inside().is_none();
        assert!(is_calm, "it must not depend on time");
    }
    assert_eq!(format!("{:016x}", app.adventure().hash()), walk["hash"]);
}

#[test]
fn a_key_stops_a_walk() {
    let mut app = in_adventure(journey(1));
    app.send(click_ahead(&app, 5).into_iter().chain([down(Up), up(Up)]));
    app.wait(2.0);
    assert_eq!((app.position(), app.playing().walk.is_under_way()), (Pos::new(0, -1), false));
}

#[test]
fn a_click_on_the_map_travels_only_to_a_place_that_was_visited() {
    let portals = open_country(1).terrain().slots().to_vec();
    for (pin, expected) in [(portals[0], portals[0]), (portals[1], Pos::ORIGIN)] {
        let mut app = in_adventure(walked(past_first_room(open_country(1)), "l l l l l l"));
        app.tap(&[M]);
        app.send(click(Viewport::default().size / 2.0 + between(Pos::ORIGIN, pin) * 4.0));
        assert_eq!((app.position(), app.playing().phase.is_map()), (expected, pin != expected));
    }
}

#[test]
fn a_tip_shows_when_its_control_first_matters_and_never_again_once_it_is_used() {
    assert!((0..8).all(|seed| in_adventure(journey(seed)).tip() == Some("move")));

    let mut adventure = with_wins(6);
    let first_split = adventure.nearest_unsolved().unwrap().pos;
    arrive_beside(&mut adventure, first_split, 2);
    let mut app = in_adventure(walked(adventure, "r"));
    assert_eq!(app.tip(), Some("split"));
    app.tap(&[Q, Right]);
    assert_eq!(app.tip(), None);
    app.relaunch();
    assert_eq!(app.tip(), None);
}

#[test]
fn winning_the_summit_shows_the_ending_and_play_goes_on() {
    let mut adventure = with_wins(32);
    let summit = adventure.summit().pos;
    arrive_beside(&mut adventure, summit, 2048);
    let mut app = in_adventure(walked(adventure, "r"));
    app.make_moves(open_country_rooms()[47].room.official_moves());
    // A key from the last moment of play skips nothing.
    app.tap(&[Up]);
    app.wait(3.5);
    assert!(app.shows(say!("ending-set-out")));
    app.check_layout("the ending's scene");
    app.until(|app| app.has_page());
    app.wait(0.5);
    app.choose(&["ending-again"]);
    assert!(app.shows(say!("ending-set-out")));
    app.tap(&[Enter]);
    assert_eq!(app.page::<PlayScreen>(), Some(PlayPage::Ending));
    app.wait(0.5);
    app.tap(&[Enter]);
    app.tap(&[Escape]);
    assert!(app.shows(say!("pause-ending")));
    app.tap(&[Escape, Up]);
    assert_eq!((app.page::<PlayScreen>(), app.position().manhattan(summit)), (None, 1));
}
