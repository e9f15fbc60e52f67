//! The whole interface, driven by keys with no window.

mod adventure;
mod arcade;
mod devices;
mod editor;
mod feel;
mod help;
mod keeping;
mod layout;
mod mixed;
mod rooms;
mod settings;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::{KeyCode, KeyMods};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::App;
pub use super::gfx::Canvas;
use super::gfx::Screen;
use super::input::{Input, Key};
use super::menu::Page;
use super::play::Play;
use super::view::between;
use crate::game::Adventure;
use crate::grid::{Area, Piece, Pos};
use crate::room::Room;
use crate::save::tests::{FIRST, empty_store};
use crate::save::{Autosave, Store};
use crate::testing::{random_board, rng, room};
use crate::worker::executor;

use KeyCode::{Down, Enter, Escape, Left, Right, Up};

const FRAME: f32 = 1.0 / 60.0;

fn screen() -> Screen {
    Screen::default()
}

pub fn down(key: KeyCode) -> Input {
    Input::KeyDown { key: Key::Board(key), mods: KeyMods::default(), is_echo: false }
}

pub fn up(key: KeyCode) -> Input {
    Input::KeyUp(Key::Board(key))
}

fn click(at: Vec2) -> [Input; 2] {
    [Input::Click(at), Input::Release(at)]
}

fn start(store: &Store, seed: u64) -> App {
    App::at_home(store.clone(), Some(seed), None).unwrap()
}

fn in_room(room: Room) -> App {
    App::in_room(empty_store(), room)
}

/// In play, by way of a save.
pub fn resumed(store: &Store, mut adventure: Adventure) -> App {
    Autosave::anew(store, FIRST).flush(&mut adventure);
    let mut app = start(store, 1);
    app.tap(&[Enter]);
    app.wait(1.0);
    app
}

impl App {
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.frame(inputs.into_iter(), screen(), FRAME);
    }

    /// All within one frame.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        self.send(keys.iter().flat_map(|&key| [down(key), up(key)]));
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME) as u32).for_each(|_| self.send([]));
    }

    fn hold(&mut self, keys: &[KeyCode], seconds: f32) {
        self.send(keys.iter().copied().map(down));
        self.wait(seconds);
        self.send(keys.iter().copied().map(up));
    }

    /// Runs frames until the worker has done what makes this hold.
    fn until(&mut self, holds: impl Fn(&App) -> bool) {
        self.until_in_frames_of(FRAME, holds);
    }

    fn until_in_frames_of(&mut self, seconds: f32, holds: impl Fn(&App) -> bool) {
        let start = std::time::Instant::now();
        while !holds(self) {
            assert!(start.elapsed().as_secs() < 60, "this is a hang");
            self.frame([].into_iter(), screen(), seconds);
            std::thread::yield_now();
        }
    }

    /// Lets every worker finish, so that what happens next does not depend on their speed.
    pub fn settle(&self) {
        executor::work_while(|| true);
        while executor::is_busy() {
            std::thread::yield_now();
        }
    }

    /// Every text in view, and where it is.
    fn texts(&mut self) -> Vec<(String, Rect)> {
        let mut canvas = Canvas::new();
        canvas.transcript = Some(Vec::new());
        self.draw(&mut canvas);
        assert!(canvas.draw_calls() <= 12);
        canvas.transcript.unwrap()
    }

    fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    fn place_of(&mut self, words: &str) -> Vec2 {
        let texts = self.texts();
        let found = texts.iter().rev().find(|(text, _)| text == words);
        found.unwrap_or_else(|| panic!("no {words:?} among {texts:?}")).1.center()
    }

    fn click_on(&mut self, labels: &[&str]) {
        for label in labels {
            let at = self.place_of(label);
            self.send(click(at));
        }
    }

    fn playing(&self) -> &Play {
        self.play.as_ref().unwrap()
    }

    pub fn adventure(&self) -> &Adventure {
        self.playing().game.adventure().unwrap()
    }

    fn board(&self) -> String {
        self.playing().game.attempt().unwrap().state().board.rows().join("\n")
    }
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
    assert_eq!(app.playing().notices.toast(), Some("Too heavy: you can push one piece at a time"));

    let mut app = in_room(room("", "@4 2 8 . P"));
    app.tap(&[Right]);
    assert!(app.shows("A split (Q) would get through"));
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
        assert_eq!(
            app.playing().playback.as_ref().unwrap().attempt.state().board.rows(),
            [". . @4 . P"]
        );
        app.send(stopper);
        assert!(app.playing().playback.is_none() && app.pages.is_empty());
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
            let (playfield, glide) = (app.playing().game.playfield(), &app.playing().glide);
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
