//! The explored land at one dot a cell, painted a few squares a frame so that no frame stalls.

use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::Camera;
use crate::game::{Adventure, Explored};
use crate::grid::{Area, Pos};
use crate::ui::gfx::{Canvas, Sheet};

const SIDE: i32 = Explored::SIDE;
/// The texture holds this many squares each way, and wraps round as the view pans.
const SLOTS: i32 = 64;
const SHEET: Sheet = Sheet::Dots((SLOTS * SIDE) as u16);
const SQUARES_A_FRAME: usize = 12;

#[derive(Default)]
pub struct Chart {
    /// The square that each slot holds.
    painted: FxHashMap<Pos, Pos>,
}

impl Chart {
    /// Returns the area on show.
    pub fn draw(&mut self, canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) -> Area {
        let (visible, centre) =
            (camera.visible(canvas.viewport), camera.central_cell().block(SIDE));
        let in_view = visible.blocks(SIDE);
        let is_shown =
            |square: &Pos| in_view.contains(*square) && square.chebyshev(centre) < SLOTS as u32 / 2;
        let squares = adventure.progress.explored.squares().iter().copied().filter(is_shown);
        let (painted, mut blank): (Vec<_>, Vec<_>) =
            squares.partition(|square| self.painted.get(&slot(*square)) == Some(square));

        let quad = |square: Pos| {
            let (Pos { x, y }, slots) = (slot(square), SLOTS as f32);
            let at = camera.project(Area::of_block(square, SIDE).top_left) - camera.cell / 2.0;
            let side = SIDE as f32 * camera.cell;
            let uv = Rect::new(x as f32 / slots, y as f32 / slots, 1.0 / slots, 1.0 / slots);
            (uv, Rect::new(at.x, at.y, side, side))
        };
        canvas.image(SHEET, painted.into_iter().map(quad));

        blank.sort_by_key(|square| square.manhattan(centre));
        for square in blank.into_iter().take(SQUARES_A_FRAME) {
            let land = adventure.overworld.world.survey(Area::of_block(square, SIDE));
            let (corner, look) = (Area::of_block(slot(square), SIDE).top_left, canvas.look);
            canvas.paint(
                SHEET,
                ivec2(corner.x, corner.y),
                SIDE as u16,
                land.iter().map(|(_, cell)| look.dot(cell)),
            );
            self.painted.insert(slot(square), square);
        }
        visible
    }
}

fn slot(square: Pos) -> Pos {
    Pos::new(square.x.rem_euclid(SLOTS), square.y.rem_euclid(SLOTS))
}
