//! The events that the window and the gamepads send.

use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods, TouchPhase};

use super::Key;

/// Positions arrive in pixels. Screens get them in layout units.
#[derive(Clone, Copy)]
pub enum Input {
    KeyDown {
        key: Key,
        mods: KeyMods,
        is_echo: bool,
    },
    KeyUp(Key),
    /// It comes just before the key that typed it.
    Typed(char),
    /// The key in this place types this.
    Label(KeyCode, char),
    Pointer(Vec2),
    Click(Vec2),
    Release(Vec2),
    /// Screens get the first finger as `Click`, `Pointer` and `Release`.
    Touch {
        id: u64,
        phase: TouchPhase,
        at: Vec2,
    },
    RightClick(Vec2),
    RightRelease,
    /// In notches, or parts of one.
    Wheel(f32),
    Focus(bool),
}

impl Input {
    pub fn in_units(self, pixels_per_unit: f32) -> Input {
        match self {
            Input::Pointer(at) => Input::Pointer(at / pixels_per_unit),
            Input::Click(at) => Input::Click(at / pixels_per_unit),
            Input::Release(at) => Input::Release(at / pixels_per_unit),
            Input::RightClick(at) => Input::RightClick(at / pixels_per_unit),
            Input::Touch { id, phase, at } => Input::Touch { id, phase, at: at / pixels_per_unit },
            other => other,
        }
    }
}
