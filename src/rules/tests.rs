use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::{Area, Board, Change, Dir, Piece, Playfield, Pos, Sign};
use crate::testing::{board, mv, random_cell, rng};

fn outcome(limit: u8, line: &str, notation: &str) -> Result<(String, i32), Refusal> {
    let mut board = board(line);
    let step = resolve(&board, board.player_pos(), mv(notation), limit)?;
    board.apply_all(&step.changes);
    Ok((board.rows().join("\n"), step.points))
}

fn after_with_limit(limit: u8, line: &str, notation: &str) -> String {
    outcome(limit, line, notation).map_or("blocked".into(), |(line, _)| line)
}

fn after(line: &str, notation: &str) -> String {
    after_with_limit(1, line, notation)
}

#[test]
fn every_recorded_line_move_gives_its_recorded_result() {
    let cases: Vec<_> = include_str!("../../tests/data/line_moves.tsv").lines().skip(1).collect();
    assert_eq!(cases.len(), 1000);
    for case in cases {
        let [limit, action, before, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four columns: {case}");
        };
        let notation = if action == "split" { "sr" } else { "r" };
        assert_eq!(after_with_limit(limit.parse().unwrap(), before, notation), expected, "{case}");
    }
}

#[test]
fn a_slide_merges_an_equal_and_pushes_anything_else() {
    assert_eq!(after("@2 2 .", "r"), ". @4 .");
    assert_eq!(after("@2 4 .", "r"), ". @2 4");
    assert_eq!(after("@2 4 -4", "r"), ". @2 0");
}

#[test]
fn the_top_value_merges_only_with_zero() {
    assert_eq!(after("@4096 -4096 .", "r"), ". @4096 -4096");
    assert_eq!(after("@4096 0", "r"), ". @4096");
}

#[test]
fn a_tile_sets_on_mortar_and_then_merges_only_with_its_own_size() {
    assert_eq!(after("@2 4 M .", "r"), ". @2 M:4 .");
    assert_eq!(after("@2 -8 M:8 .", "r"), ". @2 M:0 .");
    for line in ["@2 M:4 .", "@0 M:8 .", "@2 0 M:8 ."] {
        assert_eq!(outcome(2, line, "pr"), Err(Refusal::Rock), "{line}");
    }
    assert_eq!([after("@2 M:4 .", "r"), after("@0 M:8 .", "r")], ["blocked"; 2]);
}

#[test]
fn twice_its_value_swims_through_rock_which_closes_behind() {
    assert_eq!(after("@8 M:8 M:8 .", "r"), ". M:@16 M:8 .");
    assert_eq!(after(". M:@16 M:8 .", "sr"), ". M:8 M:@16 .");
}

#[test]
fn a_trailing_zero_is_pushed_not_absorbed() {
    assert_eq!(after("@2 0 .", "r"), ". @2 0");
    assert_eq!(after_with_limit(2, "@2 0 0 .", "r"), ". @2 0 0");
    assert_eq!(after_with_limit(2, "@2 C+ 0 .", "r"), ". @2 C+ 0");
}

#[test]
fn zeros_that_the_limit_or_a_floor_holds_back_are_absorbed() {
    assert_eq!(after("@2 0 0 .", "r"), ". @2 0 .");
    assert_eq!(after("@2 0 G", "r"), ". @2 G");
}

#[test]
fn a_chest_pays_the_tile_whichever_of_them_moved() {
    assert_eq!(outcome(1, "@2 8 C+", "r"), Ok((". @2 .".into(), 8)));
    assert_eq!(outcome(1, "@2 C- 8", "r"), Ok((". @2 .".into(), -8)));
    assert_eq!(outcome(1, "@2 -8 C-", "r"), Ok((". @2 .".into(), 8)));
}

#[test]
fn a_chest_swallows_a_zero_and_stays() {
    assert_eq!(outcome(1, "@2 0 C+", "r"), Ok((". @2 C+".into(), 0)));
    assert_eq!(outcome(1, "@2 C+ 0", "r"), Ok((". @2 C+".into(), 0)));
}

#[test]
fn a_split_leaves_half_behind() {
    assert_eq!(after("@8 4 .", "sr"), "4 @8 .");
    assert_eq!(after("@-2 .", "sr"), "-1 @-1");
}

#[test]
fn a_push_merges_nothing() {
    assert_eq!(after("@2 2 .", "pr"), ". @2 2");
    assert_eq!(after("@2 4 4", "pr"), "blocked");
}

#[test]
fn a_shift_stops_before_a_piece_and_on_a_landmark() {
    assert_eq!(after("@2 . G . 2", "jr"), ". . G @2 2");
    assert_eq!(after("@2 . S . P", "jr"), ". . S:@2 . P");
    assert_eq!(after("S:@2 . P .", "jr"), "S . P:@2 .");
}

#[test]
fn a_shift_covers_256_cells_at_most() {
    let line = after(&format!("@2{}", " .".repeat(300)), "jr");
    assert_eq!(line.split(' ').position(|cell| cell == "@2"), Some(256));
}

#[test]
fn a_floor_judges_a_piece_before_it_merges() {
    assert_eq!(after("@2 16 R:16", "r"), "blocked");
    assert_eq!(after("@2 64 R:64", "r"), ". @2 R:128");
    assert_eq!(after("@32 R", "r"), "blocked");
}

#[test]
fn a_hostile_consumes_the_player_and_is_neutralised_by_its_negative() {
    assert_eq!(after("@2 !2", "r"), ". !4");
    assert_eq!(after("@2 !-2", "r"), ". 0");
    assert_eq!(after("@2 4 !-4", "r"), ". @2 0");
}

#[test]
fn a_refusal_names_its_cause() {
    let reason = |line, notation| outcome(1, line, notation).unwrap_err().message();
    assert_eq!(reason("@2 #", "r"), message!("blocked-by-wall"));
    assert_eq!(reason("@2 4 G", "r"), message!("blocked-by-gray"));
    assert_eq!(reason("@2 B", "jr"), message!("blocked-by-blue"));
    assert_eq!(reason("@2 4 8 .", "r"), message!("push-too-heavy", limit = 1));
    assert_eq!(reason("@2 !4 .", "r"), message!("push-hostile"));
    assert_eq!(reason("@-1 .", "sr"), message!("split-too-small", value = -1));
    assert_eq!(reason("@2 2", "jr"), message!("shift-no-room"));
}

fn sum_of_values(board: &Board) -> i32 {
    board.iter().filter_map(|(_, cell)| cell.piece?.value()).map(|value| value.get()).sum()
}

/// A mover, and a row of cells of any kind ahead of it. A failing one is shrunk to its shortest form.
fn any_line() -> impl Strategy<Value = Board> {
    let ahead = vec(any::<u64>().prop_map(|seed| random_cell(&mut rng(seed))), 1..7);
    let mover = select(&["@2", "@4", "@-8", "@64", "!2", "!-4", "!8"]);
    (mover, ahead).prop_map(|(mover, mut cells)| {
        cells.insert(0, mover.parse().unwrap());
        Board::new(Area::new(Pos::ORIGIN, cells.len() as i32, 1), cells)
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20_000))]

    #[test]
    fn the_sum_of_values_is_conserved_except_at_chests(
        mut board in any_line(),
        kind in select(&MoveKind::ALL),
        limit in 1..=4_u8,
    ) {
        if let Ok(step) = resolve(&board, Pos::ORIGIN, kind.towards(Dir::Right), limit) {
            let before = sum_of_values(&board);
            board.apply_all(&step.changes);
            let swallowed = before - sum_of_values(&board);
            let owed = match step.changes.iter().rev().take(2).find_map(chest_in) {
                Some(Sign::Plus) => step.points,
                Some(Sign::Minus) => -step.points,
                None => 0,
            };
            prop_assert_eq!((swallowed, step.points.abs()), (owed, owed.abs()));
        }
    }

    #[test]
    fn a_push_in_which_nothing_could_merge_is_the_slide(line in any_line(), limit in 1..=4_u8) {
        let made = |kind: MoveKind| resolve(&line, Pos::ORIGIN, kind.towards(Dir::Right), limit);
        if let Ok(push) = made(MoveKind::Push) && !push.pushes_what_could_merge() {
            prop_assert_eq!(made(MoveKind::Slide), Ok(push));
        }
    }

    #[test]
    fn no_move_makes_a_hostile(mut board in any_line(), kind in select(&MoveKind::ALL), limit in 1..=4_u8) {
        if let Ok(step) = resolve(&board, Pos::ORIGIN, kind.towards(Dir::Right), limit) {
            let before = board.hostiles().count();
            board.apply_all(&step.changes);
            prop_assert!(board.hostiles().count() <= before);
        }
    }
}

fn chest_in(change: &Change) -> Option<Sign> {
    match change.before {
        Some(Piece::Chest(sign)) => Some(sign),
        _ => None,
    }
}
