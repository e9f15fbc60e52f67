//! Mistakes in room files, with where they are.

use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct RoomError {
    /// From 1; `None` for a fault of the whole file.
    pub line: Option<usize>,
    pub cause: Message,
}

impl RoomError {
    pub fn at(line: usize, cause: Message) -> RoomError {
        RoomError { line: Some(line), cause }
    }

    pub fn whole(cause: Message) -> RoomError {
        RoomError { line: None, cause }
    }

    /// The cause, with its line if it has one.
    pub fn message(&self) -> Message {
        match self.line {
            Some(line) => message!("room-at-line", line, cause = &self.cause),
            None => self.cause.clone(),
        }
    }
}

/// Quotes what a person typed: escaped, and cut short if it is long.
pub(super) fn quoted(typed: &str) -> String {
    match typed.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}…", &typed[..end]),
        None => format!("{typed:?}"),
    }
}

/// Says that a word is none of the known ones, and which was probably meant. `kind` chooses among
/// the messages' variants: `key`, `mechanic`, `move` or `place`.
pub fn unknown_word(kind: &str, typed: &str, known: &[&str]) -> Message {
    let start: String = typed.chars().take(32).collect();
    let typed = quoted(typed);
    match known.iter().map(|&word| (strsim::osa_distance(&start, word), word)).min() {
        Some((..=2, nearest)) => message!("room-misspelt-word", kind, typed, nearest),
        _ => message!("room-unknown-word", kind, typed, known = known.join(", ")),
    }
}
