//! A card of words with a picture before them, which stands above the key bar.

use macroquad::prelude::*;

use crate::ui::gfx::{Align, Canvas, Style, centred};

const WIDEST: f32 = 880.0;
const PADDING: Vec2 = vec2(12.0, 8.0);
const LINE: f32 = 21.0;
const NAME_LINE: f32 = 16.0;
const MOST_LINES: usize = 6;

pub struct Caption<'a> {
    /// It stands over the words, in the colour of the rim.
    pub name: Option<&'a str>,
    pub words: &'a str,
    pub style: Style,
    /// The rim and the back.
    pub colors: [Color; 2],
    /// The size of the picture, which may be zero.
    pub picture: Vec2,
}

impl Caption<'_> {
    /// Draws it just above `base`. Returns its area, and the middle of the place for the picture.
    pub fn draw(&self, canvas: &mut Canvas, base: Vec2) -> (Rect, Vec2) {
        let indent = self.picture.x + if self.picture.x > 0.0 { 10.0 } else { 2.0 };
        let widest = WIDEST.min(canvas.viewport.size.x - 20.0) - indent - 2.0 * PADDING.x;
        let name_style = Style::bold(13.0, self.colors[0]);
        let name = self.name.map(|it| name_style.fitted(it, widest));
        let lines = self.style.wrapped(self.words, widest, MOST_LINES);
        let widths = lines.iter().map(|it| self.style.width(it));
        let width = widths.chain(name.iter().map(|it| name_style.width(it))).fold(0.0, f32::max);
        let above = if name.is_some() { NAME_LINE } else { 0.0 };
        let height = above + LINE * lines.len() as f32;
        let size = vec2(indent + width + 2.0, height.max(self.picture.y)) + 2.0 * PADDING;

        let reach = size.x / 2.0 + 4.0;
        let base = base.with_x(base.x.min(canvas.viewport.size.x - reach).max(reach));
        let card = centred(base - Vec2::Y * (6.0 + size.y / 2.0), size);
        canvas.rimmed_panel(card, 15.0, self.colors);
        let corner = vec2(card.x + PADDING.x + indent, card.center().y - height / 2.0);
        if let Some(name) = &name {
            canvas.text(name, corner + Vec2::Y * NAME_LINE / 2.0, Align::Left, name_style);
        }
        for (index, line) in lines.iter().enumerate() {
            let drop = above + LINE * (index as f32 + 0.5);
            canvas.text(line, corner + Vec2::Y * drop, Align::Left, self.style);
        }
        (card, vec2(card.x + PADDING.x + self.picture.x / 2.0, card.center().y))
    }
}
