//! What each page of the play screen shows.

mod choice;
mod ending;
mod help;
mod journal;
mod pause;
mod shop;
mod travel;
mod won_portal;

pub use choice::{Choice, Page};

use super::game::Game;
use super::origin::Origin;
use crate::ui::host::HostLink;
use crate::ui::input::Device;
use crate::ui::menu::Menu;

/// What the pages show of how the game is being looked at.
pub struct ViewState {
    pub device: Device,
    pub zoom: f32,
    /// The room does not fit in the view at that zoom.
    pub is_large: bool,
    pub hints_shown: usize,
}

pub fn menu(
    page: Page,
    game: &Game,
    origin: Origin,
    view: ViewState,
    host: &HostLink,
) -> Menu<Choice> {
    match (page, game.adventure()) {
        (Page::Help, _) => help::offers(game, view.hints_shown),
        (Page::Stuck(stuck), _) => help::stuck(game, stuck),
        (Page::Shortfall | Page::Keys, _) => help::shortfall(game, page == Page::Keys),
        (Page::WonPortal, Some(adventure)) => won_portal::page(adventure),
        (Page::Shop, Some(adventure)) => shop::page(adventure),
        (Page::Purchase(ware), Some(adventure)) => shop::purchase(adventure, ware),
        (Page::Travel(district), Some(adventure)) => travel::page(adventure, district),
        (Page::BuySolution, Some(adventure)) => help::buy_solution(game, adventure),
        (Page::Ending, Some(adventure)) => ending::page(adventure),
        (Page::Journal, Some(adventure)) => journal::lands(adventure),
        (Page::JournalLand(chapter), Some(adventure)) => journal::land(adventure, chapter),
        (Page::JournalEntry(index), Some(adventure)) => journal::entry(adventure, index),
        (Page::JournalPurchase(index), Some(adventure)) => journal::purchase(adventure, index),
        // A single room never opens the adventure's pages.
        (Page::Pause, _) | (_, None) => pause::page(game, origin, view, host),
    }
}

/// The row that a page opens on. In a list of places, that is where the player is.
pub fn first_row(page: Page, game: &Game) -> usize {
    let row = game.adventure().and_then(|adventure| match page {
        Page::Travel(district) => travel::nearest_row(adventure, district),
        Page::Journal => journal::nearest_land(adventure),
        Page::JournalLand(chapter) => journal::nearest_finding(adventure, chapter),
        _ => None,
    });
    row.unwrap_or(0)
}
