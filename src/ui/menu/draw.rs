//! Draws a menu.

use macroquad::prelude::*;

use super::{BLURB, Figure, LINE, MOST_ROWS, Menu, PADDING, Row};
use crate::grid::Value;
use crate::rules::MAX_PUSH_LIMIT;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::CONTROLS;
use crate::ui::view::widgets;

impl Menu {
    pub fn draw(&self, canvas: &mut Canvas, selected: usize) {
        let layout = self.layout(canvas.screen, selected);
        if self.figure != Figure::Logo {
            canvas.fill(canvas.screen.rect(), palette::WALL.with_alpha(0.5));
        }
        canvas.rounded(layout.panel, 24.0, palette::PANEL);
        let (middle, top) = (layout.panel.center().x, layout.panel.y + PADDING);
        if self.figure == Figure::Logo {
            logo(canvas, &self.title, vec2(middle, top + 28.0));
        } else {
            let style = Style::bold(30.0, palette::LIGHT_TEXT);
            canvas.text(&self.title, vec2(middle, top + 16.0), Align::Centre, style);
        }
        for (index, line) in layout.blurb.iter().enumerate() {
            let y = layout.blurb_top + (index as f32 + 0.5) * LINE;
            canvas.text(line, vec2(middle, y), Align::Centre, BLURB);
        }
        match &self.figure {
            Figure::Controls => controls(canvas, layout.figure),
            Figure::PushLimit(limit) => push_limit(canvas, layout.figure, *limit),
            Figure::Ending(facts) => super::ending::draw(canvas, layout.figure, facts),
            Figure::None | Figure::Logo => {}
        }
        for &(index, rect) in &layout.rows {
            self.rows[index].draw(canvas, rect, index == selected);
        }
        if self.rows.len() > MOST_ROWS {
            let text =
                format!("{} of {}", selected / MOST_ROWS + 1, self.rows.len().div_ceil(MOST_ROWS));
            canvas.text(&text, vec2(middle, layout.panel.bottom() - 18.0), Align::Centre, BLURB);
        }
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, rect: Rect, is_selected: bool) {
        let (back, label, detail) = match (is_selected, self.choice.is_some()) {
            (true, true) => (Some(palette::GOLD), palette::PANEL, palette::PANEL),
            (true, false) => (Some(palette::KEYCAP), palette::MUTED_TEXT, palette::ALERT),
            (false, true) => (None, palette::LIGHT_TEXT, palette::MUTED_TEXT),
            (false, false) => (None, palette::DISABLED_TEXT, palette::DISABLED_TEXT),
        };
        if let Some(color) = back {
            canvas.rounded(centred(rect.center(), rect.size() - vec2(0.0, 4.0)), 11.0, color);
        }
        let y = rect.center().y;
        canvas.text(&self.label, vec2(rect.x + 18.0, y), Align::Left, Style::bold(19.0, label));
        let right = vec2(rect.right() - 18.0, y);
        canvas.text(&self.detail, right, Align::Right, Style::medium(15.0, detail));
    }
}

/// The name on a row of tiles, each double the last.
fn logo(canvas: &mut Canvas, name: &str, centre: Vec2) {
    const PITCH: f32 = 58.0;
    for (index, letter) in name.chars().enumerate() {
        let value = Value::clamped(index as i32 + 2);
        let at = centre + Vec2::X * PITCH * (index as f32 - (name.len() - 1) as f32 / 2.0);
        let (tile, color) = (centred(at, Vec2::splat(PITCH - 5.0)), palette::tile(value));
        canvas.rounded(tile.offset(Vec2::Y * 3.0), 9.0, palette::shade(color, 0.25));
        canvas.rounded(tile, 9.0, color);
        canvas.text(
            &letter.to_string(),
            at,
            Align::Centre,
            Style::bold(32.0, palette::tile_text(value)),
        );
    }
}

fn controls(canvas: &mut Canvas, area: Rect) {
    let per_column = CONTROLS.len().div_ceil(2);
    let pitch = (area.h - 14.0) / per_column as f32;
    for (index, (meaning, keys, chord)) in CONTROLS.into_iter().enumerate() {
        let x = area.x + 18.0 + (index / per_column) as f32 * area.w / 2.0;
        let y = area.y + ((index % per_column) as f32 + 0.5) * pitch;
        canvas.text(meaning, vec2(x, y), Align::Left, Style::medium(17.0, palette::LIGHT_TEXT));
        let end =
            keys.iter().fold(x + 180.0, |x, key| widgets::keycap(canvas, key, vec2(x, y)) + 6.0);
        if !chord.is_empty() {
            let style = Style::medium(15.0, palette::MUTED_TEXT);
            canvas.text(&format!("or {chord}"), vec2(end + 4.0, y), Align::Left, style);
        }
    }
}

/// The player, with as many tiles ahead as it can push.
fn push_limit(canvas: &mut Canvas, area: Rect, limit: u8) {
    let side = area.w / f32::from(MAX_PUSH_LIMIT + 1);
    let mut stamp = |sprite, place: u8, tint| {
        let centre = area.point() + vec2(f32::from(place) + 0.5, 0.5) * side;
        canvas.sprite(sprite, centre, Vec2::splat(side), tint);
    };
    stamp(Sprite::Player, 0, palette::WHITE);
    stamp(Sprite::Label(Value::TWO), 0, palette::WHITE);
    for place in 1..=MAX_PUSH_LIMIT {
        if place <= limit {
            stamp(Sprite::Tile(Value::clamped(i32::from(place) + 2)), place, palette::WHITE);
        } else {
            stamp(Sprite::Ring, place, palette::KEYCAP);
        }
    }
}
