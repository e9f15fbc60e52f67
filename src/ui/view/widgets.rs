//! Small parts that the heads-up display and the menus share.

use macroquad::prelude::*;

use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};

const KEY: Style = Style::bold(14.0, palette::LIGHT_TEXT);

pub fn panel(canvas: &mut Canvas, rect: Rect, opacity: f32) {
    canvas.rounded(rect, 16.0, palette::PANEL.with_alpha(0.97 * opacity));
}

/// A panel of named figures. `top` is its top left corner, middle or right corner.
pub fn figures(canvas: &mut Canvas, figures: &[(&str, String)], top: Vec2, align: Align) {
    const NAME: Style = Style::bold(11.0, palette::MUTED_TEXT);
    const FIGURE: Style = Style::bold(22.0, palette::LIGHT_TEXT);
    const GAP: f32 = 28.0;
    let column = |(name, figure): &(&str, String)| NAME.width(name).max(FIGURE.width(figure)) + GAP;
    let width = figures.iter().map(column).sum::<f32>() + 40.0 - GAP;
    let left = top.x - align.share_before() * width;
    panel(canvas, Rect::new(left, top.y, width, 60.0), 1.0);
    let mut x = left + 20.0;
    for named in figures {
        canvas.text(named.0, vec2(x, top.y + 17.0), Align::Left, NAME);
        canvas.text(&named.1, vec2(x, top.y + 39.0), Align::Left, FIGURE);
        x += column(named);
    }
}

pub const PIPS_WIDTH: f32 = 5.0 * PIP - 4.0;
const PIP: f32 = 16.0;

/// A room's difficulty, out of five.
pub fn pips(canvas: &mut Canvas, difficulty: u8, left: Vec2) {
    for level in 0..5 {
        let color = if level < difficulty { palette::GOLD } else { palette::KEYCAP };
        let pip = Rect::new(left.x + PIP * f32::from(level), left.y - 3.0, PIP - 4.0, 6.0);
        canvas.rounded(pip, 3.0, color);
    }
}

pub fn keycap_width(key: &str) -> f32 {
    (KEY.width(key) + 16.0).max(26.0)
}

/// Returns the cap's right edge.
pub fn keycap(canvas: &mut Canvas, key: &str, left: Vec2) -> f32 {
    let cap = Rect::new(left.x, left.y - 13.0, keycap_width(key), 26.0);
    canvas.rounded(cap, 7.0, palette::KEYCAP);
    canvas.text(key, cap.center(), Align::Centre, KEY);
    cap.right()
}

/// A line of text on a capsule, moved if need be to stay on screen.
pub fn pill(canvas: &mut Canvas, text: &str, centre: Vec2, style: Style, back: Color) {
    let text = style.fitted(text, canvas.screen.size.x - 100.0);
    let size = vec2(style.width(&text) + style.size * 1.6, style.size * 1.9);
    let centre = centre.max(size / 2.0 + 4.0).min(canvas.screen.size - size / 2.0 - 4.0);
    canvas.rounded(centred(centre, size), size.y, back.with_alpha(back.a * style.color.a));
    canvas.text(&text, centre, Align::Centre, style);
}
