//! Quads from one atlas, batched into a few draw calls. Only [`Gpu`] needs a window.

mod atlas;
mod canvas;
mod gpu;
mod material;
mod panels;
mod text;
mod viewport;

pub use canvas::{Canvas, Sheet, centred};
pub use gpu::Gpu;
pub use panels::places_round;
pub use text::{Align, Style};
pub use viewport::Viewport;
