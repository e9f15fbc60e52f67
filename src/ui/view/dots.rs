//! A board whose cells are too small for sprites, as plain colours.

use macroquad::prelude::*;

use super::Camera;
use crate::grid::{Area, Board, Floor, Grid, Pos};
use crate::ui::art::Scenery;
use crate::ui::gfx::Canvas;

/// Numbers cannot be read on smaller cells.
pub const SMALLEST_SPRITE: f32 = 13.0;

/// Walls are left out. Like cells in a row share a quad, which keeps the largest room quick to draw.
pub fn draw(canvas: &mut Canvas, camera: &Camera, board: &Board, scenery: Scenery) {
    let (look, land, Area { top_left, width, height }) =
        (canvas.look, canvas.look.land(scenery), board.area());
    // Of cells under a unit across, only some are drawn.
    let stride = (1.0 / camera.cell).ceil() as usize;
    for y in (0..height).step_by(stride) {
        let row: Vec<_> =
            (0..width).step_by(stride).map(|x| board.cell(top_left + Pos::new(x, y))).collect();
        let mut at = camera.project(top_left + Pos::new(0, y)) - camera.cell / 2.0;
        let side = camera.cell * stride as f32;
        for run in row.chunk_by(|a, b| a == b) {
            let width = side * run.len() as f32;
            if run[0].floor != Floor::Wall {
                canvas.fill(Rect::new(at.x, at.y, width, side), look.dot(run[0], &land));
            }
            at.x += width;
        }
    }
}
