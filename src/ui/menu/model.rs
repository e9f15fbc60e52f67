//! What a menu holds. `C` is the type of the choices that its rows stand for.

use macroquad::math::{Rect, Vec2};

use crate::ui::gfx::Canvas;
use crate::ui::input::Action;
use crate::words::facts;

pub struct Menu<C> {
    pub(super) title: String,
    pub(super) blurb: String,
    pub(super) kind: Kind,
    pub(super) figure: Option<Box<dyn Figure>>,
    pub(super) rows: Vec<Row<C>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    /// The title is a row of tiles outside the panel, and the screen behind is not dimmed.
    Logo,
    /// The rows are many, so they stand close together in columns.
    Table,
    /// The rows have icons, so they are tall, and in columns if there is room.
    Gallery,
}

/// A picture that a page shows between its text and its rows.
pub trait Figure {
    /// The size that it wants, when the whole menu must fit in `space`. It sets the menu's width.
    fn size(&self, space: Vec2) -> Vec2;

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// The texts that it shows.
    fn in_words(&self) -> Vec<String> {
        Vec::new()
    }
}

pub struct Row<C> {
    pub(super) label: String,
    pub(super) detail: String,
    /// The key of this action is shown in place of the detail.
    pub(super) shortcut: Option<Action>,
    /// The detail is an error, and is drawn as one.
    pub(super) is_flagged: bool,
    /// It closes the page, so a list that is shown a part at a time has it beside every part.
    pub(super) is_way_out: bool,
    /// It stands before the label.
    pub(super) icon: Option<Box<dyn Figure>>,
    pub(super) meaning: Meaning<C>,
}

pub(super) enum Meaning<C> {
    /// [`menu`] leaves the row out.
    Absent,
    Disabled,
    Back,
    Choice(C),
    /// The choices that turning it left and right make.
    Dial([C; 2]),
}

/// What picking a row asks for.
pub enum Picked<C> {
    Back,
    Choice(C),
}

pub fn menu<C>(
    title: impl Into<String>,
    blurb: impl Into<String>,
    mut rows: Vec<Row<C>>,
) -> Menu<C> {
    rows.retain(|row| !matches!(row.meaning, Meaning::Absent));
    Menu { title: title.into(), blurb: blurb.into(), kind: Kind::Plain, figure: None, rows }
}

/// A page that asks before something is done. Its first row goes back, so a stray press is harmless.
pub fn question<C>(title: impl Into<String>, blurb: impl Into<String>) -> Menu<C> {
    menu(title, blurb, vec![back()])
}

pub fn row<C>(label: impl Into<String>, detail: impl Into<String>, choice: C) -> Row<C> {
    Row::new(label.into(), detail.into(), Meaning::Choice(choice))
}

/// A row that does the same as this key, and shows it.
pub fn keyed<C>(label: impl Into<String>, key: Action, choice: C) -> Row<C> {
    row(label, "", choice).with_key(key)
}

/// A row that the left and right keys turn. `turn` is given −1 or 1.
pub fn dial<C>(
    label: impl Into<String>,
    value: impl Into<String>,
    turn: impl Fn(isize) -> C,
) -> Row<C> {
    Row::new(label.into(), value.into(), Meaning::Dial([-1, 1].map(turn)))
}

pub fn back<C>() -> Row<C> {
    back_as(say!("back")).with_key(Action::Menu)
}

/// A row that closes the page.
pub fn back_as<C>(label: impl Into<String>) -> Row<C> {
    Row::new(label.into(), String::new(), Meaning::Back).way_out()
}

/// The option `by` places on from `now`, wrapping round.
pub fn stepped<T: Copy + PartialEq>(options: &[T], now: T, by: isize) -> T {
    let index = options.iter().position(|&it| it == now).unwrap_or(0);
    options[(index as isize + by).rem_euclid(options.len() as isize) as usize]
}

impl<C> Row<C> {
    fn new(label: String, detail: String, meaning: Meaning<C>) -> Row<C> {
        Row {
            label,
            detail,
            shortcut: None,
            is_flagged: false,
            is_way_out: false,
            icon: None,
            meaning,
        }
    }

    pub fn disabled(label: impl Into<String>, detail: impl Into<String>) -> Row<C> {
        Row::new(label.into(), detail.into(), Meaning::Disabled)
    }

    pub fn enabled_if(self, is_enabled: bool) -> Row<C> {
        if is_enabled { self } else { Row { meaning: Meaning::Disabled, ..self } }
    }

    pub fn shown_if(self, is_shown: bool) -> Row<C> {
        if is_shown { self } else { Row { meaning: Meaning::Absent, ..self } }
    }

    pub fn with_key(self, key: Action) -> Row<C> {
        Row { shortcut: Some(key), is_way_out: self.is_way_out || key == Action::Menu, ..self }
    }

    pub fn way_out(self) -> Row<C> {
        Row { is_way_out: true, ..self }
    }

    pub fn with_icon(self, icon: impl Figure + 'static) -> Row<C> {
        Row { icon: Some(Box::new(icon)), ..self }
    }

    pub fn flagged(self) -> Row<C> {
        Row { is_flagged: true, ..self }
    }

    fn without_choices(self) -> Row<()> {
        let Row { label, detail, shortcut, is_flagged, is_way_out, icon, meaning } = self;
        let meaning = match meaning {
            Meaning::Absent | Meaning::Disabled => Meaning::Disabled,
            Meaning::Back => Meaning::Back,
            Meaning::Choice(_) => Meaning::Choice(()),
            Meaning::Dial(_) => Meaning::Dial([(); 2]),
        };
        Row { label, detail, shortcut, is_flagged, is_way_out, icon, meaning }
    }
}

impl<C> Menu<C> {
    /// Names the row by which a [`question`] goes back.
    pub fn no(self, label: String) -> Menu<C> {
        Menu { rows: vec![back_as(label)], ..self }
    }

    /// Adds the row by which a [`question`] goes ahead.
    pub fn yes(mut self, label: String, choice: C) -> Menu<C> {
        self.rows.push(row(label, "", choice));
        self
    }

    pub fn with_figure(self, figure: impl Figure + 'static) -> Menu<C> {
        Menu { figure: Some(Box::new(figure)), ..self }
    }

    pub fn with_logo(self) -> Menu<C> {
        Menu { kind: Kind::Logo, ..self }
    }

    pub fn into_table(self) -> Menu<C> {
        Menu { kind: Kind::Table, ..self }
    }

    pub fn into_gallery(self) -> Menu<C> {
        Menu { kind: Kind::Gallery, ..self }
    }

    /// The same menu, for code that shows and navigates the menus of every screen.
    pub fn without_choices(self) -> Menu<()> {
        let Menu { title, blurb, kind, figure, rows } = self;
        let rows = rows.into_iter().map(Row::without_choices).collect();
        Menu { title, blurb, kind, figure, rows }
    }

    /// `None` if the row is disabled. A dial turns left if `by` is negative, and otherwise right.
    pub fn pick(self, row: usize, by: isize) -> Option<Picked<C>> {
        match self.rows.into_iter().nth(row)?.meaning {
            Meaning::Absent | Meaning::Disabled => None,
            Meaning::Back => Some(Picked::Back),
            Meaning::Choice(choice) => Some(Picked::Choice(choice)),
            Meaning::Dial([left, right]) => Some(Picked::Choice(if by < 0 { left } else { right })),
        }
    }

    /// Its texts, with the rows numbered from 1.
    pub fn in_words(&self) -> Vec<String> {
        let row = |(number, it): (usize, &Row<C>)| {
            let row = facts([&it.label, &it.detail]);
            match it.meaning {
                Meaning::Disabled => say!("explore-disabled-row", number, row),
                _ => say!("explore-row", number, row),
            }
        };
        let head = [self.title.clone(), self.blurb.clone()].into_iter().filter(|it| !it.is_empty());
        let figure = self.figure.iter().flat_map(|it| it.in_words());
        head.chain(figure).chain((1..).zip(&self.rows).map(row)).collect()
    }

    pub fn is_dial(&self, row: usize) -> bool {
        self.rows.get(row).is_some_and(|row| matches!(row.meaning, Meaning::Dial(_)))
    }

    pub fn shows_key(&self, key: Action) -> bool {
        self.rows.iter().any(|row| row.shortcut == Some(key))
    }

    pub fn scrolled(&self, selected: usize, rows_down: isize) -> usize {
        selected.saturating_add_signed(rows_down).min(self.rows.len() - 1)
    }
}
