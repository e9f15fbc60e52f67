use macroquad::miniquad::KeyCode::{self, *};

use super::*;
use crate::game::Command;
use crate::grid::{Breed, Dir, Grid, Pos, Value};
use crate::rules::{Move, MoveKind};
use crate::testing::{at_door, journey, place_solution, site_of, win_first_room};
use crate::ui::screens::Phase;
use crate::world::WorldVersion;

const PASS: &str = "meadow-sweet-sixteen";

fn press(app: &mut App, mv: Move) {
    let arm: &[KeyCode] = match mv.kind {
        MoveKind::Slide => &[],
        MoveKind::Split => &[Q],
        MoveKind::Shift => &[F],
        MoveKind::Push => &[V],
    };
    let way = [Up, Right, Down, Left]
        [[Dir::Up, Dir::Right, Dir::Down, Dir::Left].iter().position(|&it| it == mv.dir).unwrap()];
    app.tap(&[arm, &[way]].concat());
}

fn in_place(seed: u64, id: &str, value: i64) -> App {
    let (mut adventure, inwards) = at_door(seed, id, value);
    adventure.progress_mut().banked = 1000;
    let mut app = resumed(&empty_store(), adventure);
    press(&mut app, inwards);
    app
}

#[test]
fn a_new_adventure_starts_in_the_journey_and_open_country_is_a_choice() {
    let home = || App::at_home(empty_store(), Some(1), None).unwrap();
    let mut app = home();
    app.tap(&[Enter]);
    assert!(
        app.adventure().world_id().version == WorldVersion::Journey
            && app.adventure().progress().relaxed
    );
    app.cx.change_settings(|settings| settings.restless_hostiles = true);
    app.wait(0.1);
    assert!(!app.adventure().progress().relaxed);

    let mut app = home();
    app.click_on(&["Choose a world", "Open Country"]);
    assert!(app.adventure().world_id().version == WorldVersion::OpenCountry && !app.has_page());
}

#[test]
fn a_pass_names_its_keys_and_a_vault_keeps_them_for_help() {
    assert!(in_place(1, PASS, 2).shows("This pass needs 16"));
    assert!(!in_place(1, PASS, 16).shows("This pass needs"));
    let mut app = in_place(1, "meadow-nest-egg", 2);
    assert!(!app.shows("needs 0 or 4"));
    app.tap(&[C, Down, Enter]);
    assert!(app.shows("A 2 cannot solve this vault") && !app.shows("0 or 4"));
    app.click_on(&["Which values can?"]);
    assert!(app.shows("This vault needs 0 or 4"));
    app.click_on(&["Leave"]);
    assert!(app.adventure().visit().is_none());
}

#[test]
fn a_tip_introduces_each_breed_that_does_more_than_prowl() {
    let mut retired = vec!["hostiles take turns"];
    for (breed, name) in
        [(Breed::Hunter, "hunter"), (Breed::Trapper, "trapper"), (Breed::Runner, "runner")]
    {
        let mut adventure = journey(1);
        let (lands, world) = (&adventure.terrain().lands(), adventure.world());
        let is_one = |&pos: &Pos| matches!(world.cell(pos).piece, Some(Piece::Hostile(_, it)) if it == breed);
        let home = lands.iter().flat_map(|land| land.area().cells()).find(is_one).unwrap();
        adventure.overworld_mut().teleport(home, Value::clamped(12)).unwrap();
        adventure.progress_mut().retired_tips.extend(retired.iter().copied().map(String::from));
        let mut app = resumed(&empty_store(), adventure);
        assert!(app.shows(format!("A {name}, ")), "{:?}", app.texts());
        app.check_layout(name);
        retired.push(name);
    }
}

#[test]
fn bought_moves_solve_a_place_however_it_is_turned() {
    for seed in 0..6 {
        let mut app = in_place(seed, "terraces-off-the-hinges", 32);
        let length = place_solution(&app.adventure()).len();
        for _ in 0..length {
            app.tap(&[C, Down, Down, Enter]);
            app.until(|app| app.playing().help.next_move.is_some());
            let mv = app.playing().help.next_move.unwrap();
            press(&mut app, mv);
        }
        assert_eq!(app.adventure().places_solved(), 1, "seed {seed}");
    }
}

#[test]
fn a_place_s_solution_plays_where_the_place_lies_and_changes_nothing() {
    let mut app = in_place(2, PASS, 2);
    let (before, goal) = (app.adventure().hash(), site_of(&app.adventure(), PASS).goal);
    app.tap(&[P, Down, Enter]);
    app.tap(&[Period; 40]);
    let play = app.playing();
    assert_eq!(play.phase.shown(&play.game).playfield.player_pos(), goal);
    drop(play);
    app.tap(&[Escape]);
    assert!(matches!(app.playing().phase, Phase::Live) && app.adventure().hash() == before);
}

#[test]
fn a_won_portal_offers_its_value() {
    let mut adventure = journey(1);
    win_first_room(&mut adventure);
    adventure.apply(&Command::Revert).unwrap();
    let mut app = resumed(&empty_store(), adventure);
    app.tap(&[Enter]);
    app.click_on(&["Become 16"]);
    assert_eq!(app.adventure().playfield().player_value().unwrap().get(), 16);
}

#[test]
fn a_clicked_walk_keeps_the_player_s_value() {
    let (mut walked, mut app) = (0, resumed(&empty_store(), journey(1)));
    for goal in
        [Pos::new(12, 8), Pos::new(0, -8), Pos::new(13, -7), Pos::new(-2, 7), Pos::new(6, 28)]
    {
        app.playing_mut().press(
            Some(crate::ui::input::Action::Point(goal)),
            crate::ui::input::Source::Pointer(0),
        );
        app.until(|app| !app.playing().walk.is_under_way());
        walked += usize::from(app.adventure().playfield().player_pos() == goal);
        assert_eq!(app.adventure().playfield().player_value().unwrap().get(), 2);
    }
    assert!(walked >= 2);
}

#[test]
fn keys_pressed_in_one_frame_wait_for_the_hostiles_and_give_the_same_game() {
    let play = |is_hurried: bool| {
        let mut adventure = journey(1);
        let sites = &adventure.terrain().sites();
        let guarded = sites.iter().find(|it| it.key_source().manhattan(it.door) > 28).unwrap();
        let yard = guarded.doorstep().steps(guarded.placement.forward, -4);
        adventure.overworld_mut().teleport(yard, Value::clamped(12)).unwrap();
        let mut app = resumed(&empty_store(), adventure);
        let keys = [Up, Left, Down, Down, Right, Right, Up, Left].repeat(2);
        let hostiles =
            |app: &App| app.adventure().overworld().surroundings().hostiles().collect::<Vec<_>>();
        let before = hostiles(&app);
        for keys in keys.chunks(if is_hurried { keys.len() } else { 1 }) {
            app.tap(keys);
            app.wait(0.6);
            app.until(|app| !app.playing().game.is_waiting_for_hostiles());
        }
        assert_ne!(hostiles(&app), before);
        app.adventure().hash()
    };
    assert_eq!(play(true), play(false));
}
