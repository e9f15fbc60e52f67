//! The screen on which versus matches are played.

use super::game::Versus;
use super::seat::Seat;
use crate::classic::versus::Outcome;
use crate::ui::gfx::Canvas;
use crate::ui::input::{Action, Source};
use crate::ui::menu::{Menu, keyed, menu, question, row};
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::stack::{
    Context, DelayedPage, HasPages, Pages, Presence, Screen, Transition, pages_getters,
};
use crate::ui::view::prompt_bar;
use crate::words::{amount, sentences};

pub struct VersusScreen {
    pub versus: Versus,
    /// It counts down only once the match is decided.
    result_page: DelayedPage<Page>,
    pages: Pages<Page>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    /// Asks before a new match ends this one.
    Discard,
    Result,
}

pub enum Choice {
    Resume,
    OpenDiscard,
    NewMatch,
    Settings,
    Home,
    Quit,
}

impl VersusScreen {
    pub fn new(seats: [Seat; 2], tally: [u32; 3], cx: &mut Context) -> VersusScreen {
        let versus = Versus::new(seats, cx.next_game_seed(), tally);
        VersusScreen { versus, result_page: DelayedPage::of(Page::Result), pages: Pages::none() }
    }

    fn is_decided(&self) -> bool {
        self.versus.game.outcome().is_some()
    }
}

impl Screen for VersusScreen {
    fn press(&mut self, action: Action, source: Source, cx: &mut Context) -> Transition {
        match (action, source) {
            (Action::Menu, _) if self.is_decided() => {
                self.result_page = DelayedPage::none();
                self.pages.open(Page::Result, cx);
            }
            (Action::Menu, _) => self.pages.open(Page::Pause, cx),
            // A held key does not repeat here.
            (Action::Move(mv), Source::Key(player) | Source::Pointer(player)) => {
                self.versus.press(player, mv.dir)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn lost_by_leaving(&self) -> Option<String> {
        (!self.is_decided()).then(|| say!("versus-loss"))
    }

    fn update(&mut self, seconds: f32, presence: Presence, cx: &mut Context) -> Transition {
        let is_running = presence == Presence::Running;
        for tiles in &mut self.versus.tiles {
            tiles.update(seconds * cx.animation().speed);
        }
        self.versus.update(seconds, is_running);
        if is_running
            && self.is_decided()
            && let Some(page) = self.result_page.update(seconds)
        {
            self.pages.open_unasked(page, cx);
        }
        cx.sounds.extend(self.versus.tiles.iter_mut().filter_map(|tiles| tiles.sound.take()));
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shows_prompts: bool, _: &Context) {
        canvas.clear(canvas.look.table());
        self.versus.draw(canvas);
        if shows_prompts {
            prompt_bar::draw(canvas, &self.versus.prompts(), None);
        }
    }

    fn title(&self) -> Option<String> {
        Some(say!("versus-title"))
    }
}

impl HasPages for VersusScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        let home = keyed(say!("menu-home"), Action::Home, Choice::Home);
        match page {
            Page::Pause => {
                let rows = vec![
                    keyed(say!("menu-resume"), Action::Menu, Choice::Resume),
                    row(say!("versus-new-match"), "", Choice::OpenDiscard),
                    row(say!("settings-title"), "", Choice::Settings),
                    home,
                    row(say!("menu-leave"), say!("menu-quit-game"), Choice::Quit)
                        .shown_if(cx.host.can_quit()),
                ];
                menu(say!("host-paused"), "", rows)
            }
            Page::Discard => question(say!("versus-discard-title"), say!("versus-loss"))
                .no(say!("menu-keep-it"))
                .yes(say!("versus-discard"), Choice::NewMatch),
            Page::Result => {
                let (title, blurb) = result_in_words(&self.versus);
                menu(title, blurb, vec![row(say!("versus-rematch"), "", Choice::NewMatch), home])
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        let Versus { seats, tally, .. } = self.versus;
        match choice {
            Choice::Resume => self.pages.close_all(),
            Choice::OpenDiscard => self.pages.open(Page::Discard, cx),
            Choice::NewMatch => return Transition::replace(VersusScreen::new(seats, tally, cx)),
            Choice::Settings => return Transition::push(SettingsScreen::options()),
            Choice::Home => return Transition::Home,
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn shortcut(&self, page: Page, _: Action) -> Option<Choice> {
        (page == Page::Pause).then_some(Choice::Resume)
    }
}

fn result_in_words(versus: &Versus) -> (String, String) {
    let title = match versus.game.outcome() {
        Some(Outcome::Winner(player)) => {
            say!("versus-wins", seat = versus.seats[player].to_string(), player = player + 1)
        }
        _ => say!("versus-draw"),
    };
    let [points, right] = versus.game.sides.each_ref().map(|side| amount(side.position.score));
    let [lefts, rights, draws] = versus.tally;
    let blurb = [say!("versus-scores", points, right), say!("versus-tally", lefts, rights, draws)];
    (title, sentences(blurb))
}
