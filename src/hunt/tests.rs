//! Chases drawn as maps. `H4`, `T4` and `U4` are a hunter, a trapper and a runner; `!4` a prowler.

use rand::seq::IndexedRandom;

use super::*;
use crate::grid::{Area, Cell, Value};
use crate::rules::chase::{is_lethal, resolve_hostile};
use crate::rules::resolve;
use crate::slices::Finish;
use crate::testing::{board_with, moves, rng};

fn plan(land: Board) -> Plan {
    super::plan(land).finish()
}

const LETTERS: [(Breed, &str); 3] =
    [(Breed::Hunter, "H"), (Breed::Trapper, "T"), (Breed::Runner, "U")];

fn cell(word: &str) -> Cell {
    let bred = LETTERS.iter().find_map(|&(breed, letter)| {
        let value = Value::new(word.strip_prefix(letter)?.parse().unwrap())?;
        Some(Cell::holding(Piece::Hostile(value, breed)))
    });
    bred.unwrap_or_else(|| word.parse().unwrap())
}

/// Walled in, as a plan's copy of the land has a margin.
fn land(drawing: &str) -> Board {
    let drawn = board_with(drawing, cell);
    Board::from_fn(drawn.area().grown(1), |pos| drawn.cell(pos))
}

/// The player, with cells drawn from these words all round it.
fn crowd(seed: u64, radius: i32, player: &str, words: &str) -> Board {
    let (mut rng, words) = (rng(seed), Vec::from_iter(words.split(' ')));
    Board::from_fn(Area::around(Pos::ORIGIN, radius), |pos| {
        cell(if pos == Pos::ORIGIN { player } else { words.choose(&mut rng).unwrap() })
    })
}

fn beat(land: &mut Board) {
    for Intent { from, mv } in plan(land.clone()).intents {
        let step = resolve_hostile(land, from, mv).expect("a fresh plan holds only legal steps");
        assert!(!step.merges_into_hostile());
        land.apply_all(&step.changes);
    }
}

/// The player makes its moves, and then so many beats pass.
fn after(drawing: &str, player: &str, beats: u32) -> Board {
    let mut land = land(drawing);
    for mv in moves(player) {
        land.apply_all(&resolve(&land, land.player_pos(), mv, 1).unwrap().changes);
    }
    (0..beats).for_each(|_| beat(&mut land));
    land
}

/// The same for each breed, which takes the place of the `X`.
fn for_each_breed(drawing: &str, check: impl Fn(&str)) {
    ["!", "H", "T", "U"].into_iter().for_each(|letter| check(&drawing.replace('X', letter)));
}

#[test]
fn every_breed_catches_a_player_who_stands_in_the_open() {
    let drawing = "X2 . . .  .
                   .  . . .  .
                   .  . . @2 .";
    for_each_breed(drawing, |it| assert_eq!(after(it, "", 8).player_value(), None, "{it}"));
}

#[test]
fn each_breed_sleeps_beyond_its_sight() {
    for (letter, sight) in [("!", 8), ("H", 14), ("T", 14), ("U", 24)] {
        let chases_from = |steps: usize| {
            !plan(land(&format!("@2 {} {letter}2", ". ".repeat(steps - 1)))).intents.is_empty()
        };
        assert!(chases_from(sight) && !chases_from(sight + 1), "{letter}");
    }
}

#[test]
fn one_that_sees_the_player_alerts_those_near_it() {
    let chasers = |drawing| plan(land(drawing)).intents.len();
    assert_eq!(chasers("@2 . . . . . . . !4 . . . . . !8"), 2);
    assert_eq!(chasers("@2 . . . . . . . !4 . . . . . . !8"), 1);
}

#[test]
fn a_hostile_that_is_walled_off_loses_interest() {
    for_each_breed("X2 . # . @2", |it| assert_eq!(plan(land(it)), Plan::default(), "{it}"));
}

#[test]
fn a_gray_membrane_is_a_defence() {
    for_each_breed("X2 . G . @2", |it| assert_eq!(plan(land(it)), Plan::default(), "{it}"));
    for_each_breed("X2 . G:@2", |it| assert!(after(it, "", 9).player_value().is_some(), "{it}"));
}

#[test]
fn a_barrier_of_two_tiles_is_a_defence() {
    for_each_breed("X2 64 . 16 @2 .", |it| {
        let land = after(it, "l", 9);
        assert!(land.player_value().is_some(), "{it}");
        assert_eq!(plan(land), Plan::default(), "{it}");
    });
}

#[test]
fn a_prowler_can_be_lured_into_its_negative_but_a_hunter_goes_round() {
    let drawing = "X4 -4 . .
                   .  .  . @4";
    assert_eq!(after(&drawing.replace('X', "!"), "u", 1).hostiles().count(), 0);
    let hunted = after(&drawing.replace('X', "H"), "u", 5);
    assert_eq!((hunted.hostiles().count(), hunted.player_value()), (1, None));
}

#[test]
fn pushing_its_negative_into_a_hostile_is_a_defence() {
    for_each_breed("@2 -4 X4", |it| assert_eq!(after(it, "r", 1).rows()[1], "# . @2 0 #", "{it}"));
}

#[test]
fn a_hunter_merges_on_the_way_to_grow_deadly() {
    let drawing = ".  4 .  . .
                   2  . .  . .
                   H2 . . @8 .";
    assert_eq!(after(drawing, "", 9).player_value(), None);
    assert!(after(&drawing.replace('H', "!"), "", 9).player_value().is_some());
}

#[test]
fn a_hunter_splits_on_the_way_to_shrink_deadly() {
    assert_eq!(after("H16 . . @2", "", 3).rows()[1], "# 8 4 2 !4 #");
}

#[test]
fn a_hunter_that_could_consume_the_player_stays_so_even_where_it_cannot_strike() {
    let words = [".", ".", ".", ".", ".", ".", "#", "2", "4", "8", "16", "32"];
    for seed in 0..200 {
        let mut rng = rng(seed);
        let mut land = Board::from_fn(Area::around(Pos::ORIGIN, 5), |pos| {
            cell(match (pos.x, pos.y) {
                (0, 0) => ["G:@8", "S:@8", "@8"][seed as usize % 3],
                (-4, -3) => ["H8", "H16"].choose(&mut rng).unwrap(),
                _ => words.choose(&mut rng).unwrap(),
            })
        });
        for _ in 0..12 {
            beat(&mut land);
            let Some(player) = land.player_value() else { break };
            let hunter = land.cell(land.hostiles().next().unwrap()).piece.unwrap();
            assert!(is_lethal(hunter.value().unwrap(), player), "seed {seed}");
        }
    }
}

#[test]
fn a_hunter_matches_a_player_on_a_fence_and_splits_no_more_than_it_must() {
    assert_eq!(after("H32 . . . . G:@4", "", 9).rows()[1], "# . . 16 8 !8 G:@4 #");
}

#[test]
fn a_hunter_never_zeroes_itself() {
    let land = after("H1 . @-1", "", 5);
    assert_eq!(land.rows()[1], "# . !1 @-1 #");
    assert_eq!(plan(land).watchers, [Pos::new(1, 0)]);
}

#[test]
fn no_hunter_zeroes_itself_even_in_a_crowd_that_spends_the_budget() {
    for seed in 0..3 {
        let mut land = crowd(seed, 10, "@4096", ". . . . -2 -2 4 H2");
        let hunters = land.hostiles().count();
        (0..4).for_each(|_| beat(&mut land));
        assert_eq!(land.hostiles().count(), hunters, "seed {seed}");
    }
}

#[test]
fn a_hostile_does_not_push_a_tile_into_a_fellow() {
    assert_eq!(after("!2 -4 !4 @64", "", 3).rows()[1], "# !2 -4 !4 @64 #");
}

#[test]
fn a_trapper_stands_in_the_best_way_out_not_the_nearest() {
    let drawing = "T1 B B   B .
                   #  . @64 . .
                   #  # #   . .";
    assert_eq!(after(drawing, "", 9).hostiles().collect::<Vec<_>>(), [Pos::new(3, 1)]);
}

#[test]
fn a_trapper_pushes_a_tile_across_a_way_out() {
    let drawing = "#   T1 #
                   #   8  #
                   @64 .  .
                   #   .  .";
    assert_eq!(after(drawing, "", 1).rows()[3], "# @64 8 . #");
}

#[test]
fn a_runner_gets_in_line_and_shifts() {
    let drawing = "U2 . . . . . . . . . . . . .  . . . . . . . . . . . . . .
                   .  . . . . . . . . . . . . @2 . . . . . . . . . . . . . .";
    assert_eq!(after(drawing, "", 2).hostiles().collect::<Vec<_>>(), [Pos::new(12, 1)]);
}

#[test]
fn hostiles_take_different_sides_of_the_player() {
    let drawing = "H1 . . . . .     .
                   H1 . . . @4096 . .
                   T1 . . . . .     .
                   U1 . . . . .     .";
    let land = after(drawing, "", 20);
    let beside = land.hostiles().filter(|pos| pos.manhattan(land.player_pos()) == 1);
    assert_eq!(beside.count(), 4, "{:#?}", land.rows());
}

#[test]
fn a_crowd_never_steps_into_one_cell_or_merges() {
    for seed in 0..40 {
        let mut land =
            crowd(seed, 6, "@512", ". . . . . . . . . . . . # G 0 2 -2 4 !2 H2 H-2 T2 U2");
        let start = land.hash();
        (0..8).for_each(|_| beat(&mut land));
        assert_ne!(land.hash(), start, "seed {seed}");
    }
}

#[test]
fn a_hostile_is_marked_lethal_exactly_when_it_can_strike() {
    for (hostile, player) in Value::all().flat_map(|a| Value::all().map(move |b| (a, b))) {
        if hostile != Value::ZERO {
            let land = land(&format!("!{hostile} @{player}"));
            let strikes = strike(&land, Pos::ORIGIN, land.player_pos()).is_some();
            assert_eq!(is_lethal(hostile, player), strikes, "{hostile} on {player}");
        }
    }
}

#[test]
fn one_hostile_lies_in_wait_while_another_closes_in() {
    let drawing = "# .  T2
                   # @2 .
                   # .  U2";
    let plan = plan(land(drawing));
    assert_eq!((plan.intents.len(), plan.watchers), (1, vec![Pos::new(2, 2)]));
    assert_eq!(after(drawing, "", 2).player_value(), None);
}
