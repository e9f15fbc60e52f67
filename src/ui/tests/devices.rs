//! Playing with a gamepad alone, or with a mouse or a finger alone.

use super::*;
use crate::ui::input::Button::{self, A, B, LB, RB, Select, Start, X, Y};

impl App {
    fn press_buttons(&mut self, buttons: &[Button]) {
        self.send(buttons.iter().flat_map(|&button| stroke(Key::Pad(button), PLAIN)));
    }

    pub fn swipe(&mut self, from: Vec2, way: Vec2) {
        let (near, far) = (from + way * 30.0, from + way * 200.0);
        self.send([Input::Click(from), Input::Pointer(near), Input::Release(far)]);
        self.hear(HostEvent::TouchOnly);
    }
}

#[test]
fn a_gamepad_makes_every_move_and_reaches_what_has_no_button_through_the_menu() {
    let mut app = start(&empty_store(), 1).starting_in(WorldVersion::OpenCountry);
    app.press_buttons(&[A, Y, Button::Right, Button::Right]);
    assert_eq!(app.moves_in_room(), 1);
    assert!(app.shows("Select") && !app.shows(say!("key-label", key = "Escape")));
    assert!(!app.shows(say!("prompt-leave")));
    app.press_buttons(&[Select, B, Start, Button::Down, Button::Down, Button::Down, A]);
    assert_eq!((app.page::<PlayScreen>(), app.adventure().inside().is_some()), (None, false));

    let mut app = in_room(room("", "@4 . 2 . P"));
    app.press_buttons(&[X, Button::Right, RB, Button::Right, B, LB]);
    assert_eq!(app.board(), "2 . @2 2 P");
}

#[test]
fn a_gamepad_is_ignored_while_another_window_has_the_focus() {
    let mut app = in_room(room("", "@4 . P"));
    app.send([Input::Focus(false)]);
    app.press_buttons(&[Button::Right]);
    assert!(app.board() == "@4 . P" && app.shows(say!("host-paused")));
}

#[test]
fn a_finger_makes_every_move_with_swipes_and_buttons() {
    let mut app = in_room(room("", "@4 . 2 . P\n. . . . .\n. . . . ."));
    app.swipe(vec2(300.0, 300.0), Vec2::Y);
    assert!(app.shows(say!("prompt-split")) && !app.shows(say!("key-label", key = "Escape")));
    app.choose(&["prompt-undo"]);
    for (id, way) in
        [("prompt-split", Vec2::X), ("prompt-push", Vec2::X), ("prompt-shift", Vec2::Y)]
    {
        app.hear(HostEvent::TouchOnly);
        app.choose(&[id]);
        app.swipe(vec2(300.0, 300.0), way);
    }
    assert_eq!(app.board(), "2 . . 2 P\n. . . . .\n. . @2 . .");
}

#[test]
fn a_mouse_works_the_menus_and_aims_a_move_by_a_click() {
    let mut app = start(&empty_store(), 1).starting_in(WorldVersion::OpenCountry);
    app.choose(&["settings-title", "settings-controls", "back", "back", "home-start"]);
    // Once it has been used, a move is on the bar.
    app.tap(&[F, Left, T]);
    app.wait(2.0);
    app.choose(&["prompt-shift"]);
    app.send(click(vec2(760.0, 380.0)));
    assert!(app.adventure().inside().is_some());
    app.choose(&["prompt-menu", "pause-leave-room", "prompt-menu", "pause-map", "prompt-close"]);
    app.choose(&["prompt-menu", "pause-quit"]);
    assert!(app.has_quit());
}

#[test]
fn each_versus_player_swipes_on_their_own_side() {
    let mut app = start(&empty_store(), 1);
    app.begin_versus();
    [Vec2::X, Vec2::NEG_X].into_iter().for_each(|way| app.swipe(vec2(900.0, 300.0), way));
    assert_eq!(app.versus_moves().map(|moves| moves > 0), [false, true]);
}

#[test]
fn a_browser_cannot_quit_and_offers_to_pick_a_save() {
    let mut app = start(&empty_store(), 1);
    assert!(app.shows(say!("menu-quit")) && !app.shows(say!("home-slots-and-import")));
    app.cx.host.system = System::Browser;
    assert!(!app.shows(say!("menu-quit")));
    app.choose(&["home-slots-and-import", "slots-import"]);
    assert_eq!(app.take_host_requests(), [HostRequest::PickSave]);
}
