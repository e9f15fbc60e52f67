//! The default solver against `pathfinding::astar` over cloned boards.

use pathfinding::prelude::astar;

use crate::open_floors::rooms_in;
use crate::{heap, size, target, time_target, timed};
use powerwalk::internals::grid::{Floor, Playfield};
use powerwalk::internals::room::{Room, RoomState, Status, TurnRunner};
use powerwalk::internals::rules::MoveKind;
use powerwalk::internals::search::{Budget, Verdict};
use powerwalk::internals::slices::Finish;
use powerwalk::internals::solver::{Solver, solve};

/// Smaller searches are mostly fixed costs, and say nothing about the size of a state.
const ENOUGH_STATES: u64 = 10_000;

pub fn run() -> bool {
    let mut files = rooms_in("tests/data/search");
    files.drain(..size(0, files.len() - 6));
    // Seconds and states of the solver, then of the baseline; without shift, then with it.
    let (mut totals, mut most_bytes) = ([[0.0; 4]; 2], 0);
    println!("room        moves   solver ms     states  baseline ms     states");
    for file in files {
        let room = powerwalk::internals::save::load_room(&file).unwrap();
        let shortest = room.solution.as_ref().unwrap().moves.len();
        let ours = || solve(&room, Solver::AStar, Budget::of(u64::MAX)).finish();
        let (search, seconds) = fastest(ours);
        let ((length, states), baseline_seconds) = fastest(|| baseline(&room));
        assert!(matches!(&search.verdict, Verdict::Solved(moves) if moves.len() == shortest));
        assert_eq!(length, shortest);
        if search.expanded >= ENOUGH_STATES {
            most_bytes = most_bytes.max(heap::peak_bytes(ours).1 as u64 / search.expanded);
        }
        let (name, ms, baseline_ms) =
            (file.file_stem().unwrap().display(), seconds * 1e3, baseline_seconds * 1e3);
        println!(
            "{name:<12}{shortest:>5}{ms:>12.2}{:>11}{baseline_ms:>13.2}{states:>11}",
            search.expanded
        );
        let total = &mut totals[usize::from(room.allow.contains(&MoveKind::Shift))];
        let figures = [seconds, search.expanded as f64, baseline_seconds, states as f64];
        total.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
    }
    for (name, [ours, states, theirs, their_states]) in
        ["slide and split", "all moves"].into_iter().zip(totals)
    {
        println!(
            "{name}: {ours:.3} s for {states} states, against {theirs:.2} s for {their_states}"
        );
    }
    let ratio = (totals[0][2] + totals[1][2]) / (totals[0][0] + totals[1][0]);
    time_target(format!("{ratio:.1}× as fast as the baseline (at least 10×)"), ratio >= 10.0)
        & target(
            format!("{most_bytes} bytes a stored state at the peak (at most 100)"),
            most_bytes <= 100,
        )
}

/// The best of five runs, as the machine may be busy with other things.
fn fastest<T>(work: impl Fn() -> T) -> (T, f64) {
    (0..size(5, 1)).map(|_| timed(&work)).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// The length of a shortest solution, and the states expanded.
fn baseline(room: &Room) -> (usize, u64) {
    let portals = room.start.iter().filter(|(_, cell)| cell.floor == Floor::Portal);
    let portals: Vec<_> = portals.map(|(pos, _)| pos).collect();
    let manhattan = |state: &RoomState| {
        let steps = portals.iter().map(|portal| portal.manhattan(state.board.player_pos())).min();
        steps.filter(|_| !room.allow.contains(&MoveKind::Shift)).unwrap_or(0)
    };
    // One runner, so that the baseline has the solver's cache of distance maps too.
    let (mut runner, mut changes, mut expanded) = (TurnRunner::new(room), Vec::new(), 0);
    let successors = |state: &RoomState| {
        expanded += 1;
        let after = |mv| {
            let (step, mut next) = (state.resolve(room, mv).ok()?, state.clone());
            changes.clear();
            runner.play(&mut next, &step, &mut changes);
            (next.status != Status::Lost).then_some((next, 1))
        };
        room.moves().filter_map(after).collect::<Vec<_>>()
    };
    let found = astar(&RoomState::new(room), successors, manhattan, |it| it.status == Status::Won);
    (found.unwrap().1 as usize, expanded)
}
