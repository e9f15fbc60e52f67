//! What the rooms of the Journey and the Mere are as a whole. `verify` checks each one.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use pathfinding::prelude::bfs_reach;

use super::{Catalogue, Chapter, Entry};
use crate::grid::{Floor, Playfield, Value};
use crate::room::{Mechanic, Room, RoomState, Status};
use crate::testing::{catalogue, turns};

fn lands() -> impl Iterator<Item = &'static Chapter> {
    catalogue().pack("journey").chapters.iter()
}

fn mere() -> &'static Chapter {
    &catalogue().pack(Catalogue::MERE).chapters[0]
}

/// Each once, though a few of the Mere's stand in the Journey too.
fn rooms() -> impl Iterator<Item = &'static Entry> {
    let all = lands().chain([mere()]).flat_map(Chapter::all_rooms);
    all.map(|it| (&it.id, it)).collect::<BTreeMap<_, _>>().into_values()
}

/// The rows of the blind test, for the rooms that were kept.
fn verdicts() -> impl Iterator<Item = Vec<&'static str>> {
    let rows = include_str!("../../tests/data/blind-test.tsv").lines().skip(2);
    rows.map(|row| row.split('\t').collect::<Vec<_>>()).filter(|row| row[1] == "yes")
}

fn count(holds: impl Fn(&Room) -> bool) -> usize {
    rooms().filter(|it| holds(&it.room)).count()
}

#[test]
fn there_are_120_rooms_mostly_small_and_proved_and_half_have_a_lure() {
    let is_small =
        |it: &Room| it.start.pieces().count() <= 9 && (1..=25).contains(&it.official_moves().len());
    assert!(rooms().count() >= 120);
    assert!(count(is_small) >= 80);
    assert!(count(|room| room.lure.is_some()) >= 60);
    assert!(count(|room| room.best_known) <= 5);
}

#[test]
fn each_room_has_an_idea_and_two_or_three_hints() {
    for Entry { id, room } in rooms() {
        assert!(!room.idea.is_empty() && (2..=3).contains(&room.hints.len()), "{id}");
    }
}

#[test]
fn each_room_passed_the_blind_test() {
    let judged: BTreeSet<_> = verdicts().map(|row| row[0]).collect();
    assert_eq!(judged, rooms().map(|it| it.id.as_str()).collect());
    for row in verdicts() {
        // Only a room that shows a rule for the first time may be obvious, and those are easy.
        let (id, verdict) = (row[0], row[3]);
        let may_be_obvious = catalogue().room(id).unwrap().room.difficulty <= 2;
        assert!(
            matches!(verdict, "insight" | "fair") || (verdict == "obvious" && may_be_obvious),
            "{id}"
        );
    }
}

#[test]
fn thirty_rooms_are_about_kin_and_every_land_has_one_and_six_are_about_rock() {
    let about = |mechanic| move |room: &Room| room.teaches.contains(&mechanic);
    assert!(count(about(Mechanic::Kin)) >= 30 && count(about(Mechanic::Rock)) >= 6);
    assert!(mere().all_rooms().count() >= 16 && mere().all_rooms().all(|it| it.room.kin));
    assert!(lands().all(|land| land.all_rooms().any(|it| it.room.kin)));
}

#[test]
fn sixteen_rooms_are_hard_and_have_space_to_wander_in() {
    let is_hard =
        |it: &Room| it.difficulty == 5 && it.start.floors(|it| it != Floor::Wall).count() >= 22;
    assert!(count(is_hard) >= 16);
}

#[test]
fn the_meadow_is_short_and_each_land_is_harder_than_the_last() {
    let mean = |land: &Chapter| {
        let sum: f64 = land.all_rooms().map(|it| f64::from(it.room.difficulty)).sum();
        sum / land.all_rooms().count() as f64
    };
    let means: Vec<_> = lands().map(mean).collect();
    assert!(means.is_sorted_by(|a, b| a < b), "{means:?}");
    assert!(lands().next().unwrap().all_rooms().count() <= 13);
}

/// Those that the first states of a breadth-first search find.
fn winning_values(room: &Room) -> HashSet<Value> {
    let after = |state: &RoomState| turns(room, state).into_iter().map(|(_, next)| next);
    let states = bfs_reach(RoomState::new(room), after).take(60_000);
    states.filter(|it| it.status == Status::Won).filter_map(|it| it.board.player_value()).collect()
}

#[test]
fn each_land_has_two_rooms_that_give_either_of_two_keys_to_different_places() {
    for land in lands() {
        let opened_by = |value: Value| {
            let places = land.places.iter().map(|it| it.entry.room.place.as_ref().unwrap());
            (0..).zip(places).filter(|(_, it)| it.keys.contains(&value)).map(|it| it.0).collect()
        };
        let has_two_ways = |entry: &&Entry| {
            let ways: Vec<BTreeSet<usize>> =
                winning_values(&entry.room).into_iter().map(opened_by).collect();
            ways.iter().any(|a| ways.iter().any(|b| !a.is_subset(b) && !b.is_subset(a)))
        };
        let open = land.rooms.iter().filter(|it| it.room.exit.value.is_none());
        assert_eq!(open.filter(has_two_ways).take(2).count(), 2, "{}", land.title());
    }
}
