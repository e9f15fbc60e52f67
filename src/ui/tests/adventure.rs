//! Finding the way: clicks, the map, first-time tips and the ending.

use super::*;
use crate::game::Command;
use crate::grid::Playfield;
use crate::testing::{
    adventure_on, arrive_beside, open_country, open_country_rooms, walk, win_first_room, with_wins,
};

const CENTRE: Vec2 = vec2(640.0, 360.0);

impl App {
    /// On the cell this far from the player, in the overworld at rest.
    fn walk_by_click(&mut self, x: f32, y: f32) {
        self.send(click(CENTRE + vec2(x, y) * 44.0));
        self.until(|app| !app.playing().walk.is_under_way());
    }

    fn position(&self) -> Pos {
        self.adventure().world().player_pos()
    }

    fn tip(&self) -> Option<&'static str> {
        self.playing().tip().map(|tip| tip.name)
    }
}

#[test]
fn a_click_walks_there_by_moves_that_can_be_undone() {
    let store = empty_store();
    let mut app = resumed(&store, adventure_on("@2 8 ."));
    app.walk_by_click(2.0, 0.0);
    assert_eq!((app.position(), app.adventure().progress().moves), (Pos::new(2, 0), 4));
    app.tap(&[KeyCode::Z]);
    assert_eq!(app.position().manhattan(Pos::new(2, 0)), 1);
}

#[test]
fn a_walk_stops_short_of_a_hostile_that_could_consume_the_player() {
    let mut app = resumed(&empty_store(), adventure_on("@2 . . . !4"));
    app.cx.change_settings(|settings| settings.relaxed_hostiles = true);
    app.walk_by_click(3.0, 0.0);
    assert!(app.position().x < 3 && app.playing().game.playfield().player_value().is_some());
    assert!(app.playing().effects.notices.toast().unwrap().starts_with("Stopped"));
}

#[test]
fn a_click_walks_without_threads_too() {
    executor::go_inline();
    let mut app = resumed(&empty_store(), open_country(1));
    app.send(click(CENTRE + vec2(3.0 * 44.0, 0.0)));
    app.settle();
    app.wait(1.0);
    assert_eq!(app.position(), Pos::new(3, 0));
}

/// The browser's test walks the same way.
#[test]
fn the_recorded_walk_ends_on_its_hash() {
    let walk: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/data/walk.json")).unwrap();
    let mut app = resumed(&empty_store(), open_country(walk["seed"].as_u64().unwrap()));
    for letter in walk["keys"].as_str().unwrap().chars() {
        let key = Key::all().find(|key| key.name() == letter.to_uppercase().to_string()).unwrap();
        app.send([
            Input::KeyDown { key, mods: KeyMods::default(), is_echo: false },
            Input::KeyUp(key),
        ]);
        app.wait(0.6);
        assert!(
            app.playing().music().tension == 0.0 && app.adventure().inside().is_none(),
            "it must not depend on time"
        );
    }
    assert_eq!(format!("{:016x}", app.adventure().hash()), walk["hash"]);
}

#[test]
fn a_key_stops_a_walk() {
    let store = empty_store();
    let mut app = resumed(&store, open_country(1));
    app.send(click(CENTRE + vec2(220.0, 0.0)).into_iter().chain([down(Up), up(Up)]));
    app.wait(2.0);
    assert_eq!((app.position(), app.playing().walk.is_under_way()), (Pos::new(0, -1), false));
}

#[test]
fn a_click_on_the_map_travels_only_to_a_place_that_was_visited() {
    let portals = open_country(1).terrain().slots().to_vec();
    for (pin, expected) in [(portals[0], portals[0]), (portals[1], Pos::ORIGIN)] {
        let (store, mut adventure) = (empty_store(), open_country(1));
        win_first_room(&mut adventure);
        walk(&mut adventure, "l l l l l l");
        let mut app = resumed(&store, adventure);
        app.tap(&[KeyCode::M]);
        app.send(click(CENTRE + between(Pos::ORIGIN, pin) * 4.0));
        assert_eq!((app.position(), app.playing().phase.is_map()), (expected, pin != expected));
    }
}

#[test]
fn a_tip_shows_when_its_control_first_matters_and_never_again_once_it_is_used() {
    let store = empty_store();
    assert_eq!(resumed(&store, open_country(1)).tip(), Some("move"));

    let mut adventure = with_wins(6);
    let first_split = adventure.nearest_unsolved().unwrap().pos;
    arrive_beside(&mut adventure, first_split, 2);
    walk(&mut adventure, "r");
    let mut app = resumed(&store, adventure);
    assert_eq!(app.tip(), Some("split"));
    app.tap(&[KeyCode::Q, Right]);
    assert_eq!(app.tip(), None);
    app.flush().unwrap();
    drop(app);
    assert_eq!(start(&store, 1).tip(), None);
}

#[test]
fn winning_the_summit_shows_the_ending_and_play_goes_on() {
    let (store, mut adventure) = (empty_store(), with_wins(32));
    let summit = adventure.summit().pos;
    arrive_beside(&mut adventure, summit, 2048);
    walk(&mut adventure, "r");
    let mut app = resumed(&store, adventure);
    for &mv in &open_country_rooms()[47].room.solution.as_ref().unwrap().moves {
        assert!(app.playing_mut().command(&Command::Move(mv)));
    }
    // A key from the last moment of play skips nothing.
    app.tap(&[Up]);
    app.wait(3.5);
    assert!(app.shows("You set out as a 2"));
    app.check_layout("the ending's scene");
    app.until(|app| app.has_page());
    app.wait(0.5);
    app.click_on(&["Watch it again"]);
    assert!(app.shows("You set out as a 2"));
    app.tap(&[Enter]);
    assert_eq!(app.page::<PlayScreen>(), Some(PlayPage::Ending));
    app.wait(0.5);
    app.tap(&[Enter]);
    app.tap(&[Escape]);
    assert!(app.shows("Watch the ending"));
    app.tap(&[Escape, Up]);
    assert_eq!((app.page::<PlayScreen>(), app.position().manhattan(summit)), (None, 1));
}
