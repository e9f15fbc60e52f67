//! The player's eyes.

use macroquad::math::{Vec2, vec2};

use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::Canvas;

/// Seconds between blinks, and for one.
const BLINKS: (f32, f32) = (3.7, 0.12);
const TURN_RATE: f32 = 22.0;

#[derive(Clone, Copy, Default)]
pub struct Face {
    /// Where it is going: a unit vector, or zero.
    pub aim: Vec2,
    /// From 0 to 1.
    pub worry: f32,
    pub is_glad: bool,
    gaze: Vec2,
    clock: f32,
}

impl Face {
    pub fn update(&mut self, seconds: f32) {
        self.gaze = self.aim.lerp(self.gaze, (-TURN_RATE * seconds).exp());
        self.clock = (self.clock + seconds) % BLINKS.0;
    }

    /// Draws the eyes on a body of this size.
    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2, size: Vec2) {
        let is_blinking = self.clock > BLINKS.0 - BLINKS.1 && !canvas.is_motion_reduced;
        let mut disc = |at: Vec2, extent: Vec2, color| {
            canvas.sprite(Sprite::Disc, centre + at * size, extent * size, color)
        };
        for x in [-0.135, 0.135] {
            let eye = vec2(x, -0.215) + self.gaze * vec2(0.055, 0.025);
            let white =
                vec2(0.2, if is_blinking { 0.04 } else { 0.22 }) * (1.0 + 0.16 * self.worry);
            disc(eye, white, palette::WHITE);
            if self.is_glad {
                disc(eye + Vec2::Y * 0.07, white * 1.05, palette::PLAYER);
            } else if !is_blinking {
                disc(
                    eye + self.gaze * 0.032,
                    Vec2::splat(0.1 - 0.035 * self.worry),
                    palette::PLAYER,
                );
            }
        }
    }
}
