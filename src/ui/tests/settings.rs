//! Settings and key bindings.

use super::*;
use crate::save::Theme;

#[test]
fn a_dial_turns_by_key_or_by_either_arrow_and_is_kept_in_a_readable_file() {
    let (disk, store) = empty_disk();
    let mut app = start(&store, 1);
    app.choose(&["settings-title", "settings-light"]);
    let music = app.centre_of(say!("settings-per-cent", number = 70));
    app.send(click(music - Vec2::X * 70.0));
    app.tap(&[Up, Right, Right, Right, Right]);
    app.flush().unwrap();
    let text = String::from_utf8(disk.state().files["settings.toml"].clone()).unwrap();
    assert!(text.contains("effects_volume = 100\nmusic_volume = 60\n"), "{text}");
    assert_eq!(start(&store, 1).settings().theme, Theme::Dark);
}

#[test]
fn a_key_in_use_is_swapped_only_when_asked_and_the_prompts_follow() {
    let store = empty_store();
    let mut app = App::in_room(store.clone(), room("", "@4 . . P"));
    app.tap(&[F1]);
    app.choose(&["control-undo", "settings-first-key"]);
    app.tap(&[Q]);
    assert!(matches!(app.page::<SettingsScreen>(), Some(SettingsPage::Conflict(..))));
    assert!(app.shows(say!("settings-in-use-blurb", key = 'Q', control = say!("control-split"))));
    app.tap(&[Enter]);
    app.choose(&["settings-second-key"]);
    app.tap(&[Escape]);
    assert!(matches!(app.page::<SettingsScreen>(), Some(SettingsPage::Control(_))));
    assert!(app.shows(say!("key-label", key = "Backspace")));
    app.flush().unwrap();

    let mut app = App::in_room(store, room("", "@4 . . P"));
    app.tap(&[Z, Right, Right, Q]);
    assert_eq!(app.board(), "2 @2 . P");
    let [split, shift, push, undo] =
        ["prompt-split", "prompt-shift", "prompt-push", "prompt-undo"].map(wording);
    assert!(app.shows(format!("Z {split} F {shift} V {push} Q {undo}")), "{:?}", app.texts());
}

#[test]
fn the_legend_is_rebuilt_only_when_the_keys_or_the_device_change() {
    let mut app = in_room(room("", "@4 . . P"));
    let first = app.cx.legend().clone();
    app.tap(&[Right]);
    assert!(
        app.shows(say!("key-label", key = "Escape"))
            && std::rc::Rc::ptr_eq(&first, app.cx.legend())
    );
    app.hear(HostEvent::TouchOnly);
    assert!(!app.shows(say!("key-label", key = "Escape")));
}

#[test]
fn a_mistaken_binding_in_the_file_is_reset_alone_with_a_notice() {
    let text = "[bindings]\nundo = ['Hyper']\nsplit = ['U']\nredo = 3";
    let mut app = App::in_room(store_with("settings.toml", text).1, room("", "@4 . . P"));
    app.tap(&[K]);
    assert!(
        app.shows(say!("binding-no-such-key", key = "\"Hyper\"", action = "undo")),
        "{:?}",
        app.texts()
    );
    assert!(app.shows("redo"));
    app.tap(&[U, Right, Right, Z]);
    assert_eq!(app.board(), "2 @2 . P");
}

#[test]
fn the_repeat_interval_sets_a_held_key_s_pace() {
    let moves = [50, 250].map(|interval| {
        let mut app = in_room(room("", &format!("P @2{}", " .".repeat(80))));
        app.cx.change_settings(|settings| settings.repeat_interval = interval);
        app.hold(&[Right], 3.0);
        app.moves_in_room()
    });
    assert!(moves[0] > 45 && (12..=13).contains(&moves[1]), "{moves:?}");
}

#[test]
fn settings_of_format_1_load_whole_for_good() {
    let text = include_str!("../../../tests/data/save-format-1/settings.toml");
    let mut app = App::in_room(store_with("settings.toml", text).1, room("", "@4 . . P"));
    app.tap(&[Right, Right, Key1]);
    assert_eq!(app.board(), ". @4 . P");
    assert_eq!(toml::to_string(app.settings()).unwrap(), text);
}

#[test]
fn on_a_phone_the_scale_stops_where_it_has_no_more_effect() {
    let mut app = start(&empty_store(), 1);
    app.choose(&["settings-title"]);
    let keys = [Down, Down, Down, Right, Right].into_iter().flat_map(|key| [down(key), up(key)]);
    app.frame(keys, Viewport::new(vec2(1170.0, 2340.0), 3.0, 1.0), 0.0);
    assert_eq!(app.settings().interface_scale, 100);
    assert!(app.shows(say!("settings-largest-scale", number = 100)));
}
