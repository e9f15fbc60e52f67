use rand::RngExt;

use super::*;
use crate::classic::Position;
use crate::slices::Finish;
use crate::testing::{Rng, rng};

fn random_board(rng: &mut Rng, ranks: std::ops::Range<Rank>) -> Board {
    let cell = |_| if rng.random_bool(0.3) { 0 } else { rng.random_range(ranks.clone()) };
    Board::of_ranks((0..16).map(cell).collect()).unwrap()
}

#[test]
fn the_bit_board_moves_spawns_and_is_judged_as_the_general_board_is() {
    let (mut rng, pack) = (rng(1), |board: &Board| Packed::of(board).unwrap().0);
    for round in 0..20_000 {
        let board = random_board(&mut rng, if round % 2 == 0 { 1..4 } else { 1..12 });
        let packed = pack(&board);
        for dir in Dir::ALL {
            assert_eq!(packed.slid(dir), board.slid(dir).as_ref().map(pack), "{board}");
        }
        assert!(packed.empty_cells().eq(board.empty_cells()), "{board}");
        assert!(board.empty_cells().all(|cell| packed.with(cell, 3) == pack(&board.with(cell, 3))));
        assert_eq!(packed.worth(), board.worth(), "{board}");
    }
}

#[test]
fn the_bit_board_and_the_general_board_choose_the_same_move() {
    let (mut rng, skill) = (rng(2), Skill { budget: 200, danger: 0.3 });
    for _ in 0..200 {
        let board = random_board(&mut rng, 1..10);
        let (packed, two) = Packed::of(&board).unwrap();
        assert_eq!(
            search(&packed, two, skill).finish(),
            search(&board, Board::TWO, skill).finish(),
            "{board}"
        );
    }
}

#[test]
fn a_board_whose_tiles_could_outgrow_four_bits_is_not_packed() {
    let two = |row: &str| {
        let board = format!("{row} / . . . . / . . . . / . . . .").parse().unwrap();
        Packed::of(&board).map(|(_, two)| two)
    };
    assert_eq!(
        ["16384 2 . .", "16384 16384 . .", "32768 32768 . ."].map(two),
        [Some(2), Some(1), None]
    );
}

#[test]
fn it_finds_the_only_move_that_does_not_lose_and_none_where_there_is_none() {
    let best = |board: &str| best_move(&board.parse().unwrap(), Skill::FULL).finish();
    assert_eq!(best("2 4 / 4 2"), None);
    assert_eq!(best("64 128 16 / 32 256 8 / 64 512 ."), Some(Dir::Down));
}

#[test]
fn it_plays_legal_moves_on_any_grid_and_better_with_more_thought() {
    let score = |size, seed, budget, moves| {
        let mut position = Position::opening(size, seed);
        while let Some(dir) = best_move(&position.board, Skill { budget, ..Skill::FULL })
            .finish()
            .filter(|_| position.moves < moves)
        {
            position.play(dir, Some(seed)).unwrap();
        }
        position.score
    };
    assert!([2, 3, 5, 20].into_iter().all(|size| score(size, 1, Skill::FULL.budget, 30) > 0));
    let total = |budget| (0..4).map(|seed| score(4, seed, budget, 1500)).sum::<u128>();
    assert!(total(300) > 2 * total(0));
}
