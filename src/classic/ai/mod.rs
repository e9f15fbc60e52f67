//! The 2048 AI: expectimax, deepened until a budget of positions is spent.

mod network;
mod packed;
#[cfg(test)]
mod tests;
pub mod training;
mod worth;

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::classic::{Board, Rank};
use crate::grid::Dir;
use crate::slices::pause;
pub use network::Network;
use packed::Packed;

const DEEPEST: u8 = 8;
/// A line of play less likely than this is judged as it stands.
const LEAST_CHANCE: f32 = 0.0004;
/// On a large board most empty cells are alike, so only this many are tried for the new tile.
const MOST_SPAWNS: usize = 15;
/// What an empty cell is worth, on top of the usual, if an attack is certain.
const ROOM_IN_DANGER: f32 = 1000.0;
/// In positions, as for [`Skill::budget`].
const NETWORK_BUDGET: u64 = 8000;
const CHANCE_OF_A_FOUR: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// A deeper round of search is begun only while fewer positions than this have been looked at.
    /// With 0, it takes the move that looks best at once.
    pub budget: u64,
    /// In versus: the chance that it expects of an attack between two of its moves.
    pub danger: f32,
}

impl Skill {
    /// The best play without the network: a few milliseconds a move.
    pub const FULL: Skill = Skill { budget: 60_000, danger: 0.0 };
}

/// `None` if no move changes the board.
pub async fn best_move(board: &Board, skill: Skill) -> Option<Dir> {
    // An unpacked position costs about as much as two packed ones for each of its cells.
    let budget = skill.budget / board.cells().len() as u64 / 2;
    // With ranks lowered, there is none for an attack's 1.
    let twos = [Board::TWO, Board::ONE].into_iter().take(if skill.danger > 0.0 { 1 } else { 2 });
    match twos.filter_map(|two| Some((Packed::of(board, two)?, two))).next() {
        Some((packed, two)) => search_by_lines(&packed, two, skill).await,
        None => search_by_lines(board, Board::TWO, Skill { budget, ..skill }).await,
    }
}

/// The strongest move: by the network on the boards that it has learnt, and else as [`Skill::FULL`].
pub async fn strongest_move(board: &Board, network: Option<&Network>) -> Option<Dir> {
    match network.zip(Packed::of(board, Board::ONE)) {
        Some((network, packed)) => {
            let worth = |after: &Packed| network.moves_left(*after);
            Search::new(Board::ONE, 0.0, worth, -1.0).deepen(&packed, NETWORK_BUDGET).await
        }
        None => best_move(board, Skill::FULL).await,
    }
}

/// A board as the search sees it.
trait Field: Clone + Eq + Hash {
    fn slid(&self, dir: Dir) -> Option<Self>;

    /// In reading order.
    fn empty_cells(&self) -> impl Iterator<Item = usize>;

    fn with(&self, cell: usize, rank: Rank) -> Self;

    /// The higher the better.
    fn worth(&self) -> f32;
}

/// Judges boards by their rows and columns, which works at any size.
async fn search_by_lines<F: Field>(field: &F, two: Rank, skill: Skill) -> Option<Dir> {
    let Skill { budget, danger } = skill;
    let worth = |field: &F| {
        let room = if danger > 0.0 { field.empty_cells().count() } else { 0 };
        field.worth() + danger * ROOM_IN_DANGER * room as f32
    };
    Search::new(two, danger, worth, worth::of_losing(field.worth())).deepen(field, budget).await
}

struct Search<F, Worth> {
    /// The rank that stands for a 2.
    two: Rank,
    danger: f32,
    worth: Worth,
    /// What a lost game is worth.
    lost: f32,
    positions: u64,
    /// What a position after a move is worth, and how many moves deep that was judged.
    known: FxHashMap<F, (u8, f32)>,
}

impl<F: Field, Worth: Fn(&F) -> f32> Search<F, Worth> {
    fn new(two: Rank, danger: f32, worth: Worth, lost: f32) -> Self {
        Search { two, danger, worth, lost, positions: 0, known: FxHashMap::default() }
    }

    async fn deepen(mut self, field: &F, budget: u64) -> Option<Dir> {
        let options: Vec<_> =
            Dir::ALL.into_iter().filter_map(|dir| Some((dir, field.slid(dir)?))).collect();
        let mut best = None;
        for depth in 0..=DEEPEST {
            self.known.clear();
            let mut judged = Vec::new();
            for (dir, after) in &options {
                judged.push((self.expected(after, depth, 1.0), *dir));
                pause().await;
            }
            best = judged.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, dir)| dir);
            if self.positions >= budget || options.len() < 2 {
                break;
            }
        }
        best
    }

    /// Over the tiles that may appear after a move.
    fn expected(&mut self, field: &F, depth: u8, chance: f32) -> f32 {
        self.positions += 1;
        if depth == 0 || chance < LEAST_CHANCE {
            return (self.worth)(field);
        }
        if let Some(&(_, worth)) = self.known.get(field).filter(|(judged, _)| *judged >= depth) {
            return worth;
        }
        let empty = field.empty_cells().count();
        let stride = empty.div_ceil(MOST_SPAWNS).max(1);
        let share = 1.0 / empty.div_ceil(stride) as f32;
        let mut total = 0.0;
        for cell in field.empty_cells().step_by(stride) {
            let (calm, spawned) = (1.0 - self.danger, field.with(cell, self.two));
            let outcomes = [
                (self.danger > 0.0).then(|| (attacked(&spawned, cell), self.danger)),
                Some((field.with(cell, self.two + 1), calm * CHANCE_OF_A_FOUR)),
                Some((spawned, calm * (1.0 - CHANCE_OF_A_FOUR))),
            ];
            for (next, odds) in outcomes.into_iter().flatten() {
                total += odds * share * self.best(&next, depth - 1, chance * odds * share);
            }
        }
        self.known.insert(field.clone(), (depth, total));
        total
    }

    fn best(&mut self, field: &F, depth: u8, chance: f32) -> f32 {
        let (lost, options) = (self.lost, Dir::ALL.into_iter().filter_map(|dir| field.slid(dir)));
        options.map(|after| self.expected(&after, depth, chance)).fold(lost, f32::max)
    }
}

/// One of the attacks that could follow a new 2 in this cell stands for them all: the 2 shrinks, as it
/// is a lowest tile, and the further 1 lands on the next empty cell.
fn attacked<F: Field>(field: &F, spawned: usize) -> F {
    let shrunk = field.with(spawned, Board::ONE);
    let added = field.empty_cells().find(|&cell| cell > spawned).or(field.empty_cells().next());
    added.map_or(shrunk.clone(), |cell| shrunk.with(cell, Board::ONE))
}

impl Field for Board {
    fn slid(&self, dir: Dir) -> Option<Board> {
        let mut after = self.clone();
        after.slide_with(dir, |_, _, _| {}).then_some(after)
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        self.cells_of(0)
    }

    fn with(&self, cell: usize, rank: Rank) -> Board {
        let mut board = self.clone();
        board.put(cell, rank);
        board
    }

    fn worth(&self) -> f32 {
        let (cells, size) = (self.cells(), self.size());
        let rows = cells.chunks(size).map(|row| worth::of_line(row.iter().copied()));
        let columns = (0..size).map(|x| worth::of_line(cells[x..].iter().copied().step_by(size)));
        rows.chain(columns).sum()
    }
}
