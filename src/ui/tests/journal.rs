//! The journal.

use super::*;
use crate::game::{Command, Denial, Purchase};
use crate::grid::Playfield;
use crate::testing::{journey, play_until};

use KeyCode::J;

/// Outside, after its first few rooms.
fn under_way() -> Adventure {
    let mut adventure = journey(1);
    play_until(&mut adventure, |it| it.progress().rooms_won() == 3);
    adventure
}

fn first_title(app: &App) -> String {
    app.adventure().findings().next().unwrap().room.title.clone()
}

#[test]
fn it_lists_only_what_is_on_the_map_and_opens_only_what_was_reached() {
    let mut adventure = under_way();
    let findings: Vec<_> = adventure.findings().collect();
    assert!(findings.iter().all(|it| it.label != "Secret" && it.chapter < Some(3)));
    assert_eq!(findings.iter().filter(|it| it.access.is_ok()).count(), 3);
    let unseen = adventure.portals().last().unwrap().id();
    for id in
        findings.iter().filter(|it| it.access.is_err()).map(|it| it.id.clone()).chain([unseen])
    {
        assert!(adventure.apply(&Command::Buy(Purchase::SolutionOf(id.clone()))).is_err());
        assert!(matches!(
            adventure.apply(&Command::Replay(id)),
            Err(Denial::NotVisited | Denial::SolveInPlace)
        ));
    }
}

#[test]
fn a_room_is_replayed_from_afar_and_its_win_leaves_the_player_as_they_were() {
    let store = empty_store();
    let mut app = resumed(&store, under_way());
    let (title, before) = (first_title(&app), app.adventure().world().hash());
    app.tap(&[J, Enter]);
    app.click_on(&[&title]);
    assert!(app.shows("Won as 16") && app.shows("Par is"));
    app.tap(&[Enter]);
    app.flush().unwrap();
    drop(app);

    let mut app = start(&store, 1);
    app.tap(&[Enter]);
    let room = app.adventure().attempt().unwrap().room().clone();
    assert_eq!(room.title, title);
    for &mv in &room.solution.as_ref().unwrap().moves {
        assert!(app.playing_mut().command(&Command::Move(mv)));
    }
    assert!(app.adventure().attempt().is_none());
    assert_eq!(app.adventure().world().hash(), before);
}

#[test]
fn a_solution_is_bought_once_and_the_journal_comes_back_after_it() {
    // The room has been stood on and left, as a won room's solution is free.
    let mut adventure = journey(1);
    adventure.progress_mut().banked = 100;
    crate::testing::walk(&mut adventure, "jr");
    adventure.apply(&crate::game::Command::Leave).unwrap();
    crate::testing::walk(&mut adventure, "l");
    let mut app = resumed(&empty_store(), adventure);
    let (title, points) = (first_title(&app), app.adventure().points());
    app.tap(&[J, Enter]);
    app.click_on(&[&title, "Watch the solution", "Buy and watch"]);
    for next in ["Watch the solution", "Travel there"] {
        assert_eq!(app.playback().unwrap().attempt.room().title, title);
        app.wait(20.0);
        assert_eq!(
            (app.page::<PlayScreen>(), app.adventure().points()),
            (Some(PlayPage::JournalEntry(0)), points - 32)
        );
        app.click_on(&[next]);
    }
    let adventure = app.adventure();
    assert_eq!(adventure.world().player_pos(), adventure.portals()[0].pos);
}

#[test]
fn a_pass_that_was_opened_from_behind_pays_from_the_journal() {
    let (mut adventure, id) = (journey(1), "meadow-sweet-sixteen");
    let site = crate::testing::site_of(&adventure, id);
    let (beyond, back) = (site.savepoint().unwrap(), site.placement.forward.opposite());
    adventure.overworld_mut().teleport(beyond, crate::grid::Value::TWO).unwrap();
    adventure.apply(&Command::Move(crate::rules::MoveKind::Slide.towards(back))).unwrap();
    adventure.apply(&Command::Revert).unwrap();
    adventure.apply(&Command::Replay(id.into())).unwrap();
    let room = adventure.attempt().unwrap().room().clone();
    for &mv in &room.solution.as_ref().unwrap().moves {
        adventure.apply(&Command::Move(mv)).unwrap();
    }
    assert_eq!((adventure.places_solved(), adventure.points()), (1, room.reward() * 3 / 2));
}

#[test]
fn its_pages_hold_at_every_size() {
    let mut adventure = journey(1);
    play_until(&mut adventure, |it| it.places_solved() == 5 && it.puzzle().is_none());
    let mut app = resumed(&empty_store(), adventure);
    for key in [J, Enter, Enter] {
        app.tap(&[key]);
        app.check_layout("the journal");
    }
}

#[test]
fn a_win_from_the_journal_says_nothing_of_the_cell_underfoot() {
    let mut adventure = crate::testing::journey(1);
    crate::testing::win_first_room(&mut adventure);
    crate::testing::walk(&mut adventure, "l");
    let mut app = resumed(&empty_store(), adventure);
    app.tap(&[KeyCode::J, Enter, Enter, Enter]);
    super::packs::win(&mut app);
    app.wait(1.2);
    assert!(app.shows("You are still 16") && !app.shows("The pass"));
}

#[test]
fn a_won_room_s_solution_is_free_and_a_consumed_player_cannot_play() {
    use crate::game::Command;
    let mut adventure = crate::testing::adventure_on("@2\n!2");
    crate::testing::win_first_room(&mut adventure);
    adventure.apply(&Command::Undo).unwrap();
    crate::testing::walk(&mut adventure, "d");
    let replay = Command::Replay(adventure.portals()[0].id());
    assert_eq!(adventure.apply(&replay), Err(crate::room::Illegal::Consumed.into()));

    let mut app = resumed(&empty_store(), adventure);
    app.tap(&[KeyCode::J, Enter, Enter, Enter]);
    assert!(app.adventure().inside().is_none() && app.shows("undo or recall first"));
    app.click_on(&["Watch the solution"]);
    assert!(app.playback().is_some() && app.adventure().points() == 96);
    app.wait(20.0);
    app.click_on(&["Watch my best run"]);
    assert!(app.shows("Your best run"));
}
