//! Menus. A page describes itself afresh from the game's state each time that it is needed.

mod draw;
mod ending;
mod help;
mod pages;

use macroquad::math::{Rect, Vec2, vec2};

pub use pages::{Page, back, home_page, menu, row};

use super::arcade::{Dial, Order};
use super::gfx::{Screen, Style, centred};
use super::play::Question;
use crate::game::Command;
use crate::grid::Dir;
use crate::save::Slot;
use crate::ui::art::palette;

const PADDING: f32 = 32.0;
const ROW: f32 = 46.0;
const LINE: f32 = 24.0;
/// A longer list is shown a page at a time.
const MOST_ROWS: usize = 10;
const BLURB: Style = Style::medium(16.0, palette::MUTED_TEXT);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Open(Page),
    Back,
    Resume,
    Begin(Slot),
    Load(Slot),
    /// Closes the menus and gives a command.
    Do(Command),
    /// Gives a command and stays on the page.
    Adjust(Command),
    ShowSolution,
    ShowBestRun,
    Ask(Question),
    ShowMap,
    Arcade(Order),
    /// Turns a dial this many places, and stays on the page.
    Turn(Dial, isize),
    Quit,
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
    Controls,
    PushLimit(u8),
    /// The mountain, over the names and figures of the run's statistics.
    Ending(Vec<(&'static str, String)>),
}

pub struct Row {
    label: String,
    detail: String,
    /// `None` if the row cannot be chosen now.
    choice: Option<Choice>,
}

struct Layout {
    panel: Rect,
    blurb: Vec<String>,
    blurb_top: f32,
    figure: Rect,
    /// The rows on show, with their places in the whole list.
    rows: Vec<(usize, Rect)>,
}

impl Menu {
    pub fn choice(&self, selected: usize) -> Option<Choice> {
        self.rows.get(selected)?.choice.clone()
    }

    pub fn offers(&self, choice: &Choice) -> bool {
        self.rows.iter().any(|row| row.choice.as_ref() == Some(choice))
    }

    /// What the left or right key does on this row.
    pub fn turn(&self, selected: usize, dir: Dir) -> Option<Choice> {
        let Choice::Turn(dial, _) = self.choice(selected)? else { return None };
        Some(dir.offset().x as isize).filter(|&by| by != 0).map(|by| Choice::Turn(dial, by))
    }

    /// The row that an arrow key selects. The list wraps round.
    pub fn stepped(&self, selected: usize, dir: Dir) -> usize {
        (selected as i32 + dir.offset().y).rem_euclid(self.rows.len() as i32) as usize
    }

    pub fn scrolled(&self, selected: usize, rows_down: f32) -> usize {
        selected.saturating_add_signed(rows_down as isize).min(self.rows.len() - 1)
    }

    pub fn row_at(&self, screen: Screen, selected: usize, at: Vec2) -> Option<usize> {
        let rows = self.layout(screen, selected).rows;
        rows.into_iter().find(|(_, rect)| rect.contains(at)).map(|(index, _)| index)
    }

    fn layout(&self, screen: Screen, selected: usize) -> Layout {
        let (width, title_height, figure_height) = match self.figure {
            Figure::None => (440.0, 50.0, 0.0),
            Figure::Logo => (520.0, 76.0, 0.0),
            Figure::Controls => (820.0, 50.0, 400.0),
            Figure::Ending(_) => (600.0, 50.0, 370.0),
            Figure::PushLimit(_) => (440.0, 50.0, 70.0),
        };
        let blurb = BLURB.wrapped(&self.blurb, width);
        let blurb_height = blurb.len() as f32 * LINE + if blurb.is_empty() { 0.0 } else { 16.0 };
        let rows_height = self.rows.len().min(MOST_ROWS) as f32 * ROW;
        let size = vec2(width, title_height + blurb_height + figure_height + rows_height);
        let inner = centred(screen.size / 2.0, size);
        let blurb_top = inner.y + title_height;
        let figure = Rect::new(inner.x, blurb_top + blurb_height, width, figure_height);
        let on_show = (0..self.rows.len()).skip(selected / MOST_ROWS * MOST_ROWS).take(MOST_ROWS);
        let place = |index: usize| {
            let y = figure.bottom() + (index % MOST_ROWS) as f32 * ROW;
            (index, Rect::new(inner.x, y, width, ROW))
        };
        let panel = centred(inner.center(), size + 2.0 * PADDING);
        Layout { panel, blurb, blurb_top, figure, rows: on_show.map(place).collect() }
    }
}
