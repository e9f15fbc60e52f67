//! Text, with each glyph on whole pixels so that it stays sharp.

use macroquad::prelude::*;
use unicode_linebreak::linebreaks;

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
        let (mut lines, mut gap) = (Vec::<String>::new(), "");
        for word in words(text) {
            let bare = word.split_whitespace().collect::<Vec<_>>().join(" ");
            for piece in self.pieces(&bare, widest) {
                let (is_last, gap) = (lines.len() == most, std::mem::take(&mut gap));
                match lines.last_mut().map(|line| (format!("{line}{gap}{piece}"), line)) {
                    Some((longer, line)) if self.width(&longer) <= widest => *line = longer,
                    Some((longer, line)) if is_last => {
                        *line = self.fitted(&longer, widest);
                        return lines;
                    }
                    _ => lines.push(piece.into()),
                }
            }
            gap = if word.ends_with(char::is_whitespace) { " " } else { "" };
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

/// The parts between which a line may break, each with the space after it.
///
/// Unicode allows a break after a hyphen or a slash too, but the game's lines are short, and would
/// split names such as `room-1.toml`. So without a space, only Chinese and Japanese are broken.
fn words(text: &str) -> impl Iterator<Item = &str> {
    const FIRST_IDEOGRAPH: char = '\u{2e80}';
    let is_ideograph = |letter| letter >= FIRST_IDEOGRAPH;
    let ends = linebreaks(text).map(|(end, _)| end).filter(move |&end| {
        let (before, after) = text.split_at(end);
        before.ends_with(|it: char| it.is_whitespace() || is_ideograph(it))
            || after.chars().next().is_none_or(is_ideograph)
    });
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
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
            let area = Rect::new(at.x - before, at.y - height / 2.0, style.width(text), height);
            transcript.push((text.into(), area));
        }
        let mut pen = vec2(at.x - before, at.y + style.size * CAP_HEIGHT / 2.0) * to_pixels;
        for letter in text.chars() {
            let glyph = self.atlas.glyph(letter, style.weight, baked as u32);
            let corner = (pen.round() + glyph.bounds.point() * stretch) / to_pixels;
            let extent = glyph.bounds.size() * stretch / to_pixels;
            let area = Rect::new(corner.x, corner.y, extent.x, extent.y);
            self.rect_from(glyph.uv, area, style.color);
            pen.x += glyph.advance * size / baked;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_ideographs_but_never_before_a_stop() {
        let parts = |text| words(text).collect::<Vec<_>>().join("|");
        assert_eq!(parts("See rooms/room-1.toml\nnow"), "See |rooms/room-1.toml\n|now");
        assert_eq!(parts("Gagné ! 80\u{a0}ms"), "Gagné ! |80\u{a0}ms");
        assert_eq!(parts("「部屋」を出る。2へ"), "「部|屋」|を|出|る。|2|へ");
    }

    #[test]
    fn wrapping_fills_each_line_cuts_a_long_word_and_ends_the_last_line_with_an_ellipsis() {
        let style = Style::bold(10.0, WHITE);
        let wrapped = |text, most| style.wrapped(text, style.width("nn nn") + 0.1, most);
        assert_eq!(wrapped(" nn  nn nnnnnn n", 9), ["nn nn", "nnnn", "nn n"]);
        assert_eq!(wrapped("nn nn nn nn nn", 2), ["nn nn", "nn…"]);
    }
}
