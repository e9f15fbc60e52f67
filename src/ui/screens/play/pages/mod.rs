//! What each page of the play screen shows.

mod choice;
mod ending;
mod help;
mod pause;
mod shop;
mod travel;
mod won_portal;

pub use choice::{Choice, Page};

use super::game::Game;
use super::origin::Origin;
use crate::ui::menu::Menu;

pub fn menu(page: Page, game: &Game, origin: Origin, zoom: f32) -> Menu<Choice> {
    match (page, game.adventure()) {
        (Page::Help, _) => help::offers(game),
        (Page::Stuck(stuck), _) => help::stuck(stuck),
        (Page::Shortfall | Page::Keys, _) => help::shortfall(game, page == Page::Keys),
        (Page::WonPortal, Some(adventure)) => won_portal::page(adventure),
        (Page::Shop, Some(adventure)) => shop::page(adventure),
        (Page::Travel, Some(adventure)) => travel::page(adventure),
        (Page::BuySolution, Some(adventure)) => help::buy_solution(game, adventure),
        (Page::Ending, Some(adventure)) => ending::page(adventure),
        // A single room never opens the adventure's pages.
        (Page::Pause, _) | (_, None) => pause::page(game, origin, zoom),
    }
}
