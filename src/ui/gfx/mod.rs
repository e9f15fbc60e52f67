//! Quads from one atlas, batched into a few draw calls. Only [`Gpu`] needs a window.

mod atlas;
mod canvas;
mod gpu;
mod material;
mod screen;
mod text;

pub use canvas::{Canvas, Sheet, centred};
pub use gpu::Gpu;
pub use screen::Screen;
pub use text::{Align, Style};
