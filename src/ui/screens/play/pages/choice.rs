//! The play screen's pages, and what can be chosen on them.

use crate::game::{Command, Purchase};
use crate::solver::hints::{Question, Stuck};
use crate::ui::input::Action;
use crate::ui::screens::play::game::Game;
use crate::ui::screens::play::playback::Watched;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    Shop,
    /// Asks before this is bought.
    Purchase(Ware),
    Travel(Option<District>),
    Help,
    Stuck(Stuck),
    /// Says why this value or push limit cannot solve the place.
    Shortfall,
    /// Gives away the keys of a vault or a lair.
    Keys,
    WonPortal,
    BuySolution,
    Ending,
    Journal,
    /// A chapter, or else the wild.
    JournalLand(Option<usize>),
    /// These two hold an index into the adventure's findings.
    JournalEntry(usize),
    JournalPurchase(usize),
}

/// A part of the continent that has a page of its own for travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum District {
    /// The feet of all beacons, as those are where one goes for a number.
    Beacons,
    Land(usize),
    Hunts,
    Forks,
    Wild,
}

/// What the shop sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    PushLimit,
    /// Of this land.
    Chart(usize),
}

impl Ware {
    pub fn command(self) -> Command {
        match self {
            Ware::PushLimit => Command::Buy(Purchase::PushLimit),
            Ware::Chart(land) => Command::Buy(Purchase::Chart(land)),
        }
    }
}

pub enum Choice {
    Open(Page),
    Resume,
    /// Closes the pages, and gives a command.
    Do(Command),
    /// Gives a command, and stays on the page.
    Adjust(Command),
    /// Buys it, and goes back to the shop.
    Buy(Ware),
    /// Closes the pages, and acts as this key would.
    Act(Action),
    Zoom(isize),
    /// Reveals this many of the room's hints.
    ShowHints(usize),
    ShowSolution,
    ShowBestRun,
    ShowEnding,
    /// Plays back a run of the finding with this index, and then opens the journal again.
    Watch(usize, Watched),
    Ask(Question),
    AddToMyRooms,
    Settings,
    Controls,
    Home,
    Quit,
}

impl Choice {
    /// Shows the solution, but asks first if it costs points.
    pub fn solution(game: &Game) -> Choice {
        game.solution_price().map_or(Choice::ShowSolution, |_| Choice::Open(Page::BuySolution))
    }
}
