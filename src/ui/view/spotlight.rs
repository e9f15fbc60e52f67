//! Darkens the world round the puzzle that the player is in, which then stands out as a room does.

use macroquad::prelude::*;

use super::Camera;
use super::contours::CORNERS;
use crate::grid::{Area, Pos};
use crate::ui::art::palette;
use crate::ui::gfx::Canvas;

/// Per second: how fast the light closes on its goal.
const RATE: f32 = 7.0;

#[derive(Default)]
pub struct Spotlight {
    /// The latest, and the one that it takes over from.
    pools: [Option<Pool>; 2],
    /// From 0 to 1: how far it has taken over.
    handover: f32,
    darkness: f32,
}

/// The light on one puzzle. It falls on the corners of cells, and so fades across the cells round them.
struct Pool {
    /// A corner goes by the cell whose top left corner it is.
    corners: Area,
    is_lit: Vec<bool>,
}

impl Spotlight {
    /// Lights the cells of the area for which `is_lit` holds, and makes the rest this dark.
    pub fn shine(&mut self, area: Area, is_lit: impl Fn(Pos) -> bool, darkness: f32, seconds: f32) {
        let corners = Area::new(area.top_left, area.width + 1, area.height + 1);
        if self.pools[0].as_ref().is_none_or(|it| it.corners != corners) {
            let touches = |corner| {
                CORNERS.map(|it| corner - it).into_iter().any(|it| area.contains(it) && is_lit(it))
            };
            let pool = Pool { corners, is_lit: corners.cells().map(touches).collect() };
            self.pools[1] = self.pools[0].replace(pool);
            self.handover = if self.is_on() { 0.0 } else { 1.0 };
        }
        self.fade_to(darkness, seconds);
    }

    pub fn fade_to(&mut self, darkness: f32, seconds: f32) {
        let left = (-RATE * seconds).exp();
        (self.darkness, self.handover) =
            (darkness.lerp(self.darkness, left), 1.0.lerp(self.handover, left));
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        if !self.is_on() {
            return;
        }
        let shade = |corner: Pos| {
            let [new, old] = self.pools.each_ref().map(|pool| {
                f32::from(
                    pool.as_ref()
                        .is_some_and(|it| it.corners.index(corner).is_some_and(|at| it.is_lit[at])),
                )
            });
            palette::WALL.with_alpha(self.darkness * (1.0 - old.lerp(new, self.handover)))
        };
        for pos in camera.visible(canvas.viewport).cells() {
            let mut corners = CORNERS.map(|it| pos + it);
            // A quad is two triangles. The fold must join like corners, or it would show as a crease.
            if shade(corners[0]) != shade(corners[2]) {
                corners.rotate_left(1);
            }
            canvas.shaded(
                corners.map(|it| camera.project(it) - camera.cell / 2.0),
                corners.map(shade),
            );
        }
    }

    fn is_on(&self) -> bool {
        self.darkness > 0.01
    }
}
