//! The whole interface, driven by keys with no window.

mod adventure;
mod classic;
mod devices;
mod editor;
mod feel;
mod framing;
mod help;
mod journal;
mod journey;
mod kept_aside;
mod keyboards;
mod kin;
mod layout;
mod lists;
mod losses;
mod mixed;
mod monkey;
mod packs;
mod presses;
mod quiet;
mod rooms;
mod saving;
mod scenery;
mod settings;
mod zones;

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::KeyCode::{self, *};
use macroquad::miniquad::{KeyMods, TouchPhase};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::app::App;
use super::driver::{Canvas, click, down, resumed, start, up};
use super::geometry::between;
use super::gfx::Viewport;
use super::host::{HostEvent, HostRequest, System};
use super::input::{Action, Input, Key};
use super::screens::inner::*;
use super::screens::{Phase, PlayScreen};
use super::stack::Transition;
use crate::content::PlayerPack;
use crate::game::{Adventure, Command};
use crate::grid::{Area, Dir, Piece, Playfield, Pos, Value};
use crate::room::Room;
use crate::rules::{Move, MoveKind};
use crate::save::tests::{FIRST, State, TestDisk, empty_store, store_with};
use crate::save::{Autosave, Slot, Store};
use crate::testing::*;
use crate::worker::executor;
use crate::world::WorldVersion;

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

/// A press and its release.
fn stroke(key: Key, mods: KeyMods) -> [Input; 2] {
    [Input::KeyDown { key, mods, is_echo: false }, Input::KeyUp(key)]
}

fn touch(id: u64, phase: TouchPhase, at: Vec2) -> Input {
    Input::Touch { id, phase, at }
}

fn phone() -> Viewport {
    Viewport::new(vec2(1080.0, 2220.0), 3.0, 1.0)
}

fn empty_disk() -> (Arc<TestDisk>, Store) {
    TestDisk::with(State::default())
}

fn saved_in(store: &Store, slot: u8) -> Adventure {
    store.load(Slot(slot), catalogue()).unwrap().saved.unwrap()
}

fn in_room(room: Room) -> App {
    App::in_room(empty_store(), room)
}

fn in_adventure(adventure: Adventure) -> App {
    resumed(&empty_store(), adventure)
}

/// At the list of the player's own rooms, to which these have been added.
fn in_my_rooms(store: &Store, rooms: impl IntoIterator<Item = Room>) -> App {
    rooms.into_iter().for_each(|room| _ = store.save_room(&room, None).unwrap());
    let mut app = start(store, 1);
    app.choose(&["home-rooms", "my-rooms-title"]);
    app
}

/// The Journey's rooms but for the secret ones.
fn listed_at_first() -> usize {
    let chapters = &catalogue().pack("journey").chapters;
    chapters.iter().map(|it| it.rooms.len() + it.crown.iter().len()).sum()
}

fn titled(title: &str, drawing: &str) -> Room {
    room(&format!("title = '{title}'"), drawing)
}

/// The Journey of seed 1, which the bot has played until this holds.
fn journey_until(holds: impl Fn(&Adventure) -> bool) -> Adventure {
    let mut adventure = journey(1);
    play_until(&mut adventure, holds);
    adventure
}

/// The Journey of seed 1, whose first turn drew these pieces from 0,0.
fn journey_on(drawing: &str) -> Adventure {
    let mut adventure = journey(1);
    put(&mut adventure, board(drawing).iter().map(|(pos, cell)| (pos, cell.piece)));
    adventure
}

fn with_points(points: i64, mut adventure: Adventure) -> Adventure {
    adventure.progress_mut().banked = points;
    adventure
}

fn walked(mut adventure: Adventure, notation: &str) -> Adventure {
    walk(&mut adventure, notation);
    adventure
}

fn past_first_room(mut adventure: Adventure) -> Adventure {
    win_first_room(&mut adventure);
    adventure
}

fn wording(id: &'static str) -> String {
    crate::words::Message { id, args: Vec::new() }.to_string()
}

impl App {
    /// Whether the message is on screen, whatever its values and its keys.
    fn mentions(&mut self, id: &'static str) -> bool {
        assert_ne!(wording(id), id, "there is no such message");
        // Each value that is not given stands in braces, as each key does.
        wording(id).split(['{', '}']).step_by(2).all(|part| self.shows(part))
    }

    /// Saves everything and starts the game again, at its home screen.
    fn relaunch(&mut self) {
        self.flush().unwrap();
        *self = start(&self.cx.store, 1);
    }

    fn toast(&self) -> Option<String> {
        self.playing().effects.notices.toast().map(String::from)
    }

    fn tip(&self) -> Option<&'static str> {
        self.playing().tip().map(|tip| tip.name)
    }

    fn position(&self) -> Pos {
        self.playing().game.playfield().player_pos()
    }

    fn value(&self) -> i32 {
        self.playing().game.playfield().player_value().unwrap().get()
    }

    fn room(&self) -> Arc<Room> {
        self.playing().game.attempt().unwrap().room().clone()
    }

    fn moves_in_room(&self) -> u32 {
        self.playing().game.attempt().unwrap().run().moves
    }

    /// Each must be legal. No frame is run.
    fn make_moves(&mut self, moves: &[Move]) {
        moves.iter().for_each(|&mv| assert!(self.playing_mut().command(&Command::Move(mv))));
    }

    /// Plays the room's official solution.
    fn win(&mut self) {
        self.make_moves(self.room().official_moves());
        self.send([]);
    }

    fn finish_walk(&mut self) {
        self.until(|app| !app.playing().walk.is_under_way());
    }

    fn wait_for_hostiles(&mut self) {
        self.until(|app| !app.playing().game.is_waiting_for_hostiles());
    }

    /// Starts a match between two people from the home screen, and waits out the countdown.
    fn begin_versus(&mut self) {
        self.choose(&["home-classic-and-versus", "versus-title", "versus-start"]);
        self.wait(3.1);
    }

    fn versus_moves(&self) -> [u64; 2] {
        let sides = &self.screen::<VersusScreen>().unwrap().versus.game.sides;
        sides.each_ref().map(|side| side.position.moves)
    }
}

#[test]
fn presses_within_one_frame_all_count_in_order() {
    let mut app = in_room(room("", "@2 2 . P\n. 4 . ."));
    app.tap(&[Right, Down, Right, Z, Left]);
    assert_eq!(app.board(), ". . . P\n@8 . . .");
}

#[test]
fn a_blocked_move_says_why() {
    let mut app = in_room(room("", "@2 4 8 . P"));
    app.tap(&[Right]);
    assert_eq!(app.toast(), Some(say!("push-too-heavy", limit = 1)));

    let mut app = in_room(room("", "@4 2 8 . P"));
    app.tap(&[Right]);
    let advice = say!("play-split-would-do", why = message!("push-too-heavy", limit = 1));
    assert!(app.shows(advice.replace("{split}", "Q")));

    let mut app = in_room(room("", "P @8 4 #"));
    app.tap(&[Right]);
    let advice = say!("play-split-would-do", why = message!("blocked-by-stuck-tile"));
    assert!(app.shows(advice.replace("{split}", "Q")));

    let mut app = in_room(room("", "P @16 4 #"));
    app.tap(&[Q, Right]);
    assert_eq!(app.toast(), Some(say!("blocked-by-stuck-tile")));

    for drawing in ["P @2 8 8 .", "P @2 8 C+ .", "P @2 8 !-8 ."] {
        let mut app = in_room(room("", drawing));
        app.tap(&[V, Right]);
        assert_eq!(app.toast(), Some(say!("push-would-merge")), "{drawing}");
    }
}

#[test]
fn a_split_is_not_advised_where_it_gets_the_player_consumed() {
    // In the second the half gets through and is then struck, and in the third it is safe.
    for drawing in ["P @64 !32 #", "P @8 4 #\n# # !8 #", "P @8 4 #\n# # !2 #"] {
        let mut app = in_room(room("", drawing));
        app.tap(&[Right]);
        let is_advised = app.mentions("play-split-would-do");
        app.tap(&[Q, Right]);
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
    assert!(app.shows(say!("defeat-by-merge", player = 2, hostile = 2)));
}

#[test]
fn a_held_key_does_not_carry_through_a_portal() {
    let before_a_portal = |world| match world {
        WorldVersion::Continent => walked(yard(), "r r r r  r r r r  r d"),
        WorldVersion::OpenCountry => open_country(1),
        WorldVersion::Glades => journey(1),
    };
    let worlds = <WorldVersion as strum::VariantArray>::VARIANTS.iter();
    for (world, mode_keys) in worlds.flat_map(|&it| [(it, &[][..]), (it, &[X])]) {
        let mut app = in_adventure(before_a_portal(world));
        app.tap(mode_keys);
        app.hold(&[Right], 4.0);
        assert_eq!(app.moves_in_room(), 0);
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
    let stoppers = [
        vec![down(Right)],
        vec![down(Escape)],
        vec![down(K)],
        vec![down(LeftShift), up(LeftShift)],
        vec![down(LeftControl), stroke(Key::Board(Right), CTRL)[0]],
    ];
    for stopper in stoppers {
        let mut app = in_room(room("solution = 'r r r'", ". @2 2 . P"));
        app.tap(&[Left, P]);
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
    app.tap(&[X]);
    app.hold(&[Right, Down], 0.25);
    let offset = app.playing().glide.offset;
    assert!(app.position() == Pos::new(1, 1) && offset.cmpgt(Vec2::splat(0.1)).all(), "{offset}");
}

#[test]
fn slide_mode_pushes_without_merging_and_leaving_it_snaps_to_the_cell() {
    let mut app = in_room(room("", "P @2 2 . . #"));
    app.tap(&[X]);
    app.hold(&[Right], 2.0);
    app.hold(&[Left], 0.02);
    assert_ne!(app.playing().glide.offset, Vec2::ZERO);
    app.tap(&[X]);
    assert_eq!((app.board().as_str(), app.playing().glide.offset), ("P . . @2 2 #", Vec2::ZERO));
}

#[test]
fn a_gliding_player_never_overlaps_a_wall_or_a_piece() {
    let mut cells_crossed = 0;
    for seed in 0..150 {
        let mut rng = rng(seed);
        let mut app = in_room(room("push_limit = 2", &random_board(&mut rng).rows().join("\n")));
        app.tap(&[X]);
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
        cells_crossed += app.moves_in_room();
    }
    assert!(cells_crossed > 1000, "only {cells_crossed} cells were crossed");
}
