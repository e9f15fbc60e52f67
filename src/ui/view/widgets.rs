//! Small parts that the heads-up display and the menus share.

use macroquad::prelude::*;

use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style, Viewport, centred, places_round};

/// The gap between a panel and the edge of the view.
pub const MARGIN: f32 = 12.0;
const LEADING: f32 = 1.3;
const KEY: Style = Style::bold(14.0, palette::LIGHT_TEXT);

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.panel(rect, 16.0, palette::PANEL);
}

/// A panel of named figures. `top` is its top left corner, middle or right corner. If it would be wider
/// than `widest`, its figures shrink, and then those at the end are left out.
pub fn figures(
    canvas: &mut Canvas,
    figures: &[(impl ToString, String)],
    top: Vec2,
    align: Align,
    widest: f32,
) -> Rect {
    const NAME: Style = Style::bold(11.0, palette::MUTED_TEXT);
    const FIGURE_SIZES: [f32; 4] = [22.0, 18.0, 15.0, 12.0];
    let gap = if canvas.viewport.is_narrow() { 16.0 } else { 28.0 };
    let worded: Vec<_> = figures.iter().map(|(name, figure)| (name.to_string(), figure)).collect();
    let column = |(name, figure): &(String, &String), style: Style| {
        NAME.width(name).max(style.width(figure)) + gap
    };
    let width_of =
        |figures: &[_], style| figures.iter().map(|it| column(it, style)).sum::<f32>() + 36.0 - gap;
    let styles = FIGURE_SIZES.map(|size| Style::bold(size, palette::LIGHT_TEXT));
    let mut tries =
        (1..=worded.len()).rev().flat_map(|count| styles.map(|style| (&worded[..count], style)));
    let fitting = tries.find(|&(figures, style)| width_of(figures, style) <= widest);
    let (figures, style) = fitting.unwrap_or((&worded[..worded.len().min(1)], styles[3]));
    let width = width_of(figures, style);
    let frame = Rect::new(top.x - align.share_before() * width, top.y, width, 60.0);
    panel(canvas, frame);
    let mut x = frame.x + 18.0;
    for named in figures {
        canvas.text(&named.0, vec2(x, top.y + 17.0), Align::Left, NAME);
        canvas.text(named.1, vec2(x, top.y + 39.0), Align::Left, style);
        x += column(named, style);
    }
    frame
}

/// Covers the screen but for a disc.
pub fn iris(canvas: &mut Canvas, centre: Vec2, radius: f32, color: Color) {
    let (hole, far) =
        (centred(centre, Vec2::splat(2.0 * radius)), 2.0 * canvas.viewport.size.max_element());
    canvas.sprite(Sprite::Iris, centre, hole.size(), color);
    for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let size = vec2(far, if way.x == 0.0 { far } else { hole.h });
        canvas.fill(centred(centre + way * (radius + far / 2.0), size), color);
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

/// The face of a button in either bar, which leaves a gap to its neighbours.
pub(super) fn button(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.rounded(centred(area.center(), area.size() - vec2(6.0, 8.0)), 11.0, color);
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

/// Text on a capsule, in a few lines if need be.
pub struct Pill {
    lines: Vec<String>,
    style: Style,
    pub size: Vec2,
}

impl Pill {
    pub fn new(viewport: Viewport, text: &str, style: Style) -> Pill {
        let lines = style.wrapped(text, viewport.size.x - 32.0 - style.size * 1.6, 3);
        let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
        let size =
            vec2(width + style.size * 1.6, style.size * (0.6 + LEADING * lines.len() as f32));
        Pill { lines, style, size }
    }

    /// Draws it by a thing that is `side` across: where `way` points, or else wherever it hides nothing.
    /// If there is no such place, it is left out.
    pub fn draw_by(&self, canvas: &mut Canvas, at: Vec2, side: f32, way: Vec2, back: Color) {
        if let Some(place) =
            canvas.clear_place(self.size, places_round(at, self.size, side / 2.0 + 3.0, way))
        {
            self.draw(canvas, place.center(), back);
        }
    }

    /// Moved if need be to stay on screen.
    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2, back: Color) {
        let (size, style) = (self.size, self.style);
        let centre = centre.max(size / 2.0 + 4.0).min(canvas.viewport.size - size / 2.0 - 4.0);
        canvas.panel(centred(centre, size), style.size * 0.95, back);
        for (index, line) in self.lines.iter().enumerate() {
            let drop = (index as f32 - (self.lines.len() - 1) as f32 / 2.0) * style.size * LEADING;
            canvas.text(line, centre + Vec2::Y * drop, Align::Centre, style);
        }
    }
}

pub fn pill(canvas: &mut Canvas, text: &str, centre: Vec2, style: Style, back: Color) {
    Pill::new(canvas.viewport, text, style).draw(canvas, centre, back);
}

/// A pill that stands just above `base`. Returns its upper edge.
pub fn message(canvas: &mut Canvas, text: &str, base: Vec2, style: Style, back: Color) -> f32 {
    let pill = Pill::new(canvas.viewport, text, style);
    pill.draw(canvas, base - Vec2::Y * (8.0 + pill.size.y / 2.0), back);
    base.y - 8.0 - pill.size.y
}
