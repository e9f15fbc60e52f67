//! What can be typed: the moves' notation, a word for each of the other keys, and a row's number.

use std::fmt;

use crate::rules::{Stroke, notation, parse_strokes};
use crate::ui::input::Action;
use crate::words::Message;

/// Scripts type these, so they are the same in every language.
const WORDS: [(&str, Order); 12] = [
    ("enter", Order::Enter),
    ("leave", Order::Press(Action::Leave)),
    ("restart", Order::Press(Action::Restart)),
    ("revert", Order::Press(Action::Revert)),
    ("values", Order::Values),
    ("help", Order::Press(Action::Help)),
    ("solution", Order::Press(Action::Solution)),
    ("map", Order::Press(Action::Map)),
    ("travel", Order::Press(Action::Travel)),
    ("journal", Order::Press(Action::Journal)),
    ("shop", Order::Press(Action::Shop)),
    ("back", Order::Back),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Press(Action),
    /// The window has one key for these two, as it can show which is on offer.
    Enter,
    Values,
    /// Closes a page, the map or a playback.
    Back,
    /// Picks this row of the page, counting from 1.
    Row(usize),
}

impl Order {
    pub fn words() -> String {
        WORDS.map(|(word, _)| word).join(" ")
    }

    /// As among moves, spaces are optional: each word has a vowel that no move has.
    pub fn parse_all(text: &str) -> Result<Vec<Order>, Message> {
        let mut orders = Vec::new();
        for typed in text.split(|c: char| c.is_whitespace() || c == ',') {
            let lower = typed.to_ascii_lowercase();
            let mut rest = lower.as_str();
            while !rest.is_empty() {
                let Some((order, length)) = Order::at_start_of(rest) else {
                    let text: String = typed.chars().take(20).collect();
                    let (number, text) = (orders.len() + 1, format!("{text:?}"));
                    return Err(message!(
                        "explore-not-a-move",
                        number,
                        text,
                        words = Order::words()
                    ));
                };
                orders.push(order);
                rest = &rest[length..];
            }
        }
        Ok(orders)
    }

    /// With the number of bytes that it takes.
    fn at_start_of(text: &str) -> Option<(Order, usize)> {
        if let Some(&(word, order)) = WORDS.iter().find(|(word, _)| text.starts_with(word)) {
            return Some((order, word.len()));
        }
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        if let Ok(row) = text[..digits].parse() {
            return Some((Order::Row(row), digits));
        }
        [1, 2].into_iter().find_map(|length| {
            let action = match *parse_strokes(text.get(..length)?).ok()?.first()? {
                Stroke::Move(mv) => Action::Move(mv),
                Stroke::Undo => Action::Undo,
                Stroke::Redo => Action::Redo,
            };
            Some((Order::Press(action), length))
        })
    }

    /// `None` if it cannot be typed.
    pub fn spelling(self) -> Option<String> {
        Some(match self {
            Order::Press(Action::Move(mv)) => mv.to_string(),
            Order::Press(Action::Undo) => Stroke::Undo.to_string(),
            Order::Press(Action::Redo) => Stroke::Redo.to_string(),
            Order::Press(Action::Arm(kind)) => notation(&kind.each_way()),
            Order::Row(row) => row.to_string(),
            _ => WORDS.iter().find(|(_, order)| *order == self)?.0.into(),
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelling().unwrap_or_default())
    }
}
