//! The card that names a portal or a place, and says how it stands.

use macroquad::prelude::*;

use crate::game::Adventure;
use crate::grid::{Area, Grid, Playfield, Pos};
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::view::{Camera, Minimap, widgets};

const TITLE: Style = Style::bold(15.0, palette::LIGHT_TEXT);
const NOTE: Style = Style::medium(13.0, palette::GOLD);
const HEIGHT: f32 = 48.0;

pub struct Card {
    pub title: String,
    pub difficulty: u8,
    pub note: String,
    pub color: Color,
}

impl Card {
    /// Draws it above or below a cell, on the side away from the player.
    pub fn draw_by(&self, canvas: &mut Canvas, camera: &Camera, adventure: &Adventure, pos: Pos) {
        let world = &adventure.overworld.world;
        let side = if world.player_pos().y < pos.y { Vec2::Y } else { Vec2::NEG_Y };
        let at = camera.project(pos) + side * (camera.cell + HEIGHT + 6.0) / 2.0;
        self.draw_unless_in_the_way(canvas, camera, adventure, at);
    }

    /// Draws nothing where it would hide a hostile or the player.
    pub fn draw_unless_in_the_way(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        adventure: &Adventure,
        at: Vec2,
    ) {
        let world = &adventure.overworld.world;
        let beneath =
            Area::around(camera.cell_at(at), (self.size().x / 2.0 / camera.cell).ceil() as i32);
        let is_covered =
            |pos| (camera.project(pos) - at).abs().cmplt((self.size() + camera.cell) / 2.0).all();
        if !beneath
            .cells()
            .any(|pos| is_covered(pos) && world.cell(pos).piece.is_some_and(|it| !it.is_pushable()))
        {
            self.draw(canvas, at);
        }
    }

    pub fn size(&self) -> Vec2 {
        vec2(TITLE.width(&self.title).max(self.second_line_width()) + 28.0, HEIGHT)
    }

    fn second_line_width(&self) -> f32 {
        widgets::PIPS_WIDTH + 10.0 + NOTE.width(&self.note)
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2) {
        let (size, second_line) = (self.size(), self.second_line_width());
        let mut centre = centre.max(size / 2.0).min(canvas.viewport.size - size / 2.0);
        let minimap = Minimap::frame(canvas.viewport);
        if centred(centre, size).overlaps(&minimap) {
            centre.x = minimap.x - 4.0 - size.x / 2.0;
        }
        canvas.rounded(centred(centre, size), 12.0, palette::PANEL.with_alpha(0.92));
        canvas.text(&self.title, centre - Vec2::Y * 9.0, Align::Centre, TITLE);
        let left = centre + vec2(-second_line / 2.0, 11.0);
        widgets::pips(canvas, self.difficulty, left);
        let style = Style { color: self.color, ..NOTE };
        canvas.text(&self.note, left + Vec2::X * second_line, Align::Right, style);
    }
}
