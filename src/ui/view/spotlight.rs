//! Darkens the world round the puzzle that the player is in, which then stands out as a room does.

use macroquad::prelude::*;

use super::{Camera, centre_of};
use crate::grid::Area;
use crate::ui::art::palette;
use crate::ui::gfx::Canvas;

/// Per second: how fast the light closes on its goal.
const RATE: f32 = 7.0;
/// In cells: the light reaches this far beyond the puzzle, and then fades over this many more.
const SPILL: f64 = 0.2;
const PENUMBRA: f32 = 0.9;

#[derive(Default)]
pub struct Spotlight {
    /// In cells: the top left corner of the light, and the bottom right.
    corners: [DVec2; 2],
    darkness: f32,
}

impl Spotlight {
    /// `goal` is what should be lit, and how dark the rest should be.
    pub fn update(&mut self, goal: Option<(Area, f32)>, seconds: f32) {
        let left = (-RATE * seconds).exp();
        if let Some((area, _)) = goal {
            let reach = 0.5 + SPILL;
            let goals = [centre_of(area.top_left) - reach, centre_of(area.bottom_right()) + reach];
            let left = if self.is_on() { left.into() } else { 0.0 };
            self.corners = [0, 1].map(|it| goals[it].lerp(self.corners[it], left));
        }
        self.darkness = goal.map_or(0.0, |(_, darkness)| darkness).lerp(self.darkness, left);
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        if !self.is_on() {
            return;
        }
        let [near, far] = self.corners.map(|it| camera.project_point(it));
        let ring = |out: f32| {
            let (near, far) = (near - out, far + out);
            [near, vec2(far.x, near.y), far, vec2(near.x, far.y)]
        };
        let beyond = canvas.viewport.size.max_element() + near.abs().max(far.abs()).max_element();
        let [lit, dusk, edge] = [0.0, PENUMBRA * camera.cell, beyond].map(ring);
        let [clear, dark] = [0.0, self.darkness].map(|it| palette::WALL.with_alpha(it));
        for (from, to) in (0..4).map(|side| (side, (side + 1) % 4)) {
            canvas.shaded([lit[from], lit[to], dusk[to], dusk[from]], [clear, clear, dark, dark]);
            canvas.shaded([dusk[from], dusk[to], edge[to], edge[from]], [dark; 4]);
        }
    }

    fn is_on(&self) -> bool {
        self.darkness > 0.01
    }
}
