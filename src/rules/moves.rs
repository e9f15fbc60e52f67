//! The four kinds of move, and their notation: `r`, `sr`, `jr`, `pr`, with `z` and `y`.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::grid::Dir;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MoveKind {
    Slide,
    Split,
    Shift,
    Push,
}

impl MoveKind {
    pub const ALL: [MoveKind; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn towards(self, dir: Dir) -> Move {
        Move { kind: self, dir }
    }

    /// In the order of [`Dir::ALL`].
    pub const fn each_way(self) -> [Move; 4] {
        let [up, right, down, left] = Dir::ALL;
        [self.towards(up), self.towards(right), self.towards(down), self.towards(left)]
    }

    pub fn prefix(self) -> Option<char> {
        match self {
            MoveKind::Slide => None,
            MoveKind::Split => Some('s'),
            MoveKind::Shift => Some('j'),
            MoveKind::Push => Some('p'),
        }
    }
}

fn letter(dir: Dir) -> char {
    match dir {
        Dir::Up => 'u',
        Dir::Right => 'r',
        Dir::Down => 'd',
        Dir::Left => 'l',
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub kind: MoveKind,
    pub dir: Dir,
}

impl Move {
    pub const SLIDES: [Move; 4] = MoveKind::Slide.each_way();
}

/// One item of a written list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Move(Move),
    Undo,
    Redo,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.kind.prefix().into_iter().chain([letter(self.dir)]).try_for_each(|c| c.fmt(f))
    }
}

impl fmt::Display for Stroke {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Stroke::Move(mv) => mv.fmt(f),
            Stroke::Undo => f.write_str("z"),
            Stroke::Redo => f.write_str("y"),
        }
    }
}

pub fn notation(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub fn parse_strokes(text: &str) -> Result<Vec<Stroke>, Message> {
    let mut strokes = Vec::new();
    for word in text.to_lowercase().split(|c: char| c.is_whitespace() || c == ',') {
        let mut letters = word.chars();
        while let Some(first) = letters.next() {
            let prefixed = MoveKind::ALL.into_iter().find(|kind| kind.prefix() == Some(first));
            let second = prefixed.and_then(|_| letters.next());
            let dir = Dir::ALL.into_iter().find(|&dir| letter(dir) == second.unwrap_or(first));
            strokes.push(match (first, dir) {
                ('z', _) => Stroke::Undo,
                ('y', _) => Stroke::Redo,
                (_, Some(dir)) => Stroke::Move(prefixed.unwrap_or(MoveKind::Slide).towards(dir)),
                (_, None) => {
                    let typed: String = [first].into_iter().chain(second).collect();
                    let (number, text) = (strokes.len() + 1, format!("{typed:?}"));
                    return Err(message!("not-a-move", number, text));
                }
            });
        }
    }
    Ok(strokes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_commas_are_optional() {
        let strokes = parse_strokes("U,sRjd\tPL\n zY").unwrap();
        let words: Vec<_> = strokes.iter().map(Stroke::to_string).collect();
        assert_eq!(words, ["u", "sr", "jd", "pl", "z", "y"]);
    }

    #[test]
    fn a_bad_move_is_named_by_its_number() {
        for (text, number, bad) in [("r x", 2, "x"), ("rrs", 3, "s"), ("sz", 1, "sz")] {
            let expected = message!("not-a-move", number, text = format!("{bad:?}"));
            assert_eq!(parse_strokes(text), Err(expected));
        }
    }
}
