//! The land around the player, one dot a cell.

use macroquad::prelude::*;

use super::between;
use crate::game::Adventure;
use crate::grid::{Area, Floor, Grid, Pos, Stage};
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, centred};

const RADIUS: i32 = 38;
const CELLS: i32 = 2 * RADIUS + 1;
const DOT: f32 = 2.0;

#[derive(Default)]
pub struct Minimap {
    texture: Option<Texture2D>,
    pixels: Vec<u8>,
    portals: Vec<Pos>,
    /// The hash of the world as it was last drawn.
    revision: Option<u64>,
}

impl Minimap {
    pub fn rect(screen: Rect) -> Rect {
        let side = CELLS as f32 * DOT + 14.0;
        Rect::new(screen.right() - side - 16.0, 16.0, side, side)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, adventure: &Adventure) {
        let world = &adventure.overworld.world;
        if self.revision.replace(world.hash()) != Some(world.hash()) {
            self.repaint(world, Area::around(world.player_pos(), RADIUS));
        }
        let frame = Minimap::rect(canvas.screen.rect());
        canvas.rounded(frame, 14.0, palette::PANEL);
        if let Some(texture) = &self.texture {
            canvas.image(texture, centred(frame.center(), Vec2::splat(CELLS as f32 * DOT)));
        }
        let mut mark = |pos, rim, color| {
            let at = frame.center() + between(world.player_pos(), pos) * DOT;
            canvas.rounded(centred(at, Vec2::splat(9.0)), 3.0, rim);
            canvas.rounded(centred(at, Vec2::splat(6.0)), 1.5, color);
        };
        for &portal in &self.portals {
            let color =
                if adventure.is_won_at(portal) { palette::PORTAL_INK } else { palette::PORTAL };
            mark(portal, palette::PORTAL_INK, color);
        }
        mark(world.player_pos(), palette::WHITE, palette::PLAYER);
    }

    fn repaint(&mut self, world: &impl Grid, area: Area) {
        self.pixels.clear();
        self.portals.clear();
        for pos in area.cells() {
            let cell = world.cell(pos);
            self.pixels.extend(<[u8; 4]>::from(palette::dot(cell)));
            self.portals.extend((cell.floor == Floor::Portal).then_some(pos));
        }
        let texture = self.texture.get_or_insert_with(|| {
            let texture = Texture2D::from_rgba8(CELLS as u16, CELLS as u16, &self.pixels);
            texture.set_filter(FilterMode::Nearest);
            texture
        });
        texture.update_from_bytes(CELLS as u32, CELLS as u32, &self.pixels);
    }
}
