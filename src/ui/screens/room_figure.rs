//! Puts a room's thumbnail in a menu.

use macroquad::math::{Rect, Vec2, vec2};

use crate::ui::gfx::Canvas;
use crate::ui::menu::Figure;
use crate::ui::view::Thumbnail;

/// What a page's title, text and rows need. The picture gets the height that is left.
const REST_OF_PAGE: f32 = 330.0;

impl Figure for Thumbnail {
    fn size(&self, space: Vec2) -> Vec2 {
        vec2(460.0, (space.y - REST_OF_PAGE).clamp(40.0, 250.0))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        Thumbnail::draw(self, canvas, Rect { h: area.h * 0.94, ..area });
    }
}
