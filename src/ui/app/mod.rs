//! The screens and open pages, and a frame of them. Only `draw` needs a window.

mod keeping;
mod routing;

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use super::arcade::Arcade;
use super::art::palette;
use super::gfx::{Canvas, Screen, Style};
use super::home::Home;
use super::input::{Input, Keyboard};
use super::menu::{Choice, Menu, Page, home_page};
use super::play::{Game, Play};
use super::slots::Slots;
use super::view::widgets;
use crate::game::{Attempt, Mode};
use crate::room::Room;
use crate::save::{SaveError, Settings, SettingsFile, Slot, Store};
use crate::worker::crew;

pub struct App {
    store: Store,
    pub(super) settings: SettingsFile,
    slots: Slots,
    /// `None` when a single room was opened.
    home: Option<Home>,
    /// `None` until there is an adventure.
    pub(super) play: Option<Play>,
    pub(super) arcade: Arcade,
    /// The open pages, the top one last, each with its selected row.
    pub(super) pages: Vec<(Page, usize)>,
    /// What the home screen has to say of the saves.
    pub(super) notice: Option<String>,
    keyboard: Keyboard,
    screen: Screen,
    has_focus: bool,
    has_quit: bool,
}

impl App {
    pub fn at_home(store: Store, seed: Option<u64>, slot: Option<Slot>) -> Result<App, SaveError> {
        store.claim()?;
        let mut app = App::new(store, seed);
        app.slots.current = slot.unwrap_or_else(|| app.store.usual_slot(app.slots.current));
        let (session, notice) = app.slots.resume(app.slots.current);
        match session {
            Some(session) => app.take_up(session),
            None => app.slots.survey(None),
        }
        app.notice = [notice, app.notice].into_iter().flatten().reduce(|a, b| format!("{a} {b}"));
        Ok(App { home: Some(Home::new(seed)), pages: vec![(Page::Home, 0)], ..app })
    }

    pub fn in_room(store: Store, room: Room) -> App {
        let game = Game::Room(Box::new(Attempt::new(Arc::new(room))), Mode::Snap);
        App { play: Some(Play::new(game)), ..App::new(store, None) }
    }

    fn new(store: Store, seed: Option<u64>) -> App {
        let (settings, notice) = SettingsFile::open(&store, |_: &Settings| Ok(()));
        App {
            slots: Slots::new(store.clone(), Slot(settings.get().slot), seed),
            arcade: Arcade::new(store.clone(), seed),
            store,
            settings,
            home: None,
            play: None,
            pages: Vec::new(),
            notice,
            keyboard: Keyboard::default(),
            screen: Screen::of_pixels(Vec2::ZERO),
            has_focus: true,
            has_quit: false,
        }
    }

    pub fn page(&self) -> Option<Page> {
        self.pages.last().map(|&(page, _)| page)
    }

    /// Every press takes effect at once and in order, whatever is animating.
    pub fn frame(&mut self, inputs: impl Iterator<Item = Input>, screen: Screen, seconds: f32) {
        self.screen = screen;
        inputs.for_each(|input| self.handle(input));
        let steering = self.keyboard.steering();
        if let Some(repeat) = self.keyboard.tick(seconds) {
            self.press(repeat, None);
        }
        let is_at_home = self.is_at_home();
        if let Some(home) = self.home.as_mut().filter(|_| is_at_home) {
            home.update(screen, seconds);
        }
        let is_live = self.pages.is_empty() && self.has_focus;
        if let Some(page) = self.arcade.update(seconds, is_live) {
            self.choose(Choice::Open(Page::Arcade(page)));
        }
        let is_in_arcade = self.arcade_on_screen().is_some();
        if let Some(play) = &mut self.play {
            if is_live && !is_in_arcade {
                play.run(steering, seconds);
            }
            play.tend(screen, seconds);
            if let Some(page) = play.take_page() {
                self.choose(Choice::Open(page));
            }
        }
        self.halt_keys_if_asked();
        self.settings.update(seconds);
        if let Some((play, crash)) = self.play.as_mut().zip(crew::take_crash()) {
            play.notices.say(format!("A background job failed, and the game goes on: {crash}"));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let is_at_home = self.is_at_home();
        match (&self.home, Some(&self.arcade).filter(|it| it.is_on_screen()), &mut self.play) {
            (Some(home), ..) if is_at_home => home.draw(canvas),
            (_, Some(arcade), _) => arcade.draw(canvas, self.pages.is_empty()),
            (.., Some(play)) => play.draw(canvas, self.keyboard.armed(), self.pages.is_empty()),
            _ => {}
        }
        if let Some((menu, selected)) = self.menu() {
            menu.draw(canvas, selected);
        }
        if let Some(why) = self.save_failure() {
            let at = vec2(canvas.screen.size.x / 2.0, canvas.screen.size.y - 126.0);
            widgets::pill(
                canvas,
                &format!("Not saving: {why}"),
                at,
                Style::bold(15.0, palette::PANEL),
                palette::ALERT,
            );
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn arcade_on_screen(&mut self) -> Option<&mut Arcade> {
        Some(&mut self.arcade).filter(|arcade| arcade.is_on_screen())
    }

    fn is_at_home(&self) -> bool {
        matches!(self.pages.first(), Some((Page::Home, _)))
    }

    fn menu(&self) -> Option<(Menu, usize)> {
        let &(page, selected) = self.pages.last()?;
        let game = self.play.as_ref().map(|play| &play.game);
        let menu = match page {
            Page::Arcade(page) => self.arcade.menu(page),
            Page::Home => home_page(
                self.slots.home_rows(game.and_then(Game::adventure)),
                self.notice.as_deref(),
            ),
            Page::Slots => self.slots.list_page(),
            Page::Slot(slot) => self.slots.slot_page(slot),
            Page::Replace(slot) => Slots::replace_page(slot),
            Page::Unsaved => self.unsaved_page(),
            _ => page.menu(game),
        };
        Some((menu, selected))
    }

    fn choose(&mut self, choice: Choice) {
        self.keyboard.halt();
        match (choice, &mut self.play) {
            (Choice::Open(Page::Home), _) => {
                self.arcade.leave();
                self.pages = vec![(Page::Home, 0)];
            }
            (Choice::Turn(dial, by), _) => self.arcade.turn(dial, by),
            (Choice::Arcade(order), _) => match self.arcade.order(order) {
                Some(question) => self.pages.push((Page::Arcade(question), 0)),
                None => self.pages.clear(),
            },
            (Choice::Open(Page::Slots), play) => {
                self.slots.survey(play.as_ref().and_then(|play| play.game.adventure()));
                self.pages.push((Page::Slots, 0));
            }
            (Choice::Open(page), _) => self.pages.push((page, 0)),
            (Choice::Back, _) => _ = self.pages.pop(),
            (Choice::Resume, _) => self.pages.clear(),
            (Choice::Quit, _) => self.quit(),
            (Choice::Begin(slot), _) => self.begin_adventure(slot),
            (Choice::Load(slot), _) => self.load_adventure(slot),
            (Choice::Adjust(command), Some(play)) => _ = play.command(&command),
            (choice, Some(play)) => {
                self.pages.clear();
                play.carry_out(choice);
            }
            (_, None) => {}
        }
    }

    fn halt_keys_if_asked(&mut self) {
        if self.play.as_mut().is_some_and(Play::take_halt) {
            self.keyboard.halt();
        }
    }
}
