//! Routes input to the top screen, or to the page that it has open.

use std::any::Any;

use macroquad::miniquad::TouchPhase;

use super::App;
use crate::ui::input::{Action, Device, Input, Pointer, Press};
use crate::ui::screens::{HomeScreen, Unsaved};
use crate::ui::stack::Transition;

/// Longer than any system waits before it repeats a key.
const HELD_KEY_GAP: f32 = 1.0;

impl App {
    pub(super) fn handle(&mut self, input: Input) {
        let device = match input {
            // A gamepad's events arrive even while another window has the focus.
            Input::KeyDown { key, .. } if key.is_pad() && !self.has_focus => return,
            Input::KeyDown { key, .. } if key.is_pad() => Some(Device::Pad),
            Input::KeyDown { .. } | Input::Click(_) => Some(Device::Keyboard),
            Input::Touch { .. } => Some(Device::Touch),
            _ => None,
        };
        if let Some(device) = device {
            (self.has_focus, self.host_failure) = (true, None);
            self.cx.set_device(device);
        }
        self.cx.wake();
        let mut press = None;
        match input.in_units(self.cx.viewport.pixels_per_unit) {
            Input::Click(at) => self.point(Pointer::MOUSE, TouchPhase::Started, at),
            Input::Pointer(at) => self.point(Pointer::MOUSE, TouchPhase::Moved, at),
            Input::Release(at) => self.point(Pointer::MOUSE, TouchPhase::Ended, at),
            Input::Touch { id, phase, at } => self.point(id, phase, at),
            Input::KeyDown { key, mods, is_echo }
                if self.cx.keyboard.switches_full_screen(key, mods) =>
            {
                // Switching may take the focus away, after which a held key looks newly pressed.
                let is_held = is_echo && self.since_full_screen_key < HELD_KEY_GAP;
                self.since_full_screen_key = 0.0;
                if self.cx.keyboard.down(key, mods, is_echo).is_some() && !is_held {
                    self.cx.change_settings(|settings| settings.full_screen ^= true);
                }
            }
            input if self.stack.top_mut().take_input(input, &mut self.cx) => {}
            Input::KeyDown { key, mods, is_echo } => {
                press = self.cx.keyboard.down(key, mods, is_echo)
            }
            Input::KeyUp(key) => press = self.cx.keyboard.up(key),
            Input::Label(code, label) => self.cx.set_label(code, label),
            Input::Wheel(notches) => self.turn_wheel(notches),
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                self.stack.top_mut().interrupt();
                self.cx.keyboard.release_all();
                self.cx.pointer.release_all();
            }
            Input::Typed(_) | Input::RightClick(_) | Input::RightRelease => {}
        }
        if let Some(press) = press {
            self.press(press);
        }
    }

    pub(super) fn press(&mut self, Press { action, source }: Press) {
        self.cx.wake();
        if action == Some(Action::Quit) && self.cx.host.can_quit() {
            return self.apply(Transition::Quit);
        }
        if self.cx.deaf_seconds > 0.0 && self.stack.top().has_page() {
            if let Some(Action::Move(_)) = action {
                self.cx.ignore_late_presses();
            }
            return self.cx.keyboard.halt();
        }
        let (has_home, screen, cx) = (self.has_home(), self.stack.top_mut(), &mut self.cx);
        let transition = screen.take_press(action, cx).unwrap_or_else(|| match action {
            None => Transition::Stay,
            // The key that raised the question of leaving is no answer to it.
            Some(Action::Home) if Unsaved::Screen.is_asked_by(screen) => Transition::Stay,
            Some(Action::Home) if has_home => Transition::Home,
            Some(action) => {
                screen.press_on_page(action, cx).unwrap_or_else(|| screen.press(action, source, cx))
            }
        });
        self.apply(transition);
    }

    pub(super) fn has_home(&self) -> bool {
        (self.stack.first() as &dyn Any).is::<HomeScreen>()
    }
}
