//! The screens and open pages, and a frame of them. Only `draw` needs a window.

mod drawing;
mod editing;
mod keeping;
mod paging;
mod preferences;
mod rooms;
mod routing;
mod wishes;

use macroquad::math::Rect;

pub use wishes::Wish;

use super::arcade::Arcade;
use super::editor::Editor;
use super::gfx::Screen;
use super::home::Home;
use super::input::{Action, Bindings, Device, Input, Keyboard, Pointer};
use super::menu::{Choice, Page};
use super::play::Play;
use super::shelf::{self, Shelf};
use super::slots::Slots;
use crate::game::Adventure;
use crate::room::Room;
use crate::save::{RoomWatcher, SaveError, SettingsFile, Slot, Store};
use crate::sound::Effect;
use crate::worker::executor;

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
    /// The adventure, while `play` is a visit to some other room.
    parked: Option<Play>,
    pub(super) arcade: Arcade,
    /// `None` until it is first needed.
    pub(super) editor: Option<Editor>,
    /// The editor is on screen, or beneath a playtest.
    is_editing: bool,
    /// It waits for the solver's verdict on the draft, for this many seconds more.
    pending: Option<(shelf::Order, f32)>,
    shelf: Shelf,
    /// The file of a room that was opened on its own, and what is now wrong with it.
    watch: Option<(RoomWatcher, Option<String>)>,
    /// It waits for a slot.
    imported: Option<Adventure>,
    /// For the system to carry out.
    pub wishes: Vec<Wish>,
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
        let (mut app, mut play) = (App::new(store, None), Play::in_room(room, None));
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
            parked: None,
            editor: None,
            is_editing: false,
            pending: None,
            shelf: Shelf::default(),
            watch: None,
            imported: None,
            wishes: Vec::new(),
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
        let broken = self.watch.as_ref().and_then(|(_, mistake)| mistake.clone());
        let warning =
            broken.or_else(|| self.save_failure().map(|why| format!("Not saving: {why}")));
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
        let is_elsewhere = self.arcade_on_screen().is_some() || self.editor_on_screen().is_some();
        if let Some(play) = &mut self.play {
            if is_live && !is_elsewhere {
                play.run(steering, seconds);
            }
            play.tend(screen, tempo, seconds);
            if let Some(page) = play.take_page() {
                self.choose(Choice::Open(page));
            }
        }
        self.tend_rooms(seconds);
        self.halt_keys_if_asked();
        self.settings.update(seconds);
        if let Some((play, crash)) = self.play.as_mut().zip(executor::take_crash()) {
            play.notices.say(format!("A background job failed, and the game goes on: {crash}"));
        }
    }

    /// Nothing on screen will change before the next input, so there is no need to draw.
    pub fn is_resting(&self) -> bool {
        self.is_frozen() && self.stillness.0 * self.tempo().speed.min(1.0) > SETTLING
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Effect> {
        let of_play = self.play.iter_mut().flat_map(|play| play.sounds.drain(..));
        let of_editor = self.editor.iter_mut().flat_map(|editor| editor.sounds.drain(..));
        self.sounds.drain(..).chain(of_play).chain(of_editor).chain(self.arcade.take_sounds())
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

    fn halt_keys_if_asked(&mut self) {
        if self.play.as_mut().is_some_and(Play::take_halt) {
            self.keyboard.halt();
        }
    }
}
