//! The journal.

use super::*;
use crate::game::{Denial, Purchase};

/// Outside, after its first few rooms.
fn under_way() -> Adventure {
    journey_until(|it| it.progress().rooms_won() == 3)
}

fn first_title(app: &App) -> String {
    app.adventure().findings().next().unwrap().room.title.clone()
}

#[test]
fn it_lists_only_what_is_on_the_map_and_opens_only_what_was_reached() {
    let mut adventure = under_way();
    let findings: Vec<_> = adventure.findings().collect();
    assert!(findings.iter().all(|it| it.label != say!("kind-secret") && it.chapter < Some(3)));
    assert_eq!(findings.iter().filter(|it| it.access.is_ok()).count(), 3);
    let unseen = adventure.portals().last().unwrap().id();
    let unreached = findings.iter().filter(|it| it.access.is_err()).map(|it| it.id.clone());
    for id in unreached.chain([unseen]) {
        assert!(adventure.apply(&Command::Buy(Purchase::SolutionOf(id.clone()))).is_err());
        let replay = adventure.apply(&Command::Replay(id));
        assert!(matches!(replay, Err(Denial::NotVisited | Denial::SolveInPlace)));
    }
}

#[test]
fn a_room_is_replayed_from_afar_and_its_win_leaves_the_player_as_they_were() {
    let mut app = in_adventure(under_way());
    let (title, before) = (first_title(&app), app.adventure().world().hash());
    app.tap(&[J, Enter]);
    app.click_on(&[&title]);
    assert!(app.shows(say!("journal-won-as", values = 16)) && app.mentions("journal-par-met"));
    app.tap(&[Enter]);
    app.relaunch();

    app.tap(&[Enter]);
    assert_eq!(app.room().title, title);
    app.win();
    assert!(app.adventure().attempt().is_none());
    assert_eq!(app.adventure().world().hash(), before);
}

#[test]
fn a_solution_is_bought_once_and_the_journal_comes_back_after_it() {
    // The room has been stood on and left, as a won room's solution is free.
    let mut adventure = with_points(100, walked(journey(1), "jr"));
    adventure.apply(&Command::Leave).unwrap();
    let mut app = in_adventure(walked(adventure, "l"));
    let (title, points) = (first_title(&app), app.adventure().points());
    app.tap(&[J, Enter]);
    app.click_on(&[title.clone(), say!("journal-solution"), say!("help-buy")]);
    for next in ["journal-solution", "journal-travel"] {
        assert_eq!(app.playback().unwrap().attempt.room().title, title);
        app.wait(20.0);
        assert_eq!(app.page::<PlayScreen>(), Some(PlayPage::JournalEntry(0)));
        assert_eq!(app.adventure().points(), points - 32);
        app.choose(&[next]);
    }
    assert_eq!(app.adventure().world().player_pos(), app.adventure().portals()[0].pos);
}

#[test]
fn a_pass_that_was_opened_from_behind_pays_from_the_journal() {
    let (mut adventure, id) = (journey(1), "meadow-sweet-sixteen");
    let site = site_of(&adventure, id);
    let (beyond, back) = (site.savepoint().unwrap(), site.placement.forward.opposite());
    adventure.overworld_mut().teleport(beyond, Value::TWO).unwrap();
    adventure.apply(&Command::Move(MoveKind::Slide.towards(back))).unwrap();
    adventure.apply(&Command::Revert).unwrap();
    adventure.apply(&Command::Replay(id.into())).unwrap();
    let room = adventure.attempt().unwrap().room().clone();
    for &mv in room.official_moves() {
        adventure.apply(&Command::Move(mv)).unwrap();
    }
    assert_eq!((adventure.places_solved(), adventure.points()), (1, room.reward() * 3 / 2));
}

#[test]
fn its_pages_hold_at_every_size() {
    let mut app =
        in_adventure(journey_until(|it| it.places_solved() == 5 && it.puzzle().is_none()));
    for key in [J, Enter, Enter] {
        app.tap(&[key]);
        app.check_layout("the journal");
    }
}

#[test]
fn a_win_from_the_journal_says_nothing_of_the_cell_underfoot() {
    let mut app = in_adventure(walked(past_first_room(journey(1)), "l"));
    app.tap(&[J, Enter, Enter, Enter]);
    app.win();
    app.wait(1.2);
    assert!(app.shows(say!("win-unchanged", value = 16)));
    assert!(!app.mentions("win-pass") && !app.mentions("play-pass-opened"));
}

#[test]
fn a_won_room_s_solution_is_free_and_a_consumed_player_cannot_play() {
    let mut adventure = past_first_room(adventure_on("@2\n!2"));
    adventure.apply(&Command::Undo).unwrap();
    walk(&mut adventure, "d");
    let replay = Command::Replay(adventure.portals()[0].id());
    assert_eq!(adventure.apply(&replay), Err(crate::room::Illegal::Consumed.into()));

    let mut app = in_adventure(adventure);
    app.tap(&[J, Enter, Enter, Enter]);
    assert!(app.adventure().inside().is_none() && app.shows(say!("journal-consumed")));
    app.choose(&["journal-solution"]);
    assert!(app.playback().is_some() && app.adventure().points() == 96);
    app.wait(20.0);
    app.choose(&["help-best-run"]);
    assert!(app.mentions("playback-best-run"));
}
