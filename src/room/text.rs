//! From the bytes that editors save to text that a TOML parser accepts.

use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};
use unicode_normalization::UnicodeNormalization;

use super::RoomError;

pub const MAX_BYTES: u64 = 1 << 20;

pub fn decode(bytes: &[u8]) -> Result<String, RoomError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(RoomError::whole(message!("room-too-large")));
    }
    // A byte-order mark switches this to UTF-16. Without one, UTF-16 reads as UTF-8 full of NULs.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|it| it == '\0' || (is_malformed && it == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => {
            Err(RoomError::at(line_at(text.as_bytes(), offset), message!("room-not-text")))
        }
        None => Ok(text.into()),
    }
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// With plain line ends and spaces, and no byte-order mark. Every line keeps its number.
pub fn even_white_space(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.replace('\r', "\n").replace('\u{a0}', " ")
}

/// Allows any letter case and a typographic minus in bare words, as in `Exit_value = −4`. The
/// parser's own lexer says which words are bare. Every line keeps its number.
pub fn normalise(text: &str) -> String {
    let text = even_white_space(text);
    let tidy = |token: Token| match (token.kind(), &text[token.span().start()..token.span().end()])
    {
        (TokenKind::Atom, word) => word.to_lowercase().replace(['−', '–'], "-"),
        (_, other) => other.into(),
    };
    Source::new(&text).lex().map(tidy).collect()
}

/// With no control characters, and so safe to print.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    // The font has accented letters, but no loose accents.
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}
