//! Classic 2048 and versus.

use std::cell::Ref;

use super::*;
use crate::classic::versus::{Match, Outcome};
use crate::classic::{ClassicSession, Game, Position};

const GAME_OVER: Option<ClassicPage> = Some(ClassicPage::Outcome(ClassicOutcome::GameOver));

impl App {
    fn session(&self) -> Ref<'_, ClassicSession> {
        Ref::map(self.home().classic.get(), |it| &it.session)
    }

    fn now(&self) -> Position {
        self.session().game.now().clone()
    }

    fn versus(&self) -> &Match {
        &self.screen::<VersusScreen>().unwrap().versus.game
    }
}

fn classic_on(board: &str) -> App {
    let mut app = start(&empty_store(), 1);
    app.tap(&[Down, Down, Down, Enter, Enter, Enter]);
    app.home().classic.get_mut().session.game =
        Game::new(Position::of(board.parse().unwrap()), Some(1));
    app
}

/// Each side's dial is turned this many times from a person.
fn versus(turns: [usize; 2]) -> App {
    let mut app = start(&empty_store(), 1);
    let dials = turns.map(|turns| [vec![Down], vec![Right; turns]].concat()).concat();
    app.tap(&[&[Down, Down, Down, Enter, Down, Enter][..], &dials, &[Up, Up, Enter]].concat());
    app
}

#[test]
fn undo_and_redo_work_from_the_game_over_page() {
    let mut app = classic_on("32 64 / . 16");
    app.tap(&[Left]);
    app.wait(1.5);
    let end = app.now();
    assert_eq!(app.page::<ClassicScreen>(), GAME_OVER);
    app.tap(&[Z]);
    app.wait(1.0);
    assert_eq!(app.page::<ClassicScreen>(), None);
    assert_eq!(app.now().board.to_string(), "32 64 / . 16");
    app.tap(&[Y]);
    app.wait(1.0);
    assert_eq!((app.page::<ClassicScreen>(), app.now()), (GAME_OVER, end));
}

#[test]
fn the_ai_cannot_be_started_on_a_finished_game() {
    let mut app = classic_on("32 64 / . 16");
    app.tap(&[Left]);
    for key in [C, P] {
        app.wait(1.5);
        app.tap(&[Escape, key]);
        assert!(!app.has_page() && !app.session().used_ai);
    }
}

#[test]
fn the_goal_wins_once_and_play_goes_on() {
    let mut app = classic_on("1024 1024 . / . . . / . . .");
    app.tap(&[Left]);
    app.wait(1.5);
    assert_eq!(app.page::<ClassicScreen>(), Some(ClassicPage::Outcome(ClassicOutcome::Won)));
    app.tap(&[Enter, Right]);
    app.wait(1.0);
    assert_eq!((app.page::<ClassicScreen>(), app.now().moves, app.session().best), (None, 2, 2048));
}

#[test]
fn a_swipe_moves_and_a_click_does_not() {
    let mut app = classic_on("8 . / . .");
    for end in [vec2(605.0, 303.0), vec2(580.0, 400.0)] {
        app.send([Input::Click(vec2(600.0, 300.0)), Input::Release(end)]);
    }
    assert_eq!((app.now().moves, app.now().board.cells()[2]), (1, 4));
}

#[test]
fn each_size_keeps_its_game_and_a_new_game_asks_before_it_discards_one() {
    let mut app = start(&empty_store(), 1);
    app.tap(&[Down, Down, Down, Enter, Enter, Enter, Left, Down, Right]);
    let small = app.now();
    app.tap(&[H, Down, Down, Down, Enter, Enter, Down, Down, Right, Up, Up, Enter, Left]);
    assert_eq!((app.session().size(), app.now().moves), (8, 1));
    app.relaunch();

    app.tap(&[Down, Down, Down, Enter, Enter]);
    assert_eq!(app.session().size(), 8);
    app.tap(&[Down, Down, Left, Up, Up, Enter, R]);
    assert_eq!(app.page::<ClassicScreen>(), Some(ClassicPage::Discard));
    app.tap(&[Enter]);
    assert_eq!((app.page::<ClassicScreen>(), app.now()), (None, small));
    app.tap(&[R, Down, Enter]);
    assert_eq!((app.page::<ClassicScreen>(), app.now().moves), (None, 0));
}

#[test]
fn the_ai_plays_until_a_key_and_a_game_that_used_it_sets_no_best_score() {
    for key in [C, P] {
        let mut app = classic_on("8 8 . / . . . / . . .");
        app.tap(&[key, Enter]);
        assert!(!app.session().used_ai, "a stray key only asks");
        app.tap(&[key, Down, Enter]);
        app.until(|app| {
            if key == C { app.home().classic.get().hint.is_some() } else { app.now().moves == 9 }
        });
        app.tap(&[Left]);
        app.wait(2.0);
        assert_eq!((app.now().moves, app.session().best), (if key == C { 1 } else { 9 }, 0));
        assert!(app.now().score > 0);
    }
}

#[test]
fn presses_wait_for_the_countdown_and_then_both_players_count_in_one_frame() {
    let (mut app, mut expected) = (versus([0, 0]), Match::new(1));
    app.tap(&[A, Right]);
    app.wait(3.1);
    app.tap(&[A, Right, S, Up, D, Down]);
    let dirs = [Dir::Left, Dir::Right, Dir::Down, Dir::Up, Dir::Right, Dir::Down];
    for (player, dir) in dirs.into_iter().enumerate() {
        expected.play(player % 2, dir);
    }
    let positions = |game: &Match| game.sides.clone().map(|side| side.position);
    assert_eq!(positions(app.versus()), positions(&expected));
    assert!(expected.sides.iter().all(|side| side.position.moves >= 2));
}

#[test]
fn a_pause_is_not_play_and_a_rematch_keeps_the_tally() {
    let mut app = versus([0, 0]);
    app.wait(4.0);
    app.tap(&[A, S, D, W, A, S, D, W, Escape]);
    app.wait(40.0);
    assert_eq!(app.versus().outcome(), None);
    app.tap(&[Escape]);
    app.wait(32.0);
    assert_eq!(app.versus().outcome(), Some(Outcome::Winner(0)));
    assert_eq!(app.page::<VersusScreen>(), Some(VersusPage::Result));
    app.tap(&[Enter]);
    app.wait(35.0);
    assert_eq!(app.screen::<VersusScreen>().unwrap().versus.tally, [1, 0, 1]);
}

#[test]
fn the_ai_plays_its_side_and_a_lone_person_may_use_either_keys() {
    let mut app = versus([3, 0]);
    app.wait(3.5);
    // With the clock stopped, so that a slow worker cannot run out of time.
    app.until_in_frames_of(0.0, |app| app.versus().sides[0].position.moves > 0);
    app.tap(&[A, D]);
    assert!(app.versus().sides[1].position.moves > 0);
}

#[test]
fn the_pause_menu_offers_a_new_game_home_and_leave() {
    let mut app = classic_on("8 . / . .");
    app.tap(&[Escape]);
    assert!(app.shows(say!("classic-new-game")) && app.shows(say!("menu-home")));
    app.choose(&["menu-leave"]);
    assert!(app.has_quit());
}

#[test]
fn keys_from_the_last_moment_of_play_do_nothing_on_the_result_and_r_asks_first() {
    let mut app = classic_on("32 64 / . 16");
    app.tap(&[Left]);
    for key in [Down, Left].repeat(6).into_iter().chain([Enter]) {
        app.wait(0.2);
        app.tap(&[key]);
    }
    assert_eq!(app.page::<ClassicScreen>(), GAME_OVER);
    app.wait(0.5);
    app.tap(&[R]);
    assert_eq!((app.page::<ClassicScreen>(), app.now().moves), (Some(ClassicPage::Discard), 1));
}

#[test]
fn a_long_score_and_its_best_are_shown_whole_and_overrun_nothing() {
    let mut app = classic_on("2 2 . / . . . / . . .");
    let long = Position { score: 123_456_789_012_345, ..app.now() };
    app.home().classic.get_mut().session.game = Game::new(long, Some(1));
    app.tap(&[Left]);
    app.check_layout("a long score");
    app.frame([].into_iter(), phone(), 0.0);
    assert_eq!(app.texts().iter().filter(|it| it.0 == "123,456,789,012,349").count(), 2);
}

#[test]
fn a_win_that_is_undone_is_not_shown_until_it_is_made_again() {
    let mut app = classic_on("1024 1024 . / . . . / . . .");
    app.tap(&[Left, Z]);
    app.wait(1.5);
    assert!(!app.has_page());
    app.tap(&[Y]);
    app.wait(1.5);
    assert!(app.shows(say!("classic-won-title")));
    app.tap(&[Z]);
    assert!(!app.has_page() && app.now().moves == 0);
}

#[test]
fn a_game_undone_to_its_start_goes_on_and_the_goal_is_remembered() {
    let mut app = start(&empty_store(), 1);
    app.tap(&[Down, Down, Down, Enter, Enter, Up, Up, Left, Down, Down, Enter, Left, Right, Z, Z]);
    app.relaunch();
    app.choose(&["home-classic-and-versus", "classic-title"]);
    assert!(app.shows("1024"));
    app.tap(&[Enter, Y]);
    assert_eq!(app.now().moves, 1);
}
