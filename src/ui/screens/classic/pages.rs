//! The pages over a game of classic 2048.

use super::game::{Classic, Outcome};
use crate::classic::{Board, Goal};
use crate::ui::host::HostLink;
use crate::ui::input::Action;
use crate::ui::menu::{Menu, back_as, keyed, menu, row};
use crate::words::numeral;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    Discard,
    /// Asks before this action first brings in the AI.
    UseAi(Action),
    Outcome(Outcome),
}

pub enum Choice {
    Resume,
    /// Closes the pages, and acts as this key would.
    Act(Action),
    /// Asks first, if that would discard a game that can go on.
    NewGame,
    Discard,
    UseAi(Action),
    KeepGoing,
    Settings,
    Home,
    Quit,
}

impl Page {
    pub fn menu(self, classic: &Classic, host: &HostLink) -> Menu<Choice> {
        let (session, now) = (&classic.session, classic.session.game.now());
        let (score, top) = (numeral(now.score), Board::value(now.board.top_rank()));
        let act = |label, action| keyed(label, action, Choice::Act(action));
        let new_game = keyed("New game", Action::Restart, Choice::NewGame);
        // A page cannot quit, so there this is the way to leave.
        let home = keyed(
            if host.can_quit() { "Home screen" } else { "Leave" },
            Action::Home,
            Choice::Home,
        );
        match self {
            Page::Pause => {
                let mut rows = vec![
                    keyed("Resume", Action::Menu, Choice::Resume),
                    new_game,
                    act("Let the AI play", Action::Solution).enabled_if(!session.is_over()),
                    row("Settings", "", Choice::Settings),
                    home,
                ];
                rows.extend(host.can_quit().then(|| row("Leave", "Quit Powerwalk", Choice::Quit)));
                menu("Paused", "", rows)
            }
            Page::Discard => discard_page(classic, Choice::Discard),
            Page::UseAi(action) => {
                let rows =
                    vec![back_as("Play on alone"), row("Use the AI", "", Choice::UseAi(action))];
                menu("Use the AI?", "From then on, this game sets no best score.", rows)
            }
            Page::Outcome(Outcome::Won) => {
                let rows = vec![row("Keep going", "", Choice::KeepGoing), new_game, home];
                let goal = session.goal.map_or(top, Goal::value);
                menu("You win!", format!("You made {goal}, and have {score} points."), rows)
            }
            Page::Outcome(Outcome::GameOver) => {
                let remark = match session.used_ai {
                    true => " The AI helped, so it sets no best score.",
                    false if now.score == session.best => " That is your best on this grid.",
                    false => "",
                };
                let rows = vec![act("Undo", Action::Undo), new_game, home];
                menu("Game over", format!("{score} points, and a top tile of {top}.{remark}"), rows)
            }
        }
    }
}

pub fn discard_page<C>(classic: &Classic, discard: C) -> Menu<C> {
    let (size, score) = (classic.session.size(), numeral(classic.session.game.now().score));
    let hope = if classic.session.is_over() { "be undone" } else { "go on" };
    let blurb = format!("Your {size}×{size} game has {score} points, and can {hope}.");
    let rows =
        vec![back_as("Keep it").with_key(Action::Menu), row("Start a new game", "", discard)];
    menu("Discard this game?", blurb, rows)
}
