//! `powerwalk classic`.

use std::time::Instant;

use rayon::prelude::*;
use serde_json::json;

use super::parse::{seed, whole};
use super::{Failure, Report};
use crate::classic::ai::{Network, strongest_move};
use crate::classic::{Board, Game, Goal, Position, SIZES};
use crate::grid::aligned;
use crate::rules::{Move, MoveKind, Stroke, parse_strokes};
use crate::slices::Finish;

const MOST_GAMES: u32 = 10_000;
const USUAL_SIZE: usize = 4;
/// From 5×5 up, the AI would play for days.
const MOST_MOVES_ON_A_LARGE_GRID: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    /// Rows with / between them, such as "2 2 / . 4" [default: a new game]
    #[arg(long, value_name = "B", allow_hyphen_values = true, conflicts_with = "size")]
    board: Option<Board>,
    /// u r d l; z undoes and y redoes. One that changes nothing is skipped
    #[arg(long, value_name = "M", conflicts_with = "autoplay")]
    moves: Option<String>,
    /// Add no tile after a move
    #[arg(long, conflicts_with = "autoplay")]
    no_spawn: bool,
    /// Decides the new tiles. Each further game of --autoplay takes the next seed
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = seed)]
    seed: u64,
    /// Cells a side, from 2 to 20 [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = size)]
    size: Option<usize>,
    /// 128, 256, 512, 1024, 2048 or none. --autoplay stops there [default: none]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    goal: Option<String>,
    /// Let the AI play whole games
    #[arg(long)]
    autoplay: bool,
    /// How many, up to 10000 [default: 1]
    #[arg(long, value_name = "N", requires = "autoplay", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, MOST_GAMES))]
    games: Option<u32>,
    /// Stop each game after this many moves [default: no limit up to 4×4, else 10000]
    #[arg(long, value_name = "N", requires = "autoplay", allow_negative_numbers = true)]
    #[arg(value_parser = whole(0, u64::MAX))]
    max_moves: Option<u64>,
}

pub fn run(options: &Options) -> Result<Report, Failure> {
    let size = options.board.as_ref().map(Board::size).or(options.size).unwrap_or(USUAL_SIZE);
    let goal = options.goal.as_deref().map_or(Ok(None), |text| goal(text, size))?;
    let start =
        |seed| options.board.clone().map_or_else(|| Position::opening(size, seed), Position::of);
    if !options.autoplay {
        let game = Game::new(start(options.seed), Some(options.seed).filter(|_| !options.no_spawn));
        return play(game, options.moves.as_deref().unwrap_or_default(), goal);
    }
    let usual = if size > USUAL_SIZE { MOST_MOVES_ON_A_LARGE_GRID } else { u64::MAX };
    let network = (size == Network::SIZE).then(|| Network::built_in().finish()).flatten();
    let games = (0..options.games.unwrap_or(1)).into_par_iter().with_max_len(1);
    let seeds = games.map(|game| options.seed.wrapping_add(game.into()));
    let (lines, games): (Vec<_>, Vec<_>) = seeds
        .map(|seed| autoplay(start(seed), seed, options.max_moves.unwrap_or(usual), goal, network))
        .unzip();
    Ok(Report { text: lines.join("\n"), json: json!({"games": games}), objections: Vec::new() })
}

fn play(mut game: Game, moves: &str, goal: Option<Goal>) -> Result<Report, Failure> {
    for (number, stroke) in (1..).zip(parse_strokes(moves)?) {
        match stroke {
            Stroke::Move(Move { kind: MoveKind::Slide, dir }) => _ = game.play(dir),
            Stroke::Move(_) => {
                let why = format!("move {number} ({stroke}) is not in classic 2048; use u r d l");
                return Err(why.into());
            }
            Stroke::Undo => _ = game.undo(),
            Stroke::Redo => _ = game.redo(),
        }
    }
    let Position { board, score, .. } = game.now();
    let (over, won) = (board.is_stuck(), goal.is_some_and(|it| it.is_reached(board)));
    let remarks = [(won, "\nthe goal is reached"), (over, "\ngame over")];
    let remarks: String =
        remarks.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect();
    Ok(Report {
        text: format!("{}\n\nscore: {score}{remarks}", aligned(&board.rows())),
        json: json!({"board": board.to_string(), "score": score, "over": over, "won": won}),
        objections: Vec::new(),
    })
}

fn autoplay(
    mut position: Position,
    seed: u64,
    most_moves: u64,
    goal: Option<Goal>,
    network: Option<&Network>,
) -> (String, serde_json::Value) {
    let start = Instant::now();
    while position.moves < most_moves
        && !goal.is_some_and(|it| it.is_reached(&position.board))
        && let Some(dir) = strongest_move(&position.board, network).finish()
    {
        position.play(dir, Some(seed));
    }
    let (Position { board, score, moves }, seconds) = (position, start.elapsed().as_secs_f64());
    let (top, over) = (Board::value(board.top_rank()), board.is_stuck());
    let end = if over { "game over" } else { "stopped" };
    let length = say!("moves", moves);
    (
        format!(
            "seed {seed}: score {score}, top tile {top}, {end} after {length} in {seconds:.1} s"
        ),
        json!({"score": score, "top_tile": top, "moves": moves, "seconds": seconds, "over": over}),
    )
}

fn size(text: &str) -> Result<usize, String> {
    let size = text.parse().ok().filter(|size| SIZES.contains(size));
    size.ok_or(format!("a size is a whole number from {} to {}", SIZES.start(), SIZES.end()))
}

fn goal(text: &str, size: usize) -> Result<Option<Goal>, String> {
    match Goal::ALL.into_iter().find(|goal| goal.value().to_string() == text) {
        Some(goal) if goal.fits(size) => Ok(Some(goal)),
        Some(_) => Err(format!("a {size}×{size} grid is too small for the goal {text}")),
        None if text.eq_ignore_ascii_case("none") => Ok(None),
        None => Err(format!("the goal {text:?} is not one of 128, 256, 512, 1024, 2048 and none")),
    }
}
