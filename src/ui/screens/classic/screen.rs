//! The screen on which classic 2048 is played.

use std::cell::Ref;

use super::game::Classic;
use super::pages::{Choice, Page};
use crate::classic::ai::Network;
use crate::ui::gfx::Canvas;
use crate::ui::host::HostRequest;
use crate::ui::input::{Action, Source};
use crate::ui::menu::Menu;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::stack::{Context, HasPages, Pages, Presence, Screen, Shared, Transition};
use crate::ui::view::prompt_bar;

pub struct ClassicScreen {
    classic: Shared<Classic>,
    pages: Pages<Page>,
}

impl ClassicScreen {
    pub fn new(classic: Shared<Classic>) -> ClassicScreen {
        ClassicScreen { classic, pages: Pages::none() }
    }

    /// The new game has the same goal as the last.
    fn start_new_game(&mut self, cx: &mut Context) {
        self.pages.close_all();
        let goal = self.classic.get().session.goal;
        self.classic.get_mut().restart(goal, cx.next_game_seed());
    }
}

impl Drop for ClassicScreen {
    fn drop(&mut self) {
        self.classic.get_mut().leave();
    }
}

impl Screen for ClassicScreen {
    /// Any key takes over from the AI.
    fn take_press(&mut self, _: Option<Action>, cx: &mut Context) -> Option<Transition> {
        self.classic.get_mut().stop_ai().then(|| {
            cx.keyboard.halt();
            Transition::Stay
        })
    }

    fn press(&mut self, action: Action, _: Source, cx: &mut Context) -> Transition {
        let asks_ai = matches!(action, Action::Help | Action::Solution);
        let session = Ref::map(self.classic.get(), |classic| &classic.session);
        let (used_ai, has_begun, size) =
            (session.used_ai, session.game.has_begun(), session.size());
        let is_over = session.is_over();
        drop(session);
        if asks_ai && is_over {
            // The AI has no move to make, and asking it would only cost the game its best score.
            self.classic.get_mut().resume();
            return Transition::Stay;
        }
        if asks_ai && used_ai && size == Network::SIZE {
            cx.host.ask(HostRequest::FetchNetwork);
        }
        match action {
            _ if asks_ai && !used_ai => self.pages.open(Page::UseAi(action), cx),
            Action::Menu => self.pages.open(Page::Pause, cx),
            Action::Restart if has_begun => self.pages.open(Page::Discard, cx),
            Action::Restart => self.start_new_game(cx),
            _ => self.classic.get_mut().act(action),
        }
        Transition::Stay
    }

    fn update(&mut self, seconds: f32, presence: Presence, cx: &mut Context) -> Transition {
        let mut classic = self.classic.get_mut();
        classic.tiles.update(seconds * cx.animation().speed);
        if presence == Presence::Running
            && let Some(outcome) = classic.update_unpaused(seconds)
        {
            self.pages.open_unasked(Page::Outcome(outcome), cx);
        }
        cx.sounds.extend(classic.tiles.sound.take());
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shows_prompts: bool, _: &Context) {
        let classic = self.classic.get();
        canvas.clear(canvas.look.table());
        classic.draw(canvas);
        if shows_prompts {
            prompt_bar::draw(canvas, &classic.prompts(), None);
        }
    }

    fn title(&self) -> Option<String> {
        Some(say!("classic-title"))
    }
}

impl HasPages for ClassicScreen {
    type Page = Page;
    type Choice = Choice;

    fn pages(&self) -> &Pages<Page> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<Page> {
        &mut self.pages
    }

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        page.menu(&self.classic.get(), &cx.host)
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Resume => self.pages.close_all(),
            Choice::Act(action) => {
                self.pages.close_all();
                return self.press(action, Source::Key(0), cx);
            }
            Choice::NewGame if self.classic.get().is_under_way() => {
                self.pages.open(Page::Discard, cx)
            }
            Choice::NewGame | Choice::Discard => self.start_new_game(cx),
            Choice::UseAi(action) => {
                self.classic.get_mut().session.used_ai = true;
                return self.choose(Choice::Act(action), cx);
            }
            Choice::KeepGoing => {
                self.pages.close_all();
                self.classic.get_mut().resume();
            }
            Choice::Settings => return Transition::push(SettingsScreen::options()),
            Choice::Home => return Transition::Home,
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn shortcut(&self, page: Page, action: Action) -> Option<Choice> {
        match (page, action) {
            (Page::Pause, _) | (Page::Outcome(_), Action::Undo | Action::Restart) => {
                Some(Choice::Act(action))
            }
            _ => None,
        }
    }
}
