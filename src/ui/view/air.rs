//! A land's light and its motes. They lie under the pieces, so that a tile looks the same everywhere.

use macroquad::prelude::*;

use super::animation::scatter;
use super::{Camera, Lands};
use crate::grid::Area;
use crate::ui::art::Sprite;
use crate::ui::gfx::Canvas;

/// Each square of this many cells each way has one patch of light.
const PATCH: i32 = 11;
/// One for each this many square units of the view.
const AREA_A_MOTE: f32 = 18_000.0;

pub fn draw_light(canvas: &mut Canvas, camera: &Camera, lands: &Lands) {
    if canvas.look.is_high_contrast {
        return;
    }
    for block in camera.visible(canvas.viewport).grown(PATCH / 2).blocks(PATCH).cells() {
        let home = Area::of_block(block, PATCH).top_left;
        let angle = 0.16 * canvas.clock + 6.3 * lands.roll(block, 0);
        let cells = (vec2(lands.roll(block, 1), lands.roll(block, 2))
            + 0.2 * Vec2::from_angle(angle))
            * PATCH as f32;
        let (light, side) =
            (lands.at(home).scenery.air().light, (7.0 + 4.0 * lands.roll(block, 3)) * camera.cell);
        let at = camera.project(home) + cells * camera.cell;
        canvas.sprite(Sprite::Haze, at, Vec2::splat(side), canvas.look.dimmed(light));
    }
}

pub fn draw_shade(canvas: &mut Canvas, camera: &Camera, lands: &Lands) {
    if canvas.look.is_high_contrast {
        return;
    }
    // The mean of the cells round the middle changes gradually at a border.
    let near = Area::around(camera.central_cell(), 4);
    let shade = near.cells().map(|pos| lands.at(pos).scenery.air().shade.to_vec()).sum::<Vec4>();
    let (shade, view) = (shade / near.cells().count() as f32, canvas.viewport.rect());
    canvas.sprite(Sprite::Vignette, view.center(), view.size(), Color::from_vec(shade));
}

pub fn draw_motes(canvas: &mut Canvas, camera: &Camera, lands: &Lands) {
    if canvas.is_motion_reduced || canvas.look.is_high_contrast {
        return;
    }
    let (air, size) = (lands.at(camera.central_cell()).scenery.air(), canvas.viewport.size + 40.0);
    let blown = (air.wind * canvas.clock).as_dvec2() - camera.centre * 44.0;
    for mote in 0..(size.x * size.y / AREA_A_MOTE) as u32 {
        let depth = 0.6 + 0.7 * scatter(mote, 0);
        let home = (vec2(scatter(mote, 1), scatter(mote, 2)) * size).as_dvec2();
        let at = (home + blown * f64::from(depth)).rem_euclid(size.as_dvec2()).as_vec2() - 20.0;
        let sway = Vec2::from_angle(canvas.clock * depth + mote as f32);
        let color = air.mote.with_alpha(air.mote.a * (0.75 + 0.25 * sway.x));
        canvas.sprite(Sprite::Disc, at + 9.0 * sway, air.mote_size * depth, color);
    }
}
