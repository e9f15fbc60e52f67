//! The keys of a room file.

use std::ops::RangeInclusive;

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{quoted, unknown_word};
use super::grid_text::Finish;
use super::syntax::{explain, has_stray_escape};
use super::text::{decode, line_at, normalise, one_line};
use super::{Exit, Place, Room, RoomError, Solution, grid_text};
use crate::grid::{Board, Value};
use crate::rules::{MAX_PUSH_LIMIT, MoveKind, Stroke, parse_strokes};
use crate::words::Message;

const FORMAT: i64 = 1;
const KEYS: &str = "format title author hint hints difficulty teaches push_limit allow kin exit_value \
                    exit_points exit_clear solution lure best_known idea place keys grid";

type Parsed<T> = Result<T, RoomError>;

impl Room {
    pub fn parse(text: &str) -> Parsed<Room> {
        Room::read(text, Finish::Playable)
    }

    /// From the bytes of a file, in any encoding that [`decode`] knows.
    pub fn from_bytes(bytes: &[u8]) -> Parsed<Room> {
        Room::parse(&decode(bytes)?)
    }

    /// A room that may still lack its player or its portal.
    pub fn parse_draft(text: &str) -> Parsed<Room> {
        Room::read(text, Finish::Draft)
    }

    fn read(text: &str, finish: Finish) -> Parsed<Room> {
        let source = normalise(text);
        let table = DeTable::parse(&source).map_err(|error| explain(&source, &error))?;
        let fields = Fields::new(table.get_ref(), &source)?;

        let title = fields.get("title", Field::prose)?.filter(|title| !title.is_empty());
        let room = Room {
            title: title.unwrap_or_else(|| Room::UNTITLED.into()),
            author: fields.get("author", Field::prose)?.unwrap_or_default(),
            hints: fields.hints()?,
            difficulty: fields.get("difficulty", |field| field.within(1..=5))?.unwrap_or(1),
            teaches: fields.get("teaches", |field| field.words("mechanic"))?.unwrap_or_default(),
            push_limit: fields.get("push_limit", |f| f.within(1..=MAX_PUSH_LIMIT))?.unwrap_or(1),
            allow: fields.get("allow", Field::moves_allowed)?.unwrap_or(MoveKind::ALL.into()),
            kin: fields.get("kin", Field::flag)?.unwrap_or(false),
            exit: Exit {
                value: fields.get("exit_value", Field::tile_value)?,
                points: fields.get("exit_points", Field::integer)?,
                clear: fields.get("exit_clear", Field::flag)?.unwrap_or(false),
            },
            solution: fields.get("solution", Field::solution)?.filter(|s| !s.moves.is_empty()),
            lure: fields.get("lure", Field::solution)?.filter(|it| !it.moves.is_empty()),
            best_known: fields.get("best_known", Field::flag)?.unwrap_or(false),
            start: (fields.get("grid", |field| field.board(finish))?)
                .ok_or(RoomError::whole(message!("room-no-grid")))?,
            source: source.clone(),
            idea: fields.get("idea", Field::prose)?.unwrap_or_default(),
            place: None,
        };
        let keys = fields.get("keys", Field::tile_values)?;
        match (fields.find("place"), fields.find("keys")) {
            (None, None) => Ok(room),
            (None, Some(field)) => Err(field.mistake(message!("room-keys-without-place"))),
            (Some(field), _) => {
                let kind = field.word(field.text()?, "place")?;
                let keys =
                    keys.ok_or_else(|| field.mistake(message!("room-place-without-keys")))?;
                room.into_place(Place { kind, keys }).map_err(|cause| field.mistake(cause))
            }
        }
    }
}

struct Fields<'a>(Vec<Field<'a>>);

impl<'a> Fields<'a> {
    fn new(table: &'a DeTable<'a>, source: &'a str) -> Parsed<Fields<'a>> {
        let field = |(key, value): (&Spanned<std::borrow::Cow<str>>, _)| Field {
            key: key.get_ref().to_lowercase(),
            value,
            source,
        };
        let mut fields = Fields(table.iter().map(field).collect());
        fields.0.sort_by_key(|field| field.value.span().start);
        // First, because a newer format may well have keys that this one lacks.
        fields.get("format", Field::known_format)?;
        let keys: Vec<_> = KEYS.split_whitespace().collect();
        for (index, field) in fields.0.iter().enumerate() {
            if !keys.contains(&field.key.as_str()) {
                return Err(field.mistake(unknown_word("key", &field.key, &keys)));
            }
            if fields.0[..index].iter().any(|earlier| earlier.key == field.key) {
                return Err(field.mistake(message!("room-key-twice", key = &field.key)));
            }
        }
        Ok(fields)
    }

    fn hints(&self) -> Parsed<Vec<String>> {
        let only = self.get("hint", Field::prose)?;
        let listed = self.get("hints", |field| match only {
            Some(_) => Err(field.mistake(message!("room-hint-and-hints"))),
            None => field.items(|it| it.prose()),
        })?;
        let all = only.into_iter().chain(listed.unwrap_or_default());
        Ok(all.filter(|it| !it.is_empty()).collect())
    }

    fn find(&self, key: &str) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.key == key)
    }

    fn get<T>(&self, key: &str, read: impl Fn(&Field<'a>) -> Parsed<T>) -> Parsed<Option<T>> {
        self.find(key).map(read).transpose()
    }
}

struct Field<'a> {
    key: String,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a str,
}

impl Field<'_> {
    fn line(&self) -> usize {
        line_at(self.source.as_bytes(), self.value.span().start)
    }

    fn written(&self) -> &str {
        self.source.get(self.value.span()).unwrap_or_default()
    }

    fn mistake(&self, cause: Message) -> RoomError {
        RoomError::at(self.line(), cause)
    }

    /// The value, to quote in a message.
    fn found(&self) -> String {
        quoted(self.value.get_ref().as_str().unwrap_or(self.written()))
    }

    /// `wanted` chooses among the message's variants. Each list has its own, named for its key.
    fn expected(&self, wanted: &str) -> RoomError {
        let (key, found, written) = (&self.key, self.found(), self.value.get_ref().type_str());
        self.mistake(message!("room-wrong-type", key, wanted, found, written))
    }

    fn text(&self) -> Parsed<&str> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("text"))
    }

    fn prose(&self) -> Parsed<String> {
        if has_stray_escape(self.written(), !matches!(&*self.key, "title" | "author")) {
            return Err(self.mistake(message!("room-backslash", key = &self.key)));
        }
        self.text().map(one_line)
    }

    fn flag(&self) -> Parsed<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("flag"))
    }

    fn integer(&self) -> Parsed<i64> {
        let digits = self.value.get_ref().as_integer();
        digits
            .and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok())
            .ok_or_else(|| self.expected("integer"))
    }

    fn within(&self, range: RangeInclusive<u8>) -> Parsed<u8> {
        let number = u8::try_from(self.integer()?).ok().filter(|number| range.contains(number));
        let (key, found, (least, most)) = (&self.key, self.found(), range.into_inner());
        number.ok_or_else(|| self.mistake(message!("room-out-of-range", key, least, most, found)))
    }

    fn known_format(&self) -> Parsed<()> {
        match self.integer()? {
            FORMAT => Ok(()),
            format @ 2.. => {
                Err(self.mistake(message!("room-newer-format", format, known = FORMAT)))
            }
            _ => Err(self.mistake(message!("room-unknown-format", found = self.found()))),
        }
    }

    fn tile_value(&self) -> Parsed<Value> {
        let (key, number) = (&self.key, self.integer()?);
        Value::try_from(number)
            .map_err(|cause| self.mistake(message!("room-not-a-value", key, number, cause)))
    }

    fn items<T>(&self, read: impl Fn(&Field) -> Parsed<T>) -> Parsed<Vec<T>> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.expected(&self.key))?;
        let item = |value| read(&Field { key: self.key.clone(), value, source: self.source });
        items.iter().map(item).collect()
    }

    /// In rising order, each once.
    fn tile_values(&self) -> Parsed<Vec<Value>> {
        let listed = self.items(|it| it.tile_value())?;
        Ok(Value::all().filter(|value| listed.contains(value)).collect())
    }

    fn word<T: VariantArray + Copy + Into<&'static str>>(
        &self,
        typed: &str,
        kind: &str,
    ) -> Parsed<T> {
        let word = typed.trim().to_lowercase();
        let names: Vec<_> = T::VARIANTS.iter().map(|&it| it.into()).collect();
        let known = names.iter().position(|&name| name == word).map(|index| T::VARIANTS[index]);
        known.ok_or_else(|| self.mistake(unknown_word(kind, &word, &names)))
    }

    fn words<T: VariantArray + Copy + Into<&'static str>>(&self, kind: &str) -> Parsed<Vec<T>> {
        let not_a_list = || self.expected(&self.key);
        let lookup = |item: &Spanned<DeValue>| {
            self.word(item.get_ref().as_str().ok_or_else(not_a_list)?, kind)
        };
        self.value.get_ref().as_array().ok_or_else(not_a_list)?.iter().map(lookup).collect()
    }

    fn moves_allowed(&self) -> Parsed<Vec<MoveKind>> {
        let kinds = Some(self.words("move")?).filter(|it| !it.is_empty());
        kinds.ok_or_else(|| self.mistake(message!("room-no-moves-allowed")))
    }

    fn solution(&self) -> Parsed<Solution> {
        let key = &self.key;
        let strokes = parse_strokes(self.text()?)
            .map_err(|cause| self.mistake(message!("room-not-moves", key, cause)))?;
        let only_move = |stroke| match stroke {
            Stroke::Move(mv) => Ok(mv),
            Stroke::Undo | Stroke::Redo => Err(self.mistake(message!("room-undo-in-moves", key))),
        };
        let moves = strokes.into_iter().map(only_move).collect::<Parsed<_>>()?;
        Ok(Solution { moves, line: self.line() })
    }

    fn board(&self, finish: Finish) -> Parsed<Board> {
        // TOML drops a line break right after the opening quotes, and `\n` adds rows but no lines.
        let opens_with_break = self.written().get(3..4) == Some("\n");
        let first = self.line() + usize::from(opens_with_break);
        let last = self.line() + self.written().matches('\n').count();
        let lines = (first..).map(|line| line.min(last)).zip(self.text()?.lines());
        grid_text::parse(lines, self.line(), finish)
    }
}
