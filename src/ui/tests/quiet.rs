//! A thing shows when it matters, and not before.

use super::*;
use crate::ui::input::Device;
use crate::world::drawn::Flag;

impl App {
    fn offers(&mut self, id: &'static str) -> bool {
        self.texts().iter().any(|(text, _)| *text == wording(id))
    }
}

/// Its area and its flag.
fn zone_named(adventure: &Adventure, id: &str) -> (Area, Flag) {
    let lands = &adventure.terrain().continent().unwrap().lands;
    let zone = lands.iter().flat_map(|it| &it.zones).find(|it| it.id == id).unwrap();
    (zone.area, zone.savepoint)
}

/// It stands on the flag of the zone with this id.
fn at_zone(id: &str) -> App {
    let mut adventure = walked(continent(1), "r r r");
    let (_, flag) = zone_named(&adventure, id);
    adventure.overworld_mut().teleport(flag.pos, flag.value).unwrap();
    in_adventure(adventure)
}

#[test]
fn on_every_seed_the_first_screen_says_how_to_move_and_what_the_summit_wants_in_under_45_words() {
    for (seed, device) in
        (0..12).zip([Device::Keyboard, Device::Touch, Device::Pad].into_iter().cycle())
    {
        let mut app = start(&empty_store(), seed);
        app.tap(&[Enter]);
        app.cx.set_device(device);
        for seconds in [0.1, 4.0] {
            app.wait(seconds);
            let words: usize = app.texts().iter().map(|it| it.0.split_whitespace().count()).sum();
            assert!(words < 45, "{:?}", app.texts());
            assert!(app.shows(say!("tip-move")) && app.shows("the summit wants a 2048"));
        }
    }
}

#[test]
fn a_move_joins_the_bar_where_it_is_first_needed_or_once_it_is_used_and_then_stays() {
    let moves = ["prompt-split", "prompt-shift", "prompt-push"];
    let mut app = in_adventure(walked(continent(1), "r r r"));
    assert_eq!(moves.map(|it| app.offers(it)), [false; 3]);
    app.tap(&[Q, Right]);
    assert_eq!(moves.map(|it| app.offers(it)), [true, false, false]);
    let mut app = at_zone("terraces-about-turn");
    assert_eq!(moves.map(|it| app.offers(it)), [true, true, false]);
}

#[test]
fn a_finger_finds_in_the_menu_the_moves_that_are_not_on_the_bar() {
    let mut app = in_adventure(continent(1));
    app.tap(&[Escape]);
    app.hear(HostEvent::TouchOnly);
    let at = app.centre_of(say!("pause-move", kind = "split"));
    app.send([TouchPhase::Started, TouchPhase::Ended].map(|phase| touch(1, phase, at)));
    app.tap(&[Right]);
    assert_eq!(app.value(), 1);
}

#[test]
fn restart_stays_on_the_bar_beside_redo() {
    for mut app in [in_room(room("", "@2 . . P")), in_adventure(walked(continent(1), "r r r"))] {
        app.tap(&[Right, Z]);
        assert!(app.offers("prompt-redo") && app.offers("prompt-restart"));
    }
}

#[test]
fn points_show_when_they_change_and_the_counts_are_in_the_journal() {
    let mut app = in_room(room("", "@2 8 C+ . P"));
    let chests = say!("score-chests", points = 8);
    app.tap(&[Right]);
    assert!(app.shows(&chests));
    app.wait(5.0);
    assert!(!app.shows(&chests));

    let mut app = in_adventure(with_points(1_234_567_890_123, journey_on("@2 8 C+")));
    assert!(!app.shows("1,234"));
    app.tap(&[Right]);
    app.wait(1.5);
    assert!(app.shows("1,234,567,890,131"));
    app.check_layout("a long score");
    let summary = app.adventure().rooms_summary();
    assert!(!app.shows(&summary));
    app.tap(&[J]);
    assert!(app.shows(say!("journal-rooms", summary)));
}

#[test]
fn a_tip_waits_until_what_it_is_about_is_at_hand() {
    let tip_in_the_ship = |from_the_corner: Pos| {
        let mut adventure = walked(continent(1), "r r r");
        let others = ["split", "shift", "kin", "opposite", "chest", "zone edge"];
        adventure.progress_mut().retired_tips.extend(others.map(String::from));
        let corner = zone_named(&adventure, "ice-frozen-ship").0.top_left;
        adventure.overworld_mut().teleport(corner + from_the_corner, Value::TWO).unwrap();
        let mut app = in_adventure(adventure);
        app.tap(&[Left, Right]);
        assert!(app.adventure().zone().is_some());
        app.tip()
    };
    // The hull has rock in it.
    assert_eq!([11, 8].map(|y| tip_in_the_ship(Pos::new(9, y))), [None, Some("rock")]);
}

#[test]
fn the_home_screen_has_six_rows_and_the_first_goes_on_with_the_adventure() {
    let mut app = start(&empty_store(), u64::MAX);
    for first in ["home-start", "menu-continue"] {
        let (menu, _) = app.stack.top().top_menu(&app.cx).unwrap();
        // They are read out after the title and the line under it.
        let rows = menu.in_words().split_off(2);
        assert!(rows.len() == 6 && rows[0].contains(&wording(first)), "{rows:?}");
        app.check_layout(first);
        app.tap(&[Enter, H]);
    }
    app.choose(&["home-new-or-other"]);
    app.check_layout("the slots");
    for page in ["home-rooms", "home-classic-and-versus"] {
        app.tap(&[Escape]);
        app.choose(&[page]);
        app.check_layout(page);
    }
}
