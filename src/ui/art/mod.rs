//! Colours, the font, and every sprite, drawn in software. Nothing here needs a window.

pub mod font;
mod icon;
mod look;
mod numbers;
pub mod palette;
mod pen;
#[cfg(not(target_arch = "wasm32"))]
mod picture;
mod sprite;

pub use icon::icon;
pub use look::Look;
pub use numbers::{counted, grouped, label, numeral, points};
#[cfg(not(target_arch = "wasm32"))]
pub use picture::picture;
pub use sprite::Sprite;
