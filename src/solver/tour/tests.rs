use rand::RngExt;

use super::*;
use crate::search::{Budget, Verdict};
use crate::slices::Finish;
use crate::solver::properties::length;
use crate::solver::{Solver, solve};
use crate::testing::{mv, open_floor, rng, room};

#[test]
fn the_bound_is_the_shortest_tour_of_any_need() {
    let room = room("allow = ['slide']\nexit_value = 4", "4 -2 . @2 P . . . . 2");
    let bounds = Tours::new(&room, true).bounds(&RoomState::new(&room));
    assert_eq!(["l", "r"].map(|it| bounds.after(mv(it))), [Some(6), Some(8)]);
}

#[test]
fn the_bound_counts_the_detour_and_leaves_to_a_hostile_what_it_could_push() {
    let after_left = |settings: &str, drawing| {
        let room = room(&format!("allow = ['slide', 'split']\n{settings}"), drawing);
        Tours::new(&room, true).bounds(&RoomState::new(&room)).after(mv("l"))
    };
    assert_eq!(after_left("exit_value = 4", "2 . . @2 P"), Some(6));
    assert_eq!(after_left("exit_value = 4\npush_limit = 2", "2 . . @2 P"), Some(4));
    assert_eq!(after_left("exit_value = 4", "!64 2 . . @2 P"), Some(2));
    assert_eq!(after_left("exit_points = 8", "C+ . 8 . @2 P"), Some(6));
    assert_eq!(after_left("exit_value = 1", "P @64"), Some(5));
    assert_eq!(after_left("exit_value = 8", "8 . . @2 P"), None);
}

#[test]
fn a_tour_too_long_for_a_byte_is_not_taken_for_no_tour() {
    let far = ". ".repeat(200);
    let room = room("allow = ['slide']\nexit_value = 4", &format!("2 {far} @2 P"));
    let bound = Tours::new(&room, true).bounds(&RoomState::new(&room)).after(mv("l"));
    assert_eq!(bound, Some(62));
}

#[test]
fn needs_with_more_targets_than_slots_keep_those_that_fit() {
    let room = room("allow = ['slide']\nexit_value = 4", &format!("{} . @2 P", "2 ".repeat(20)));
    // The tiles that do not fit are the nearest, and need no visit. So only the portal is left.
    let bound = Tours::new(&room, true).bounds(&RoomState::new(&room)).after(mv("l"));
    assert_eq!(bound, Some(2));
}

#[test]
fn open_floors_have_the_same_shortest_solutions_with_tours_as_without() {
    let mut rng = rng(0);
    let compared = (0..60).filter(|_| {
        let room = open_floor(rng.random());
        let [without, with] = [Solver::ByDistance, Solver::AStar]
            .map(|it| solve(&room, it, Budget::of(150_000)).finish());
        if without.verdict == Verdict::Unknown {
            return false;
        }
        assert_eq!(length(&room, &with), length(&room, &without), "{}", room.source);
        without.expanded > 10 * with.expanded
    });
    assert!(compared.count() >= 5);
}
