//! From the window's events to actions.

mod bindings;
mod control;
mod event;
pub mod gamepad;
mod inbox;
mod key;
mod keyboard;
mod layout;
mod legend;
mod pointer;

pub use bindings::{BindingSlot, Bindings, COLUMNS};
pub use control::{Action, CONTROLS};
pub use event::Input;
pub use inbox::Inbox;
#[cfg(any(test, target_os = "linux"))]
pub use inbox::NativeKey;
pub use key::{Button, Key};
pub use keyboard::{Keyboard, Press, Source};
pub use layout::Layout;
#[cfg(any(test, not(target_os = "macos")))]
pub use layout::physical_keys;
pub use legend::{Device, Legend};
pub use pointer::{Gesture, Pointer};
