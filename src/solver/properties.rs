//! Every solver, bound, shortcut and proof of loss, against plain breadth-first search.
//!
//! The rooms are drawn from lists that the compiler derives, so a new floor, piece, move or flag turns
//! up in them unasked.

use std::collections::VecDeque;

use pathfinding::prelude::bfs;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::assumptions::{Feature, Flag};
use super::audit::Auditor;
use super::hints::{Advice, Question, Rewind, Stuck, advise};
use super::parallel::Cores;
use super::*;
use crate::grid::{Area, Board, Cell, Floor, Piece, PieceKind, Playfield, Pos, Sign};
use crate::room::{Solution, Status};
use crate::rules::{MAX_PUSH_LIMIT, Move, MoveKind};
use crate::slices::Finish;
use crate::testing::{after, random_move, random_piece, random_value, rng, room, turns};

/// Plain search gives up after this many.
const MOST_STATES: usize = 4000;

/// Most have a dozen cells or so. Each has only two kinds of floor besides ground and its goal, so
/// that those matter, and so that a bound which is off for some floor is still tested.
pub fn any_room(seed: u64) -> Room {
    let rng = &mut rng(seed);
    let mut room = room("", "@2 P");
    let mut pieces = vec![Piece::Player(random_value(rng))];
    pieces.extend((0..rng.random_range(1..=5)).map(|_| random_piece(rng)));
    let flags: Vec<_> = Flag::VARIANTS.iter().copied().filter(|_| rng.random_ratio(2, 5)).collect();
    for flag in &flags {
        match flag {
            Flag::PushLimit => room.push_limit = rng.random_range(2..=MAX_PUSH_LIMIT),
            Flag::ExitValue => room.exit.value = Some(random_value(rng)),
            Flag::ExitPoints => {
                room.exit.points = Some(rng.random_range(1..=6));
                pieces.push(Piece::Chest(*[Sign::Plus, Sign::Minus].choose(rng).unwrap()));
            }
            Flag::ExitClear => room.exit.clear = true,
            Flag::Kin => {
                room.kin = true;
                pieces.extend(pieces[0].value().map(Piece::Tile));
            }
        }
    }
    assert!(Flag::all_in(&room).eq(flags));
    room.allow = MoveKind::ALL.into_iter().filter(|_| rng.random_ratio(3, 5)).collect();

    let &(width, height) = [(3, 3), (4, 3), (5, 2), (4, 4), (9, 1), (7, 5)].choose(rng).unwrap();
    let area = Area::new(Pos::ORIGIN, width, height);
    let size = area.size();
    // The largest are crowded, or plain search would never get to the end of them.
    pieces.extend((16..size).map(|_| random_piece(rng)));
    let kinds = [(); 2].map(|()| *Floor::VARIANTS.choose(rng).unwrap());
    let goals: Vec<_> = Floor::VARIANTS.iter().filter(|it| it.is_goal()).collect();
    let mut floors: Vec<_> = (0..size / 4).map(|_| *kinds.choose(rng).unwrap()).collect();
    floors.push(**goals.choose(rng).unwrap());
    floors.resize(size, Floor::Ground);
    let mut cells: Vec<_> = floors.into_iter().map(Cell::bare).collect();
    cells.shuffle(rng);
    for (cell, piece) in cells.iter_mut().filter(|it| !it.floor.is_solid()).zip(pieces) {
        cell.piece = Some(piece);
    }
    cells.shuffle(rng);
    let room = Room { start: Board::new(area, cells), ..room };
    // A failure prints it.
    Room { source: room.to_text(), ..room }
}

/// The length of a shortest solution by the `pathfinding` crate, if it needs few enough states.
fn shortest(room: &Room, from: &RoomState) -> Option<Option<usize>> {
    let mut expanded = 0;
    let successors = |state: &RoomState| {
        expanded += 1;
        let turns = if expanded < MOST_STATES { turns(room, state) } else { Vec::new() };
        turns.into_iter().map(|(_, next)| next)
    };
    let path = bfs(from, successors, |state| state.status == Status::Won);
    (expanded < MOST_STATES).then(|| path.map(|path| path.len() - 1))
}

/// From the states nearest the start, each move after which a win is known, with the moves to that
/// win. Breadth-first search finds them, forwards and then backwards.
fn winning_moves(room: &Room) -> Vec<(RoomState, Move, u32)> {
    let mut states = vec![RoomState::new(room)];
    let (mut numbers, mut ways_in) =
        (FxHashMap::from_iter([(states[0].clone(), 0)]), vec![Vec::new()]);
    for from in 0..MOST_STATES {
        let Some(state) = states.get(from) else { break };
        for (mv, next) in turns(room, state) {
            let to = *numbers.entry(next.clone()).or_insert(states.len());
            if to == states.len() {
                states.push(next);
                ways_in.push(Vec::new());
            }
            ways_in[to].push((from, mv));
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

/// The length of the solution, which must win; `None` if the room is unsolvable.
pub fn length(room: &Room, search: &Search) -> Option<usize> {
    match &search.verdict {
        Verdict::Solved(moves) => {
            assert_eq!(after(room, moves).status, Status::Won, "{}", room.source);
            Some(moves.len())
        }
        Verdict::Unsolvable => None,
        Verdict::Unknown => panic!("the search gave up on\n{}", room.source),
    }
}

#[test]
fn every_solver_agrees_with_plain_search_in_rooms_of_every_feature() {
    let floors = Floor::VARIANTS.iter().copied().map(Feature::Floor);
    let mut untried: Vec<_> = floors
        .chain(PieceKind::VARIANTS.iter().copied().map(Feature::Piece))
        .chain(MoveKind::ALL.map(Feature::Move))
        .chain(Flag::VARIANTS.iter().copied().map(Feature::Flag))
        .collect();
    let (mut solvable, mut unsolvable, budget) = (0, 0, Budget::of(u64::MAX));
    for seed in 0..1500 {
        let room = &any_room(seed);
        let Some(expected) = shortest(room, &RoomState::new(room)) else { continue };
        for &solver in Solver::VARIANTS {
            let found = length(room, &solve(room, solver, budget).finish());
            let may_be_longer = solver == Solver::Any && found.and(expected).is_some();
            assert!(found == expected || may_be_longer, "{solver:?} on\n{}", room.source);
        }
        // These rooms end before the tours and the other cores would begin by themselves.
        let bare = || RoomSpace::new(room, RoomState::new(room), Estimate::of(room), |_| true);
        let (space, copy) = (|| bare().with_tours_after(seed % 40), || bare().with_tours_after(0));
        let cores = Cores { count: 3, after_states: seed % 7 };
        let searches = [
            best_first(space(), budget).finish(),
            deepening(space(), budget).finish(),
            parallel::best_first(space(), copy, cores, budget).finish(),
        ];
        assert_eq!(searches.map(|it| length(room, &it)), [expected; 3], "{}", room.source);
        untried.retain(|&it| expected.is_none() || Feature::all_in(room).all(|own| own != it));
        *(if expected.is_some() { &mut solvable } else { &mut unsolvable }) += 1;
    }
    assert!(solvable > 200 && unsolvable > 200, "{solvable} solvable, {unsolvable} not");
    assert_eq!(untried, []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_bound_or_shortcut_rules_out_a_move_that_wins(seed: u64) {
        let room = &any_room(seed);
        let (estimate, counts_supplies) = (Estimate::of(room), supplies::apply_to(room));
        let mut tours = tour::ASSUMES.hold_in(room).then(|| Tours::new(room, true));
        let skips_disguises = disguise::applies_to(room);
        for (state, mv, left) in winning_moves(room) {
            let case = || format!("{mv} in {:?} of\n{}", state.board.rows(), room.source);
            let step = state.resolve(room, mv).unwrap();
            let bounds = [
                estimate.after(state.board.player_pos(), mv),
                estimate.at(step.destination()),
                tours.as_mut().map_or(Some(0), |it| it.bounds(&state).after(mv)),
            ];
            let are_low = bounds.iter().all(|bound| bound.is_some_and(|it| it <= left));
            prop_assert!(are_low, "{bounds:?} for {left} after {}", case());
            let played = |mv| state.clone().after(room, &[mv]);
            if counts_supplies {
                let [before, after] = [&state, &played(mv)?].map(supplies::stock);
                let has_grown = before.iter().zip(after).any(|(&before, after)| after > before);
                prop_assert!(!has_grown && !supplies::fall_short(room, &state), "supplies of {}", case());
            }
            if skips_disguises && (disguise::is_slide(mv, &step) || disguise::is_idle_push(mv, &state.board)) {
                prop_assert_eq!(played(mv), played(MoveKind::Slide.towards(mv.dir)), "no slide is {}", case());
            }
        }
    }

    #[test]
    fn hints_and_lures_call_lost_only_what_plain_search_cannot_win(seed: u64) {
        let (mut room, mut rng, budget) = (any_room(seed), rng(seed), Budget::of(u64::MAX));
        if shortest(&room, &RoomState::new(&room)).flatten().is_none() {
            return Ok(());
        }
        // With a solution, hints go by its savepoints.
        if let Verdict::Solved(moves) = solve(&room, Solver::Any, budget).finish().verdict {
            room.solution = Some(Solution { moves, line: 0 });
        }
        let (mut state, mut run) = (RoomState::new(&room), Vec::new());
        run.extend((0..12).map(|_| random_move(&mut rng)).filter(|&mv| state.play_turn(&room, mv).is_ok()));
        let can_win = |moves: usize| shortest(&room, &after(&room, &run[..moves])).map(|it| it.is_some());
        let Some(is_winnable) = can_win(run.len()).filter(|_| state.status != Status::Won) else { return Ok(()) };
        match advise(&room, &state, &run, &[], Question::NextMove, Budget::of(200_000)).finish() {
            Advice::Go(way) => prop_assert_eq!(after(&room, &[&run[..], &way].concat()).status, Status::Won),
            Advice::Stuck(Stuck { is_certain, rewind }) => {
                prop_assert!(is_certain && !is_winnable, "{run:?} in\n{}", room.source);
                let Rewind { moves, is_last } = rewind.unwrap();
                prop_assert_ne!(can_win(run.len() - moves), Some(false));
                prop_assert!(!is_last || can_win(run.len() - moves + 1) != Some(true));
            }
        }
        let lured = Room { lure: Some(Solution { moves: run.clone(), line: 0 }), ..room.clone() };
        prop_assert_eq!(Auditor::new(budget).check_lure(&lured).finish().is_err(), is_winnable);
    }
}
