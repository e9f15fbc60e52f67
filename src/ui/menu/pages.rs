//! What each page says and offers.

use super::{Choice, Dial, Figure, Menu, Row, back, dial, ending, help, keyed, menu, quit, row};
use crate::game::{Adventure, Command, Mode};
use crate::grid::{Playfield, Pos};
use crate::save::Slot;
use crate::search::hints::Stuck;
use crate::ui::arcade;
use crate::ui::art::numeral;
use crate::ui::input::Action;
use crate::ui::play::{Play, Visit};
use crate::ui::{editor, settings, shelf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Pause,
    Settings(settings::Page),
    Shop,
    Travel,
    Help,
    Stuck(Stuck),
    BuySolution,
    Ending,
    Slots,
    Slot(Slot),
    Replace(Slot),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    PlaceImport,
    Unsaved,
    Editor(editor::Page),
    Shelf(shelf::Page),
    Arcade(arcade::Page),
}

impl Page {
    pub const CONTROLS: Page = Page::Settings(settings::Page::Controls);
    pub const SHELF: Page = Page::Shelf(shelf::Page::List);
    pub const SETTINGS: Page = Page::Settings(settings::Page::Options);

    /// `None` unless it is one of the pages of the play screen.
    pub fn menu(self, play: &Play) -> Option<Menu> {
        let game = &play.game;
        Some(match (self, game.adventure()) {
            (Page::Pause, _) => pause(play),
            (Page::Shop, Some(adventure)) => shop(adventure),
            (Page::Travel, Some(adventure)) => travel(adventure),
            (Page::BuySolution, Some(adventure)) => help::buy_solution(game, adventure),
            (Page::Help, _) => help::offers(game),
            (Page::Stuck(stuck), _) => help::stuck(stuck),
            (Page::Ending, Some(adventure)) => ending::page(adventure),
            _ => return None,
        })
    }
}

pub(super) fn points(amount: i64) -> String {
    format!("{} points", numeral(amount))
}

pub fn home_page(mut rows: Vec<Row>, notice: Option<&str>) -> Menu {
    rows.push(row("Classic 2048", "", Choice::Open(Page::Arcade(arcade::Page::ClassicSetup))));
    rows.push(row("Versus", "", Choice::Open(Page::Arcade(arcade::Page::VersusSetup))));
    rows.push(row("Room editor", "", Choice::Shelf(shelf::Order::OpenDraft)));
    let pages =
        [("My rooms", Page::SHELF), ("Settings", Page::SETTINGS), ("Controls", Page::CONTROLS)];
    rows.extend(
        pages
            .map(|(label, page)| row(label, "", Choice::Open(page)))
            .into_iter()
            .chain(quit("Quit", "")),
    );

    let blurb = notice.unwrap_or("You are one tile in an endless world of them.");
    Menu { figure: Figure::Logo, ..menu("POWERWALK", blurb, rows) }
}

fn pause(play: &Play) -> Menu {
    let (game, act) = (&play.game, |label, action| keyed(label, action, Choice::Act(action)));
    let mut rows = vec![keyed("Resume", Action::Menu, Choice::Resume)];
    if let Some(attempt) = game.attempt() {
        rows.push(act("Restart room", Action::Restart));
        rows.extend(
            (attempt.run().savepoint > 0).then(|| act("Back to the savepoint", Action::Revert)),
        );
        rows.push(keyed("Help and solution", Action::Help, Choice::Open(Page::Help)));
        rows.extend(play.can_leave().then(|| {
            act(
                if play.visit == Some(Visit::Playtest) {
                    "Back to the editor"
                } else {
                    "Leave room"
                },
                Action::Leave,
            )
        }));
        rows.extend(
            (play.visit == Some(Visit::Link))
                .then(|| row("Keep in My rooms", "", Choice::Shelf(shelf::Order::Keep))),
        );
    } else {
        rows.push(act("Map", Action::Map));
        rows.push(keyed("Fast travel", Action::Travel, Choice::Open(Page::Travel)));
        rows.push(act("Recall as a 2", Action::Revert));
    }
    rows.extend(game.session().map(|_| keyed("Shop", Action::Shop, Choice::Open(Page::Shop))));
    let mode = if game.chosen_mode() == Mode::Snap { "Snap" } else { "Slide" };
    rows.push(row("Movement", mode, Choice::Adjust(Command::ToggleMode)));
    rows.push(dial("Zoom", format!("{:.0}%", 100.0 * play.zoom_factor()), Dial::Zoom));
    rows.push(row("Settings", "", Choice::Open(Page::SETTINGS)));
    rows.push(keyed("Controls", Action::Controls, Choice::Open(Page::CONTROLS)));
    rows.extend(
        play.can_leave().then(|| keyed("Home screen", Action::Home, Choice::Open(Page::Home))),
    );
    rows.extend(quit("Quit", if game.session().is_some() { "Saves first" } else { "" }));
    menu("Paused", "", rows)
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
