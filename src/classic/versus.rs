//! Two boards from one seed, whose players attack each other with combos. It is fed time, and reads none.

use super::{Board, Luck, Position, Turn};
use crate::grid::Dir;

const SIZE: usize = 4;
/// Seconds of play without a move, after which a player is finished.
pub const PATIENCE: f32 = 30.0;
const MERGES_TO_START_A_COMBO: usize = 2;

pub struct Match {
    seed: u64,
    pub sides: [Side; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub position: Position,
    /// Moves in the combo under way.
    pub combo: u32,
    pub idle_seconds: f32,
    pub is_finished: bool,
    attacks_taken: u64,
}

/// The cells of the opponent's board that became 1s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub shrunk: Option<usize>,
    pub added: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(usize),
    Draw,
}

impl Match {
    pub fn new(seed: u64) -> Match {
        let position = Position::opening(SIZE, seed);
        let side =
            Side { position, combo: 0, idle_seconds: 0.0, is_finished: false, attacks_taken: 0 };
        Match { seed, sides: [side.clone(), side] }
    }

    /// `None` if that is no move, or the player may make none.
    pub fn play(&mut self, player: usize, dir: Dir) -> Option<(Turn, Option<Attack>)> {
        if self.sides[player].is_finished || self.outcome().is_some() {
            return None;
        }
        let side = &mut self.sides[player];
        let turn = side.position.play(dir, Some(self.seed))?;
        let needed = if side.combo > 0 { 1 } else { MERGES_TO_START_A_COMBO };
        side.combo = if turn.slide.merges >= needed { side.combo + 1 } else { 0 };
        (side.idle_seconds, side.is_finished) = (0.0, side.position.board.is_stuck());
        let attacks = side.combo > 0 && !self.sides[1 - player].is_finished;
        Some((turn, attacks.then(|| self.sides[1 - player].suffer(self.seed))))
    }

    pub fn pass_time(&mut self, seconds: f32) {
        let is_on = self.outcome().is_none();
        for side in self.sides.iter_mut().filter(|side| is_on && !side.is_finished) {
            side.idle_seconds += seconds;
            side.is_finished = side.idle_seconds >= PATIENCE;
        }
    }

    /// As soon as it is certain: a score never falls, and a finished one never rises.
    pub fn outcome(&self) -> Option<Outcome> {
        let beats = |player: usize| {
            let (own, other) = (&self.sides[player], &self.sides[1 - player]);
            other.is_finished && own.position.score > other.position.score
        };
        let is_over = self.sides.iter().all(|side| side.is_finished);
        let winner = (0..2).find(|&player| beats(player));
        winner.map(Outcome::Winner).or(is_over.then_some(Outcome::Draw))
    }
}

impl Side {
    fn suffer(&mut self, seed: u64) -> Attack {
        self.attacks_taken += 1;
        let (board, mut luck) = (&mut self.position.board, Luck::at(!seed, self.attacks_taken));
        let lowest = board.cells().iter().copied().filter(|&rank| rank > Board::ONE).min();
        let shrunk = lowest.and_then(|rank| luck.pick(board.cells_of(rank)));
        let added = luck.pick(board.cells_of(0));
        shrunk.into_iter().chain(added).for_each(|cell| board.put(cell, Board::ONE));
        self.is_finished = board.is_stuck();
        Attack { shrunk, added }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUIET: &str = "2 . / . .";
    /// A move to the left merges two pairs.
    const PAIRS: &str = "8 8 / 16 16";

    /// The notation has no 1s, so these boards are written at double their values.
    fn between(boards: [&str; 2], seed: u64) -> Match {
        let mut versus = Match::new(seed);
        for (side, text) in versus.sides.iter_mut().zip(boards) {
            let doubled: Board = text.parse().unwrap();
            let ranks = doubled.cells().iter().map(|rank| rank.saturating_sub(1));
            side.position.board = Board::of_ranks(ranks.collect()).unwrap();
        }
        versus
    }

    fn attacked(target: &str, seed: u64) -> Side {
        let mut versus = between([PAIRS, target], seed);
        versus.play(0, Dir::Left).unwrap().1.unwrap();
        versus.sides[1].clone()
    }

    fn results_of_attacking(target: &str) -> Vec<String> {
        let boards = (0..200).map(|seed| attacked(target, seed).position.board.to_string());
        boards.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn both_players_get_the_same_tiles_for_the_same_moves() {
        let mut versus = Match::new(7);
        let turns = [0, 1].map(|player| [Dir::Left, Dir::Up].map(|dir| versus.play(player, dir)));
        assert!(turns[0] == turns[1] && turns[0].iter().any(Option::is_some));
        assert_eq!(versus.sides[0].position, versus.sides[1].position);
    }

    #[test]
    fn two_merges_start_a_combo_any_merge_extends_it_and_a_move_with_none_ends_it() {
        let mut versus = between([QUIET, ". . . . / . . . . / . . . . / 8 16 32 64"], 1);
        let mut after = |board: &str| {
            versus.sides[0].position.board = board.parse().unwrap();
            let attack = versus.play(0, Dir::Left).and_then(|(_, attack)| attack);
            (versus.sides[0].combo, attack.is_some())
        };
        let (none, one, no_move) = (". 8 / . .", "8 8 / . .", "8 . / . .");
        let expected =
            [(0, false), (1, true), (2, true), (2, false), (3, true), (0, false), (0, false)];
        assert_eq!([one, PAIRS, one, no_move, PAIRS, none, one].map(&mut after), expected);
    }

    #[test]
    fn an_attack_turns_a_lowest_tile_other_than_a_1_into_a_1_and_adds_another() {
        assert_eq!(results_of_attacking("8 8 / 2 ."), ["1 4 / 1 1", "4 1 / 1 1"]);
        assert_eq!(results_of_attacking("4 16 / . ."), ["1 8 / . 1", "1 8 / 1 ."]);
    }

    #[test]
    fn an_opponent_who_holds_only_1s_just_gets_another() {
        assert_eq!(results_of_attacking("2 2 / 2 ."), ["1 1 / 1 1"]);
    }

    #[test]
    fn a_board_with_no_empty_cell_gets_no_further_1() {
        assert_eq!(results_of_attacking("4 16 / 32 32"), ["1 8 / 16 16"]);
        assert_eq!(results_of_attacking("2 2 / 2 2"), ["1 1 / 1 1"]);
    }

    #[test]
    fn two_1s_merge_into_a_2() {
        let mut versus = between(["2 2 / . .", QUIET], 1);
        versus.play(0, Dir::Left);
        let position = &versus.sides[0].position;
        assert_eq!((position.board.cells()[0], position.score), (Board::TWO, 2));
    }

    #[test]
    fn a_player_with_no_legal_move_is_finished_by_its_own_move_or_by_an_attack() {
        let mut versus = between(["64 128 / . 256", QUIET], 1);
        versus.play(0, Dir::Left);
        assert!(versus.sides[0].is_finished && attacked("4 4 / 16 32", 1).is_finished);
    }

    #[test]
    fn thirty_seconds_without_a_move_finish_a_player_and_freeze_that_board() {
        let mut versus = between([PAIRS, "8 . / . ."], 1);
        versus.sides[1].position.score = 100;
        versus.sides[0].idle_seconds = -5.0;
        versus.pass_time(29.5);
        assert_eq!((versus.play(1, Dir::Left), versus.sides[1].is_finished), (None, false));
        versus.pass_time(0.5);
        let frozen = versus.sides[1].clone();
        assert_eq!((frozen.is_finished, versus.play(1, Dir::Right)), (true, None));
        assert_eq!(versus.play(0, Dir::Left).unwrap().1, None);
        assert_eq!((&versus.sides[1], versus.sides[0].idle_seconds), (&frozen, 0.0));
    }

    #[test]
    fn the_other_player_wins_as_soon_as_its_score_is_higher() {
        for (to_beat, expected) in [(23, Some(Outcome::Winner(0))), (24, None)] {
            let mut versus = between([PAIRS, QUIET], 1);
            (versus.sides[1].position.score, versus.sides[1].is_finished) = (to_beat, true);
            assert_eq!(versus.outcome(), None);
            versus.play(0, Dir::Left);
            assert_eq!(versus.outcome(), expected);
            assert_eq!(versus.play(0, Dir::Right).is_none(), expected.is_some());
        }
    }

    #[test]
    fn if_both_are_finished_the_higher_score_wins_and_equal_scores_draw() {
        for (score, expected) in [(4, Outcome::Winner(1)), (0, Outcome::Draw)] {
            let mut versus = Match::new(1);
            versus.sides[1].position.score = score;
            versus.pass_time(PATIENCE);
            assert_eq!(versus.outcome(), Some(expected));
        }
    }
}
