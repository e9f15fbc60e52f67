//! Menus. A page describes itself afresh from the game's state each time that it is needed.

mod draw;
mod ending;
mod help;
mod layout;
mod pages;

pub use pages::{Page, home_page};

use super::arcade::{self, Order};
use super::input::{Action, Key, Socket};
use super::play::Question;
use super::settings::Setting;
use super::{editor, shelf};
use crate::game::Command;
use crate::save::Slot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Open(Page),
    Back,
    Resume,
    Begin(Slot),
    Load(Slot),
    /// Closes the menus and gives a command.
    Do(Command),
    /// Closes the menus and acts as this key would.
    Act(Action),
    /// Gives a command and stays on the page.
    Adjust(Command),
    ShowSolution,
    ShowBestRun,
    Ask(Question),

    Arcade(Order),
    Shelf(shelf::Order),
    /// Takes what was typed.
    Enter(editor::Field),
    Export(Slot),
    /// Asks for a file, and then where to put it.
    Import,
    PlaceImport(Slot),
    /// Turns a dial this many places, and stays on the page.
    Turn(Dial, isize),
    /// Puts this key there, or none.
    Bind(Socket, Option<Key>),
    ResetBindings,
    Quit,
}

/// What the left and right keys turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Arcade(arcade::Dial),
    Setting(Setting),
    Editor(editor::Dial),
    Zoom,
}

pub struct Menu {
    title: String,
    blurb: String,
    figure: Figure,
    rows: Vec<Row>,
}

/// What a page shows besides its words and rows.
#[derive(PartialEq, Eq)]
enum Figure {
    None,
    /// In place of the title.
    Logo,
    /// None, but the rows are many, and stand close in columns.
    Table,
    PushLimit(u8),
    /// What is being typed.
    Field(String),
    /// The mountain, over the names and figures of the run's statistics.
    Ending(Vec<(&'static str, String)>),
}

pub struct Row {
    label: String,
    detail: String,
    /// Its key is shown, where there is no detail.
    shortcut: Option<Action>,
    /// The detail is a mistake.
    is_flagged: bool,
    /// `None` if the row cannot be chosen now.
    choice: Option<Choice>,
}

pub fn menu(title: &str, blurb: impl Into<String>, rows: Vec<Row>) -> Menu {
    Menu { title: title.into(), blurb: blurb.into(), figure: Figure::None, rows }
}

pub fn row(
    label: impl Into<String>,
    detail: impl Into<String>,
    choice: impl Into<Option<Choice>>,
) -> Row {
    Row {
        label: label.into(),
        detail: detail.into(),
        shortcut: None,
        is_flagged: false,
        choice: choice.into(),
    }
}

/// A row that does what this key does.
pub fn keyed(label: &str, key: Action, choice: Choice) -> Row {
    Row { shortcut: Some(key), ..row(label, "", choice) }
}

pub fn dial(label: &str, value: impl Into<String>, dial: Dial) -> Row {
    row(label, value, Choice::Turn(dial, 1))
}

pub fn back() -> Row {
    keyed("Back", Action::Menu, Choice::Back)
}

/// The option `by` places on from `now`, wrapping round.
pub fn stepped<T: Copy + PartialEq>(options: &[T], now: T, by: isize) -> T {
    let place = options.iter().position(|&it| it == now).unwrap_or(0);
    options[(place as isize + by).rem_euclid(options.len() as isize) as usize]
}

/// A browser's page is closed, not quit.
pub fn quit(label: &str, detail: &str) -> Option<Row> {
    (!super::IS_BROWSER).then(|| row(label, detail, Choice::Quit))
}

impl Row {
    pub fn flagged(self) -> Row {
        Row { is_flagged: true, ..self }
    }
}

impl Menu {
    pub fn with_field(self, text: String) -> Menu {
        Menu { figure: Figure::Field(text), ..self }
    }

    pub fn choice(&self, selected: usize) -> Option<Choice> {
        self.rows.get(selected)?.choice.clone()
    }

    pub fn offers(&self, choice: &Choice) -> bool {
        self.rows.iter().any(|row| row.choice.as_ref() == Some(choice))
    }

    pub fn into_table(self) -> Menu {
        Menu { figure: Figure::Table, ..self }
    }

    /// What turning this row does, if it is a dial.
    pub fn turn(&self, selected: usize, by: isize) -> Option<Choice> {
        let Choice::Turn(dial, _) = self.choice(selected)? else { return None };
        (by != 0).then_some(Choice::Turn(dial, by))
    }

    pub fn scrolled(&self, selected: usize, rows_down: isize) -> usize {
        selected.saturating_add_signed(rows_down).min(self.rows.len() - 1)
    }
}
