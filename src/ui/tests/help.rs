//! Help when stuck, and playback.

use super::*;
use crate::solver::hints::{Rewind, Stuck};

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
    app.until(|app| app.toast() == Some(say!("play-can-win", puzzle = "room")));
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
    let mut app = in_adventure(with_points(10, walked(journey(1), "jr r r d u")));
    let caption = say!("play-next-move", kind = "slide", way = "down");
    for _ in 0..2 {
        app.tap(&[C, Down, Down, Enter]);
        app.until(|app| app.playing().help.caption().as_ref() == Some(&caption));
        assert_eq!((app.playing().help.next_move, app.adventure().points()), (Some(mv("d")), 6));
    }
    app.tap(&[Down]);
    assert_eq!(app.playing().help.next_move, None);
}

#[test]
fn a_move_withdraws_the_question_and_costs_nothing() {
    let mut app = in_adventure(with_points(10, walked(journey(1), "jr")));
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
    let mut app = in_adventure(past_first_room(open_country(1)));
    app.tap(&[Enter, C, Up, Up, Enter]);
    let caption = say!("playback-best-run", played = 0, all = 10) + " · 1×";
    assert_eq!((app.playback().unwrap().caption(), app.adventure().points()), (caption, 96));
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
    let mut app = in_adventure(walked(journey(1), "jr"));
    let hint = app.room().hints[0].clone();
    assert!(!app.shows(&hint));
    app.tap(&[C, Enter]);
    assert!(app.shows(&hint) && app.playing().game.record().unwrap().can_earn_par_bonus());
    app.tap(&[L, Enter]);
    assert!(app.adventure().attempt().is_some() && !app.shows(&hint));
}
