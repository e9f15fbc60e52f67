//! Draws a menu.

use macroquad::prelude::*;

use super::layout::{BLURB, DIAL_WIDTH, LINE};
use super::{Choice, Figure, Menu, Row};
use crate::grid::{Piece, Value};
use crate::rules::MAX_PUSH_LIMIT;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::{Action, Device};
use crate::ui::view::{Face, draw_piece};

const TITLE: Style = Style::bold(28.0, palette::LIGHT_TEXT);

impl Menu {
    pub fn draw(&self, canvas: &mut Canvas, selected: usize) {
        let layout = self.layout(canvas.screen, selected);
        canvas.cover();
        if self.figure != Figure::Logo {
            canvas.fill(canvas.screen.rect(), palette::WALL.with_alpha(0.5));
        }
        canvas.rounded(layout.panel.offset(Vec2::Y * 6.0), 24.0, palette::WALL.with_alpha(0.3));
        canvas.rounded(layout.panel, 24.0, palette::PANEL);
        let (middle, title) = (layout.panel.center().x, layout.title);
        if self.figure == Figure::Logo {
            logo(canvas, &self.title, title);
        } else {
            canvas.text(
                &TITLE.fitted(&self.title, title.w),
                vec2(middle, title.y + 16.0),
                Align::Centre,
                TITLE,
            );
        }
        for (index, line) in layout.blurb.iter().enumerate() {
            let y = title.bottom() + (index as f32 + 0.5) * LINE;
            canvas.text(line, vec2(middle, y), Align::Centre, BLURB);
        }
        match &self.figure {
            Figure::PushLimit(limit) => push_limit(canvas, layout.figure, *limit),
            Figure::Ending(facts) => super::ending::draw(canvas, layout.figure, facts),
            Figure::Field(text) => field(canvas, layout.figure, text),
            Figure::None | Figure::Logo | Figure::Table => {}
        }
        for &(index, rect) in &layout.rows {
            self.rows[index].draw(canvas, rect, index == selected);
        }
        if let Some((strip, page, pages)) = layout.pager {
            canvas.text(
                &format!("←     {} of {pages}     →", page + 1),
                strip.center(),
                Align::Centre,
                BLURB,
            );
        }
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, rect: Rect, is_selected: bool) {
        let (back, label, detail) = match (is_selected, self.choice.is_some()) {
            (true, true) => (Some(palette::GOLD), palette::PANEL, palette::PANEL),
            (true, false) => (Some(palette::KEYCAP), palette::MUTED_TEXT, palette::ALERT),
            (false, true) if self.is_flagged => (None, palette::LIGHT_TEXT, palette::ALERT),
            (false, true) => (None, palette::LIGHT_TEXT, palette::MUTED_TEXT),
            (false, false) => (None, palette::DISABLED_TEXT, palette::DISABLED_TEXT),
        };
        if let Some(color) = back {
            canvas.rounded(centred(rect.center(), rect.size() - vec2(0.0, 4.0)), 11.0, color);
        }
        let (label, detail) = (
            Style::bold(if rect.h < 37.0 { 17.0 } else { 19.0 }, label),
            Style::medium(15.0, detail),
        );
        let (right, space) = (vec2(rect.right() - 16.0, rect.center().y), rect.w - 44.0);
        let taken = if let Some(Choice::Turn(..)) = self.choice {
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
            let text = self.key(canvas).unwrap_or(&self.detail);
            let text = detail.fitted(text, (space - label.width(&self.label)).max(space / 2.0));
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

    /// On a gamepad, the undo button also goes back.
    fn key<'a>(&self, Canvas { legend, .. }: &'a Canvas) -> Option<&'a str> {
        let is_pad_back = legend.device == Device::Pad && self.choice == Some(Choice::Back);
        legend.label(if is_pad_back { Action::Undo } else { self.shortcut? })
    }
}

/// The name on a row of tiles, each double the last.
fn logo(canvas: &mut Canvas, name: &str, area: Rect) {
    let pitch = area.w / name.len() as f32;
    for (index, letter) in name.chars().enumerate() {
        let value = Value::clamped(index as i32 + 2);
        let at = area.point() + vec2(pitch * (index as f32 + 0.5), 28.0);
        let (tile, color) = (centred(at, Vec2::splat(pitch - 5.0)), palette::tile(value));
        canvas.rounded(tile.offset(Vec2::Y * 3.0), 9.0, palette::shade(color, 0.25));
        canvas.rounded(tile, 9.0, color);
        canvas.text(
            &letter.to_string(),
            at,
            Align::Centre,
            Style::bold(pitch * 0.55, palette::tile_text(value)),
        );
    }
}

/// The player, with as many tiles ahead as it can push.
fn push_limit(canvas: &mut Canvas, area: Rect, limit: u8) {
    let side = area.w / f32::from(MAX_PUSH_LIMIT + 1);
    draw_piece(
        canvas,
        Piece::Player(Value::TWO),
        Face::default(),
        area.point() + side / 2.0,
        Vec2::splat(side),
    );
    let mut stamp = |sprite, place: u8, tint| {
        let centre = area.point() + vec2(f32::from(place) + 0.5, 0.5) * side;
        canvas.sprite(sprite, centre, Vec2::splat(side), tint);
    };

    for place in 1..=MAX_PUSH_LIMIT {
        if place <= limit {
            stamp(Sprite::Tile(Value::clamped(i32::from(place) + 2)), place, palette::WHITE);
        } else {
            stamp(Sprite::Ring, place, palette::KEYCAP);
        }
    }
}

/// The end of the text, with the caret after it.
fn field(canvas: &mut Canvas, area: Rect, text: &str) {
    const TYPED: Style = Style::medium(18.0, palette::LIGHT_TEXT);
    canvas.rounded(Rect { h: area.h - 12.0, ..area }, 12.0, palette::WALL);
    let lines = TYPED.wrapped(text, area.w - 36.0, usize::MAX);
    let mut caret = area.point() + vec2(14.0, 20.0);
    for (index, line) in lines[lines.len().saturating_sub(4)..].iter().enumerate() {
        let at = area.point() + vec2(14.0, 20.0 + 25.0 * index as f32);
        canvas.text(line, at, Align::Left, TYPED);
        caret = at + Vec2::X * (TYPED.width(line) + if text.ends_with(' ') { 6.0 } else { 2.0 });
    }
    canvas.fill(centred(caret, vec2(2.0, 22.0)), palette::GOLD);
}
