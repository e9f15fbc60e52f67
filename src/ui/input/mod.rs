//! From the window's events to actions.

mod bindings;
mod control;
pub mod gamepad;
mod inbox;
mod key;
mod keyboard;
mod layout;
mod legend;
#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_os = "linux", path = "pads_evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "pads_gilrs.rs")]
mod pads;
mod pointer;

use macroquad::math::Vec2;
use macroquad::miniquad::KeyMods;

pub use bindings::{Bindings, PLACES, Socket};
pub use control::{Action, CONTROLS};
pub use inbox::Inbox;
pub use key::{Button, Key};
pub use keyboard::{Keyboard, Press, Source};
pub use legend::{Device, Legend};
pub use pointer::{Gesture, Pointer};

/// Positions are in pixels.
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
    /// The last of those three was a finger's.
    Touched,
    RightClick(Vec2),
    Wheel(f32),
    Focus(bool),
}
