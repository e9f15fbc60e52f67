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
    // Whatever is malformed becomes a NUL, as does half of UTF-16 that has no byte-order mark.
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => (rest.utf8_chunks())
            .flat_map(|it| [it.valid(), if it.invalid().is_empty() { "" } else { "\0" }])
            .collect(),
    };
    match text.find('\0') {
        Some(at) => Err(RoomError::at(line_at(text.as_bytes(), at), message!("room-not-text"))),
        None => Ok(text),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0, unit));
    char::decode_utf16(units).map(|letter| letter.unwrap_or('\0')).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_marked_encoding_is_read_and_a_malformed_letter_is_found_on_its_line() {
        for sound in
            [&b"\xef\xbb\xbfa\n\xc3\xa9"[..], b"\xff\xfea\0\n\0\xe9\0", b"\xfe\xff\0a\0\n\0\xe9"]
        {
            assert_eq!(decode(sound).unwrap(), "a\né");
            assert_eq!(decode(&sound[..sound.len() - 1]).unwrap_err().line, Some(2));
        }
        assert_eq!(decode(b"\xff\xfe\n\0\0\xd8a\0").unwrap_err().line, Some(2), "half a pair");
    }
}
