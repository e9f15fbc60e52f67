//! The continent on screen: zones, their help, inhabitants and secrets.

use super::*;
use crate::save::{Watcher, load_land};
use crate::solver::hints::Stuck;
use crate::ui::art::Pin;

const TO_MEAL: &str = "r r r r";
const TO_FLOCK: &str = "r r r r  r r r r  r r r r";

fn in_yard(notation: &str) -> App {
    let mut app = in_adventure(yard());
    app.make_moves(&moves(notation));
    app.wait(4.0);
    app
}

#[test]
fn an_inhabitant_speaks_to_a_player_who_is_near_and_names_the_player_s_own_keys() {
    assert!(!in_yard("").shows("A warden"));
    let mut app = in_yard("r");
    assert!(app.shows("A warden") && app.shows("Press R to start again."));
}

#[test]
fn a_zone_shows_its_title_and_its_kin_wear_faces_only_while_the_player_is_in_it() {
    let has_kin = |app: &App| {
        let play = app.playing();
        play.phase.shown(&play.game).bond_at(Pos::new(13, 1)).is_some()
    };
    let mut app = in_yard(TO_FLOCK);
    assert!(app.shows("Flock") && has_kin(&app));
    assert_eq!(app.tip(), Some("kin"));
    app.tap(&[Left]);
    assert!(!app.shows("Flock") && !has_kin(&app));
}

#[test]
fn help_in_a_zone_gives_hints_and_the_next_move_and_the_solution_for_nothing() {
    let mut app = in_yard(TO_MEAL);
    app.tap(&[C, Enter]);
    assert!(app.shows("Eat."));
    app.tap(&[C]);
    app.choose(&["help-next-move"]);
    app.until(|app| app.playing().help.next_move == Some(mv("r")));
    app.tap(&[C]);
    app.choose(&["help-solution"]);
    assert_eq!(app.playback().map(|it| it.moves.clone()), Some(moves("r r jr")));
    app.until(|app| app.playback().is_none());
    assert_eq!((app.position(), app.value(), app.adventure().points()), (Pos::new(4, 2), 2, 0));
}

#[test]
fn help_says_when_this_value_cannot_cross_and_offers_the_zone_s_own() {
    let corked = |text: String| {
        text.replace("8 C+", "# #").replace(". . .  #", "# # #  #").replace("2 .  P", ". 2  P")
    };
    let mut adventure = yard_with("meal", corked).unwrap();
    adventure.overworld_mut().teleport(Pos::new(3, 2), Value::new(1).unwrap()).unwrap();
    let mut app = in_adventure(adventure);
    app.tap(&[Right]);
    assert!(app.toast().is_some_and(|it| it.contains("laid out for 2")));
    app.tap(&[C, Down, Enter]);
    app.until(|app| app.has_page());
    assert_eq!(
        app.page::<PlayScreen>(),
        Some(PlayPage::Stuck(Stuck { is_certain: true, rewind: None }))
    );
    assert!(app.shows(say!("help-zone-value", value = 1)));
    app.wait(0.5);
    app.choose(&["pause-start-again"]);
    assert_eq!((app.position(), app.value()), (Pos::new(4, 2), 2));
}

#[test]
fn a_chest_explains_itself_in_the_first_zone_that_has_one() {
    let mut app = in_yard(&format!("{TO_MEAL} r r"));
    assert_eq!(app.tip(), Some("chest"));
    assert!(app.mentions("tip-chest"));
}

#[test]
fn a_chamber_has_no_card_and_no_pin() {
    let mut app = in_yard("r d");
    assert!(!app.shows("Matchmaker"));
    let pins = Pin::all_in(&app.adventure(), Area::around(Pos::ORIGIN, 40), |_| true);
    assert!(
        pins.iter().any(|it| it.0 == Pos::new(10, 3))
            && pins.iter().all(|it| it.0 != Pos::new(2, 5))
    );
}

#[test]
fn a_land_reloads_when_a_zone_s_file_changes_and_the_player_stays_at_the_savepoint() {
    let folder = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir("tests/data/lands/yard").unwrap().flatten() {
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let land = load_land(folder.path()).unwrap();
    let mut app = App::in_land(empty_store(), land).watching(Watcher::new(folder.path()));
    app.make_moves(&moves(TO_MEAL));
    let meal = std::fs::read_to_string(folder.path().join("meal.toml")).unwrap();
    for (text, is_broken) in
        [(meal.replace("Meal", "Banquet"), false), (meal.replace("C+", "?"), true)]
    {
        std::fs::write(folder.path().join("meal.toml"), text).unwrap();
        app.wait(1.0);
        assert_eq!((app.position(), app.shows("the zone meal")), (Pos::new(4, 2), is_broken));
        assert_eq!(app.adventure().zone().unwrap().room.title, "Banquet");
    }
}
