use super::*;
use crate::grid::Dir;
use crate::testing::mv;

fn cycle(game: &mut Game, moves: usize) -> Vec<Position> {
    let mut positions = vec![game.now().clone()];
    for dir in Dir::ALL.into_iter().cycle().take(moves) {
        positions.extend(game.play(dir).map(|_| game.now().clone()));
    }
    positions
}

#[test]
fn every_recorded_move_gives_its_board_and_score() {
    let cases: Vec<_> =
        include_str!("../../tests/data/classic_moves.tsv").lines().skip(1).collect();
    assert_eq!(cases.len(), 397);
    for case in cases {
        let [before, dir, after, score] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let mut board: Board = before.parse().unwrap();
        let slide = board.slide(mv(dir).dir);
        assert_eq!(slide.is_some(), before != after, "{case}");
        let scored = slide.map_or(0, |slide| slide.score);
        assert_eq!((board.to_string(), scored.to_string()), (after.into(), score.into()));
    }
}

#[test]
fn a_new_tile_is_a_2_nine_times_in_ten_and_lands_evenly_on_the_empty_cells() {
    let (mut fours, mut landings) = (0, [0; 4]);
    for (seed, moves) in (0..200).flat_map(|seed| (0..150).map(move |moves| (seed, moves))) {
        let mut position = Position { moves, ..Position::of(". 8 / . .".parse().unwrap()) };
        let cell = position.play(Dir::Left, Some(seed)).unwrap().spawned.unwrap();
        fours += u32::from(position.board.cells()[cell] == Board::FOUR);
        landings[cell] += 1;
    }
    // Within four standard deviations, of 52 and 82.
    assert!(fours.abs_diff(3000) < 208, "{fours}");
    assert_eq!(landings[0], 0);
    assert!(landings[1..].iter().all(|it: &u32| it.abs_diff(10_000) < 328), "{landings:?}");
}

#[test]
fn a_game_starts_with_two_tiles() {
    for size in SIZES {
        assert_eq!(Position::opening(size, size as u64).board.cells_of(0).count(), size * size - 2);
    }
}

#[test]
fn undo_and_redo_pass_through_every_position_and_the_same_move_brings_the_same_tile() {
    let mut game = Game::new(Position::opening(6, 1), Some(1));
    let positions = cycle(&mut game, 300);
    for position in positions.iter().rev().skip(1) {
        assert!(game.undo() && game.now() == position);
    }
    assert!(!game.undo());
    assert!(positions[1..].iter().all(|position| game.redo().is_some() && game.now() == position));
    game.seek(0);
    assert_eq!(cycle(&mut game, 300), positions);
}

#[test]
fn a_new_move_after_an_undo_forgets_the_old_future() {
    let mut game = Game::new(Position::opening(6, 1), Some(1));
    cycle(&mut game, 200);
    game.seek(62);
    let positions = cycle(&mut game, 5);
    assert!(game.redo().is_none() && game.undo());
    assert_eq!(game.now(), &positions[positions.len() - 2]);
}

#[test]
fn a_grid_offers_only_the_goals_that_it_can_hold() {
    let top = |size| Goal::ALL.into_iter().rfind(|goal| goal.fits(size)).map(Goal::value);
    assert_eq!([2, 3, 4, 20].map(top), [None, Some(1024), Some(2048), Some(2048)]);
}

#[test]
fn the_largest_board_merges_without_overflow() {
    let mut position = Position::of(Board::of_ranks(vec![Board::TOP_TYPED; 400]).unwrap());
    for dir in [Dir::Left, Dir::Up].repeat(9) {
        position.play(dir, None);
    }
    assert_eq!(position.board.cells().iter().map(|&it| Board::value(it)).sum::<u128>(), 400 << 100);
    assert!(position.score > 400 << 100);
}
