//! The window's size, in the units that everything is laid out in.

use macroquad::math::{Rect, Vec2, vec2};

/// The interface grows with a window that is larger than this.
const USUAL: Vec2 = vec2(1000.0, 720.0);
/// In a smaller one it shrinks only to this share of its natural size, and then rearranges itself.
const LEGIBLE: f32 = 0.8;
/// Every layout fits in this, whatever the interface scale.
const SMALLEST: Vec2 = vec2(470.0, 520.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In units.
    pub size: Vec2,
    pub pixels_per_unit: f32,
    /// The player's scale beyond which nothing would grow, as it would no longer fit.
    pub largest_scale: f32,
}

impl Viewport {
    /// `density` is the display's scale, and `scale` the player's.
    pub fn new(pixels: Vec2, density: f32, scale: f32) -> Viewport {
        let pixels = pixels.max(Vec2::splat(64.0));
        let natural = (pixels / USUAL).min_element().max(LEGIBLE * density);
        let most = (pixels / SMALLEST).min_element();
        let pixels_per_unit = most.min(natural * scale);
        Viewport { size: pixels / pixels_per_unit, pixels_per_unit, largest_scale: most / natural }
    }

    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Whether things that usually stand side by side must be stacked.
    pub fn is_narrow(self) -> bool {
        self.size.x < 780.0
    }
}

impl Default for Viewport {
    fn default() -> Viewport {
        Viewport::new(vec2(1280.0, 720.0), 1.0, 1.0)
    }
}
