//! The screens and open pages, and a frame of them. Only `draw` needs a window.

mod drawing;
mod keeping;
mod preferences;
mod routing;

use std::sync::Arc;

use macroquad::math::Rect;

use super::arcade::Arcade;
use super::gfx::Screen;
use super::home::Home;
use super::input::{Action, Bindings, Device, Input, Keyboard, Pointer, Source};
use super::menu::{Choice, Dial, Menu, Page, home_page};
use super::play::{Game, Play};
use super::slots::Slots;
use crate::game::{Attempt, Mode};
use crate::room::Room;
use crate::save::{SaveError, SettingsFile, Slot, Store};
use crate::sound::Effect;
use crate::worker::crew;

/// Seconds after which every animation has ended, and every change has gone to be saved.
const SETTLING: f32 = 1.3;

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
    pointer: Pointer,
    /// The one that was used last.
    device: Device,
    is_azerty: bool,
    /// The buttons of the last frame drawn.
    hotspots: Vec<(Rect, Action)>,
    sounds: Vec<Effect>,
    screen: Screen,
    /// Seconds for which nothing has happened, and the warning on show all that time.
    stillness: (f32, Option<String>),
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
        let (mut app, mut play) = (App::new(store, None), Play::new(game));
        app.notice.take().into_iter().for_each(|notice| play.notices.say(notice));
        App { play: Some(play), ..app }
    }

    fn new(store: Store, seed: Option<u64>) -> App {
        let (settings, notice) =
            SettingsFile::open(&store, |it| Bindings::from_names(&it.bindings, false).map(drop));
        let mut app = App {
            slots: Slots::new(store.clone(), Slot(settings.get().slot), seed),
            arcade: Arcade::new(store.clone(), seed),
            store,
            settings,
            home: None,
            play: None,
            pages: Vec::new(),
            notice,
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            device: Device::default(),
            is_azerty: false,
            hotspots: Vec::new(),
            sounds: Vec::new(),
            screen: Screen::default(),
            stillness: (0.0, None),
            has_focus: true,
            has_quit: false,
        };
        app.apply_settings();
        app
    }

    pub fn page(&self) -> Option<Page> {
        self.pages.last().map(|&(page, _)| page)
    }

    /// Every press takes effect at once and in order, whatever is animating.
    pub fn frame(&mut self, inputs: impl Iterator<Item = Input>, screen: Screen, seconds: f32) {
        let warning = self.save_failure();
        let is_as_it_was =
            std::mem::replace(&mut self.screen, screen) == screen && warning == self.stillness.1;
        self.stillness = (if is_as_it_was { self.stillness.0 + seconds } else { 0.0 }, warning);
        inputs.for_each(|input| self.handle(input));
        let steering = self.keyboard.steering();
        if let Some(repeat) = self.keyboard.tick(seconds) {
            self.press(repeat);
        }
        let (is_at_home, tempo) = (self.is_at_home(), self.tempo());
        let is_frozen = self.is_frozen();
        if let Some(home) = self.home.as_mut().filter(|_| is_at_home) {
            home.update(screen, if is_frozen { 0.0 } else { seconds });
        }
        let is_live = self.pages.is_empty() && self.has_focus;
        if let Some(page) = self.arcade.update(seconds, tempo, is_live) {
            self.choose(Choice::Open(Page::Arcade(page)));
        }
        let is_in_arcade = self.arcade_on_screen().is_some();
        if let Some(play) = &mut self.play {
            if is_live && !is_in_arcade {
                play.run(steering, seconds);
            }
            play.tend(screen, tempo, seconds);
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

    /// Nothing on screen will change before the next input, so there is no need to draw.
    pub fn is_resting(&self) -> bool {
        self.is_frozen() && self.stillness.0 * self.tempo().speed.min(1.0) > SETTLING
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Effect> {
        let of_play = self.play.iter_mut().flat_map(|play| play.sounds.drain(..));
        self.sounds.drain(..).chain(of_play).chain(self.arcade.take_sounds())
    }

    fn is_frozen(&self) -> bool {
        !self.has_focus
            || if self.is_at_home() { self.tempo().is_calm } else { !self.pages.is_empty() }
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

    pub(super) fn menu(&self) -> Option<(Menu, usize)> {
        let &(page, selected) = self.pages.last()?;
        let game = self.play.as_ref().map(|play| &play.game);
        let menu = match page {
            Page::Arcade(page) => self.arcade.menu(page, &self.legend()),
            Page::Settings(page) => page.menu(self.settings.get(), &self.keyboard.bindings),
            Page::Home => home_page(
                self.slots.home_rows(game.and_then(Game::adventure)),
                self.notice.as_deref(),
            ),
            Page::Slots => self.slots.list_page(),
            Page::Slot(slot) => self.slots.slot_page(slot),
            Page::Replace(slot) => Slots::replace_page(slot),
            Page::Unsaved => self.unsaved_page(),
            _ => page.menu(self.play.as_ref()?)?,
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
            (Choice::Turn(Dial::Arcade(dial), by), _) => self.arcade.turn(dial, by),
            (Choice::Turn(Dial::Setting(setting), by), _) => {
                self.change_settings(|it| setting.turn(it, by))
            }
            (Choice::Turn(Dial::Zoom, by), Some(play)) => play.zoom_by(by as i32),
            (Choice::Bind(socket, key), _) => self.bind(socket, key),
            (Choice::ResetBindings, _) => self.change_settings(|it| it.bindings.clear()),
            (Choice::Act(action), _) => {
                self.pages.clear();
                self.press_on_screen(action, Source::Key(0));
            }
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
