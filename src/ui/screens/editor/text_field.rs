//! The text that is being typed for a field.

use macroquad::math::{Rect, Vec2, vec2};

use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::menu::Figure;

/// A room cannot show a longer hint than this.
const MOST_LETTERS: usize = 160;

#[derive(Clone, Default)]
pub struct TextField {
    pub text: String,
}

impl TextField {
    pub fn type_in(&mut self, text: &str) {
        let space = MOST_LETTERS.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(space));
    }
}

impl Figure for TextField {
    fn size(&self, _: Vec2) -> Vec2 {
        vec2(600.0, 128.0)
    }

    /// Draws the last lines of the text, with the caret after them.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text = &self.text;
        const TYPED: Style = Style::medium(18.0, palette::LIGHT_TEXT);
        canvas.rounded(Rect { h: area.h - 12.0, ..area }, 12.0, palette::WALL);
        let lines = TYPED.wrapped(text, area.w - 36.0, usize::MAX);
        let mut caret = area.point() + vec2(14.0, 20.0);
        for (index, line) in lines[lines.len().saturating_sub(4)..].iter().enumerate() {
            let at = area.point() + vec2(14.0, 20.0 + 25.0 * index as f32);
            canvas.text(line, at, Align::Left, TYPED);
            caret =
                at + Vec2::X * (TYPED.width(line) + if text.ends_with(' ') { 6.0 } else { 2.0 });
        }
        canvas.fill(centred(caret, vec2(2.0, 22.0)), palette::GOLD);
    }
}
