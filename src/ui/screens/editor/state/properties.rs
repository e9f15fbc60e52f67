//! Changes to the draft's size, texts and rules.

use super::Editor;
use crate::draft::resized;
use crate::grid::Value;
use crate::room::{MAX_SIDE, Room, one_line};
use crate::rules::{MAX_PUSH_LIMIT, MoveKind};
use crate::ui::menu::stepped;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
    /// From 0, below [`Field::HINTS`].
    Hint(usize),
    ExitPoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Width,
    Height,
    PushLimit,
    Allow(MoveKind),
    Kin,
    ExitValue,
    ExitClear,
}

impl Field {
    pub const HINTS: usize = 3;

    pub fn all() -> impl Iterator<Item = Field> {
        [Field::Title, Field::Author, Field::ExitPoints]
            .into_iter()
            .chain((0..Field::HINTS).map(Field::Hint))
    }

    pub fn name(self) -> Message {
        match self {
            Field::Title => message!("field-title"),
            Field::Author => message!("field-author"),
            Field::Hint(index) => message!("editor-hint", number = index + 1),
            Field::ExitPoints => message!("editor-exit-points"),
        }
    }

    /// What `draft-history.toml` calls it, in whatever language the game is.
    pub fn stored_name(self) -> &'static str {
        match self {
            Field::Title => "Title",
            Field::Author => "Author",
            Field::Hint(index) => ["Hint", "Second hint", "Third hint"][index],
            Field::ExitPoints => "Exit: chest points",
        }
    }

    pub fn text(self, room: &Room) -> String {
        match self {
            Field::Title => room.title.clone(),
            Field::Author => room.author.clone(),
            Field::Hint(index) => room.hints.get(index).cloned().unwrap_or_default(),
            Field::ExitPoints => room.exit.points.map_or(String::new(), |it| it.to_string()),
        }
    }
}

impl Editor {
    pub fn set_field(&mut self, field: Field, text: &str) -> Result<(), Message> {
        let (room, text) = (&mut self.draft.room, one_line(text));
        match (field, text.replace('−', "-").parse()) {
            (Field::Title, _) => {
                room.title = if text.is_empty() { Room::UNTITLED.into() } else { text }
            }
            (Field::Author, _) => room.author = text,
            (Field::Hint(index), _) => {
                let old = index.min(room.hints.len())..room.hints.len().min(index + 1);
                room.hints.splice(old, Some(text).filter(|it| !it.is_empty()));
            }
            (Field::ExitPoints, Err(_)) if !text.is_empty() => {
                return Err(message!("editor-not-a-number"));
            }
            (Field::ExitPoints, points) => room.exit.points = points.ok(),
        }
        self.commit();
        Ok(())
    }

    /// Until this is called again, a side that is turned back restores what it cut off.
    pub fn begin_resizing(&mut self) {
        self.before_resizing = self.draft.room.start.clone();
    }

    pub fn turn(&mut self, dial: Dial, by: isize) -> Result<(), Message> {
        let room = &mut self.draft.room;
        let area = room.start.area();
        match dial {
            Dial::Width | Dial::Height => {
                let (across, down) = if dial == Dial::Width { (by, 0) } else { (0, by) };
                let (width, height) = (area.width + across as i32, area.height + down as i32);
                room.start = resized(&self.before_resizing, width, height);
                if room.start.area() == area {
                    return Err(message!("editor-side-range", most = MAX_SIDE));
                }
            }
            Dial::PushLimit => {
                let limit = Some(room.push_limit.saturating_add_signed(by as i8));
                let limit = limit.filter(|it| (1..=MAX_PUSH_LIMIT).contains(it));
                room.push_limit =
                    limit.ok_or(message!("editor-push-limit-range", most = MAX_PUSH_LIMIT))?;
            }
            Dial::Allow(kind) => {
                let mut allow = MoveKind::ALL.to_vec();
                allow.retain(|it| room.allow.contains(it) != (*it == kind));
                if allow.is_empty() {
                    return Err(message!("editor-no-moves"));
                }
                room.allow = allow;
            }
            Dial::ExitValue => {
                let (below, above) =
                    Value::all().map(Some).partition(|it| it.is_some_and(Value::is_negative));
                room.exit.value =
                    stepped(&[below, vec![None], above].concat(), room.exit.value, by);
            }
            Dial::ExitClear => room.exit.clear ^= true,
            Dial::Kin => room.kin ^= true,
        }
        self.commit();
        Ok(())
    }
}
