//! The whole interface: a stack of screens and their shared context. It needs no window.

mod host_events;
mod output;
mod pointing;
mod routing;

use std::any::Any;
use std::collections::VecDeque;

use super::gfx::Viewport;
use super::input::Input;
use super::screens::{HomeScreen, PlayScreen, Unsaved, UnsavedScreen};
use super::stack::{Context, News, Screen, ScreenStack, Transition};
use crate::content::Catalogue;
use crate::room::Room;
use crate::save::{Settings, Slot, Store, Watcher, saved_unless};
use crate::words::Message;
use crate::worker::executor;

/// Seconds after which every animation has ended, and every change has gone to be saved.
const SETTLING: f32 = 1.3;
/// Seconds without input or a sound. A solution or an AI that plays by itself makes sounds.
const IDLE_AFTER: f32 = 4.0;
/// The scenery's clock starts again after this many seconds, before an `f32` grows too coarse.
const CLOCK_PERIOD: f32 = 7200.0;

pub struct App {
    pub(super) stack: ScreenStack,
    pub(super) cx: Context,
    watcher: Option<Watcher>,
    /// Why the watched file cannot be loaded as it now stands.
    watched_mistake: Option<String>,
    /// It is shown over every screen.
    warning: Option<String>,
    /// Why the last request to the host failed. It is the warning until the next key.
    host_failure: Option<String>,
    /// Input that the top screen is not yet ready for.
    pub(super) waiting: VecDeque<Input>,
    /// Seconds for which the scenery has moved.
    clock: f32,
    since_full_screen_key: f32,
    has_focus: bool,
    has_quit: bool,
}

impl App {
    pub fn at_home(store: Store, seed: Option<u64>, slot: Option<Slot>) -> Result<App, Message> {
        store.claim()?;
        Ok(App::new(store, seed, |notice, cx| HomeScreen::new(slot, notice, cx)))
    }

    /// Makes this the world that a new adventure starts in, unless the player picks the other.
    pub fn starting_in(mut self, world: crate::world::WorldVersion) -> App {
        self.cx.default_world = world;
        self
    }

    /// Plays one room, with no home screen and no saves.
    pub fn in_room(store: Store, room: Room) -> App {
        App::new(store, None, |notice, _| PlayScreen::standalone(room, notice))
    }

    /// Plays one land, with no home screen and no save.
    pub fn in_land(store: Store, land: crate::game::Adventure) -> App {
        App::new(store, None, |notice, _| PlayScreen::land(land, notice))
    }

    /// Plays the rooms of one pack, with no home screen.
    pub fn in_pack(store: Store, pack: crate::content::PlayerPack) -> App {
        App::new(store, None, |notice, cx| super::screens::PackScreen::standalone(pack, notice, cx))
    }

    /// Makes the room of [`App::in_room`], or the land of [`App::in_land`], reload when it changes.
    pub fn watching(mut self, watcher: Watcher) -> App {
        self.watcher = Some(watcher);
        self
    }

    /// `first` is told what was wrong with the settings file.
    fn new<S: Screen>(
        store: Store,
        seed: Option<u64>,
        first: impl FnOnce(Option<String>, &mut Context) -> S,
    ) -> App {
        let (mut cx, notice) = Context::new(store, Catalogue::built_in(), seed);
        let stack = ScreenStack::new(first(notice, &mut cx));
        App {
            stack,
            cx,
            watcher: None,
            watched_mistake: None,
            warning: None,
            host_failure: None,
            waiting: VecDeque::new(),
            clock: 0.0,
            since_full_screen_key: f32::INFINITY,
            has_focus: true,
            has_quit: false,
        }
    }

    /// Every press takes effect in order, whatever is animating. It waits only for a hostile's plan.
    pub fn frame(&mut self, inputs: impl Iterator<Item = Input>, viewport: Viewport, seconds: f32) {
        self.cx.idle_seconds += seconds;
        self.cx.deaf_seconds -= seconds;
        self.since_full_screen_key += seconds;
        self.cx.pointer.update(seconds);
        if !self.is_paused() && !self.settings().reduced_motion {
            self.clock = (self.clock + seconds) % CLOCK_PERIOD;
        }
        if std::mem::replace(&mut self.cx.viewport, viewport) != viewport {
            self.cx.wake();
        }
        self.update_warning();
        self.waiting.extend(inputs);
        while self.stack.top_mut().poll_ready()
            && let Some(input) = self.waiting.pop_front()
        {
            self.handle(input);
        }
        if self.stack.top_mut().poll_ready()
            && let Some(repeat) = self.cx.keyboard.tick(seconds)
        {
            self.press(repeat);
        }
        let transition = self.stack.update(seconds, self.is_paused(), &mut self.cx);
        self.apply(transition);
        if let Some(reloaded) = self.watcher.as_mut().and_then(|it| it.poll(seconds)) {
            self.watched_mistake = reloaded.as_ref().err().map(ToString::to_string);
            if let Ok(reloaded) = reloaded {
                self.apply(Transition::HomeWith(News::Reloaded(reloaded)));
            }
        }
        self.cx.settings.update(seconds);
        self.cx.solved.update(seconds);
        self.cx.under_way.update(seconds);
        if let Some(crash) = executor::take_crash() {
            let text = say!("host-job-failed", cause = crash);
            for screen in self.stack.iter_mut() {
                _ = screen.receive(News::JobFailed(text.clone()), &mut self.cx);
            }
        }
    }

    /// Nothing on screen will change before the next input, so there is no need to draw.
    pub fn is_resting(&self) -> bool {
        self.is_paused() && self.cx.idle_seconds * self.cx.animation().speed.min(1.0) > SETTLING
    }

    /// Nobody is playing, so few frames will do for what still moves.
    pub fn is_idle(&self) -> bool {
        self.cx.idle_seconds > IDLE_AFTER
    }

    #[allow(dead_code, reason = "not every host has an input method to switch")]
    pub fn is_typing(&self) -> bool {
        self.stack.top().is_typing()
    }

    pub fn settings(&self) -> &Settings {
        self.cx.settings.get()
    }

    /// Why something is not being saved.
    pub fn save_failure(&self) -> Option<String> {
        let home = (self.stack.first() as &dyn Any).downcast_ref();
        home.and_then(HomeScreen::save_failure)
            .or_else(|| self.cx.settings.writer.failure().map(String::from))
            .or_else(|| self.cx.solved.writer.failure().map(String::from))
            .or_else(|| self.cx.under_way.writer.failure().map(String::from))
            .or_else(|| self.cx.store.trouble())
    }

    /// Waits for the last writes.
    pub fn flush(&mut self) -> Result<(), Message> {
        let home = (self.stack.first_mut() as &mut dyn Any).downcast_mut();
        home.into_iter().for_each(HomeScreen::flush);
        self.cx.settings.flush();
        self.cx.solved.flush();
        self.cx.under_way.flush();
        saved_unless(self.save_failure())
    }

    /// Asks first, once, if quitting would lose anything.
    pub fn quit(&mut self) {
        self.has_quit = self.flush().is_ok() || Unsaved::File.is_asked_by(self.stack.top());
        if !self.has_quit {
            self.cx.save_failure = self.save_failure();
            self.apply(Transition::push(UnsavedScreen::quitting()));
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn apply(&mut self, transition: Transition) {
        let transition = self.asking_first(transition);
        if self.stack.apply(transition, &mut self.cx) {
            self.quit();
        }
    }

    /// Every way out of a screen with something to lose leads through one question.
    fn asking_first(&self, transition: Transition) -> Transition {
        let leaves =
            matches!(transition, Transition::Home | Transition::HomeWith(_) | Transition::Quit);
        let has_asked = || self.stack.iter().any(|it| Unsaved::Screen.is_asked_by(it));
        match self.stack.visible().lost_by_leaving() {
            Some(loss) if leaves && !has_asked() => {
                Transition::push(UnsavedScreen::leaving(loss, transition))
            }
            _ => transition,
        }
    }

    fn is_paused(&self) -> bool {
        let is_covered = self.stack.top().has_page();
        !self.has_focus || (is_covered && !self.stack.visible().runs_under_pages(&self.cx))
    }

    fn update_warning(&mut self) {
        self.cx.save_failure = self.save_failure();
        let not_saving = self.cx.save_failure.as_ref().map(|cause| say!("host-not-saving", cause));
        let warning = self.watched_mistake.clone().or(not_saving).or(self.host_failure.clone());
        if warning != self.warning {
            self.warning = warning;
            self.cx.wake();
        }
    }
}
