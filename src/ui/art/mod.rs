//! Colours, the font, and every sprite, drawn in software. Nothing here needs a window.

mod floors;
pub mod font;
mod icon;
mod inhabitants;
mod look;
mod monuments;
mod numbers;
pub mod palette;
mod patterns;
mod pen;
mod picture;
mod pieces;
mod pins;
mod player;
mod props;
mod scenery;
mod sprite;
#[cfg(test)]
mod tests;

pub use icon::icon;
pub use look::Look;
pub use monuments::{HUB, SAILS, sails};
pub use numbers::{label, points};
pub use picture::picture;
pub use pins::Pin;
pub use player::Build;
pub use scenery::LandColors;
pub use sprite::Sprite;

pub use crate::world::land::Scenery;
