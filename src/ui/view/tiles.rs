//! A classic board on screen, with the slide, pop and growth of its last turn.

use macroquad::prelude::*;

use super::ease_out;
use crate::classic::{Board, Rank, Turn};
use crate::grid::Value;
use crate::sound::Effect;
use crate::ui::art::{Look, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};

/// Seconds for tiles to slide, and then for merged ones to pop and the new one to grow.
const SLIDE: f32 = 0.1;
const POP: f32 = 0.14;
/// A tile's side, and the most that its label may take, as parts of a cell.
const TILE: f32 = 0.91;
const LABEL_WIDTH: f32 = 0.8;
const LABEL_HEIGHT: f32 = 0.46;
/// Rather than go below this size, a label is abbreviated.
const LEGIBLE: f32 = 9.5;

/// The animation of one turn. The next turn replaces it, finished or not.
#[derive(Default)]
pub struct Tiles {
    turn: Option<Turn>,
    age: f32,
    /// The sound of the last turn, held until the screen plays it.
    pub sound: Option<Effect>,
}

impl Tiles {
    pub fn of(turn: Turn) -> Tiles {
        let made =
            merges(&turn).map(|(from, _)| Value::clamped(i32::from(turn.before.cells()[from]) + 1));
        let sound = made.max_by_key(|it| it.rank()).map_or(Effect::Step(Value::TWO), Effect::Merge);
        Tiles { turn: Some(turn), age: 0.0, sound: Some(sound) }
    }

    pub fn with_sound(sound: Effect) -> Tiles {
        Tiles { sound: Some(sound), ..Tiles::default() }
    }

    pub fn update(&mut self, seconds: f32) {
        self.age += seconds;
        self.turn.take_if(|_| self.age >= SLIDE + POP);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, board: &Board) {
        let layout = Layout::new(frame, board);
        canvas.rounded(frame, 14.0, canvas.look.bed());
        for cell in 0..board.cells().len() {
            let hollow = layout.tile(layout.centre(cell), 1.0);
            canvas.rounded(hollow, layout.cell * 0.12, canvas.look.empty());
        }
        if let Some(turn) = self.turn.as_ref().filter(|_| self.age < SLIDE) {
            for &(from, to) in &turn.slide.travels {
                let at = layout.centre(from).lerp(layout.centre(to), ease_out(self.age / SLIDE));
                layout.draw_tile(canvas, at, turn.before.cells()[from], 1.0);
            }
            return;
        }
        let (mut scales, progress) = (vec![1.0; board.cells().len()], (self.age - SLIDE) / POP);
        if let Some(turn) = self.turn.as_ref().filter(|_| !canvas.is_motion_reduced) {
            merges(turn).for_each(|(_, to)| scales[to] = 1.0 + 0.7 * progress * (1.0 - progress));
            if let Some(cell) = turn.spawned {
                scales[cell] = ease_out(progress);
            }
        }
        for (cell, &rank) in board.cells().iter().enumerate().filter(|(_, rank)| **rank > 0) {
            layout.draw_tile(canvas, layout.centre(cell), rank, scales[cell]);
        }
    }
}

/// For each merge, the cell that its first tile came from, and the cell where it happened.
fn merges(turn: &Turn) -> impl Iterator<Item = (usize, usize)> {
    turn.slide.travels.windows(2).filter(|pair| pair[0].1 == pair[1].1).map(|pair| pair[0])
}

pub struct Layout {
    first: Vec2,
    size: usize,
    pub cell: f32,
}

impl Layout {
    pub fn new(frame: Rect, board: &Board) -> Layout {
        let size = board.size();
        let cell = (frame.w - 12.0) / size as f32;
        Layout { first: frame.center() - cell * (size - 1) as f32 / 2.0, size, cell }
    }

    pub fn centre(&self, cell: usize) -> Vec2 {
        self.first + vec2((cell % self.size) as f32, (cell / self.size) as f32) * self.cell
    }

    pub fn draw_tile(&self, canvas: &mut Canvas, at: Vec2, rank: Rank, scale: f32) {
        let ((face, ink), tile) = (colors(canvas.look, rank), self.tile(at, scale));
        let (radius, lip) = (self.cell * 0.12 * scale, tile.h * 0.045);
        if canvas.look.is_high_contrast {
            canvas.rounded(centred(at, tile.size() * 1.04), radius * 1.15, canvas.look.mark());
        }
        canvas.rounded(tile, radius, palette::shade(face, 0.14));
        canvas.rounded(Rect { h: tile.h - lip, ..tile }, radius, face);
        let (text, size) = label(rank, self.cell);
        let middle = at - Vec2::Y * lip / 2.0;
        canvas.scaled_text(&text, middle, Align::Centre, Style::bold(size, ink), scale);
    }

    fn tile(&self, at: Vec2, scale: f32) -> Rect {
        centred(at, Vec2::splat(self.cell * TILE * scale))
    }
}

/// The adventure's colours up to 4096, and then a cycle of deep ones. A 1 is an attack, and looks it.
fn colors(look: Look, rank: Rank) -> (Color, Color) {
    const DEEP: [u32; 6] = [0x5b3f8c, 0x2f5da8, 0x1f7a80, 0x2c7a45, 0x8c2f5a, 0x8a4b1f];
    let value = Value::clamped(rank.into());
    match rank.checked_sub(Value::TOP_RANK as Rank + 1) {
        Some(beyond) => {
            (Color::from_hex(DEEP[usize::from(beyond) % DEEP.len()]), palette::LIGHT_TEXT)
        }
        None if rank == Board::ONE => (palette::POSITIVE_HOSTILE, palette::LIGHT_TEXT),
        None if look.is_traditional && !look.is_high_contrast => palette::traditional_tile(value),
        None => (look.tile(value), look.tile_text(value)),
    }
}

/// The text and its size: all the digits if they can be read, or else 16K, 2M and so on.
fn label(rank: Rank, cell: f32) -> (String, f32) {
    let fitted = |text: String| {
        // By the widest digit, so that labels of one length share one size of glyph.
        let width = |letter: char| {
            Style::bold(1.0, WHITE).width(if letter.is_ascii_digit() { "4" } else { "M" })
        };
        let size = (LABEL_WIDTH / text.chars().map(width).sum::<f32>()).min(LABEL_HEIGHT) * cell;
        (text, size)
    };
    let exponent = usize::from(rank - 1);
    let unit = ["", "K", "M", "G", "T", "P", "E", "Z", "Y", "R", "Q"][exponent / 10];
    let (full, short) =
        (fitted(Board::value(rank).to_string()), fitted(format!("{}{unit}", 1 << (exponent % 10))));
    if full.1 >= LEGIBLE && full.0.len() <= 7 { full } else { short }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::SIZES;

    #[test]
    fn every_label_fits_its_tile_on_every_grid_and_a_4_by_4_spells_out_its_largest() {
        for (size, rank) in SIZES.flat_map(|size| (1..=110).map(move |rank| (size, rank))) {
            let cell = 540.0 / size as f32;
            let (text, height) = label(rank, cell);
            let width = Style::bold(height, WHITE).width(&text);
            assert!(width < cell * TILE && height > 7.0, "{text}");
        }
        let labels = [label(18, 135.0), label(18, 27.0), label(31, 27.0)];
        assert_eq!(labels.map(|(text, _)| text), ["131072", "128K", "1G"]);
    }
}
