//! All that a player reads, as messages that a Fluent catalogue turns into sentences.
//!
//! Code names a message and gives its values, and only `assets/words/` knows the wording. So
//! `say!("push-too-heavy", limit = 2)` is "Too heavy: you can push 2 pieces at a time". The core
//! returns a [`Message`], or an enum that has one, and leaves the wording to whoever shows it.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

/// Makes a [`Message`] from its id and its values. `limit` is short for `limit = limit`. One
/// without values can be a constant.
macro_rules! message {
    ($id:literal $(,)?) => {
        $crate::words::Message { id: $id, args: Vec::new() }
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::Message {
            id: $id,
            args: vec![$((stringify!($name), message!(@value $name $($value)?).into())),+],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// The wording of a `message!`.
macro_rules! say {
    ($($message:tt)+) => { message!($($message)+).to_string() };
}

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/words/en");

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The font has no marks that isolate a value from the text around it.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(it) if it.options.use_grouping => Some(numeral(it.value as i128)),
        _ => None,
    }));
    // `KEY("undo")` leaves a mark, `{undo}`, for the key that the device in use has for that.
    _ = bundle.add_function("KEY", |names, _| match names {
        [FluentValue::String(name)] => format!("{{{name}}}").into(),
        _ => FluentValue::Error,
    });
    for text in ENGLISH.files().filter_map(|file| file.contents_utf8()) {
        let file = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(file);
    }
    bundle
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// A value in a message. Either kind of number can choose a plural.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// It is written as in a file: `-1024`.
    Number(i128),
    /// It is written as a [`numeral`]: `−1,024`.
    Amount(i128),
    /// It is shown as it is, and never read as markup.
    Text(String),
    Message(Message),
}

impl Message {
    /// Words that are not the game's own, such as those of a library's error.
    pub fn verbatim(text: impl ToString) -> Message {
        message!("verbatim", text = text.to_string())
    }

    /// Two whole sentences, as one message.
    pub fn then(self, next: Message) -> Message {
        message!("two-sentences", first = self, second = next)
    }

    /// The id and the values, such as `room-at-line 7 room-no-player`, which no wording changes.
    #[cfg(test)]
    pub fn gist(&self) -> String {
        let values = self.args.iter().map(|(_, value)| match value {
            Arg::Number(number) | Arg::Amount(number) => number.to_string(),
            Arg::Text(text) => text.clone(),
            Arg::Message(message) => message.gist(),
        });
        joined([self.id.into()].into_iter().chain(values), " ")
    }
}

/// Points or a score, as a value in a message.
pub fn amount(number: impl TryInto<i128>) -> Arg {
    Arg::Amount(number.try_into().unwrap_or(i128::MAX))
}

/// A number as players read it: `−1,024`.
pub fn numeral(number: impl TryInto<i128>) -> String {
    let number = number.try_into().unwrap_or(i128::MAX);
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "−" } else { "" }, groups.join(","))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences<S: Into<String>>(all: impl IntoIterator<Item = S>) -> String {
    joined(all, " ")
}

/// Separate facts on one line, such as `3 rooms · 40 points`. Empty ones are left out.
pub fn facts<S: Into<String>>(all: impl IntoIterator<Item = S>) -> String {
    joined(all, " · ")
}

fn joined<S: Into<String>>(all: impl IntoIterator<Item = S>, between: &str) -> String {
    all.into_iter().map(Into::into).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(between)
}

impl Arg {
    fn to_fluent(&self) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round a long seed.
        let is_exact = |number: i128| number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS;
        match *self {
            Arg::Number(number) | Arg::Amount(number) if is_exact(number) => {
                // A variant such as `[1]` matches only a number with the default options, which group.
                let use_grouping = matches!(self, Arg::Amount(_)) || (0..1000).contains(&number);
                let options = FluentNumberOptions { use_grouping, ..Default::default() };
                FluentNumber::new(number as f64, options).into()
            }
            Arg::Number(number) => number.to_string().into(),
            Arg::Amount(number) => numeral(number).into(),
            Arg::Text(ref text) => text.as_str().into(),
            Arg::Message(ref message) => message.to_string().into(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // `tests/words.rs` shows that every message exists, and is given the values that it wants.
        let Some(pattern) = CATALOGUE.get_message(self.id).and_then(|it| it.value()) else {
            return f.pad(self.id);
        };
        let args: FluentArgs = self.args.iter().map(|(name, it)| (*name, it.to_fluent())).collect();
        f.pad(&CATALOGUE.format_pattern(pattern, Some(&args), &mut Vec::new()))
    }
}

impl std::error::Error for Message {}

impl From<Message> for String {
    fn from(message: Message) -> String {
        message.to_string()
    }
}

impl From<&Message> for String {
    fn from(message: &Message) -> String {
        message.to_string()
    }
}

/// An error that the game made from a message gives that message back.
impl From<std::io::Error> for Message {
    fn from(error: std::io::Error) -> Message {
        error.downcast().unwrap_or_else(Message::verbatim)
    }
}

macro_rules! args_from {
    ($($kind:ty),+ => |$it:ident| $arg:expr) => {
        $(impl From<$kind> for Arg {
            fn from($it: $kind) -> Arg {
                $arg
            }
        })+
    };
}

args_from!(u8, u16, u32, u64, usize, i32, i64 => |it| Arg::Number(it as i128));
args_from!(&str, &String, char => |it| Arg::Text(it.to_string()));
args_from!(String => |it| Arg::Text(it));
args_from!(Message => |it| Arg::Message(it));
args_from!(&Message => |it| Arg::Message(it.clone()));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_grouped_and_only_one_and_its_negative_are_singular() {
        let said = [0, 1, -1, 11, -1024, i64::MAX].map(|it| say!("points", points = amount(it)));
        let most = "9,223,372,036,854,775,807 points";
        assert_eq!(said, ["0 points", "1 point", "−1 point", "11 points", "−1,024 points", most]);
    }

    #[test]
    fn a_number_keeps_every_digit_and_a_text_is_never_markup() {
        assert_eq!(say!("points", points = -1024), "-1024 points");
        assert_eq!(say!("points", points = u64::MAX), "18446744073709551615 points");
        assert_eq!(say!("points", points = "{ back } $x"), "{ back } $x points");
    }
}
