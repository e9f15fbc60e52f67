//! The pages of classic 2048 and versus.

use super::Arcade;
use super::seat::Seat;
use crate::classic::versus::Outcome;
use crate::classic::{Board, Goal};
use crate::ui::art::grouped;
use crate::ui::input::{Action, Legend};
use crate::ui::menu::{self, Choice, Menu, Row, back, keyed, menu, row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    ClassicSetup,
    VersusSetup,
    Pause,
    Discard,
    Won,
    GameOver,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Asks first, if that would discard a game.
    NewGame,
    Discard,
    Continue,
    Undo,
    Match,
}

/// A setting that the left and right keys turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Preset,
    Size,
    Goal,
    Seat(usize),
}

impl Arcade {
    pub fn menu(&self, page: Page, legend: &Legend) -> Menu {
        let (session, now) = (&self.classic.session, self.classic.session.game.now());
        let (score, top) = (grouped(now.score), Board::value(now.board.top_rank()));
        let new_game = || keyed("New game", Action::Restart, Choice::Arcade(Order::NewGame));
        match page {
            Page::ClassicSetup => self.classic_setup(),
            Page::VersusSetup => self.versus_setup(legend),
            Page::Result => self.result(legend),
            Page::Pause => {
                let again = if self.versus.is_some() {
                    row("New match", "", Choice::Arcade(Order::Match))
                } else {
                    new_game()
                };
                let ai = self.versus.is_none().then(|| {
                    keyed("Let the AI play", Action::Solution, Choice::Act(Action::Solution))
                });
                let settings = row("Settings", "", Choice::Open(menu::Page::SETTINGS));
                let rows =
                    [keyed("Resume", Action::Menu, Choice::Resume), again].into_iter().chain(ai);
                menu(
                    "Paused",
                    "",
                    rows.chain([settings, home()])
                        .chain(menu::quit("Leave", "Quit Powerwalk"))
                        .collect(),
                )
            }
            Page::Discard => {
                let rows = vec![
                    keyed("Keep it", Action::Menu, Choice::Back),
                    row("Start a new game", "", Choice::Arcade(Order::Discard)),
                ];
                menu(
                    "Discard this game?",
                    format!("Your {0}×{0} game has {score} points, and can go on.", session.size()),
                    rows,
                )
            }
            Page::Won => {
                let rows = vec![
                    row("Keep going", "", Choice::Arcade(Order::Continue)),
                    new_game(),
                    home(),
                ];
                let goal = session.goal.map_or(top, Goal::value);
                menu("You win!", format!("You made {goal}, and have {score} points."), rows)
            }
            Page::GameOver => {
                let remark = match session.used_ai {
                    true => " The AI helped, so it sets no best score.",
                    false if now.score == session.best => " That is your best on this grid.",
                    false => "",
                };
                let rows = vec![
                    keyed("Undo", Action::Undo, Choice::Arcade(Order::Undo)),
                    new_game(),
                    home(),
                ];
                menu("Game over", format!("{score} points, and a top tile of {top}.{remark}"), rows)
            }
        }
    }

    fn classic_setup(&self) -> Menu {
        let (session, size) = (&self.classic.session, self.classic.session.size());
        let saved = Some(session.game.now()).filter(|now| now.moves > 0);
        let standing =
            saved.map_or("No saved game".into(), |now| format!("{} points", grouped(now.score)));
        let resume = row("Continue", standing, saved.map(|_| Choice::Arcade(Order::Continue)));
        let start = row("New game", "", Choice::Arcade(Order::NewGame));
        let goal =
            Goal::at_most(self.goal, size).map_or("None".into(), |goal| goal.value().to_string());
        let mut rows = if saved.is_some() { vec![resume, start] } else { vec![start, resume] };
        rows.extend([
            dial("Grid", format!("{size}×{size}"), Dial::Preset),
            dial("Any size", size.to_string(), Dial::Size),
            dial("Goal of a new game", goal, Dial::Goal),
            back(),
        ]);
        let about = format!(
            "Each grid keeps its own game. Best on {size}×{size}: {}.",
            grouped(session.best)
        );
        menu("Classic 2048", self.classic.saver.notice.clone().unwrap_or(about), rows)
    }

    fn versus_setup(&self, legend: &Legend) -> Menu {
        let seat = |player: usize, label| {
            let keys = legend.moves[player].as_str();
            let seat = self.seats[player];
            dial(
                label,
                if seat == Seat::Person { keys } else { seat.name(player) }.into(),
                Dial::Seat(player),
            )
        };
        let rows = vec![
            row("Start", "", Choice::Arcade(Order::Match)),
            seat(0, "Left board"),
            seat(1, "Right board"),
            back(),
        ];
        let rules = "Two merges in one move start a combo, and each move that keeps merging sends 1s \
                     to the other board. Once a player is stuck, or idle for 30 seconds, the other \
                     wins by passing that score.";
        menu("Versus", rules, rows)
    }

    fn result(&self, legend: &Legend) -> Menu {
        let rows = vec![row("Rematch", "", Choice::Arcade(Order::Match)), home()];
        let Some(versus) = &self.versus else { return self.versus_setup(legend) };
        let title = match versus.game.outcome() {
            Some(Outcome::Winner(player)) => format!("{} wins", versus.seats[player].name(player)),
            _ => "A draw".into(),
        };
        let [left, right] = versus.game.sides.each_ref().map(|side| grouped(side.position.score));
        let [lefts, rights, draws] = versus.tally;
        let drawn = if draws > 0 { format!(", with {draws} drawn") } else { String::new() };
        menu(
            &title,
            format!("{left} points to {right}. Matches: {lefts} to {rights}{drawn}."),
            rows,
        )
    }
}

fn dial(label: &str, value: String, dial: Dial) -> Row {
    menu::dial(label, value, menu::Dial::Arcade(dial))
}

fn home() -> Row {
    keyed("Home screen", Action::Home, Choice::Open(menu::Page::Home))
}
