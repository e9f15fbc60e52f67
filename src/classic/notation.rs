//! A board as text: `2 2 / . 4`.

use std::fmt;
use std::str::FromStr;

use super::{Board, Rank, SIZES};
use crate::words::Message;

impl FromStr for Board {
    type Err = Message;

    fn from_str(text: &str) -> Result<Board, Message> {
        let rows: Vec<_> = text.split(['/', '\n']).filter(|row| !row.trim().is_empty()).collect();
        let (least, most) = SIZES.into_inner();
        let wrong_size = message!("classic-board-size", least, most, rows = rows.len());
        if !SIZES.contains(&rows.len()) {
            return Err(wrong_size);
        }
        let mut ranks = Vec::new();
        for (row, text) in (1..).zip(&rows) {
            let cells = text.split_whitespace().count();
            if cells != rows.len() {
                return Err(message!("classic-board-not-square", rows = rows.len(), row, cells));
            }
            for word in text.split_whitespace() {
                let mistake = || {
                    let typed = format!("{:?}", word.chars().take(40).collect::<String>());
                    message!("classic-board-not-a-tile", row, typed, power = Board::TOP_TYPED - 1)
                };
                ranks.push(rank(word).ok_or_else(mistake)?);
            }
        }
        Board::of_ranks(ranks).ok_or(wrong_size)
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
