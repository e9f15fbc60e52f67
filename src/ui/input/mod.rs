//! The window's events, in the order in which they happened.
//!
//! macroquad's `is_key_pressed` loses the order and count of presses within a frame, so this
//! listens to the events themselves.

mod bindings;
mod keyboard;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

pub use bindings::{Action, CONTROLS, versus_player};
pub use keyboard::{Keyboard, Press};

/// Positions are in pixels.
#[derive(Clone, Copy)]
pub enum Input {
    KeyDown { key: KeyCode, mods: KeyMods, is_echo: bool },
    KeyUp(KeyCode),
    Pointer(Vec2),
    Click(Vec2),
    Release(Vec2),
    Wheel(f32),
    Focus(bool),
}

pub struct Inbox {
    subscriber: usize,
    inputs: Vec<Input>,
}

impl Inbox {
    pub fn subscribe() -> Inbox {
        Inbox { subscriber: register_input_subscriber(), inputs: Vec::new() }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        self.inputs.drain(..)
    }
}

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, is_echo: bool) {
        self.inputs.push(Input::KeyDown { key, mods, is_echo });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.inputs.push(Input::KeyUp(key));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Pointer(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.inputs.push(Input::Click(vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.inputs.push(Input::Release(vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Wheel(y.signum()));
        }
    }

    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.inputs.push(Input::Focus(true));
    }
}
