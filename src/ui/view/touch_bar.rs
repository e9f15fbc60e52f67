//! The buttons that a finger plays with. Those in the bottom row never move.

use macroquad::prelude::*;

use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::Action;

const LABEL: Style = Style::bold(17.0, palette::LIGHT_TEXT);
const HEIGHT: f32 = 56.0;
const EXTRA_HEIGHT: f32 = 46.0;
const WIDEST: f32 = 84.0;

pub struct Button {
    pub action: Action,
    pub label: String,
    pub is_useful: bool,
}

/// A button that the player has no need to know of yet leaves its place empty. `extras` come and go, so
/// they stand in a row above. Returns the middle of the bar's top edge.
pub fn draw(
    canvas: &mut Canvas,
    fixed: &[Option<Button>],
    extras: &[Button],
    lit: Option<Action>,
) -> Vec2 {
    let size = canvas.viewport.size;
    let width = ((size.x - 20.0) / fixed.len() as f32).min(WIDEST);
    let middle = vec2(size.x / 2.0, size.y - 16.0 - HEIGHT / 2.0);
    let row = centred(middle, vec2(width * fixed.len() as f32, HEIGHT));
    if fixed.iter().flatten().count() > 2 {
        canvas.panel(centred(row.center(), row.size() + 6.0), 16.0, palette::PANEL);
    }
    for (index, button) in (0_u8..).zip(fixed).filter_map(|(index, it)| Some((index, it.as_ref()?)))
    {
        button.draw(canvas, Rect { x: row.x + f32::from(index) * width, w: width, ..row }, lit);
    }
    let mut place = Rect::new(row.x, row.y - 4.0, 0.0, EXTRA_HEIGHT);
    for (index, button) in extras.iter().enumerate() {
        place = Rect { x: place.right(), w: LABEL.width(&button.label) + 28.0, ..place };
        if index == 0 || place.right() > row.right() {
            (place.x, place.y) = (row.x, place.y - EXTRA_HEIGHT);
        }
        button.draw(canvas, place, lit);
    }
    vec2(size.x / 2.0, place.y + 2.0)
}

impl Button {
    /// One that is of no use now is dimmed. It still takes its taps, so that none falls on the board.
    fn draw(&self, canvas: &mut Canvas, place: Rect, lit: Option<Action>) {
        let (back, color) = match (lit == Some(self.action), self.is_useful) {
            (true, _) => (palette::GOLD, palette::PANEL),
            (false, true) => (palette::KEYCAP, palette::LIGHT_TEXT),
            (false, false) => (palette::PANEL, palette::DISABLED_TEXT),
        };
        canvas.rimmed_panel(
            centred(place.center(), place.size() - 4.0),
            13.0,
            [palette::PANEL, back],
        );
        canvas.text(&self.label, place.center(), Align::Centre, Style { color, ..LABEL });
        canvas.hotspots.push((place, self.action));
    }
}
