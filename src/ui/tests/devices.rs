//! Playing with a gamepad alone, or with a mouse or a finger alone.

use super::*;
use crate::ui::input::Button::{self, A, B, LB, RB, Select, Start, X, Y};

impl App {
    fn press_buttons(&mut self, buttons: &[Button]) {
        let press = |key| {
            [Input::KeyDown { key, mods: KeyMods::default(), is_echo: false }, Input::KeyUp(key)]
        };
        self.send(buttons.iter().copied().map(Key::Pad).flat_map(press));
    }

    fn swipe(&mut self, from: Vec2, way: Vec2) {
        self.send([
            Input::Click(from),
            Input::Pointer(from + way * 30.0),
            Input::Release(from + way * 200.0),
        ]);
        self.hear(HostEvent::TouchOnly);
    }
}

#[test]
fn a_gamepad_makes_every_move_and_reaches_what_has_no_button_through_the_menu() {
    let mut app = start(&empty_store(), 1);
    app.press_buttons(&[A, Y, Button::Right, Button::Right]);
    assert_eq!(app.adventure().attempt().unwrap().run().moves, 1);
    assert!(app.shows("Select") && !app.shows("Esc") && !app.shows("leave"));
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
    assert!(app.shows("split") && !app.shows("Esc"));
    for (button, way) in
        [("undo", Vec2::ZERO), ("split", Vec2::X), ("push", Vec2::X), ("shift", Vec2::Y)]
    {
        app.hear(HostEvent::TouchOnly);
        app.click_on(&[button]);
        if way != Vec2::ZERO {
            app.swipe(vec2(300.0, 300.0), way);
        }
    }
    assert_eq!(app.board(), "2 . . 2 P\n. . . . .\n. . @2 . .");
}

#[test]
fn a_mouse_works_the_menus_and_aims_a_move_by_a_click() {
    let mut app = start(&empty_store(), 1);
    app.click_on(&[say!("settings-controls"), say!("back")]);
    app.click_on(&["Start the adventure"]);
    app.wait(1.0);
    app.click_on(&["shift"]);
    app.send(click(vec2(760.0, 380.0)));
    assert!(app.adventure().inside().is_some());
    app.click_on(&["menu", "Leave room", "map", "close", "menu", "Quit"]);
    assert!(app.has_quit());
}

#[test]
fn each_versus_player_swipes_on_their_own_side() {
    let mut app = start(&empty_store(), 1);
    app.click_on(&[say!("versus-title"), say!("versus-start")]);
    app.wait(3.1);
    [Vec2::X, Vec2::NEG_X].into_iter().for_each(|way| app.swipe(vec2(900.0, 300.0), way));
    let sides = &app.screen::<VersusScreen>().unwrap().versus.game.sides;
    assert_eq!(sides.each_ref().map(|side| side.position.moves > 0), [false, true]);
}

#[test]
fn a_browser_cannot_quit_and_offers_to_pick_a_save() {
    let mut app = start(&empty_store(), 1);
    assert!(app.shows(say!("menu-quit")) && !app.shows("Slots and import"));
    app.cx.host.system = System::Browser;
    assert!(!app.shows(say!("menu-quit")));
    app.click_on(&["Slots and import", "Import a save"]);
    assert_eq!(app.take_host_requests(), [HostRequest::PickSave]);
}
