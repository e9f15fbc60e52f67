//! That a turn with kin or rock can be read: faces, bumps, sounds and the preview.

use super::*;
use crate::grid::Grid;
use crate::rules::kin::Bond;
use crate::sound::Effect;
use crate::ui::input::Button;

fn with_kin(drawing: &str) -> App {
    let mut app = in_room(room("kin = true", drawing));
    app.wait(1.0);
    app
}

fn tile(number: i64) -> Piece {
    Piece::Tile(Value::new(number).unwrap())
}

impl App {
    fn face_on(&self, number: i64) -> Option<Bond> {
        self.playing().effects.kin.on(tile(number)).map(|(bond, _)| bond)
    }

    fn caption(&self) -> Option<String> {
        self.playing().preview.as_ref().map(|it| it.caption())
    }
}

#[test]
fn faces_change_only_after_the_old_kin_have_stepped() {
    let mut app = with_kin("@2 2 # 2 . 4 -4 P");
    app.tap(&[Right]);
    assert!(app.playing().effects.animator.is_arriving(Pos::new(4, 0)));
    assert_eq!([2, 4, -4].map(|it| app.face_on(it)), [Some(Bond::Kin), None, None]);
    app.wait(0.5);
    assert_eq!([2, 4, -4].map(|it| app.face_on(it)), [None, Some(Bond::Kin), Some(Bond::Opposite)]);

    let mut app = in_room(room("", "@2 . 2 P"));
    app.wait(1.0);
    assert!(app.face_on(2).is_none() && !app.shows(say!("play-kin-rule")));
}

#[test]
fn a_blocked_kin_bumps_its_own_way_and_no_other_tile_does() {
    let mut app = with_kin("@2 . # 2 # -2 # 4 # P");
    app.tap(&[Right]);
    app.wait(0.05);
    let lean = |x, number| {
        let [pose, _] = app.playing().effects.animator.poses(Pos::new(x, 0), Some(tile(number)));
        pose.unwrap().offset.x
    };
    assert!(lean(3, 2) > 0.0 && lean(5, -2) < 0.0 && lean(7, 4) == 0.0);
}

#[test]
fn the_first_crowd_sings_and_later_ones_only_answer_the_step() {
    let mut app = with_kin("@2 . . .\n2 . . .\n2 . . .\n2 . . P");
    for of_crowd in [Effect::Chorus(Value::TWO), Effect::Crowd(Value::TWO, 3)] {
        app.tap(&[Right]);
        assert_eq!(app.take_sounds().collect::<Vec<_>>(), [of_crowd, Effect::Step(Value::TWO)]);
    }
}

#[test]
fn setting_and_swimming_have_their_sounds() {
    let sixteen = Value::new(16).unwrap();
    for (grid, effect) in [("@8 4 M P", Effect::Set), ("@8 M:8 P", Effect::Swim(sixteen))] {
        let mut app = in_room(room("", grid));
        app.tap(&[Right]);
        assert!(app.take_sounds().any(|it| it == effect), "{grid}");
    }
}

#[test]
fn rock_is_lit_just_where_an_allowed_move_would_enter_it() {
    for (allow, player) in ["'slide'", "'split'", "'push'"]
        .into_iter()
        .flat_map(|allow| [0, 1, 4, 8, -8, 4096].map(|player| (allow, player)))
    {
        for rock in [1, 4, -4, 8, 2048, 4096] {
            let room = room(&format!("allow = [{allow}]"), &format!("@{player} M:{rock} P"));
            let state = crate::room::RoomState::new(&room);
            let enters = room.moves().any(|mv| state.resolve(&room, mv).is_ok());
            let play = crate::ui::screens::Play::room(room);
            let is_lit =
                play.phase.shown(&play.game).opens_to_player(state.board.cell(Pos::new(1, 0)));
            assert_eq!(is_lit, enters, "{player} by {allow} into {rock}");
        }
    }
}

#[test]
fn while_the_confirm_key_or_button_is_held_a_direction_only_shows_its_turn() {
    let pad = |button| Input::KeyDown { key: Key::Pad(button), mods: PLAIN, is_echo: false };
    for (hold, release) in
        [(down(Space), up(Space)), (pad(Button::A), Input::KeyUp(Key::Pad(Button::A)))]
    {
        let mut app = with_kin("@2 . # 2 .\n. # # # #\nP # # # #");
        let start = app.board();
        app.send([hold]);
        app.tap(&[Left]);
        assert!(app.caption().unwrap().starts_with(&say!("blocked-by-wall")));
        app.tap(&[Right, Right]);
        app.hold(&[Right], 1.0);
        let turn = say!("preview-turn", kind = "slide", way = "right");
        assert!(app.shows(say!("preview-choose", turn)) && app.board() == start);
        // Letting go and moving may fall within one frame.
        app.send([release, down(Right), up(Right)]);
        assert!(app.caption().is_none() && app.board().starts_with(". @2 # . 2"));
    }
}

#[test]
fn a_preview_holds_what_the_turn_then_does_with_kin_and_hostiles() {
    let mut app = with_kin("@4 . . 4 8 8\n. -4 . . . !2\nP . . . . .");
    app.send([down(Space)]);
    app.tap(&[Q, Right]);
    let ghosts = app.playing().preview.as_ref().unwrap().ghosts().to_vec();
    app.send([up(Space)]);
    app.tap(&[Q, Right]);
    let board = app.playing().game.attempt().unwrap().state().board.clone();
    assert_eq!(ghosts, board.pieces().collect::<Vec<_>>());
}

#[test]
fn a_tap_begins_a_preview_in_which_the_same_swipe_twice_makes_the_move() {
    let mut app = with_kin("@2 . # 2 . P");
    app.hear(HostEvent::TouchOnly);
    app.click_on(&[say!("prompt-preview")]);
    app.check_layout("a preview");
    let middle = app.cx.viewport.size / 2.0;
    app.swipe(middle, Vec2::X);
    assert_eq!(app.board(), "@2 . # 2 . P");
    app.swipe(middle, Vec2::X);
    assert_eq!((app.board().as_str(), app.caption()), (". @2 # . 2 P", None));
}

#[test]
fn a_room_with_kin_is_played_in_snap_mode() {
    let mut app = with_kin("@2 . . # 2 . . P");
    app.tap(&[X, Right]);
    assert_eq!(app.board(), ". @2 . # . 2 . P");
}

#[test]
fn a_clicked_walk_stops_when_kin_get_in_its_way() {
    let mut app = with_kin("@2 . . . .\n# # # # .\nP . . . .\n# # # # 2");
    app.playing_mut()
        .press(Some(Action::Point(Pos::new(1, 2))), crate::ui::input::Source::Pointer(0));
    app.finish_walk();
    assert_eq!(app.position(), Pos::new(1, 2));

    let mut app = with_kin("@2 . . . .\n# # # # .\n. . . . .\n# # # # P\n# # # # -2");
    app.playing_mut()
        .press(Some(Action::Point(Pos::new(0, 2))), crate::ui::input::Source::Pointer(0));
    app.finish_walk();
    assert_eq!(app.toast(), Some(say!("walk-kin-in-the-way")));
}

#[test]
fn kin_and_rock_play_in_a_place_however_it_is_turned_and_come_back_from_a_save() {
    let keys = "place = 'pass'\nkeys = [4]\nkin = true\nsolution = 'r r r'";
    let pass = Arc::new(room(keys, "# 4 -8 M:8 #\n# # # # #\nG:@4 . . . P"));
    let mut turnings = std::collections::HashSet::new();
    for (land, id) in
        [(0, "meadow-sweet-sixteen"), (1, "terraces-coat-check"), (3, "quarry-odd-stone-out")]
    {
        let journey = journey_with(|it| it.lands[land].places[0].entry.room = pass.clone());
        let (mut adventure, inwards) = at_door_in(journey.unwrap(), id, 4);
        let placement = site_of(&adventure, id).placement;
        turnings.insert(placement.forward);
        adventure.apply(&Command::Move(inwards)).unwrap();
        let mut app = in_adventure(adventure);
        let top_row = |app: &App| {
            let cell = |x| app.adventure().world().cell(placement.pos_to_world(Pos::new(x, 0)));
            [1, 2, 3].map(|x| cell(x).to_string()).join(" ")
        };
        app.make_moves(&[inwards]);
        assert_eq!(top_row(&app), ". 4 M:0");
        app.relaunch();
        app.tap(&[Enter]);
        assert_eq!(top_row(&app), ". 4 M:0");
        app.tap(&[Z]);
        assert_eq!(top_row(&app), "4 -8 M:8");
    }
    assert!(turnings.len() > 1);
}

#[test]
fn the_editor_turns_kin_on_and_paints_mortar() {
    let mut app = editor::editing(&empty_store(), room("", "@2 2 P"));
    app.tap(&[Left, Q, Enter]);
    assert_eq!(app.draft(), "@2 M:2 P");
    app.tap(&[C, Up, Up, Up, Up, Up, Right]);
    app.tap(&[Escape, Tab]);
    assert!(app.room().kin && app.shows(say!("play-kin-rule")));
}
