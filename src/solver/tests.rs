use super::*;
use crate::grid::{Area, Board, Pos};
use crate::search::MEGABYTE;
use crate::slices::Finish;
use crate::testing::{moves, room};

const SOLVERS: [Solver; 3] = [Solver::Bfs, Solver::AStar, Solver::IdaStar];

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
            let budget = Budget { bytes: megabytes * MEGABYTE, ..Budget::of(u64::MAX) };
            let search = solve(&room, solver, budget).finish();
            assert_eq!(search.verdict, Verdict::Unknown);
            search.expanded
        };
        let (few, more) = (states(1), states(8));
        assert!(few > 1000 && more > 4 * few, "{few} and {more}");
        assert!(more < 8 * MEGABYTE as u64 / 20, "{more}");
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
fn a_player_who_has_outgrown_the_exit_is_lost_at_once_unless_it_can_shrink() {
    let expanded = |allow, tile| {
        let settings = format!("kin = true\nexit_value = 2\nallow = [{allow}]");
        let room = room(&settings, &format!("@4 . 4 . 4\n. {tile} . . P"));
        solve(&room, Solver::AStar, Budget::of(9999)).finish().expanded
    };
    assert_eq!(expanded("'slide'", 2), 0);
    assert!(expanded("'slide'", -2) > 0 && expanded("'slide', 'split'", 2) > 0);
}
