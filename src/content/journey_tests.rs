//! What the Journey's rooms are as a whole. `verify` checks each one.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use pathfinding::prelude::bfs_reach;

use super::{Chapter, Entry};
use crate::grid::{Playfield, Value};
use crate::room::{Room, RoomState, Status};
use crate::testing::{catalogue, turns};

fn lands() -> impl Iterator<Item = &'static Chapter> {
    catalogue().pack("journey").chapters.iter()
}

fn rooms() -> impl Iterator<Item = &'static Entry> {
    lands().flat_map(Chapter::all_rooms)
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
    let rows = include_str!("../../tests/data/blind-test.tsv").lines().skip(2);
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    let verdicts: BTreeMap<_, _> =
        rows.filter(|row| row[1] == "yes").map(|row| (row[0], row[3])).collect();
    assert_eq!(verdicts.len(), rooms().count());
    for Entry { id, room } in rooms() {
        // Only a room that shows a rule for the first time may be obvious, and those are easy.
        let verdict = verdicts[id.as_str()];
        let may_be_obvious = room.difficulty <= 2;
        assert!(
            matches!(verdict, "insight" | "fair") || (verdict == "obvious" && may_be_obvious),
            "{id}"
        );
    }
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
