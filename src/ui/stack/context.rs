//! What every screen shares: storage, content, settings, input devices, sounds and the host.

use std::rc::Rc;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::KeyCode;

use crate::content::Catalogue;
use crate::save::{RoomsUnderWay, Settings, SettingsFile, SolvedRooms, Store};
use crate::sound::Effect;
use crate::ui::gfx::Viewport;
use crate::ui::host::{HostLink, HostRequest, System, random_seed};
use crate::ui::input::{
    Action, Bindings, Device, Gesture, Input, Keyboard, Layout, Legend, Pointer,
};
use crate::ui::view::AnimationSettings;
use crate::words::sentences;
use crate::world::WorldVersion;

pub struct Context {
    pub store: Store,
    pub catalogue: &'static Catalogue,
    /// The seed that `--seed` gave.
    pub chosen_seed: Option<u64>,
    pub default_world: WorldVersion,
    /// How many classic games and versus matches have taken a seed.
    games_seeded: u64,
    /// Change them with [`Context::change_settings`], which also puts them into effect.
    pub settings: SettingsFile,
    pub solved: SolvedRooms,
    pub under_way: RoomsUnderWay,
    pub viewport: Viewport,
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    /// The buttons of the last frame that was drawn.
    pub hotspots: Vec<(Rect, Action)>,
    /// It is rebuilt only when the bindings or the device change.
    legend: Rc<Legend>,
    /// The sounds that are yet to be played.
    pub sounds: Vec<Effect>,
    pub host: HostLink,
    /// What to say once the host has carried out the last request to copy.
    pub copy_confirmation: Option<String>,
    /// Why something was not being saved when this frame began.
    pub save_failure: Option<String>,
    /// Seconds for which nothing has happened. After enough of them, a paused game is not redrawn.
    pub idle_seconds: f32,
    /// Seconds for which presses are still taken to be meant for what a page has just covered.
    pub deaf_seconds: f32,
}

impl Context {
    /// Also returns what was wrong with the files that it opens.
    pub fn new(
        store: Store,
        catalogue: &'static Catalogue,
        chosen_seed: Option<u64>,
    ) -> (Context, Option<String>) {
        let (settings, notice) = SettingsFile::open(&store, |it| {
            Bindings::from_names(&it.bindings, &Layout::default()).map(drop)
        });
        let (solved, damage) = SolvedRooms::open(&store);
        let (under_way, moves_damage) = RoomsUnderWay::open(&store);
        let notice = sentences([notice, damage, moves_damage].into_iter().flatten());
        let mut cx = Context {
            store,
            catalogue,
            chosen_seed,
            default_world: WorldVersion::default(),
            games_seeded: 0,
            settings,
            solved,
            under_way,
            copy_confirmation: None,
            viewport: Viewport::default(),
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            hotspots: Vec::new(),
            legend: Rc::default(),
            deaf_seconds: 0.0,
            sounds: Vec::new(),
            host: HostLink { system: System::THIS, requests: Vec::new() },
            save_failure: None,
            idle_seconds: 0.0,
        };
        cx.apply_settings();
        (cx, (!notice.is_empty()).then_some(notice))
    }

    /// Something on screen has changed, so frames must be drawn for a while.
    pub fn wake(&mut self) {
        self.idle_seconds = 0.0;
    }

    /// The clipboard may refuse, so the `confirmation` comes back to the top screen only if it does not.
    pub fn copy(&mut self, request: HostRequest, confirmation: String) {
        self.host.ask(request);
        self.copy_confirmation = Some(confirmation);
    }

    /// Is called when a page opens unasked, and at each move that is pressed just after that.
    pub fn ignore_late_presses(&mut self) {
        self.deaf_seconds = 0.4;
    }

    /// The chosen seed, or else a random one.
    pub fn seed(&self) -> u64 {
        self.chosen_seed.unwrap_or_else(random_seed)
    }

    /// The seed of a new classic game or versus match. A chosen seed goes up by one each time.
    pub fn next_game_seed(&mut self) -> u64 {
        let before = self.games_seeded;
        self.games_seeded += 1;
        self.chosen_seed.map_or_else(random_seed, |seed| seed.wrapping_add(before))
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
        self.apply_settings();
    }

    pub fn animation(&self) -> AnimationSettings {
        let settings = self.settings.get();
        AnimationSettings {
            speed: f32::from(settings.animation_speed) / 100.0,
            is_motion_reduced: settings.reduced_motion,
        }
    }

    pub fn legend(&self) -> &Rc<Legend> {
        &self.legend
    }

    /// The device that was used last.
    pub fn device(&self) -> Device {
        self.legend.device
    }

    pub fn set_device(&mut self, device: Device) {
        if device != self.device() {
            self.legend = Rc::new(Legend::new(&self.keyboard, device));
        }
    }

    pub fn set_label(&mut self, code: KeyCode, label: char) {
        self.keyboard.layout.set_label(code, label);
        self.apply_settings();
    }

    pub fn button_at(&self, at: Vec2) -> Option<Action> {
        self.hotspot_at(at).map(|(_, action)| action)
    }

    pub fn hotspot_at(&self, at: Vec2) -> Option<(Rect, Action)> {
        self.hotspots.iter().rev().find(|(area, _)| area.contains(at)).copied()
    }

    /// On most screens, a tap presses a button and a swipe is a move.
    pub fn usual_meaning(&self, gesture: Gesture) -> Option<Action> {
        match gesture {
            Gesture::Tap(at) => self.button_at(at),
            Gesture::Swipe(_, dir) => Some(self.keyboard.towards(dir)),
        }
    }

    /// If this is Ctrl+V, which no binding changes, asks for the clipboard and returns true.
    pub fn take_paste_key(&mut self, input: Input) -> bool {
        let Input::KeyDown { key, mods, is_echo } = input else {
            return false;
        };
        let is_paste = self.keyboard.is_paste(key, mods);
        if is_paste {
            if !self.host.pastes_unasked() {
                self.host.ask(HostRequest::Paste);
            }
            self.keyboard.swallow(key, mods, is_echo);
        }
        is_paste
    }

    fn apply_settings(&mut self) {
        let settings = self.settings.get();
        self.keyboard.shortest_wait = f32::from(settings.repeat_interval) / 1000.0;
        let american = Layout::default();
        let layout = if settings.bindings_by_place { &american } else { &self.keyboard.layout };
        self.keyboard.bindings =
            Bindings::from_names(&settings.bindings, layout).unwrap_or_else(|_| Bindings::usual());
        self.legend = Rc::new(Legend::new(&self.keyboard, self.device()));
    }
}
