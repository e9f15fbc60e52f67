//! The page on which the grid and the goal of classic 2048 are chosen.

use super::game::Classic;
use super::screen::{ClassicScreen, discard_page};
use crate::classic::{Goal, SIZES};
use crate::ui::input::Action;
use crate::ui::menu::{Menu, back, dial, menu, row, stepped};
use crate::ui::stack::{Context, HasPages, Pages, Screen, Shared, Transition, pages_getters};
use crate::words::amount;

pub struct ClassicSetupScreen {
    classic: Shared<Classic>,
    pages: Pages<Page>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Setup,
    Discard,
}

pub enum Choice {
    Continue,
    /// Asks first, if that would discard a game that can go on.
    NewGame,
    /// A key may be a slip, so it asks even if the game is over.
    NewGameByKey,
    Discard,
    TurnPreset(isize),
    TurnSize(isize),
    TurnGoal(isize),
}

impl ClassicSetupScreen {
    pub fn new(classic: Shared<Classic>) -> ClassicSetupScreen {
        ClassicSetupScreen { classic, pages: Pages::overlay(Page::Setup) }
    }
}

impl Screen for ClassicSetupScreen {}

impl HasPages for ClassicSetupScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, _: &Context) -> Menu<Choice> {
        match page {
            Page::Setup => setup_page(&self.classic.get()),
            Page::Discard => discard_page(&self.classic.get(), Choice::Discard),
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        let mut classic = self.classic.get_mut();
        let (size, goal) = (classic.session.size(), classic.next_goal);
        match choice {
            Choice::Continue => {
                classic.resume();
                return Transition::replace(ClassicScreen::new(self.classic.lend()));
            }
            Choice::NewGame if classic.is_under_way() => self.pages.open(Page::Discard, cx),
            Choice::NewGameByKey if classic.session.game.has_begun() => {
                self.pages.open(Page::Discard, cx)
            }
            Choice::NewGame | Choice::NewGameByKey | Choice::Discard => {
                classic.restart(goal, cx.next_game_seed());
                return Transition::replace(ClassicScreen::new(self.classic.lend()));
            }
            Choice::TurnPreset(by) => {
                let mut sizes = [&Classic::PRESET_SIZES[..], &[size]].concat();
                sizes.sort_unstable();
                sizes.dedup();
                classic.change_size(&cx.store, stepped(&sizes, size, by));
            }
            Choice::TurnSize(by) => {
                classic.change_size(&cx.store, stepped(&Vec::from_iter(SIZES), size, by))
            }
            Choice::TurnGoal(by) => {
                let goals = Goal::ALL.into_iter().filter(|goal| goal.fits(size)).map(Some);
                let goals: Vec<_> = goals.chain([None]).collect();
                classic.next_goal = stepped(&goals, Goal::at_most(goal, size), by);
            }
        }
        if (classic.session.size(), classic.next_goal) != (size, goal) {
            cx.change_settings(|settings| {
                settings.classic_size = Some(classic.session.size() as u16);
                settings.classic_goal = Some(classic.next_goal.map_or(0, |it| it.value() as u16));
            });
        }
        Transition::Stay
    }

    fn shortcut(&self, page: Page, action: Action) -> Option<Choice> {
        (page == Page::Setup && action == Action::Restart).then_some(Choice::NewGameByKey)
    }
}

fn setup_page(classic: &Classic) -> Menu<Choice> {
    let (session, size) = (&classic.session, classic.session.size());
    let saved = Some(session.game.now()).filter(|_| session.game.has_begun());
    let score =
        saved.map_or(say!("classic-no-save"), |now| say!("points", points = amount(now.score)));
    let resume = row(say!("menu-continue"), score, Choice::Continue).enabled_if(saved.is_some());
    let start = row(say!("classic-new-game"), "", Choice::NewGame);
    let goal = Goal::at_most(classic.next_goal, size)
        .map_or(say!("menu-none"), |it| it.value().to_string());
    let mut rows = if saved.is_some() { vec![resume, start] } else { vec![start, resume] };
    rows.extend([
        dial(say!("classic-grid"), say!("classic-grid-size", size), Choice::TurnPreset),
        dial(say!("classic-any-size"), size.to_string(), Choice::TurnSize),
        dial(say!("classic-next-goal"), goal, Choice::TurnGoal),
        back(),
    ]);
    let about = say!("classic-about", size, best = amount(session.best));
    menu(say!("classic-title"), classic.saver.notice.as_ref().map_or(about, String::from), rows)
}
