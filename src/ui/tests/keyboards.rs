//! Keyboard layouts, and the events that each system really sends.

use macroquad::miniquad::{EventHandler, MouseButton};

use super::*;
use crate::ui::input::{Inbox, NativeKey, physical_keys};

/// What the three rows of letters type, in the places of an American keyboard's.
const AZERTY: &str = "azertyuiopqsdfghjklmwxcvbn,";
const LAYOUTS: [(&str, &str); 7] = [
    (AZERTY, "ZQSD"),
    ("qwertzuiopasdfghjklůyxcvbnm", "WASD"),
    ("',.pyfgcrlaoeuidhtns;qjkxbm", ",AOE"),
    (";ςερτυθιοπασδφγηξκλ´ζχψωβνμ", "ςΑΣΔ"),
    ("йцукенгшщзфівапролджячсмить", "ЦФІВ"),
    ("/'קראטוןםפשדגכעיחלךףזסבהנמצ", "WASD"),
    ("fgğıodrnhpuieaütkmlyjövcçzs", "GUIE"),
];

fn labels(typed: &str) -> Vec<Input> {
    let code = |american| physical_keys().find(|it| it.american == american).unwrap().code;
    let american = "qwertyuiopasdfghjkl;zxcvbnm".chars().map(code);
    american.zip(typed.chars()).map(|(code, label)| Input::Label(code, label)).collect()
}

fn chord(code: KeyCode, mods: KeyMods) -> [Input; 2] {
    stroke(Key::Board(code), mods)
}

/// A key goes down, and then the system says what it has typed.
fn strike(inbox: &mut Inbox, keys: &[(KeyCode, &str)]) {
    for &(code, typed) in keys {
        inbox.key_down_event(code, PLAIN, false);
        typed.chars().for_each(|it| inbox.char_event(it, PLAIN, false));
    }
}

impl App {
    fn send_from(&mut self, system: System, events: impl FnOnce(&mut Inbox)) {
        let mut inbox = Inbox::new(system, crossbeam_channel::never());
        events(&mut inbox);
        self.send(inbox.drain());
    }
}

#[test]
fn the_same_places_move_and_undo_on_every_layout_and_the_prompts_name_its_letters() {
    for (typed, shown) in LAYOUTS {
        let mut app = in_room(room("", ". . P\n. @2 ."));
        app.send(labels(typed));
        app.tap(&[W, A, S, D, Z, Z]);
        assert!(app.board() == "@2 . P\n. . ." && app.shows(shown), "{shown}");
    }
}

#[test]
fn chords_go_by_their_letters_and_quit_works_in_a_playback() {
    let mut app = in_room(room("solution = 'r r'", "@2 . P"));
    app.send(labels(AZERTY));
    app.tap(&[D]);
    app.send(chord(W, CTRL));
    assert_eq!(app.board(), "@2 . P");
    app.tap(&[P]);
    app.send(chord(A, KeyMods { alt: true, ..CTRL }));
    assert!(!app.has_quit(), "AltGr is no chord");
    app.tap(&[P]);
    app.send(chord(A, CTRL));
    assert!(app.has_quit());
}

#[test]
fn keys_that_the_first_release_bound_by_letter_stay_where_they_were_through_a_rebinding() {
    let text = "[bindings]\nup = ['Z', 'Up', 'Pad Up']\nundo = ['W']\nsplit = ['M']";
    let (_, store) = store_with("settings.toml", text);
    for is_first in [true, false] {
        let mut app = App::in_room(store.clone(), room("", ". P\n. .\n@4 ."));
        app.send(labels(AZERTY));
        app.tap(&[W, W, Z, Semicolon, D]);
        assert_eq!(app.board(), ". P\n2 @2\n. .");
        app.tap(&[F1]);
        app.choose(&["control-redo", "settings-first-key"]);
        assert_eq!(app.settings().bindings_by_place, !is_first);
        app.tap(&[U]);
        app.flush().unwrap();
    }
}

#[test]
fn the_number_pad_moves_and_confirms_and_an_unknown_key_is_refused_aloud() {
    let mut app = in_room(room("", "@2 . P\n. . ."));
    app.tap(&[Kp6, Kp2, F1, KpEnter, KpEnter, Unknown]);
    assert!(app.board() == ". . P\n. @2 ." && app.shows(say!("settings-unbindable-title")));
}

#[test]
fn removing_player_1_s_key_leaves_player_2_the_arrow() {
    let mut app = start(&empty_store(), 1);
    app.choose(&["settings-title", "settings-controls", "control-left"]);
    app.click_on(&[say!("settings-remove-key", key = 'A')]);
    app.relaunch();
    app.begin_versus();
    app.tap(&[Right, Left]);
    assert_eq!(app.versus_moves().map(|moves| moves > 0), [false, true]);
}

#[test]
fn a_mac_s_keys_are_labelled_from_what_they_type_afterwards() {
    let mut app = in_room(room("", ". . P\n. @2 ."));
    app.send_from(System::Mac, |inbox| strike(inbox, &[(W, "z"), (A, "q"), (Down, "\u{f701}")]));
    assert!(app.board() == ". . P\n@2 . ." && app.shows("ZQSD"));
}

#[test]
fn a_text_field_gets_what_each_system_composes_and_nothing_else() {
    type Events = fn(&mut Inbox);
    let systems: [(System, Events); 3] = [
        // A dead key types nothing, and with a letter that it does not suit it types both.
        (System::Windows, |inbox| strike(inbox, &[(Q, ""), (W, "é"), (Q, ""), (D, "^x")])),
        (System::Mac, |inbox| {
            strike(inbox, &[(W, "e"), (Q, "\u{301}"), (Right, "\u{f703}"), (S, "^"), (D, "x")]);
        }),
        (System::Linux, |inbox| {
            let mut texts = ["", "é", "^x"].into_iter().map(String::from);
            inbox.native_keys = Some(Box::new(move |_| NativeKey {
                text: texts.next().unwrap(),
                ..NativeKey::default()
            }));
            for (code, typed) in [(Q, '´'), (W, 'e'), (D, 'x')] {
                inbox.char_event(typed, PLAIN, false);
                inbox.key_down_event(code, PLAIN, false);
            }
        }),
    ];
    for (system, events) in systems {
        let mut app = start(&empty_store(), 1);
        app.choose(&["home-rooms", "editor-title"]);
        app.tap(&[C]);
        // The space that opens the field is not typed into it.
        app.send_from(System::Windows, |inbox| strike(inbox, &[(Space, " ")]));
        assert!(app.is_typing());
        app.send_from(system, events);
        assert!(app.texts().iter().any(|(text, _)| text == "é^x"));
    }
}

#[test]
fn a_key_that_was_released_under_cmd_does_not_stay_down() {
    let mut app = in_room(room("", "@2 . . . . . P"));
    app.send([down(Right), down(LeftSuper), up(LeftSuper)]);
    app.wait(2.0);
    app.tap(&[Right]);
    assert_eq!(app.board(), ". . @2 . . . P");
}

#[test]
fn a_moved_window_on_a_mac_does_not_pause_the_game() {
    for (has_focus, is_paused) in [((|| true) as fn() -> bool, false), (|| false, true)] {
        let mut app = in_room(room("", "@2 P"));
        app.send_from(System::Mac, |inbox| {
            inbox.has_focus = has_focus;
            inbox.window_minimized_event();
        });
        assert_eq!(app.shows(say!("host-paused")), is_paused);
    }
}

#[test]
fn f11_and_alt_enter_switch_full_screen_and_do_nothing_else() {
    let mut app = in_adventure(past_first_room(open_country(1)));
    app.send(chord(Enter, KeyMods { alt: true, ..PLAIN }));
    assert!(app.settings().full_screen && app.adventure().inside().is_none());
    let echo = Input::KeyDown { key: Key::Board(F11), mods: PLAIN, is_echo: true };
    app.send([Input::Focus(false), Input::Focus(true), echo, up(F11)]);
    assert!(app.settings().full_screen, "a held key switches once");
    app.hear(HostEvent::Resized([1920, 1080]));
    app.tap(&[F11]);
    assert_eq!((app.settings().full_screen, app.settings().window_size), (false, None));
    app.hear(HostEvent::Resized([900, 600]));
    assert_eq!(app.settings().window_size, Some([900, 600]));
}

#[test]
fn a_trackpad_s_small_turns_add_up_and_a_wheel_s_notches_each_count() {
    let turns = [
        (System::Windows, 6.0, 41),
        (System::Windows, 120.0, 3),
        (System::Mac, 2.0, 33),
        (System::Linux, 1.0, 3),
    ];
    for (system, turn, events) in turns {
        let mut app = start(&empty_store(), 1);
        app.send_from(system, |inbox| {
            (0..events).for_each(|_| inbox.mouse_wheel_event(0.0, -turn))
        });
        assert_eq!(app.stack.top().top_menu(&app.cx).unwrap().1, 3, "{turn}");
    }
}

#[test]
fn a_button_that_was_released_outside_the_window_stops_painting() {
    let mut app = start(&empty_store(), 1);
    app.choose(&["home-rooms", "editor-title"]);
    let (from, to) = (app.cell(2, 1), app.cell(5, 1));
    app.send_from(System::Windows, |inbox| {
        inbox.mouse_button_down_event(MouseButton::Left, from.x, from.y);
        inbox.release_buttons();
        inbox.mouse_motion_event(to.x, to.y);
    });
    assert_eq!(app.draft().lines().nth(1), Some("# . # . . . . . #"));
}
