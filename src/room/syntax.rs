//! Says in plain words why a text is not TOML, for the mistakes that people really make.
//!
//! The parser says only where it stopped, as its wording may change with any release. What the
//! mistake is shows in the words at that spot.

use std::ops::Range;

use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::TokenKind::{self, *};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

use super::RoomError;
use super::text::line_at;
use crate::words::Message;

/// Of lists within lists. The parser recurses, so a file must not choose how deep.
const MOST_DEPTH: u32 = 80;

pub fn explain(text: &str, error: &toml::de::Error) -> RoomError {
    let blamed = error.span().unwrap_or_default();
    let at = blamed.start;
    let line_of = |offset| line_at(text.as_bytes(), offset);
    let words = Source::new(text).lex().filter(|token| token.kind() != Whitespace);
    let words: Vec<_> = words.map(|it| (it.kind(), it.span().start()..it.span().end())).collect();

    // The parser blames a later line for these, as it takes what follows for keys and comments.
    let is_curly = |(kind, span): &&(TokenKind, Range<usize>)| {
        *kind == Atom && text[span.clone()].contains(['“', '”', '„', '‘', '’', '«', '»'])
    };
    if let Some((_, span)) = words.iter().find(is_curly).filter(|(_, span)| span.start <= at + 2) {
        return RoomError::at(line_of(span.start), message!("toml-curly-quotes"));
    }
    let is_unclosed = |(kind, span): &&(TokenKind, Range<usize>)| {
        let word = &text[span.clone()];
        matches!(kind, MlBasicString | MlLiteralString) && !word[3..].ends_with(&word[..3])
    };
    if let Some((_, span)) = words.iter().find(is_unclosed).filter(|(_, span)| span.start <= at) {
        return RoomError::at(line_of(span.start), message!("toml-open-quotes"));
    }
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    let on_line = words.iter().filter(|(_, span)| span.end > start && span.start < end);
    let on_line: Vec<_> = on_line.map(|(kind, span)| (*kind, &text[span.clone()])).collect();
    let cause = match slip_at(text, blamed) {
        Some(Slip::KeyTwice) => Some(message!("toml-key-twice")),
        Some(Slip::Escape) => Some(message!("toml-backslash")),
        Some(Slip::Unquoted) => slip_in_line(&on_line).or(Some(message!("toml-unquoted"))),
        None => slip_in_line(&on_line),
    };
    let jargon = || message!("toml-invalid", detail = error.message());
    RoomError::at(line_of(at), cause.unwrap_or_else(jargon))
}

/// A mistake in one key or value of a text whose grammar is sound.
enum Slip {
    KeyTwice,
    Escape,
    Unquoted,
}

fn slip_at(text: &str, blamed: Range<usize>) -> Option<Slip> {
    let (source, mut events, mut fault) = (Source::new(text), Vec::new(), None::<ParseError>);
    let tokens = source.lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut events, MOST_DEPTH), &mut fault);
    events.retain(|event| event.kind() != EventKind::Whitespace);
    let span_of = |event: &Event| event.span().start()..event.span().end();
    let is_blamed = |it: &Event| {
        matches!(it.kind(), EventKind::SimpleKey | EventKind::Scalar)
            && (span_of(it) == blamed || span_of(it).contains(&blamed.start))
    };
    let index = events.iter().position(is_blamed).filter(|_| fault.is_none())?;
    let (event, word) = (events[index], source.get(events[index])?);
    if span_of(&event) != blamed {
        // A bad escape is blamed on the spot where a letter or a digit should follow.
        let before = text.get(event.span().start()..blamed.start)?.replace("\\\\", "");
        let is_in_escape = before.trim_end_matches(char::is_alphanumeric).ends_with('\\');
        (word.as_str().starts_with('"') && blamed.is_empty() && is_in_escape)
            .then_some(Slip::Escape)
    } else if event.kind() == EventKind::SimpleKey {
        // A key that is sound in itself is blamed for clashing with an earlier one.
        word.decode_key(&mut (), &mut fault);
        let is_dotted = events.get(index + 1).is_some_and(|it| it.kind() == EventKind::KeySep);
        (fault.is_none() && !is_dotted).then_some(Slip::KeyTwice)
    } else {
        let is_text = word.decode_scalar(&mut (), &mut ()) == ScalarKind::String;
        (is_text && event.encoding().is_none()).then_some(Slip::Unquoted)
    }
}

fn slip_in_line(words: &[(TokenKind, &str)]) -> Option<Message> {
    let is_text = |kind| matches!(kind, BasicString | LiteralString);
    let is_open = |&(kind, word): &(TokenKind, &str)| {
        is_text(kind) && (word.len() < 2 || !word.ends_with(&word[..1]))
    };
    let has = |wanted| words.iter().any(|&(kind, _)| kind == wanted);
    if words.windows(2).any(|it| is_text(it[0].0) && it[1].0 == Atom) {
        Some(message!("toml-inner-quote"))
    } else if words.iter().any(is_open) {
        Some(message!("toml-open-quote"))
    } else {
        let is_setting = has(Equals) || has(LeftSquareBracket) || has(BasicString);
        (!is_setting).then_some(message!("toml-no-setting"))
    }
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
