//! The land around the player, one dot a cell.

use macroquad::prelude::*;

use super::{between, pins};
use crate::game::Adventure;
use crate::grid::{Area, Grid, Stage};
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, centred};

const RADIUS: i32 = 38;
const CELLS: i32 = 2 * RADIUS + 1;
const DOT: f32 = 2.0;

#[derive(Default)]
pub struct Minimap {
    texture: Option<Texture2D>,
    pixels: Vec<u8>,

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
            let place = centred(frame.center(), Vec2::splat(CELLS as f32 * DOT));
            canvas.image(texture, [(Rect::new(0.0, 0.0, 1.0, 1.0), place)]);
        }
        let player = world.player_pos();
        for portal in adventure.portals_in(Area::around(player, RADIUS)) {
            let at = frame.center() + between(player, portal.pos) * DOT;
            pins::portal(canvas, at, pins::SMALL, adventure, portal);
        }
        pins::player(canvas, frame.center(), pins::SMALL);
    }

    fn repaint(&mut self, world: &impl Grid, area: Area) {
        self.pixels.clear();

        for pos in area.cells() {
            let cell = world.cell(pos);
            self.pixels.extend(<[u8; 4]>::from(palette::dot(cell)));
        }
        let texture = self.texture.get_or_insert_with(|| {
            let texture = Texture2D::from_rgba8(CELLS as u16, CELLS as u16, &self.pixels);
            texture.set_filter(FilterMode::Nearest);
            texture
        });
        texture.update_from_bytes(CELLS as u32, CELLS as u32, &self.pixels);
    }
}
