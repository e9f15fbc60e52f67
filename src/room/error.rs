//! Mistakes in room files, with where they are.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomError {
    /// From 1; `None` for a fault of the whole file.
    pub line: Option<usize>,
    pub cause: String,
}

impl RoomError {
    pub fn at(line: usize, cause: impl Into<String>) -> RoomError {
        RoomError { line: Some(line), cause: cause.into() }
    }

    pub fn whole(cause: impl Into<String>) -> RoomError {
        RoomError { line: None, cause: cause.into() }
    }
}

impl fmt::Display for RoomError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for RoomError {}

/// Quotes what a person typed: escaped, and cut short if it is long.
pub(super) fn quoted(typed: &str) -> String {
    match typed.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}…", &typed[..end]),
        None => format!("{typed:?}"),
    }
}

/// Says that a word is none of the known ones, and which was probably meant.
pub fn unknown_word(kind: &str, typed: &str, known: &[&str]) -> String {
    let start: String = typed.chars().take(32).collect();
    let nearest = known.iter().map(|word| (strsim::osa_distance(&start, word), word)).min();
    match nearest {
        Some((..=2, word)) => format!("unknown {kind} {}; did you mean {word:?}?", quoted(typed)),
        _ => format!("unknown {kind} {}; use one of: {}", quoted(typed), known.join(", ")),
    }
}
