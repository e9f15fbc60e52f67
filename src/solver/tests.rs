use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::grid::{Area, Board, Cell, Floor, Piece, Pos, Value};
use crate::room::Status;
use crate::search::{MEGABYTE, Router, route};
use crate::slices::Finish;
use crate::testing::{after, moves, rng, room};

const SOLVERS: [Solver; 3] = [Solver::Bfs, Solver::AStar, Solver::IdaStar];
const ROUTERS: [Router; 4] = [Router::Bfs, Router::AStar, Router::IdaStar, Router::Jps];

fn solved_length(room: &Room, solver: Solver) -> Option<usize> {
    properties::length(room, &solve(room, solver, Budget::of(u64::MAX)).finish())
}

#[test]
fn every_recorded_search_problem_is_solved_in_its_recorded_length() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/search");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(files.len(), 24);
    for file in files {
        let room = crate::save::load_room(&file).unwrap();
        let shortest = room.solution.as_ref().unwrap().moves.len();
        // Breadth-first search needs millions of states for the longer ones.
        for solver in &SOLVERS[usize::from(shortest > 9)..] {
            assert_eq!(solved_length(&room, *solver), Some(shortest), "{solver:?} on {file:?}");
        }
    }
}

#[test]
fn a_shift_may_be_stopped_by_a_piece_or_start_on_a_closed_floor() {
    let room = room("", "B:@2 . . . 8 .\n# # # . # #\n# # # P # #");
    assert_eq!(SOLVERS.map(|solver| solved_length(&room, solver)), [Some(2); 3]);
}

#[test]
fn a_player_who_starts_on_the_portal_must_still_move() {
    assert_eq!(SOLVERS.map(|solver| solved_length(&room("", "P:@2 ."), solver)), [Some(2); 3]);
}

#[test]
fn a_spent_budget_gives_unknown_never_unsolvable() {
    let room = room("exit_value = 4096", "@64 . . . # 4096\n. . . P # #");
    for solver in SOLVERS {
        let search = solve(&room, solver, Budget::of(100)).finish();
        assert_eq!(search, Search { verdict: Verdict::Unknown, expanded: 100 });
    }
}

#[test]
fn a_search_gives_up_sooner_the_less_memory_it_may_use() {
    let room = room("exit_value = 4096", "@64 . . . . # 4096\n32 . . . . # #\n. . . . P # #");
    for solver in [Solver::Bfs, Solver::ByDistance, Solver::Any] {
        let states = |megabytes| {
            let search = solve(
                &room,
                solver,
                Budget { bytes: megabytes * MEGABYTE, ..Budget::of(u64::MAX) },
            )
            .finish();
            assert_eq!(search.verdict, Verdict::Unknown);
            search.expanded
        };
        let (few, more) = (states(1), states(8));
        assert!(
            few > 1000 && more > 4 * few && more < 8 * MEGABYTE as u64 / 20,
            "{few} and {more}"
        );
    }
}

#[test]
fn a_room_with_too_little_left_for_its_exit_needs_no_search() {
    let cases = [
        ("exit_value = 128", "@64 32 P"),
        ("exit_value = -1", "@64 32 P"),
        ("exit_value = 0", "@64 32 P"),
        ("exit_points = 1", "@64 32 P"),
        ("exit_points = 97", "@64 -32 P C+"),
    ];
    for (exit, drawing) in cases {
        let search = solve(&room(exit, drawing), Solver::AStar, Budget::of(0)).finish();
        assert_eq!(search.verdict, Verdict::Unsolvable, "{exit}");
    }
}

#[test]
fn a_bound_on_the_length_rules_out_only_longer_solutions() {
    let room = room("allow = ['slide']\nexit_value = 4", "2 @2 P");
    for solver in SOLVERS {
        let within =
            |longest| solve(&room, solver, Budget::of(99).within(longest)).finish().verdict;
        assert_eq!((within(2), within(3)), (Verdict::Unsolvable, Verdict::Solved(moves("l r r"))));
    }
}

#[test]
fn a_very_long_solution_does_not_overflow_the_stack() {
    let cell = |pos: Pos| match (pos.x, pos.y) {
        (0, 0) => "@1",
        (0, 254) => "P",
        (x, y) if y % 2 == 0 || x == if y % 4 == 1 { 255 } else { 0 } => ".",
        _ => "#",
    };
    let maze = Board::from_fn(Area::new(Pos::ORIGIN, 256, 255), |pos| cell(pos).parse().unwrap());
    let room = room("allow = ['slide']", &maze.rows().join("\n"));
    assert_eq!(SOLVERS.map(|solver| solved_length(&room, solver)), [Some(128 * 255 + 254); 3]);
}

#[test]
fn every_router_finds_a_walk_as_short_as_the_crates_bfs() {
    let mut reached = 0;
    for seed in 0..600 {
        let mut rng = rng(seed);
        // Wide enough for rows to span several words, and to end on a word's last bit.
        let width = *[1, 7, 30, 61, 62, 63, 64, 126, 140].choose(&mut rng).unwrap();
        let area = Area::new(Pos::ORIGIN, width, rng.random_range(2..24));
        let mut spots: Vec<_> = area.cells().collect();
        spots.shuffle(&mut rng);
        spots.truncate(2 + seed as usize % 3);
        let clutter = *[0.0, 0.03, 0.15, 0.3, 0.4].choose(&mut rng).unwrap();
        let board = Board::from_fn(area, |pos| match spots.iter().position(|&spot| spot == pos) {
            Some(0) => Cell::holding(Piece::Player(Value::TWO)),
            Some(_) => Cell::bare(Floor::Portal),
            None if rng.random_bool(clutter) => {
                ["#", "2", "R"].choose(&mut rng).unwrap().parse().unwrap()
            }
            None => Cell::EMPTY,
        });
        let room = room("", &board.rows().join("\n"));
        let lengths =
            ROUTERS.map(|router| match route(&board, router, Budget::of(u64::MAX)).verdict {
                Verdict::Solved(moves) => {
                    let end = after(&room, &moves);
                    assert_eq!((end.status, board.changes_to(&end.board).len()), (Status::Won, 2));
                    Some(moves.len())
                }
                other => (other != Verdict::Unsolvable).then(|| panic!("{router:?} gave up")),
            });
        assert_eq!(lengths, [lengths[0]; 4], "seed {seed}");
        reached += i32::from(lengths[0].is_some());
    }
    assert!((300..550).contains(&reached), "{reached} of 600 portals were reached");
}
