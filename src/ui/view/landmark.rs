//! Draws a land's landmark over its stones, with what moves on it, or on a chart.

use macroquad::prelude::*;

use super::Camera;
use super::joins::{FRONT, Joins, RIM};
use crate::grid::{Area, Pos};
use crate::ui::art::{HUB, SAILS, Sprite};
use crate::ui::gfx::{Canvas, Sheet, centred};
use crate::world::land::Monument;

/// The least and the greatest side of a picture on a chart.
const ON_A_CHART: (f32, f32) = (52.0, 112.0);

/// `stones` is the area of the landmark. Only solid cells show the picture, so it hides no way.
pub fn draw(
    canvas: &mut Canvas,
    camera: &Camera,
    monument: Monument,
    stones: Area,
    is_solid: impl Fn(Pos) -> bool,
) {
    let ((middle, side), cell) = (monument.frame(), camera.cell);
    let origin = camera.project(stones.top_left);
    let frame = centred(origin + middle * cell, Vec2::splat(side * cell));
    if !frame.overlaps(&canvas.viewport.rect()) {
        return;
    }
    let covered =
        Area::spanning(camera.cell_at(frame.point()), camera.cell_at(frame.point() + frame.size()));
    let part = |pos| {
        let square = centred(camera.project(pos), Vec2::splat(cell));
        // The rim and the front of the stones still show, so that the edge of what is solid does.
        let part =
            Joins::of(pos, &is_solid).inset(square, [RIM, RIM, FRONT, RIM].map(|it| it * cell));
        let part = part.intersect(frame)?;
        let [corner, size] = [part.point() - frame.point(), part.size()].map(|it| it / frame.w);
        Some((Rect::new(corner.x, corner.y, size.x, size.y), part))
    };
    let tint = canvas.look.dimmed(WHITE);
    canvas.image(
        Sheet::Monument(monument),
        covered.cells().filter(|&it| is_solid(it)).filter_map(part),
        tint,
    );
    match monument {
        Monument::Mill => {
            let turn = Vec2::from_angle(0.35 * canvas.clock);
            canvas.turned_image(Sheet::Sails, origin + HUB * cell, 2.0 * SAILS * cell, turn, tint);
        }
        Monument::Lighthouse => draw_beam(canvas, origin + vec2(2.0, 1.1) * cell, cell),
        Monument::Furnace => [2.0, 6.0, 10.0]
            .into_iter()
            .for_each(|x| draw_smoke(canvas, origin + vec2(x, -0.8) * cell, cell, x)),
        _ => {}
    }
}

/// Draws the whole of it on a chart, larger than life where the chart is small.
pub fn draw_on_chart(canvas: &mut Canvas, camera: &Camera, monument: Monument, stones: Area) {
    let (middle, cells) = monument.frame();
    let at = camera.project(stones.top_left) + middle * camera.cell;
    let size = Vec2::splat((1.3 * cells * camera.cell).clamp(ON_A_CHART.0, ON_A_CHART.1));
    let white = canvas.look.dimmed(WHITE);
    canvas.sprite(Sprite::Haze, at, 1.3 * size, white.with_alpha(0.7));
    canvas.sprite(Sprite::Monument(monument), at, size, white);
    canvas.keep_in_view(centred(at, 0.6 * size));
}

/// It goes round, so from the side it seems to grow and shrink.
fn draw_beam(canvas: &mut Canvas, lamp: Vec2, cell: f32) {
    let (light, swing) = (Color::from_hex(0xfff3b0), (0.6 * canvas.clock).cos());
    let (bright, spent) = (light.with_alpha(0.75), light.with_alpha(0.0));
    for side in [-1.0, 1.0] {
        let at = |out: f32, drop: f32| lamp + vec2(side * swing * out, drop) * cell;
        canvas.shaded(
            [at(0.0, -0.3), at(13.0, -2.0), at(13.0, 1.6), at(0.0, 0.3)],
            [bright, spent, spent, bright],
        );
    }
    canvas.sprite(Sprite::Haze, lamp, Vec2::splat(5.0 * cell), bright);
}

/// `lag` keeps one chimney's puffs out of step with another's.
fn draw_smoke(canvas: &mut Canvas, top: Vec2, cell: f32, lag: f32) {
    for puff in [0.0, 0.25, 0.5, 0.75] {
        let age = (0.16 * canvas.clock + puff + 0.13 * lag).fract();
        let (at, side) = (top + vec2(1.4 * age * age, -3.0 * age) * cell, (0.7 + 1.5 * age) * cell);
        let color = Color::from_hex(0xb9a79c).with_alpha(0.5 * (1.0 - age) * (6.0 * age).min(1.0));
        canvas.sprite(Sprite::Disc, at, Vec2::splat(side), color);
    }
}
