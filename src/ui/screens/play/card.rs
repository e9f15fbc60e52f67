//! The card that names a portal or a place, and says how it stands.

use macroquad::prelude::*;

use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, places_round};
use crate::ui::view::widgets;

const TITLE: Style = Style::bold(15.0, palette::LIGHT_TEXT);
const NOTE: Style = Style::medium(13.0, palette::GOLD);
const HEIGHT: f32 = 44.0;

pub struct Card {
    pub title: String,
    pub difficulty: u8,
    /// It may be empty.
    pub note: String,
    pub color: Color,
}

impl Card {
    /// Draws it by a thing that is `side` across: where `way` points, or else wherever it hides nothing.
    /// If there is no such place, it is left out.
    pub fn draw_by(&self, canvas: &mut Canvas, at: Vec2, side: f32, way: Vec2) {
        let note = if self.note.is_empty() { 0.0 } else { 10.0 + NOTE.width(&self.note) };
        let second_line = widgets::PIPS_WIDTH + note;
        let size = vec2(TITLE.width(&self.title).max(second_line) + 24.0, HEIGHT);
        let places = places_round(at, size, side / 2.0 + 6.0, way);
        let view = canvas.viewport.size;
        let places =
            places.map(|it| vec2(it.x.min(view.x - size.x / 2.0 - 2.0).max(size.x / 2.0), it.y));
        let Some(card) = canvas.clear_place(size, places) else { return };

        // A card may have had to move off, so a stalk shows what it belongs to.
        let root = at.clamp(card.point() + 8.0, card.point() + size - 8.0);
        canvas.line(root, at + (root - at).clamp_length_max(side / 2.0), 3.0, palette::PANEL);
        canvas.panel(card, 12.0, palette::PANEL);
        canvas.text(&self.title, card.center() - Vec2::Y * 8.0, Align::Centre, TITLE);
        let left = card.center() + vec2(-second_line / 2.0, 11.0);
        widgets::pips(canvas, self.difficulty, left);
        let style = Style { color: self.color, ..NOTE };
        canvas.text(&self.note, left + Vec2::X * second_line, Align::Right, style);
    }
}
