//! The editor's pages, and what their dials and fields do.

use super::Editor;
use crate::draft::resized;
use crate::grid::Value;
use crate::room::{Room, one_line};
use crate::rules::{MAX_PUSH_LIMIT, MoveKind};
use crate::ui::art::{label, numeral};
use crate::ui::input::Action;
use crate::ui::menu::{self, Choice, Menu, back, keyed, menu, row, stepped};
use crate::ui::shelf::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Rules,
    Type(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
    Hint,
    ExitPoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Width,
    Height,
    PushLimit,
    Allow(MoveKind),
    ExitValue,
    ExitClear,
}

impl Field {
    pub fn name(self) -> &'static str {
        match self {
            Field::Title => "Title",
            Field::Author => "Author",
            Field::Hint => "Hint",
            Field::ExitPoints => "Exit: chest points",
        }
    }

    fn text(self, room: &Room) -> String {
        match self {
            Field::Title => room.title.clone(),
            Field::Author => room.author.clone(),
            Field::Hint => room.hint.clone(),
            Field::ExitPoints => room.exit.points.map_or(String::new(), |it| it.to_string()),
        }
    }
}

impl Editor {
    /// As much as a room can show of a hint.
    const MOST_LETTERS: usize = 160;

    pub fn menu(&self, page: Page) -> Menu {
        match page {
            Page::Menu => {
                let (act, order) = (
                    |label, action| keyed(label, action, Choice::Act(action)),
                    |label, order| row(label, "", Choice::Shelf(order)),
                );
                let rows = vec![
                    keyed("Keep editing", Action::Menu, Choice::Resume),
                    order("Save to My rooms", Order::SaveDraft),
                    order("Copy its code", Order::ShareDraft),
                    act("Size, title and rules", Action::Help),
                    act("Playtest", Action::Playtest),
                    act("Watch the solution", Action::Solution),
                    order("New room", Order::Edit(None)),
                    row("My rooms", "", Choice::Open(menu::Page::SHELF)),
                    keyed("Home screen", Action::Home, Choice::Open(menu::Page::Home)),
                ];
                menu("Room editor", "Your draft is kept, whatever you do next.", rows)
            }
            Page::Rules => self.rules(),
            Page::Type(field) => {
                let blurb = if field == Field::ExitPoints {
                    "The least that opens the portal. Leave it empty for none."
                } else {
                    ""
                };
                let rows = vec![keyed("Done", Action::Confirm, Choice::Enter(field)), back()];
                menu(field.name(), blurb, rows).with_field(self.typing.clone())
            }
        }
    }

    pub fn begin_typing(&mut self, field: Field) {
        self.typing = if field.text(&self.draft.room) == Room::UNTITLED {
            String::new()
        } else {
            field.text(&self.draft.room)
        };
    }

    pub fn type_in(&mut self, text: &str) {
        let room = Editor::MOST_LETTERS.saturating_sub(self.typing.chars().count());
        self.typing
            .extend(text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(room));
    }

    /// Returns whether what was typed will do.
    pub fn enter(&mut self, field: Field) -> bool {
        let (room, text) = (&mut self.draft.room, one_line(&self.typing));
        match (field, text.replace('−', "-").parse()) {
            (Field::Title, _) => {
                room.title = if text.is_empty() { Room::UNTITLED.into() } else { text }
            }
            (Field::Author, _) => room.author = text,
            (Field::Hint, _) => room.hint = text,
            (Field::ExitPoints, Err(_)) if !text.is_empty() => return false,
            (Field::ExitPoints, points) => room.exit.points = points.ok(),
        }
        self.commit();
        true
    }

    pub fn turn(&mut self, dial: Dial, by: isize) {
        let room = &mut self.draft.room;
        let area = room.start.area();
        match dial {
            Dial::Width => room.start = resized(&room.start, area.width + by as i32, area.height),
            Dial::Height => room.start = resized(&room.start, area.width, area.height + by as i32),
            Dial::PushLimit => {
                room.push_limit =
                    room.push_limit.saturating_add_signed(by as i8).clamp(1, MAX_PUSH_LIMIT)
            }
            Dial::Allow(kind) => {
                let allow: Vec<_> = MoveKind::ALL
                    .into_iter()
                    .filter(|it| room.allow.contains(it) != (*it == kind))
                    .collect();
                // A room must allow some move.
                if !allow.is_empty() {
                    room.allow = allow;
                }
            }
            Dial::ExitValue => {
                let (below, above) =
                    Value::all().map(Some).partition(|it| it.is_some_and(Value::is_negative));
                room.exit.value =
                    stepped(&[below, vec![None], above].concat(), room.exit.value, by);
            }
            Dial::ExitClear => room.exit.clear ^= true,
        }
        self.commit();
    }

    fn rules(&self) -> Menu {
        let room = &self.draft.room;
        let dial =
            |label: &str, value: String, dial| menu::dial(label, value, menu::Dial::Editor(dial));
        let typed = |field: Field, shown| {
            row(field.name(), shown, Choice::Open(menu::Page::Editor(Page::Type(field))))
        };
        let yes = |holds: bool| if holds { "Yes" } else { "No" }.to_owned();
        let mut rows = Vec::from(
            [Field::Title, Field::Author, Field::Hint].map(|it| typed(it, it.text(room))),
        );
        rows.extend([
            dial("Width", room.start.area().width.to_string(), Dial::Width),
            dial("Height", room.start.area().height.to_string(), Dial::Height),
            dial("Push limit", room.push_limit.to_string(), Dial::PushLimit),
        ]);
        rows.extend(MoveKind::ALL.map(|kind| {
            dial(
                &format!("Allow {}", kind.name()),
                yes(room.allow.contains(&kind)),
                Dial::Allow(kind),
            )
        }));
        rows.extend([
            dial(
                "Exit: arrive as",
                room.exit.value.map_or("Anything".into(), label),
                Dial::ExitValue,
            ),
            typed(Field::ExitPoints, room.exit.points.map_or("None".into(), numeral)),
            dial("Exit: no hostile left", yes(room.exit.clear), Dial::ExitClear),
            back(),
        ]);
        menu("Size, title and rules", "", rows)
    }
}
