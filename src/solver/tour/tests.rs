use std::collections::VecDeque;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::room::Status;
use crate::rules::Move;
use crate::search::deepening::deepening;
use crate::search::{Budget, Verdict};
use crate::slices::Finish;
use crate::solver::best_first::best_first;
use crate::solver::estimate::Estimate;
use crate::solver::parallel::{self, Cores};
use crate::solver::room_space::RoomSpace;
use crate::solver::{Solver, solve};
use crate::testing::{mv, open_floor, rng, room};

const MOST_STATES: usize = 6000;

/// A room of a dozen cells or so, with a little of everything.
fn small_room(seed: u64) -> Room {
    let mut rng = rng(seed);
    let (width, height) = *[(3, 3), (4, 3), (5, 2), (4, 4), (9, 1)].choose(&mut rng).unwrap();
    let mut pick =
        |words: &'static str| *words.split('|').collect::<Vec<_>>().choose(&mut rng).unwrap();
    let (points, clear) = (pick("|||1|2|4|6"), pick("false|false|false|false|true"));
    let mut cells =
        vec![pick("@1|@2|@2|@4|@-2|@0|@32|G:@2|B:@2"), "P", pick(".|.|!4|!-2|!16|!-64")];
    cells.extend((0..4).map(|_| pick(".|0|1|2|2|2|4|4|-2|-2|-4|8|32|R:32|G:2|B:2")));
    cells.push(if points.is_empty() { pick(".|.|#|G|B|R|S|C+|!8") } else { pick("C+|C+|C-") });
    cells.push(pick(".|.|.|#|P|C+"));
    let mut settings = format!("exit_clear = {clear}\n");
    settings += pick(
        "exit_value = 4|exit_value = 8|exit_value = 2|exit_value = 1|exit_value = 0|exit_value = -2|exit_value = -4|exit_value = 64|",
    );
    settings += &format!(
        "\nallow = {}",
        pick(
            "['slide']|['slide', 'split']|['slide', 'shift']|['split', 'push', 'shift']|['slide', 'split', 'shift', 'push']"
        )
    );
    settings += &format!("\npush_limit = {}\n", pick("1|1|1|1|2|2|3|4|5|6|7|8"));
    if !points.is_empty() {
        settings += &format!("exit_points = {points}");
    }
    cells.resize(width * height, ".");
    cells.shuffle(&mut rng);
    room(&settings, &cells.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"))
}

/// From the states nearest the start, each move after which a win is known, with the moves to that
/// win. Plain breadth-first search finds them, forwards and then backwards.
fn winning_moves(room: &Room) -> Vec<(RoomState, Move, u32)> {
    let mut states = vec![RoomState::new(room)];
    let (mut numbers, mut ways_in) =
        (FxHashMap::from_iter([(states[0].clone(), 0)]), vec![Vec::new()]);
    for from in 0..MOST_STATES {
        let Some(state) = states.get(from).cloned() else { break };
        for mv in room.moves() {
            let mut next = state.clone();
            if next.play_turn(room, mv).is_ok() {
                let to = *numbers.entry(next.clone()).or_insert(states.len());
                if to == states.len() {
                    states.push(next);
                    ways_in.push(Vec::new());
                }
                ways_in[to].push((from, mv));
            }
        }
    }
    let mut is_known: Vec<_> = states.iter().map(|it| it.status == Status::Won).collect();
    let mut queue: VecDeque<_> =
        (0..states.len()).filter(|&it| is_known[it]).map(|it| (it, 0)).collect();
    let mut winning = Vec::new();
    while let Some((to, left)) = queue.pop_front() {
        for &(from, mv) in &ways_in[to] {
            winning.push((states[from].clone(), mv, left));
            if !std::mem::replace(&mut is_known[from], true) {
                queue.push_back((from, left + 1));
            }
        }
    }
    winning
}

fn length(verdict: Verdict) -> Option<Option<usize>> {
    match verdict {
        Verdict::Solved(moves) => Some(Some(moves.len())),
        Verdict::Unsolvable => Some(None),
        Verdict::Unknown => None,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_bound_exceeds_the_moves_that_are_really_left(seed: u64) {
        let room = small_room(seed);
        let mut tours = Tours::new(&room, true);
        for (state, mv, left) in winning_moves(&room) {
            let bound = tours.bounds(&state).after(mv);
            prop_assert!(
                bound.is_some_and(|it| it <= left),
                "{bound:?} for {left} after {mv} in {:?} of\n{}", state.board.rows(), room.source
            );
        }
    }

    #[test]
    fn searches_agree_with_breadth_first_search_whenever_the_tours_begin(seed: u64, delay in 0..40_u64) {
        let (room, budget) = (small_room(seed), Budget::of(20_000));
        let Some(expected) = length(solve(&room, Solver::Bfs, budget).finish().verdict) else { return Ok(()) };
        let bare = || RoomSpace::new(&room, RoomState::new(&room), Estimate::of(&room), |_| true);
        let space = || bare().with_tours_after(delay);
        let budget = Budget::of(u64::MAX);
        prop_assert_eq!(length(best_first(space(), budget).finish().verdict), Some(expected));
        prop_assert_eq!(length(deepening(space(), budget).finish().verdict), Some(expected));
        let (copy, cores) = (|| bare().with_tours_after(0), Cores { count: 3, after_states: seed % 8 });
        prop_assert_eq!(length(parallel::best_first(space(), copy, cores, budget).finish().verdict), Some(expected));
        let any = length(solve(&room, Solver::Any, budget).finish().verdict).unwrap();
        prop_assert!(any.is_some() == expected.is_some() && any >= expected);
    }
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
fn needs_with_more_targets_than_places_keep_those_that_fit() {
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
        let without = solve(&room, Solver::ByDistance, Budget::of(150_000)).finish();
        let Some(expected) = length(without.verdict) else { return false };
        let with = solve(&room, Solver::AStar, Budget::of(150_000)).finish();
        assert_eq!(length(with.verdict), Some(expected), "{}", room.source);
        without.expanded > 10 * with.expanded
    });
    assert!(compared.count() >= 5);
}
