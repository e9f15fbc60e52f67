//! The Journey's doors, places and hostiles.

use super::*;
use crate::game::places::Shortfall;
use crate::grid::{Breed, Grid};
use crate::room::PlaceKind;

const PASS: &str = "meadow-sweet-sixteen";

fn press(app: &mut App, mv: Move) {
    let arm: &[KeyCode] = match mv.kind {
        MoveKind::Slide => &[],
        MoveKind::Split => &[Q],
        MoveKind::Shift => &[F],
        MoveKind::Push => &[V],
    };
    let way = match mv.dir {
        Dir::Up => Up,
        Dir::Right => Right,
        Dir::Down => Down,
        Dir::Left => Left,
    };
    app.tap(&[arm, &[way]].concat());
}

fn in_place(seed: u64, id: &str, value: i64) -> App {
    let (adventure, inwards) = at_door(seed, id, value);
    let mut app = in_adventure(with_points(1000, adventure));
    press(&mut app, inwards);
    app
}

#[test]
fn a_new_adventure_starts_in_the_journey_and_open_country_is_a_choice() {
    let mut app = start(&empty_store(), 1);
    app.tap(&[Enter]);
    assert_eq!(app.adventure().world_id().version, WorldVersion::Continent);
    assert!(app.adventure().progress().relaxed);
    app.cx.change_settings(|settings| settings.restless_hostiles = true);
    app.wait(0.1);
    assert!(!app.adventure().progress().relaxed);

    let mut app = start(&empty_store(), 1);
    app.choose(&["home-choose-world", "world-open-country"]);
    assert!(app.adventure().world_id().version == WorldVersion::OpenCountry && !app.has_page());
}

#[test]
fn a_pass_names_its_keys_and_a_vault_keeps_them_for_help() {
    let needs = |kind, keys: &str| Shortfall::Key { kind, keys: keys.into() };
    assert!(in_place(1, PASS, 2).shows(needs(PlaceKind::Pass, "16")));
    assert!(!in_place(1, PASS, 16).shows(needs(PlaceKind::Pass, "")));
    let (mut app, keys) =
        (in_place(1, "meadow-nest-egg", 2), say!("keys-choice", others = 0, last = 4));
    assert!(!app.shows(&keys));
    app.tap(&[C, Down, Enter]);
    assert!(app.shows(say!("help-wrong-value", value = 2, kind = "vault")) && !app.shows(&keys));
    app.choose(&["help-which-values"]);
    assert!(app.shows(needs(PlaceKind::Vault, &keys)));
    app.choose(&["help-leave"]);
    assert!(app.adventure().visit().is_none());
}

#[test]
fn a_tip_introduces_each_breed_that_does_more_than_prowl() {
    let mut retired = vec!["move", "hostiles take turns"];
    for (breed, name, tip) in [
        (Breed::Hunter, "hunter", say!("tip-hunter")),
        (Breed::Trapper, "trapper", say!("tip-trapper")),
        (Breed::Runner, "runner", say!("tip-runner")),
    ] {
        let mut adventure = journey(2);
        let (lands, world) = (&adventure.terrain().layouts(), adventure.world());
        let is_one = |&pos: &Pos| matches!(world.cell(pos).piece, Some(Piece::Hostile(_, it)) if it == breed);
        let home = lands.iter().flat_map(|land| land.area().cells()).find(is_one).unwrap();
        adventure.overworld_mut().teleport(home, Value::clamped(12)).unwrap();
        adventure.progress_mut().retired_tips.extend(retired.iter().copied().map(String::from));
        let mut app = in_adventure(adventure);
        assert!(app.shows(tip), "{:?}", app.texts());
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
    let mut adventure = past_first_room(journey(1));
    adventure.apply(&Command::Revert).unwrap();
    let mut app = in_adventure(adventure);
    app.tap(&[Enter]);
    app.click_on(&[say!("won-become", value = 16)]);
    assert_eq!(app.value(), 16);
}

#[test]
fn a_clicked_walk_keeps_the_player_s_value() {
    let (mut walked, mut app) = (0, in_adventure(journey(1)));
    for (x, y) in [(12, 8), (0, -8), (13, -7), (-2, 7), (6, 28)] {
        let goal = Pos::new(x, y);
        app.playing_mut().press(Some(Action::Point(goal)), crate::ui::input::Source::Pointer(0));
        app.finish_walk();
        walked += usize::from(app.position() == goal);
        assert_eq!(app.value(), 2);
    }
    assert!(walked >= 2);
}

#[test]
fn keys_pressed_in_one_frame_wait_for_the_hostiles_and_give_the_same_game() {
    let play = |is_hurried: bool| {
        let mut adventure = journey(1);
        let sites = &adventure.terrain().sites();
        let guarded = sites.iter().find(|it| it.key_source.manhattan(it.door) > 28).unwrap();
        let yard = guarded.doorstep().steps(guarded.placement.forward, -4);
        adventure.overworld_mut().teleport(yard, Value::clamped(12)).unwrap();
        let mut app = in_adventure(adventure);
        let keys = [Up, Left, Down, Down, Right, Right, Up, Left].repeat(2);
        let hostiles =
            |app: &App| app.adventure().overworld().surroundings().hostiles().collect::<Vec<_>>();
        let before = hostiles(&app);
        for keys in keys.chunks(if is_hurried { keys.len() } else { 1 }) {
            app.tap(keys);
            app.wait(0.6);
            app.wait_for_hostiles();
        }
        assert_ne!(hostiles(&app), before);
        app.adventure().hash()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_2048_that_is_gathered_before_the_summit_is_greeted() {
    for (half, is_greeted) in [(512, false), (1024, true)] {
        let (mut adventure, half) = (crate::testing::continent(1), Value::new(half).unwrap());
        adventure.overworld_mut().teleport(Pos::ORIGIN, half).unwrap();
        crate::testing::put(&mut adventure, [(Pos::new(1, 0), Some(Piece::Tile(half)))]);
        let mut app = in_adventure(adventure);
        app.tap(&[Right]);
        assert_eq!(app.toast() == Some(say!("play-early-2048")), is_greeted);
    }
}
