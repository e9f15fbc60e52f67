//! The window's events, in the order in which they happened, and alike on every system.
//!
//! macroquad's `is_key_pressed` loses the order and count of presses within a frame, so this
//! listens to the events themselves.

use std::collections::HashMap;

use crossbeam_channel::Receiver;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::bindings::is_command;
use super::gamepad::PadEvent;
use super::{Input, Key};
use crate::ui::host::System;

/// macOS types these for the arrows and the other function keys.
const FUNCTION_KEYS: std::ops::RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// What a system can tell of a key beyond what miniquad passes on.
#[derive(Default)]
pub struct NativeKey {
    pub code: Option<KeyCode>,
    pub text: String,
    pub labels: Vec<(KeyCode, char)>,
}

pub struct Inbox {
    system: System,
    pads: Receiver<PadEvent>,
    /// Is asked at each key event, and told whether the key went down.
    pub native_keys: Option<Box<dyn FnMut(bool) -> NativeKey>>,
    /// Is asked before a loss of focus is believed.
    pub has_focus: fn() -> bool,
    /// A key that is held back until it is known what it typed.
    key: Option<(KeyCode, KeyMods, bool)>,
    labels: HashMap<KeyCode, char>,
    buttons_down: Vec<MouseButton>,
    mouse: Vec2,
    inputs: Vec<Input>,
}

impl Inbox {
    pub fn new(system: System, pads: Receiver<PadEvent>) -> Inbox {
        let (native_keys, key, labels, buttons_down, mouse, inputs) = Default::default();
        let has_focus = || false;
        Inbox { system, pads, native_keys, has_focus, key, labels, buttons_down, mouse, inputs }
    }

    pub fn has_pad_events(&self) -> bool {
        !self.pads.is_empty()
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Input> {
        self.finish_press();
        let mods = KeyMods::default();
        self.inputs.extend(self.pads.try_iter().map(|(button, is_down)| match is_down {
            true => Input::KeyDown { key: Key::Pad(button), mods, is_echo: false },
            false => Input::KeyUp(Key::Pad(button)),
        }));
        self.inputs.drain(..)
    }

    pub fn push(&mut self, input: Input) {
        self.finish_press();
        self.inputs.push(input);
    }

    /// Notes what the key in this place types.
    pub fn set_label(&mut self, code: KeyCode, typed: char) {
        let label = typed.to_lowercase().next().unwrap_or(typed);
        if self.labels.insert(code, label) != Some(label) {
            self.inputs.push(Input::Label(code, label));
        }
    }

    /// For a system that does not report a release outside the window.
    #[cfg(any(test, windows))]
    pub fn release_buttons(&mut self) {
        for button in self.buttons_down.clone() {
            self.mouse_button_up_event(button, self.mouse.x, self.mouse.y);
        }
    }

    fn finish_press(&mut self) {
        if let Some((code, mods, is_echo)) = self.key.take() {
            self.inputs.push(Input::KeyDown { key: Key::Board(code), mods, is_echo });
        }
    }

    fn type_in(&mut self, letter: char, mods: KeyMods) {
        if !is_command(mods) && !letter.is_control() && !FUNCTION_KEYS.contains(&letter) {
            self.inputs.push(Input::Typed(letter));
        }
    }

    fn physical_key(&mut self, code: KeyCode, mods: KeyMods, is_down: bool) -> KeyCode {
        let native = self.native_keys.as_mut().map(|ask| ask(is_down)).unwrap_or_default();
        native.labels.into_iter().for_each(|(code, label)| self.set_label(code, label));
        native.text.chars().for_each(|letter| self.type_in(letter, mods));
        native.code.unwrap_or(code)
    }
}

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, typed: char, mods: KeyMods, _: bool) {
        if let (System::Mac, Some((code, ..))) = (self.system, self.key)
            && !(mods.shift || mods.alt || typed.is_control())
        {
            self.set_label(code, typed);
        }
        if self.native_keys.is_none() {
            self.type_in(typed, mods);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_echo: bool) {
        self.finish_press();
        self.key = Some((self.physical_key(code, mods, true), mods, is_echo));
        // Only these two say what a key typed after they say that it went down.
        if !matches!(self.system, System::Windows | System::Mac) {
            self.finish_press();
        }
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        let code = self.physical_key(code, mods, false);
        self.push(Input::KeyUp(Key::Board(code)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        self.push(Input::Pointer(self.mouse));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        self.buttons_down.push(button);
        match button {
            MouseButton::Left => self.push(Input::Click(self.mouse)),
            MouseButton::Right => self.push(Input::RightClick(self.mouse)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let was_down = self.buttons_down.extract_if(.., |it| *it == button).count() > 0;
        match button {
            MouseButton::Left if was_down => self.push(Input::Release(vec2(x, y))),
            MouseButton::Right if was_down => self.push(Input::RightRelease),
            _ => {}
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.push(Input::Touch { id, phase, at: vec2(x, y) });
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let notch = match self.system {
            System::Linux => 1.0,
            System::Mac => 30.0,
            System::Windows | System::Browser => 120.0,
        };
        if y != 0.0 {
            self.push(Input::Wheel(y / notch));
        }
    }

    fn window_minimized_event(&mut self) {
        if !(self.has_focus)() {
            self.buttons_down.clear();
            self.push(Input::Focus(false));
        }
    }

    fn window_restored_event(&mut self) {
        self.push(Input::Focus(true));
    }
}
