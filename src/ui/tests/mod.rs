//! The whole interface, driven by keys with no window.

mod adventure;
mod classic;
mod devices;
mod editor;
mod feel;
mod help;
mod journal;
mod journey;
mod kept_aside;
mod keyboards;
mod layout;
mod lists;
mod losses;
mod mixed;
mod monkey;
mod packs;
mod presses;
mod rooms;
mod saving;
mod scenery;
mod settings;

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, KeyMods};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::app::App;
use super::driver::{Canvas, click, down, resumed, start, up};
use super::geometry::between;
use super::gfx::Viewport;
use super::host::{HostEvent, HostRequest, System};
use super::input::{Input, Key};
use super::screens::PlayScreen;
use super::screens::inner::*;
use crate::game::Adventure;
use crate::grid::{Area, Piece, Pos};
use crate::room::Room;
use crate::save::Store;
use crate::save::tests::{FIRST, empty_store};
use crate::testing::{random_board, rng, room};
use crate::worker::executor;

use KeyCode::{Down, Enter, Escape, Left, Right, Up};

fn in_room(room: Room) -> App {
    App::in_room(empty_store(), room)
}

#[test]
fn presses_within_one_frame_all_count_in_order() {
    let mut app = in_room(room("", "@2 2 . P\n. 4 . ."));
    app.tap(&[Right, Down, Right, KeyCode::Z, Left]);
    assert_eq!(app.board(), ". . . P\n@8 . . .");
}

#[test]
fn a_blocked_move_says_why() {
    let mut app = in_room(room("", "@2 4 8 . P"));
    app.tap(&[Right]);
    assert_eq!(
        app.playing().effects.notices.toast(),
        Some("Too heavy: you can push one piece at a time")
    );

    let mut app = in_room(room("", "@4 2 8 . P"));
    app.tap(&[Right]);
    assert!(app.shows("A split (Q) would get through"));
}

#[test]
fn a_split_is_not_advised_where_it_gets_the_player_consumed() {
    // In the second the half gets through and is then struck, and in the third it is safe.
    for drawing in ["P @64 !32 #", "P @8 4 #\n# # !8 #", "P @8 4 #\n# # !2 #"] {
        let mut app = in_room(room("", drawing));
        app.tap(&[Right]);
        let is_advised = app.shows("would get through");
        app.tap(&[KeyCode::Q, Right]);
        assert_eq!(is_advised, !app.playing().game.is_consumed(), "{drawing}");
    }
}

#[test]
fn a_held_key_stops_short_of_death_but_a_press_does_not() {
    let mut app = in_room(room("", "P @2 . . . G G:!2"));
    app.hold(&[Right], 3.0);
    assert_eq!(app.board(), "P . . . . G:@2 G:!2");
    app.tap(&[Right]);
    assert_eq!(app.board(), "P . . . . G G:!4");
    app.wait(9.0);
    assert!(app.shows("Consumed! Your 2 merged with a hostile 2"));
}

#[test]
fn a_held_key_does_not_carry_through_a_portal() {
    for mode_keys in [&[Enter][..], &[Enter, KeyCode::X]] {
        let store = empty_store();
        let mut app = start(&store, 1);
        app.tap(mode_keys);
        app.hold(&[Right], 4.0);
        assert_eq!(app.adventure().attempt().map(|attempt| attempt.run().moves), Some(0));
    }
}

#[test]
fn losing_focus_releases_held_keys() {
    let mut app = in_room(room("", "@2 . . . P"));
    app.send([down(Right), Input::Focus(false), Input::Focus(true)]);
    app.wait(2.0);
    assert_eq!(app.board(), ". @2 . . P");
}

#[test]
fn any_key_stops_the_solution_and_makes_no_move() {
    let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
    let stoppers = [
        vec![down(Right)],
        vec![down(Escape)],
        vec![down(KeyCode::K)],
        vec![down(KeyCode::LeftShift), up(KeyCode::LeftShift)],
        vec![
            down(KeyCode::LeftControl),
            Input::KeyDown { key: Key::Board(Right), mods: ctrl, is_echo: false },
        ],
    ];
    for stopper in stoppers {
        let mut app = in_room(room("solution = 'r r r'", ". @2 2 . P"));
        app.tap(&[Left, KeyCode::P]);
        app.wait(1.2);
        assert_eq!(app.playback().unwrap().attempt.state().board.rows(), [". . @4 . P"]);
        app.send(stopper);
        assert!(app.playback().is_none() && !app.has_page());
        app.wait(1.0);
        assert_eq!(app.board(), "@2 . 2 . P");
    }
}

#[test]
fn slide_mode_glides_between_cells_and_diagonally() {
    let mut app = in_room(room("", "@2 . . .\n. . . .\n. . . .\nP . . ."));
    app.tap(&[KeyCode::X]);
    app.hold(&[Right, Down], 0.25);
    let play = app.playing();
    assert_eq!(play.game.playfield().player_pos(), Pos::new(1, 1));
    assert!(play.glide.offset.cmpgt(Vec2::splat(0.1)).all(), "{}", play.glide.offset);
}

#[test]
fn slide_mode_pushes_without_merging_and_leaving_it_snaps_to_the_cell() {
    let mut app = in_room(room("", "P @2 2 . . #"));
    app.tap(&[KeyCode::X]);
    app.hold(&[Right], 2.0);
    app.hold(&[Left], 0.02);
    assert_ne!(app.playing().glide.offset, Vec2::ZERO);
    app.tap(&[KeyCode::X]);
    assert_eq!((app.board().as_str(), app.playing().glide.offset), ("P . . @2 2 #", Vec2::ZERO));
}

#[test]
fn a_gliding_player_never_overlaps_a_wall_or_a_piece() {
    let mut cells_crossed = 0;
    for seed in 0..150 {
        let mut rng = rng(seed);
        let mut app = in_room(room("push_limit = 2", &random_board(&mut rng).rows().join("\n")));
        app.tap(&[KeyCode::X]);
        for _ in 0..600 {
            let key = *[Up, Right, Down, Left].choose(&mut rng).unwrap();
            let input = if rng.random_bool(0.4) { down(key) } else { up(key) };
            app.send(rng.random_bool(0.3).then_some(input));
            let play = app.playing();
            let (playfield, glide) = (play.game.playfield(), &play.glide);
            let (player, Some(value)) = (playfield.player_pos(), playfield.player_value()) else {
                break;
            };
            assert!(glide.offset.abs().max_element() <= 0.5001, "seed {seed}");
            for pos in Area::around(player, 1).cells().filter(|&pos| pos != player) {
                let gap = between(player, pos) + glide.drift(player, pos) - glide.offset;
                let is_clear = gap.abs().max_element() > 0.999;
                let is_open = playfield.cell(pos).is_open_to(Piece::Player(value));
                assert!(is_clear || is_open, "seed {seed}: overlaps {pos:?}");
            }
        }
        cells_crossed += app.playing().game.attempt().unwrap().run().moves;
    }
    assert!(cells_crossed > 1000, "only {cells_crossed} cells were crossed");
}
