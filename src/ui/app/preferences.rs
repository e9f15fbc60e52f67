//! Puts the settings into effect, and changes the key bindings.

use macroquad::math::Vec2;

use super::App;
use crate::game::Command;
use crate::save::{Settings, Theme};
use crate::sound::{Ambience, Mood};
use crate::ui::art::Look;
use crate::ui::gfx::Screen;
use crate::ui::input::{Action, Bindings, CONTROLS, Key, Legend, Socket};
use crate::ui::menu::Page;
use crate::ui::settings::Page::{Capture, Conflict};
use crate::ui::view::Tempo;

impl App {
    pub fn screen_of(&self, pixels: Vec2, density: f32) -> Screen {
        Screen::new(pixels, density, share(self.settings.get().interface_scale))
    }

    pub fn ambience(&self) -> Ambience {
        let play = self
            .play
            .as_ref()
            .filter(|_| !self.is_at_home() && !self.arcade.is_on_screen() && !self.is_editing);
        let Settings { effects_volume, music_volume, .. } = *self.settings.get();
        Ambience {
            mood: play.map_or(Mood::Meadow, |play| play.mood()),
            tension: play.filter(|_| self.pages.is_empty()).map_or(0.0, |play| play.tension()),
            effects_volume: share(effects_volume),
            music_volume: if self.has_focus { share(music_volume) } else { 0.0 },
        }
    }

    pub(in crate::ui) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(change);
        self.apply_settings();
    }

    pub(super) fn apply_settings(&mut self) {
        let settings = self.settings.get();
        self.keyboard.shortest_wait = f32::from(settings.repeat_interval) / 1000.0;
        let usual = |_| Bindings::usual(self.is_azerty);
        self.keyboard.bindings =
            Bindings::from_names(&settings.bindings, self.is_azerty).unwrap_or_else(usual);
        let session =
            self.play.iter_mut().chain(&mut self.parked).find_map(|play| play.game.session_mut());
        if let Some(session) =
            session.filter(|it| it.adventure().progress.relaxed != settings.relaxed_hostiles)
        {
            _ = session.apply(&Command::ToggleRelaxed);
        }
    }

    pub(super) fn look(&self) -> Look {
        let settings = self.settings.get();
        Look { is_dark: settings.theme == Theme::Dark, is_high_contrast: settings.high_contrast }
    }

    pub(super) fn tempo(&self) -> Tempo {
        let settings = self.settings.get();
        Tempo { speed: share(settings.animation_speed), is_calm: settings.reduced_motion }
    }

    pub(super) fn legend(&self) -> Legend {
        Legend::new(&self.keyboard.bindings, self.device)
    }

    /// Returns whether a control was waiting for a key. The menu's key, or the wrong device's, gives up.
    pub(super) fn capture(&mut self, key: Key) -> bool {
        let Some(Page::Settings(Capture(socket))) = self.page() else { return false };
        match self.keyboard.bindings.socket_of(key).filter(|&it| it != socket) {
            _ if !socket.takes(key) => _ = self.pages.pop(),
            Some(other) if CONTROLS[other.control].action == Action::Menu && !key.is_pad() => {
                _ = self.pages.pop()
            }
            Some(other) if other.control != socket.control => {
                self.pages.pop();
                self.pages.push((Page::Settings(Conflict(socket, key)), 0));
            }
            _ => self.bind(socket, Some(key)),
        }
        true
    }

    pub(super) fn bind(&mut self, socket: Socket, key: Option<Key>) {
        if let Ok(bindings) = self.keyboard.bindings.with(socket, key) {
            self.change_settings(|settings| settings.bindings = bindings.names());
        }
        self.pages.pop_if(|_| key.is_some());
        self.select(socket.place);
    }
}

fn share(per_cent: u16) -> f32 {
    f32::from(per_cent) / 100.0
}
