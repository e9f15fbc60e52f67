//! Help when stuck, and playback.

use super::*;
use crate::solver::hints::{Rewind, Stuck};
use crate::testing::{mv, open_country, walk, win_first_room};

use KeyCode::{C, Comma, Equal, P, Period, Space};

fn corner() -> App {
    in_room(room("allow = ['slide']\nsolution = 'd r r u r'", ". . . #\n@2 8 . P\n. . . #"))
}

fn played(app: &App) -> Option<usize> {
    app.playback().map(|playback| playback.played())
}

#[test]
fn the_solver_says_whether_the_room_can_be_won_and_offers_a_rewind_if_not() {
    let mut app = corner();
    app.tap(&[Right, C, Enter]);
    app.until(|app| app.playing().effects.notices.toast().is_some_and(|it| it.starts_with("Yes")));
    app.tap(&[Right, Left, Left, C, Enter]);
    app.until(|app| app.has_page());
    let rewind = Some(Rewind { moves: 3, is_last: true });
    assert_eq!(app.page::<PlayScreen>(), Some(PlayPage::Stuck(Stuck { is_certain: true, rewind })));
    app.wait(0.5);
    app.tap(&[Enter]);
    assert_eq!(app.board(), ". . . #\n. @2 8 P\n. . . #");
}

#[test]
fn the_next_move_is_paid_for_once_and_shown_until_the_player_moves() {
    let (store, mut adventure) = (empty_store(), open_country(1));
    adventure.progress_mut().banked = 10;
    walk(&mut adventure, "jr r r d u");
    let mut app = resumed(&store, adventure);
    for _ in 0..2 {
        app.tap(&[C, Down, Down, Enter]);
        app.until(|app| app.playing().help.caption().is_some_and(|it| it.starts_with("Next")));
        assert_eq!((app.playing().help.next_move, app.adventure().points()), (Some(mv("d")), 6));
    }
    app.tap(&[Down]);
    assert_eq!(app.playing().help.next_move, None);
}

#[test]
fn a_move_withdraws_the_question_and_costs_nothing() {
    let (store, mut adventure) = (empty_store(), open_country(1));
    adventure.progress_mut().banked = 10;
    walk(&mut adventure, "jr");
    let mut app = resumed(&store, adventure);
    app.tap(&[C, Down, Down, Enter, Right]);
    assert_eq!((app.playing().help.caption(), app.adventure().points()), (None, 10));
}

#[test]
fn playback_pauses_steps_and_speeds_up_on_its_own_keys() {
    let mut app = corner();
    app.tap(&[P, Space]);
    app.wait(5.0);
    assert_eq!(played(&app), Some(0));
    app.tap(&[Period, Period, Period, Comma]);
    app.wait(5.0);
    assert_eq!(played(&app), Some(2));
    app.tap(&[Equal, Equal, Space]);
    app.wait(0.5);
    assert_eq!(played(&app), Some(5));
    app.wait(1.0);
    assert_eq!((played(&app), app.board()), (None, corner().board()));
}

#[test]
fn a_won_room_shows_the_player_s_own_best_run() {
    let (store, mut adventure) = (empty_store(), open_country(1));
    win_first_room(&mut adventure);
    let mut app = resumed(&store, adventure);
    app.tap(&[Enter, C, Up, Up, Enter]);
    let caption = app.playback().unwrap().caption();
    assert_eq!((caption.as_str(), app.adventure().points()), ("Your best run: 0 of 10 · 1×", 96));
}

#[test]
fn hints_wait_to_be_asked_for_and_come_one_at_a_time() {
    let mut app = in_room(room("hints = ['Gentle.', 'Plain.']", "@2 . P"));
    let shown = |app: &mut App| ["Gentle.", "Plain."].map(|hint| app.shows(hint));
    for expected in [[true, false], [false, true], [false, false]] {
        let before = shown(&mut app);
        app.tap(&[C]);
        assert_eq!(shown(&mut app)[1], before[1], "the page gives nothing more away");
        app.tap(&[Enter]);
        assert_eq!(shown(&mut app), expected);
    }
}

#[test]
fn a_hint_is_free_and_does_not_follow_the_player_into_another_visit() {
    let mut adventure = open_country(1);
    walk(&mut adventure, "jr");
    let hint = adventure.attempt().unwrap().room().hints[0].clone();
    let mut app = resumed(&empty_store(), adventure);
    assert!(!app.shows(&hint));
    app.tap(&[C, Enter]);
    assert!(app.shows(&hint) && app.playing().game.record().unwrap().can_earn_par_bonus());
    app.tap(&[KeyCode::L, Enter]);
    assert!(app.adventure().attempt().is_some() && !app.shows(&hint));
}
