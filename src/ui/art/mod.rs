//! Colours, the font, and every sprite, drawn in software. Nothing here needs a window.

mod floors;
pub mod font;
mod icon;
mod look;
mod numbers;
pub mod palette;
mod patterns;
mod pen;
mod picture;
mod pieces;
mod props;
mod scenery;
mod sprite;
#[cfg(test)]
mod tests;

pub use icon::icon;
pub use look::Look;
pub use numbers::{label, points};
pub use picture::picture;
pub use scenery::LandColors;
pub use sprite::Sprite;

pub use crate::world::land::Scenery;
