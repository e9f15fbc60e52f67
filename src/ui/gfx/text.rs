//! Text, with each glyph on whole pixels so that it stays sharp.

use macroquad::prelude::*;

use super::Canvas;
use crate::ui::art::font::{CAP_HEIGHT, Weight};

/// Larger glyphs would crowd the atlas, so they are stretched from this size.
const LARGEST_GLYPH: f32 = 128.0;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a thing lies to the left of the point that it is placed by.
    pub fn share_before(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub color: Color,
}

impl Style {
    pub const fn bold(size: f32, color: Color) -> Style {
        Style { size, weight: Weight::Bold, color }
    }

    pub const fn medium(size: f32, color: Color) -> Style {
        Style { size, weight: Weight::Medium, color }
    }

    pub fn faded(self, opacity: f32) -> Style {
        Style { color: self.color.with_alpha(self.color.a * opacity), ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.weight.width(text, self.size)
    }

    /// Cut short with an ellipsis if it is wider than `widest`.
    pub fn fitted(self, text: &str, widest: f32) -> String {
        let cut =
            self.overflow(text, widest).and_then(|_| self.overflow(text, widest - self.width("…")));
        cut.map_or(text.into(), |at| format!("{}…", text[..at].trim_end()))
    }

    /// Broken between words into at most `most` lines that fit.
    pub fn wrapped(self, text: &str, widest: f32, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace().flat_map(|word| self.pieces(word, widest)) {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= widest => {
                    line.extend([" ", word])
                }
                Some(line) if is_last => {
                    *line = self.fitted(&format!("{line} {word}"), widest);
                    break;
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// A word too long for a line, such as a path, in parts that fit.
    fn pieces(self, word: &str, widest: f32) -> impl Iterator<Item = &str> {
        let mut rest = word;
        std::iter::from_fn(move || {
            let first = rest.chars().next()?.len_utf8();
            let piece;
            (piece, rest) =
                rest.split_at(self.overflow(rest, widest).map_or(rest.len(), |at| at.max(first)));
            Some(piece)
        })
    }

    /// Where the first letter that does not fit begins.
    fn overflow(self, text: &str, widest: f32) -> Option<usize> {
        let mut width = 0.0;
        let is_beyond = |&(at, letter): &(usize, char)| {
            width += self.width(&text[at..at + letter.len_utf8()]);
            width > widest
        };
        text.char_indices().find(is_beyond).map(|(at, _)| at)
    }
}

impl Canvas {
    /// `at.y` is the middle of the capitals.
    pub fn text(&mut self, text: &str, at: Vec2, align: Align, style: Style) {
        self.scaled_text(text, at, align, style, 1.0);
    }

    /// For animation: the glyphs of the style's own size are stretched, and no new ones made.
    pub fn scaled_text(&mut self, text: &str, at: Vec2, align: Align, style: Style, scale: f32) {
        let to_pixels = self.viewport.pixels_per_unit;
        let baked = (style.size * to_pixels).round().clamp(1.0, LARGEST_GLYPH);
        let stretch = (style.size * to_pixels / LARGEST_GLYPH).max(1.0) * scale;
        let style = Style { size: style.size * scale, color: self.look.ink(style.color), ..style };
        let size = style.size * to_pixels;
        let before = align.share_before() * style.width(text);
        if let Some(transcript) = self.transcript.as_mut().filter(|_| !text.is_empty()) {
            let height = style.size * CAP_HEIGHT;
            transcript.push((
                text.into(),
                Rect::new(at.x - before, at.y - height / 2.0, style.width(text), height),
            ));
        }
        let mut pen = vec2(at.x - before, at.y + style.size * CAP_HEIGHT / 2.0) * to_pixels;
        for letter in text.chars() {
            let glyph = self.atlas.glyph(letter, style.weight, baked as u32);
            let corner = (pen.round() + glyph.bounds.point() * stretch) / to_pixels;
            let extent = glyph.bounds.size() * stretch / to_pixels;
            self.rect_from(
                glyph.uv,
                Rect::new(corner.x, corner.y, extent.x, extent.y),
                style.color,
            );
            pen.x += glyph.advance * size / baked;
        }
    }
}
