//! The pages over a game of classic 2048.

use super::game::{Classic, Outcome};
use crate::classic::{Board, Goal};
use crate::ui::host::HostLink;
use crate::ui::input::Action;
use crate::ui::menu::{Menu, back_as, keyed, menu, row};
use crate::words::{amount, sentences};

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
        let (points, top) = (amount(now.score), Board::value(now.board.top_rank()));
        let act = |label, action| keyed(label, action, Choice::Act(action));
        let new_game = keyed(say!("classic-new-game"), Action::Restart, Choice::NewGame);
        // A page cannot quit, so there this is the way to leave.
        let home = keyed(
            if host.can_quit() { say!("menu-home") } else { say!("menu-leave") },
            Action::Home,
            Choice::Home,
        );
        match self {
            Page::Pause => {
                let mut rows = vec![
                    keyed(say!("menu-resume"), Action::Menu, Choice::Resume),
                    new_game,
                    act(say!("classic-ai-plays"), Action::Solution).enabled_if(!session.is_over()),
                    row(say!("settings-title"), "", Choice::Settings),
                    home,
                ];
                rows.extend(
                    host.can_quit()
                        .then(|| row(say!("menu-leave"), say!("menu-quit-game"), Choice::Quit)),
                );
                menu(say!("host-paused"), "", rows)
            }
            Page::Discard => discard_page(classic, Choice::Discard),
            Page::UseAi(action) => {
                let rows = vec![
                    back_as(say!("classic-ai-no")),
                    row(say!("classic-ai-yes"), "", Choice::UseAi(action)),
                ];
                menu(say!("classic-ai-title"), say!("classic-ai-blurb"), rows)
            }
            Page::Outcome(Outcome::Won) => {
                let rows =
                    vec![row(say!("classic-keep-going"), "", Choice::KeepGoing), new_game, home];
                let goal = session.goal.map_or(top, Goal::value).to_string();
                menu(say!("classic-won-title"), say!("classic-won-blurb", goal, points), rows)
            }
            Page::Outcome(Outcome::GameOver) => {
                let remark = match session.used_ai {
                    true => say!("classic-over-helped"),
                    false if now.score == session.best => say!("classic-over-best"),
                    false => String::new(),
                };
                let result = say!("classic-over-blurb", points, top = top.to_string());
                let rows = vec![act(say!("classic-undo"), Action::Undo), new_game, home];
                menu(say!("classic-over-title"), sentences([result, remark]), rows)
            }
        }
    }
}

pub fn discard_page<C>(classic: &Classic, discard: C) -> Menu<C> {
    let (size, points) = (classic.session.size(), amount(classic.session.game.now().score));
    let blurb = if classic.session.is_over() {
        say!("classic-discard-over", size, points)
    } else {
        say!("classic-discard-open", size, points)
    };
    let rows = vec![
        back_as(say!("menu-keep-it")).with_key(Action::Menu),
        row(say!("classic-discard"), "", discard),
    ];
    menu(say!("classic-discard-title"), blurb, rows)
}
