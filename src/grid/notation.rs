//! Cells as they are written in room files: `.`, `#`, `-8`, `@2`, `!4`, `C+`, `G:@8`.

use std::fmt;
use std::str::FromStr;

use super::{Breed, Cell, Floor, Piece, Sign, Value};
use crate::words::Message;

impl FromStr for Cell {
    type Err = Message;

    fn from_str(text: &str) -> Result<Cell, Message> {
        let text = text.to_ascii_uppercase().replace(['−', '–'], "-");
        if let Some(floor) = Floor::from_symbol(&text) {
            return Ok(Cell::bare(floor));
        }
        let (floor, piece) = text.split_once(':').unwrap_or((".", &text));
        match Floor::from_symbol(floor).ok_or(message!("cell-unknown"))? {
            floor if floor.is_solid() => Err(message!("cell-piece-in-wall")),
            floor => Ok(Cell { floor, piece: Some(parse_piece(piece)?) }),
        }
    }
}

fn parse_piece(text: &str) -> Result<Piece, Message> {
    match text.split_at_checked(1) {
        Some(("C", "+")) => Ok(Piece::Chest(Sign::Plus)),
        Some(("C", "-")) => Ok(Piece::Chest(Sign::Minus)),
        Some(("@", number)) => parse_value(number).map(Piece::Player),
        Some(("!", number)) => match parse_value(number)? {
            Value::ZERO => Err(message!("cell-zero-hostile")),
            value => Ok(Piece::Hostile(value, Breed::Prowler)),
        },
        _ => parse_value(text).map(Piece::Tile),
    }
}

fn parse_value(text: &str) -> Result<Value, Message> {
    Value::try_from(text.parse::<i64>().map_err(|_| message!("cell-unknown"))?)
}

impl TryFrom<i64> for Value {
    type Error = Message;

    fn try_from(number: i64) -> Result<Value, Message> {
        Value::new(number).ok_or_else(|| {
            let nearest = Value::all().min_by_key(|value| number.abs_diff(value.get().into()));
            message!("cell-not-a-value", nearest = nearest.unwrap_or(Value::ZERO))
        })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Piece::Tile(value) => write!(f, "{value}"),
            Piece::Player(value) => write!(f, "@{value}"),
            Piece::Hostile(value, _) => write!(f, "!{value}"),
            Piece::Chest(Sign::Plus) => f.write_str("C+"),
            Piece::Chest(Sign::Minus) => f.write_str("C-"),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let floor = self.floor.symbol();
        match self.piece {
            None => f.write_str(floor),
            Some(piece) if self.floor == Floor::Ground => write!(f, "{piece}"),
            Some(piece) => write!(f, "{floor}:{piece}"),
        }
    }
}

/// Pads rows of cells so that their columns line up.
pub fn aligned(rows: &[String]) -> String {
    let mut widths = Vec::new();
    for (column, word) in rows.iter().flat_map(|row| row.split(' ').enumerate()) {
        widths.resize(widths.len().max(column + 1), 0);
        widths[column] = word.len().max(widths[column]);
    }
    let pad = |row: &String| {
        let mut padded = String::new();
        for (word, width) in row.split(' ').zip(&widths) {
            padded.extend(std::iter::repeat_n(' ', width - word.len()));
            padded.extend([word, " "]);
        }
        padded.pop();
        padded
    };
    rows.iter().map(pad).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reprinted(text: &str) -> Result<String, Message> {
        text.parse::<Cell>().map(|cell| cell.to_string())
    }

    #[test]
    fn every_kind_of_cell_prints_as_it_was_written() {
        for text in ". # G B R P S 0 -4096 @8 @0 !-8 C+ C- G:@8 P:2 R:C-".split(' ') {
            assert_eq!(reprinted(text).as_deref(), Ok(text));
        }
    }

    #[test]
    fn case_and_the_spelling_of_a_sign_change_nothing() {
        for (typed, meant) in [("g:c+", "G:C+"), ("+8", "8"), ("!−8", "!-8"), ("c−", "C-")] {
            assert_eq!(reprinted(typed).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn mistakes_are_told_apart() {
        assert_eq!(reprinted("@-15"), Err(message!("cell-not-a-value", nearest = -16)));
        assert_eq!(reprinted("!0"), Err(message!("cell-zero-hostile")));
        assert_eq!(reprinted("#:2"), Err(message!("cell-piece-in-wall")));
        for text in ["", "@", "é", "G:", "2:2", "C", "##"] {
            assert_eq!(reprinted(text), Err(message!("cell-unknown")), "{text}");
        }
    }
}
