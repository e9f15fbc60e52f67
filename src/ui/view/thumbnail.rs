//! A small picture of a room at its start, for a menu or one of its rows.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2, vec2};

use super::{Face, draw_piece};
use crate::grid::{Area, Cell, Floor, Grid, Pos};
use crate::room::Room;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// Numbers cannot be read on smaller cells, so those are drawn as plain colours.
const SMALLEST_SPRITE: f32 = 13.0;
const LARGEST_CELL: f32 = 34.0;
/// Of a room whose cells would be smaller than this, only some are drawn.
const SMALLEST_DOT: f32 = 2.0;

pub struct Thumbnail(pub Arc<Room>);

impl Thumbnail {
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let board = &self.0.start;
        let open = board.iter().filter(|(_, cell)| cell.floor != Floor::Wall);
        let Some(area) = open.map(|(pos, _)| Area::around(pos, 0)).reduce(Area::joined) else {
            return;
        };
        let cells = vec2(area.width as f32, area.height as f32);
        let side = (frame.size() / (cells + 1.0)).min_element().min(LARGEST_CELL);
        canvas.rounded(centred(frame.center(), (cells + 1.0) * side), side.min(8.0), palette::WALL);
        let (corner, stride) = (frame.center() - cells * side / 2.0, (SMALLEST_DOT / side).ceil());
        for y in (0..area.height).step_by(stride as usize) {
            for x in (0..area.width).step_by(stride as usize) {
                let at = corner + vec2(x as f32, y as f32) * side;
                let square = Rect::new(at.x, at.y, side * stride, side * stride);
                draw_cell(canvas, board.cell(area.top_left + Pos::new(x, y)), square);
            }
        }
    }
}

fn draw_cell(canvas: &mut Canvas, cell: Cell, square: Rect) {
    if cell.floor == Floor::Wall {
        return;
    }
    if square.w < SMALLEST_SPRITE {
        return canvas.fill(square, canvas.look.dot(cell));
    }
    canvas.fill(square, canvas.look.bed());
    canvas.sprite(Sprite::Floor(cell.floor), square.center(), square.size(), palette::WHITE);
    if let Some(piece) = cell.piece {
        let size = Vec2::splat(square.w * if cell.floor == Floor::Ground { 1.0 } else { 0.8 });
        draw_piece(canvas, piece, Face::default(), square.center(), size);
    }
}
