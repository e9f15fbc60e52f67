//! The explored land at one dot a cell, painted a few squares a frame so that no frame stalls.

use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::Camera;
use crate::game::{Adventure, Explored};
use crate::grid::{Area, Pos};
use crate::ui::art::palette;
use crate::ui::gfx::Canvas;

const SIDE: i32 = Explored::SIDE;
/// The texture holds this many squares each way, and wraps round as the view pans.
const SLOTS: i32 = 64;
const SQUARES_A_FRAME: usize = 16;

#[derive(Default)]
pub struct Chart {
    texture: Option<Texture2D>,
    /// The square that each slot holds.
    painted: FxHashMap<Pos, Pos>,
}

impl Chart {
    /// Returns the area on show.
    pub fn draw(&mut self, canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) -> Area {
        let (visible, centre) = (camera.visible(canvas.screen), camera.central_cell().block(SIDE));
        let in_view = visible.blocks(SIDE);
        let is_shown =
            |square: &Pos| in_view.contains(*square) && square.chebyshev(centre) < SLOTS as u32 / 2;
        let squares = adventure.progress.explored.squares().iter().copied().filter(is_shown);
        let (painted, mut blank): (Vec<_>, Vec<_>) =
            squares.partition(|square| self.painted.get(&slot(*square)) == Some(square));

        let texture = self.texture.get_or_insert_with(blank_texture);
        let quad = |square: Pos| {
            let (Pos { x, y }, slots) = (slot(square), SLOTS as f32);
            let at = camera.project(Area::of_block(square, SIDE).top_left) - camera.cell / 2.0;
            let side = SIDE as f32 * camera.cell;
            let uv = Rect::new(x as f32 / slots, y as f32 / slots, 1.0 / slots, 1.0 / slots);
            (uv, Rect::new(at.x, at.y, side, side))
        };
        canvas.image(texture, painted.into_iter().map(quad));

        blank.sort_by_key(|square| square.manhattan(centre));
        for square in blank.into_iter().take(SQUARES_A_FRAME) {
            let land = adventure.overworld.world.survey(Area::of_block(square, SIDE));
            let bytes = land.iter().flat_map(|(_, cell)| <[u8; 4]>::from(palette::dot(cell)));
            let image = Image { bytes: bytes.collect(), width: SIDE as u16, height: SIDE as u16 };
            let corner = Area::of_block(slot(square), SIDE).top_left;
            texture.update_part(&image, corner.x, corner.y, SIDE, SIDE);
            self.painted.insert(slot(square), square);
        }
        visible
    }
}

fn slot(square: Pos) -> Pos {
    Pos::new(square.x.rem_euclid(SLOTS), square.y.rem_euclid(SLOTS))
}

fn blank_texture() -> Texture2D {
    let side = (SLOTS * SIDE) as u16;
    let texture = Texture2D::from_rgba8(side, side, &vec![0; 4 * usize::from(side).pow(2)]);
    texture.set_filter(FilterMode::Nearest);
    texture
}
