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
    let (mut rng, pack) = (rng(1), |board: &Board| Packed::of(board, Board::TWO).unwrap());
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
        let packed = Packed::of(&board, Board::TWO).unwrap();
        let expected = search_by_lines(&board, Board::TWO, skill).finish();
        assert_eq!(search_by_lines(&packed, Board::TWO, skill).finish(), expected, "{board}");
    }
}

#[test]
fn a_board_whose_tiles_could_outgrow_four_bits_is_not_packed() {
    let two = |values: [u32; 3]| {
        let mut board = Board::empty(4);
        (0..3).for_each(|cell| board.put(cell, Board::ONE + values[cell].ilog2() as Rank));
        [Board::TWO, Board::ONE].into_iter().find(|&two| Packed::of(&board, two).is_some())
    };
    let boards = [[16384, 2, 1], [16384, 16384, 2], [16384, 16384, 1], [32768, 32768, 2]];
    assert_eq!(boards.map(two), [Some(2), Some(1), None, None]);
}

#[test]
fn it_finds_the_only_move_that_does_not_lose_and_none_where_there_is_none() {
    let best = |board: &str| best_move(&board.parse().unwrap(), Skill::FULL).finish();
    assert_eq!(best("2 4 / 4 2"), None);
    assert_eq!(best("64 128 16 / 32 256 8 / 64 512 ."), Some(Dir::Down));
}

/// The end of a game in which each move is the one that `choose` gives.
fn played(
    size: usize,
    seed: u64,
    most_moves: u64,
    choose: impl Fn(&Board) -> Option<Dir>,
) -> Position {
    let mut position = Position::opening(size, seed);
    while let Some(dir) = choose(&position.board).filter(|_| position.moves < most_moves) {
        position.play(dir, Some(seed)).unwrap();
    }
    position
}

#[test]
fn it_plays_legal_moves_on_any_grid_and_better_with_more_thought() {
    let score = |size, seed, budget, moves| {
        let skill = Skill { budget, ..Skill::FULL };
        played(size, seed, moves, |board| best_move(board, skill).finish()).score
    };
    assert!([2, 3, 5, 20].into_iter().all(|size| score(size, 1, Skill::FULL.budget, 30) > 0));
    let total = |budget| (0..4).map(|seed| score(4, seed, budget, 1500)).sum::<u128>();
    assert!(total(300) > 2 * total(0));
}

#[test]
fn the_network_judges_every_turn_and_mirror_image_of_a_board_alike() {
    let (network, mut rng) = (Network::built_in().finish().unwrap(), rng(3));
    let judged = |board: &Board| network.moves_left(Packed::of(board, Board::ONE).unwrap());
    for _ in 0..200 {
        let board = random_board(&mut rng, 2..8);
        let redrawn = |from: fn(usize) -> usize| {
            Board::of_ranks((0..16).map(|it| board.cells()[from(it)]).collect()).unwrap()
        };
        let (mirrored, transposed) = (redrawn(|it| it ^ 3), redrawn(|it| it % 4 * 4 + it / 4));
        assert_eq!([judged(&mirrored), judged(&transposed)], [judged(&board); 2], "{board}");
    }
}

/// The moves that a game lasts, on average, where each is the one that the network likes best at once.
fn mean_length(network: &Network) -> u64 {
    let best = |board: &Board| {
        let search = Search::new(Board::ONE, 0.0, |it: &Packed| network.moves_left(*it), -1.0);
        search.deepen(&Packed::of(board, Board::ONE)?, 0).finish()
    };
    (0..10).map(|seed| played(4, seed, u64::MAX, best).moves).sum::<u64>() / 10
}

#[test]
fn training_makes_a_file_that_plays_longer_and_a_cut_file_is_refused() {
    let mut trainer = training::Trainer::new(0);
    while trainer.moves < 1_000_000 {
        trainer.practise();
    }
    let file = trainer.file();
    // Moves at random last about 120.
    let trained = mean_length(&Network::unpack(&file).finish().unwrap());
    assert!(trained > 400, "{trained}");
    assert!(mean_length(Network::built_in().finish().unwrap()) > 3000);
    assert!(Network::unpack(&file[..file.len() / 50]).finish().is_none());
}
