//! Quads from one atlas, batched into a few draw calls.

mod atlas;
mod canvas;
mod material;
mod text;

pub use canvas::{Canvas, Screen, centred};
pub use text::{Align, Style};
