//! What each page says and offers.

use super::{Choice, Figure, Menu, Row, ending, help};
use crate::game::{Adventure, Command, Mode};
use crate::grid::{Pos, Stage};
use crate::save::Slot;
use crate::search::coach::Stuck;
use crate::ui::arcade;
use crate::ui::art::numeral;
use crate::ui::play::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Pause,
    Controls,
    Shop,
    Travel,
    Help,
    Stuck(Stuck),
    BuySolution,
    Ending,
    Slots,
    Slot(Slot),
    Replace(Slot),
    Unsaved,
    Arcade(arcade::Page),
}

impl Page {
    pub fn menu(self, game: Option<&Game>) -> Menu {
        match (self, game, game.and_then(Game::adventure)) {
            (Page::Pause, Some(game), _) => pause(game),
            (Page::Shop, _, Some(adventure)) => shop(adventure),
            (Page::Travel, _, Some(adventure)) => travel(adventure),
            (Page::BuySolution, Some(game), Some(adventure)) => help::buy_solution(game, adventure),
            (Page::Help, Some(game), _) => help::offers(game),
            (Page::Stuck(stuck), ..) => help::stuck(stuck),
            (Page::Ending, _, Some(adventure)) => ending::page(adventure),

            _ => controls(),
        }
    }
}

pub fn menu(title: &str, blurb: impl Into<String>, rows: Vec<Row>) -> Menu {
    Menu { title: title.into(), blurb: blurb.into(), figure: Figure::None, rows }
}

pub fn row(
    label: impl Into<String>,
    detail: impl Into<String>,
    choice: impl Into<Option<Choice>>,
) -> Row {
    Row { label: label.into(), detail: detail.into(), choice: choice.into() }
}

pub fn back() -> Row {
    row("Back", "Esc", Choice::Back)
}

pub(super) fn points(amount: i64) -> String {
    format!("{} points", numeral(amount))
}

pub fn home_page(mut rows: Vec<Row>, notice: Option<&str>) -> Menu {
    rows.push(row("Classic 2048", "", Choice::Open(Page::Arcade(arcade::Page::ClassicSetup))));
    rows.push(row("Versus", "", Choice::Open(Page::Arcade(arcade::Page::VersusSetup))));
    rows.extend([row("Controls", "", Choice::Open(Page::Controls)), row("Quit", "", Choice::Quit)]);

    let blurb = notice.unwrap_or("You are one tile in an endless world of them.");
    Menu { figure: Figure::Logo, ..menu("POWERWALK", blurb, rows) }
}

fn pause(game: &Game) -> Menu {
    let mut rows = vec![row("Resume", "Esc", Choice::Resume)];
    if game.attempt().is_some() {
        rows.push(row("Restart room", "R", Choice::Do(Command::Restart)));
        rows.push(row("Help and solution", "C", Choice::Open(Page::Help)));
        rows.extend(game.session().map(|_| row("Leave room", "L", Choice::Do(Command::Leave))));
    } else {
        rows.push(row("Map", "M", Choice::ShowMap));
        rows.push(row("Fast travel", "G", Choice::Open(Page::Travel)));
        rows.push(row("Recall as a 2", "T", Choice::Do(Command::Revert)));
    }
    let mode = if game.chosen_mode() == Mode::Snap { "Snap" } else { "Slide" };
    rows.push(row("Movement", mode, Choice::Adjust(Command::ToggleMode)));
    if let Some(adventure) = game.adventure() {
        let pace = if adventure.progress.relaxed { "Move when you do" } else { "Move on a clock" };
        rows.push(row("Overworld hostiles", pace, Choice::Adjust(Command::ToggleRelaxed)));
        rows.push(row("Shop", "B", Choice::Open(Page::Shop)));
    }
    rows.push(row("Controls", "F1", Choice::Open(Page::Controls)));
    rows.extend(game.session().map(|_| row("Home screen", "H", Choice::Open(Page::Home))));
    rows.push(row("Quit", if game.session().is_some() { "Saves first" } else { "" }, Choice::Quit));
    menu("Paused", "", rows)
}

fn controls() -> Menu {
    let blurb = "Tap or hold Q, F or V, then a direction. Cmd works wherever Ctrl does.";
    Menu { figure: Figure::Controls, ..menu("Controls", blurb, vec![back()]) }
}

fn shop(adventure: &Adventure) -> Menu {
    let limit = adventure.progress.push_limit;
    let offer = match adventure.progress.next_push_limit_price() {
        Some(price) => {
            let buy =
                (price <= adventure.points()).then_some(Choice::Adjust(Command::BuyPushLimit));
            row(format!("Push {} pieces at once", limit + 1), points(price), buy)
        }
        None => row("Your push limit is at the top", "", None),
    };
    let blurb = format!(
        "A higher push limit moves longer rows of tiles in the overworld. You have {}.",
        points(adventure.points())
    );
    Menu { figure: Figure::PushLimit(limit), ..menu("Shop", blurb, vec![offer, back()]) }
}

fn travel(adventure: &Adventure) -> Menu {
    let world = &adventure.overworld.world;
    let place = |&pos: &Pos| {
        let name = adventure.portal_at(pos).map_or("Savepoint".into(), |portal| {
            format!("{} · {}", portal.label(), adventure.title_of(portal))
        });
        let is_unsolved = adventure.portal_at(pos).is_some_and(|it| !adventure.record_of(it).won);
        let distance = match pos.manhattan(world.player_pos()) {
            0 => "here".into(),
            1 => "1 cell away".into(),
            cells => format!("{} cells away", numeral(cells.into())),
        };
        row(
            name,
            if is_unsolved { "unsolved".into() } else { distance },
            Choice::Do(Command::Travel(pos)),
        )
    };
    let rows: Vec<_> = adventure.progress.visited.iter().rev().map(place).chain([back()]).collect();
    let blurb = match rows.len() {
        1 => "Portals and savepoints appear here once you have stood on them.",
        _ => "Go to a place that you have visited, keeping your value.",
    };
    menu("Fast travel", blurb, rows)
}
