//! A board as text: `2 2 / . 4`.

use std::fmt;
use std::str::FromStr;

use super::{Board, Rank, SIZES};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board has from {} to {} rows, with / between them; this has {rows}", SIZES.start(), SIZES.end())]
    Size { rows: usize },
    #[error("a board is square, but this has {rows} rows, and row {row} has {}", counted(.cells, "cell"))]
    NotSquare { rows: usize, row: usize, cells: usize },
    #[error("row {row} holds {word:?}; a cell is . or a power of two from 2 to 2^{}", Board::TOP_TYPED - 1)]
    NotATile { row: usize, word: String },
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let rows: Vec<_> = text.split(['/', '\n']).filter(|row| !row.trim().is_empty()).collect();
        if !SIZES.contains(&rows.len()) {
            return Err(BoardError::Size { rows: rows.len() });
        }
        let mut ranks = Vec::new();
        for (row, text) in (1..).zip(&rows) {
            let cells = text.split_whitespace().count();
            if cells != rows.len() {
                return Err(BoardError::NotSquare { rows: rows.len(), row, cells });
            }
            for word in text.split_whitespace() {
                let mistake =
                    || BoardError::NotATile { row, word: word.chars().take(40).collect() };
                ranks.push(rank(word).ok_or_else(mistake)?);
            }
        }
        Board::of_ranks(ranks).ok_or(BoardError::Size { rows: rows.len() })
    }
}

fn rank(word: &str) -> Option<Rank> {
    if word == "." {
        return Some(0);
    }
    let value = word.parse::<u128>().ok().filter(|value| value.is_power_of_two())?;
    Some(value.ilog2() as Rank + 1).filter(|rank| (Board::TWO..=Board::TOP_TYPED).contains(rank))
}

impl Board {
    pub fn rows(&self) -> Vec<String> {
        let word =
            |&rank: &Rank| if rank == 0 { ".".into() } else { Board::value(rank).to_string() };
        let row = |row: &[Rank]| row.iter().map(word).collect::<Vec<_>>().join(" ");
        self.cells().chunks(self.size()).map(row).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().join(" / "))
    }
}
