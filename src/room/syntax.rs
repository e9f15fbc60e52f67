//! Says in plain words why a text is not TOML, for the mistakes that people really make.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind::{self, *};

use super::RoomError;
use super::text::line_at;

pub(super) const BACKSLASH: &str =
    "a backslash is written twice, as \\\\, or else the text goes in single quotes";
const CURLY: &str = "this line has curly quotes; type straight ones, as in \"this\"";
const INNER_QUOTE: &str = "this text has a quote inside it; write that as \\\", or put the text \
                           in the other kind of quotes";

pub fn explain(text: &str, error: &toml::de::Error) -> RoomError {
    let at = error.span().map_or(0, |span| span.start);
    let line_of = |offset| line_at(text.as_bytes(), offset);
    let words = Source::new(text).lex().filter(|token| token.kind() != Whitespace);
    let words: Vec<_> = words.map(|it| (it.kind(), it.span().start()..it.span().end())).collect();

    // The parser blames a later line for these, as it takes what follows for keys and comments.
    let is_curly = |(kind, span): &&(TokenKind, Range<usize>)| {
        *kind == Atom && text[span.clone()].contains(['“', '”', '„', '‘', '’', '«', '»'])
    };
    if let Some((_, span)) = words.iter().find(is_curly).filter(|(_, span)| span.start <= at + 2) {
        return RoomError::at(line_of(span.start), CURLY);
    }
    let is_unclosed = |(kind, span): &&(TokenKind, Range<usize>)| {
        let word = &text[span.clone()];
        matches!(kind, MlBasicString | MlLiteralString) && !word[3..].ends_with(&word[..3])
    };
    if let Some((_, span)) = words.iter().find(is_unclosed).filter(|(_, span)| span.start <= at) {
        return RoomError::at(line_of(span.start), "nothing closes the three quotes on this line");
    }
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    let on_line = words.iter().filter(|(_, span)| span.end > start && span.start < end);
    let on_line: Vec<_> = on_line.map(|(kind, span)| (*kind, &text[span.clone()])).collect();
    let cause = plain_cause(&on_line, error.message()).map(String::from);
    let jargon = || format!("this is not valid TOML: {}", error.message());
    RoomError::at(line_of(at), cause.unwrap_or_else(jargon))
}

fn plain_cause(words: &[(TokenKind, &str)], message: &str) -> Option<&'static str> {
    let is_text = |kind| matches!(kind, BasicString | LiteralString);
    let is_open = |&(kind, word): &(TokenKind, &str)| {
        is_text(kind) && (word.len() < 2 || !word.ends_with(&word[..1]))
    };
    let has = |wanted| words.iter().any(|&(kind, _)| kind == wanted);
    Some(match () {
        () if message.contains("duplicate") => "this key is given twice",
        () if message.contains("escape") || message.contains("unicode") => BACKSLASH,
        () if words.windows(2).any(|it| is_text(it[0].0) && it[1].0 == Atom) => INNER_QUOTE,
        () if words.iter().any(is_open) => "this text has no closing quote on its line",
        () if !has(Equals) && !has(LeftSquareBracket) && !has(BasicString) => {
            "this line is no setting; one is written as key = value"
        }
        () if message.contains("must be quoted") => {
            "this is not a number, and text goes in quotes, as in \"this\""
        }
        () => return None,
    })
}

/// Whether a text in double quotes has an escape that nobody means in prose, as in `left\right`.
/// `\n` counts too, unless `may_break`.
pub(super) fn has_stray_escape(written: &str, may_break: bool) -> bool {
    let mut escapes = written.split("\\\\").flat_map(|part| part.split('\\').skip(1));
    written.starts_with('"')
        && escapes.any(|it| {
            it.starts_with(['b', 't', 'f', 'r', 'e']) || (it.starts_with('n') && !may_break)
        })
}
