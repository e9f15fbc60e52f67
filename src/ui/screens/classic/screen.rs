//! The screen on which classic 2048 is played.

use super::game::{Classic, Outcome};
use crate::classic::ai::Network;
use crate::classic::{Board, Goal};
use crate::ui::gfx::Canvas;
use crate::ui::host::HostRequest;
use crate::ui::input::{Action, Source};
use crate::ui::menu::{Menu, back_as, keyed, menu, question, row};
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::stack::{
    Context, HasPages, Pages, Presence, Screen, Shared, Transition, pages_getters,
};
use crate::ui::view::prompt_bar;
use crate::words::{amount, sentences};

pub struct ClassicScreen {
    classic: Shared<Classic>,
    pages: Pages<Page>,
}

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

impl ClassicScreen {
    pub fn new(classic: Shared<Classic>) -> ClassicScreen {
        ClassicScreen { classic, pages: Pages::none() }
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
        let classic = &mut *self.classic.get_mut();
        let session = &classic.session;
        let asks_ai = matches!(action, Action::Help | Action::Solution);
        match action {
            // The AI has no move to make, and asking it would only cost the game its best score.
            _ if asks_ai && session.is_over() => classic.resume(),
            _ if asks_ai && !session.used_ai => self.pages.open(Page::UseAi(action), cx),
            _ if asks_ai && session.size() == Network::SIZE => {
                cx.host.ask(HostRequest::FetchNetwork);
                classic.act(action);
            }
            Action::Menu => self.pages.open(Page::Pause, cx),
            Action::Restart if session.game.has_begun() => self.pages.open(Page::Discard, cx),
            Action::Restart => classic.restart(session.goal, cx.next_game_seed()),
            _ => classic.act(action),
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
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        let classic = self.classic.get();
        let (session, now) = (&classic.session, classic.session.game.now());
        let (points, top) = (amount(now.score), Board::value(now.board.top_rank()));
        let act = |label, action| keyed(label, action, Choice::Act(action));
        let new_game = keyed(say!("classic-new-game"), Action::Restart, Choice::NewGame);
        // A page cannot quit, so there this is the way to leave.
        let leave = if cx.host.can_quit() { say!("menu-home") } else { say!("menu-leave") };
        let home = keyed(leave, Action::Home, Choice::Home);
        match page {
            Page::Pause => {
                let rows = vec![
                    keyed(say!("menu-resume"), Action::Menu, Choice::Resume),
                    new_game,
                    act(say!("classic-ai-plays"), Action::Solution).enabled_if(!session.is_over()),
                    row(say!("settings-title"), "", Choice::Settings),
                    home,
                    row(say!("menu-leave"), say!("menu-quit-game"), Choice::Quit)
                        .shown_if(cx.host.can_quit()),
                ];
                menu(say!("host-paused"), "", rows)
            }
            Page::Discard => discard_page(&classic, Choice::Discard),
            Page::UseAi(action) => question(say!("classic-ai-title"), say!("classic-ai-blurb"))
                .no(say!("classic-ai-no"))
                .yes(say!("classic-ai-yes"), Choice::UseAi(action)),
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
            Choice::NewGame | Choice::Discard => {
                self.pages.close_all();
                let goal = self.classic.get().session.goal;
                self.classic.get_mut().restart(goal, cx.next_game_seed());
            }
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

pub fn discard_page<C>(classic: &Classic, discard: C) -> Menu<C> {
    let (size, points) = (classic.session.size(), amount(classic.session.game.now().score));
    let blurb = if classic.session.is_over() {
        say!("classic-discard-over", size, points)
    } else {
        say!("classic-discard-open", size, points)
    };
    let keep = back_as(say!("menu-keep-it")).with_key(Action::Menu);
    menu(say!("classic-discard-title"), blurb, vec![keep]).yes(say!("classic-discard"), discard)
}
