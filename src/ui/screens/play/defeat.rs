//! How the player was consumed, shown for as long as it stays so.

use macroquad::prelude::*;

use crate::grid::{Piece, Pos, Value};
use crate::ui::art::{Sprite, label, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Align, Canvas, Style};
use crate::ui::view::{Camera, Caption, Face, draw_piece, widgets};

#[derive(Clone, Copy)]
pub struct Defeat {
    /// What moved, what it met, and what they became.
    pub pieces: [Option<Piece>; 3],
    /// What moved was half of a hostile.
    pub was_split: bool,
    pub from: Pos,
    pub to: Pos,
}

impl Defeat {
    pub fn cause(&self) -> String {
        let value = |is_it: fn(Piece) -> bool| {
            let piece = self.pieces.into_iter().flatten().find(|&it| is_it(it));
            piece.and_then(Piece::value).unwrap_or(Value::ZERO)
        };
        match (value(Piece::is_player), value(Piece::is_hostile)) {
            (Value::ZERO, _) => say!("defeat-as-zero"),
            (you, it) if self.was_split => {
                say!("defeat-by-half", player = label(you), hostile = label(it))
            }
            (you, it) => say!("defeat-by-merge", player = label(you), hostile = label(it)),
        }
    }

    /// Dims all but the two cells, and shows which way the move went.
    pub fn spotlight(&self, canvas: &mut Canvas, camera: &Camera) {
        let (way, at) = (between(self.from, self.to).normalize_or_zero(), camera.project(self.to));
        let cell = camera.cell;
        widgets::iris(canvas, at - way * cell / 2.0, 1.7 * cell, palette::WALL.with_alpha(0.45));
        canvas.turned(Sprite::Arrow, at - way * cell * 0.9, cell * 0.5, way, palette::RED_MEMBRANE);
    }

    /// Draws the merge as a sum of tiles, just above `base`. Returns its upper edge.
    pub fn draw_card(&self, canvas: &mut Canvas, base: Vec2) -> f32 {
        let caption = Caption {
            name: None,
            words: &self.cause(),
            style: Style::bold(16.0, palette::ALERT),
            colors: [palette::ALERT, palette::PANEL],
            picture: vec2(176.0, 52.0),
        };
        let (card, picture) = caption.draw(canvas, base);
        let sum = self.pieces.into_iter().flatten().zip(["+", "=", ""]);
        let style = Style::bold(18.0, palette::LIGHT_TEXT);
        for (index, (piece, sign)) in sum.enumerate() {
            let at = picture + Vec2::X * (index as f32 - 1.0) * 65.0;
            draw_piece(canvas, piece, Face::default(), at, Vec2::splat(38.0));
            canvas.text(sign, at + Vec2::X * 32.5, Align::Centre, style);
        }
        card.y
    }
}
