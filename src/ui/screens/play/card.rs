//! The card that names a portal or a place, and says how it stands.

use macroquad::prelude::*;

use crate::grid::Pos;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::view::{Camera, widgets};

const TITLE: Style = Style::bold(15.0, palette::LIGHT_TEXT);
const NOTE: Style = Style::medium(13.0, palette::GOLD);
const HEIGHT: f32 = 48.0;

pub struct Card {
    pub title: String,
    pub difficulty: u8,
    pub note: String,
    pub color: Color,
}

impl Card {
    /// Draws it next to a cell: on the side that `way` points to, or else on any that is clear.
    pub fn draw_by(&self, canvas: &mut Canvas, camera: &Camera, pos: Pos, way: Vec2) {
        let reach = (self.size() + camera.cell) / 2.0 + 4.0;
        let sides = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::ONE, -Vec2::ONE];
        let shifts: Vec<_> = [reach, reach + camera.cell, reach + 2.0 * camera.cell]
            .into_iter()
            .flat_map(|far| sides.map(|side| side * far - way * reach))
            .collect();
        canvas.panel(&shifts, |canvas| self.draw(canvas, camera.project(pos) + way * reach));
    }

    fn size(&self) -> Vec2 {
        vec2(TITLE.width(&self.title).max(self.second_line_width()) + 28.0, HEIGHT)
    }

    fn second_line_width(&self) -> f32 {
        widgets::PIPS_WIDTH + 10.0 + NOTE.width(&self.note)
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2) {
        let (size, second_line) = (self.size(), self.second_line_width());
        let centre = centre.max(size / 2.0).min(canvas.viewport.size - size / 2.0 - 1.0);
        canvas.rounded(centred(centre, size), 12.0, palette::PANEL.with_alpha(0.92));
        canvas.text(&self.title, centre - Vec2::Y * 9.0, Align::Centre, TITLE);
        let left = centre + vec2(-second_line / 2.0, 11.0);
        widgets::pips(canvas, self.difficulty, left);
        let style = Style { color: self.color, ..NOTE };
        canvas.text(&self.note, left + Vec2::X * second_line, Align::Right, style);
    }
}
