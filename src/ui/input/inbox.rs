//! The window's events, in the order in which they happened.
//!
//! macroquad's `is_key_pressed` loses the order and count of presses within a frame, so this
//! listens to the events themselves.

use crossbeam_channel::Receiver;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::gamepad::PadEvent;
use super::layout::Layout;
use super::{Input, Key};

/// Only Windows says what a key typed after it says that the key went down.
const IS_TYPED_LAST: bool = cfg!(windows);

pub struct Inbox {
    subscriber: usize,
    pads: Receiver<PadEvent>,
    layout: Layout,
    /// The halves of a key press, until both are in.
    key: Option<(KeyCode, KeyMods, bool)>,
    typed: Option<(char, KeyMods)>,
    inputs: Vec<Input>,
}

impl Inbox {
    pub fn subscribe(pads: Receiver<PadEvent>, is_azerty: bool) -> Inbox {
        let (layout, inputs) =
            (Layout::default(), Vec::from_iter(is_azerty.then_some(Input::Azerty)));
        Inbox {
            subscriber: register_input_subscriber(),
            pads,
            layout,
            key: None,
            typed: None,
            inputs,
        }
    }

    pub fn has_pad_events(&self) -> bool {
        !self.pads.is_empty()
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        self.finish_press();
        self.inputs.extend(self.pads.try_iter().map(|(button, is_down)| match is_down {
            true => {
                Input::KeyDown { key: Key::Pad(button), mods: KeyMods::default(), is_echo: false }
            }
            false => Input::KeyUp(Key::Pad(button)),
        }));
        self.inputs.drain(..)
    }

    fn finish_press(&mut self) {
        let typed = self.typed.take();
        // Ctrl with Alt is how Windows reports AltGr.
        let is_text = |(letter, mods): &(char, KeyMods)| {
            !letter.is_control() && !mods.logo && (!mods.ctrl || mods.alt)
        };
        self.inputs.extend(typed.filter(is_text).map(|(letter, _)| Input::Typed(letter)));
        let typed = typed.map(|(letter, _)| letter);
        if let Some((code, mods, is_echo)) = self.key.take() {
            let key = Key::Board(self.layout.down(code, typed));
            self.inputs.extend(std::mem::take(&mut self.layout.is_azerty).then_some(Input::Azerty));
            self.inputs.push(Input::KeyDown { key, mods, is_echo });
        }
    }

    pub fn push(&mut self, input: Input) {
        self.finish_press();
        self.inputs.push(input);
    }
}

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, typed: char, mods: KeyMods, _: bool) {
        if !IS_TYPED_LAST {
            self.finish_press();
        }
        self.typed = Some((typed, mods));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_echo: bool) {
        if IS_TYPED_LAST || self.key.is_some() {
            self.finish_press();
        }
        self.key = Some((code, mods, is_echo));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.finish_press();
        self.inputs.extend(self.layout.up(code).into_iter().map(Key::Board).map(Input::KeyUp));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Input::Pointer(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.push(Input::Click(vec2(x, y))),
            MouseButton::Right => self.push(Input::RightClick(vec2(x, y))),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Input::Release(vec2(x, y)));
        }
    }

    /// Only the device is noted, as macroquad has already sent the touch as a mouse event.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {
        self.push(Input::Touched);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.push(Input::Wheel(y.signum()));
        }
    }

    fn window_minimized_event(&mut self) {
        self.push(Input::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.push(Input::Focus(true));
    }
}
