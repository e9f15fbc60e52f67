//! Draws a menu.

use macroquad::prelude::*;

use super::layout::{BLURB, DIAL_WIDTH, LINE};
use super::logo;
use super::model::{Kind, Meaning, Menu, Row};
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::{Action, Device};

/// The height that a row needs for two lines.
const STACKED_ROW: f32 = 37.0;
const TITLE: Style = Style::bold(28.0, palette::LIGHT_TEXT);

impl<C> Menu<C> {
    pub fn draw(&self, canvas: &mut Canvas, selected: usize) {
        let layout = self.layout(canvas.viewport, selected);
        canvas.cover();
        if self.kind != Kind::Logo {
            canvas.fill(canvas.viewport.rect(), palette::WALL.with_alpha(0.5));
        }
        canvas.rounded(layout.panel.offset(Vec2::Y * 6.0), 24.0, palette::WALL.with_alpha(0.3));
        canvas.rounded(layout.panel, 24.0, palette::PANEL);
        let (middle, title) = (layout.panel.center().x, layout.title);
        if self.kind == Kind::Logo {
            logo::draw(canvas, &self.title, title);
        } else {
            canvas.text(
                &TITLE.fitted(&self.title, title.w),
                vec2(middle, title.y + 16.0),
                Align::Centre,
                TITLE,
            );
        }
        for (index, line) in layout.blurb.iter().enumerate() {
            let y = layout.blurb_top + (index as f32 + 0.5) * LINE;
            canvas.text(line, vec2(middle, y), Align::Centre, BLURB);
        }
        if let Some(figure) = &self.figure {
            figure.draw(canvas, layout.figure);
        }
        for &(index, rect) in &layout.rows {
            self.rows[index].draw(canvas, rect, index == selected);
        }
        if let Some((index, button)) = layout.way_out {
            self.rows[index].draw_as_button(canvas, button, index == selected);
        }
        if let Some((strip, page, pages)) = layout.pager.filter(|&(.., pages)| pages > 1) {
            let text = format!("←     {}     →", say!("menu-page", page = page + 1, pages));
            canvas.text(&text, strip.center(), Align::Centre, BLURB);
        }
    }
}

impl<C> Row<C> {
    fn draw(&self, canvas: &mut Canvas, rect: Rect, is_selected: bool) {
        let is_enabled = !matches!(self.meaning, Meaning::Disabled);
        let (back, label, detail) = match (is_selected, is_enabled) {
            (true, true) => (Some(palette::GOLD), palette::PANEL, palette::PANEL),
            (true, false) => (Some(palette::KEYCAP), palette::MUTED_TEXT, palette::ALERT),
            (false, true) if self.is_flagged => (None, palette::LIGHT_TEXT, palette::ALERT),
            (false, true) => (None, palette::LIGHT_TEXT, palette::MUTED_TEXT),
            (false, false) => (None, palette::DISABLED_TEXT, palette::DISABLED_TEXT),
        };
        if let Some(color) = back {
            canvas.rounded(centred(rect.center(), rect.size() - vec2(0.0, 4.0)), 11.0, color);
        }
        let mut rect = rect;
        if let Some(icon) = &self.icon {
            let frame = Rect::new(rect.x + 10.0, rect.y + 5.0, rect.h * 1.1, rect.h - 8.0);
            icon.draw(canvas, frame);
            (rect.x, rect.w) = (rect.x + frame.w + 4.0, rect.w - frame.w - 4.0);
        }
        let (label, detail) = (
            Style::bold(if rect.h < 37.0 { 17.0 } else { 19.0 }, label),
            Style::medium(15.0, detail),
        );
        let (right, space) = (vec2(rect.right() - 16.0, rect.center().y), rect.w - 44.0);
        let taken = if let Meaning::Dial(_) = self.meaning {
            let span = DIAL_WIDTH - 32.0;
            for (text, share, align) in [
                ("←", 1.0, Align::Left),
                (&self.detail, 0.5, Align::Centre),
                ("→", 0.0, Align::Right),
            ] {
                canvas.text(text, right - Vec2::X * span * share, align, detail);
            }
            span
        } else {
            let text = self.key(canvas).unwrap_or(&self.detail).to_owned();
            if label.width(&self.label) + detail.width(&text) > space && rect.h >= STACKED_ROW {
                return self.draw_stacked(canvas, rect, [label.color, detail.color]);
            }
            let text = detail.fitted(&text, (space - label.width(&self.label)).max(space / 2.0));
            canvas.text(&text, right, Align::Right, detail);
            detail.width(&text)
        };
        canvas.text(
            &label.fitted(&self.label, space - taken + 1.0),
            vec2(rect.x + 16.0, right.y),
            Align::Left,
            label,
        );
    }

    /// The detail stands under the label, as the two do not fit side by side.
    fn draw_stacked(&self, canvas: &mut Canvas, rect: Rect, [label, detail]: [Color; 2]) {
        let lines = [
            (&self.label, Style::bold(17.0, label), -7.0),
            (&self.detail, Style::medium(12.0, detail), 10.0),
        ];
        for (text, style, drop) in lines {
            let at = vec2(rect.x + 16.0, rect.center().y + drop);
            canvas.text(&style.fitted(text, rect.w - 32.0), at, Align::Left, style);
        }
    }

    fn draw_as_button(&self, canvas: &mut Canvas, button: Rect, is_selected: bool) {
        let (back, ink) = match is_selected {
            true => (palette::GOLD, palette::PANEL),
            false => (palette::KEYCAP, palette::LIGHT_TEXT),
        };
        let style = Style::bold(16.0, ink);
        canvas.rounded(button, 11.0, back);
        canvas.text(
            &style.fitted(&self.label, button.w - 8.0),
            button.center(),
            Align::Centre,
            style,
        );
    }

    /// On a gamepad, the undo button also goes back.
    fn key<'a>(&self, Canvas { legend, .. }: &'a Canvas) -> Option<&'a str> {
        let is_pad_back = legend.device == Device::Pad && matches!(self.meaning, Meaning::Back);
        legend.label(if is_pad_back { Action::Undo } else { self.shortcut? })
    }
}
