//! The events that the window and the gamepads send.

use macroquad::math::Vec2;
use macroquad::miniquad::KeyMods;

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
    /// The keyboard has turned out to be French.
    Azerty,
    Pointer(Vec2),
    Click(Vec2),
    Release(Vec2),
    /// The last `Pointer`, `Click` or `Release` came from a finger.
    Touched,
    RightClick(Vec2),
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
            other => other,
        }
    }
}
