//! The mood of the land around the player: its light, and what drifts in its air.

use macroquad::prelude::*;

use super::Camera;
use super::animation::scatter;
use crate::grid::{Area, Grid, Piece, Pos};
use crate::sound::Mood;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::Canvas;

const RADIUS: i32 = 3;
/// Seconds among other land before the mood follows, so that a shore does not flicker.
const MOOD_DELAY: f32 = 0.7;
const MOTES: u32 = 34;

pub struct Region {
    pub mood: Mood,
    seconds_elsewhere: f32,
    light: Vec3,
    /// How the motes move, and how far they have.
    wind: Vec2,
    blown: DVec2,
}

impl Default for Region {
    fn default() -> Region {
        Region {
            mood: Mood::Meadow,
            seconds_elsewhere: 0.0,
            light: Vec3::ONE,
            wind: Vec2::ZERO,
            blown: DVec2::ZERO,
        }
    }
}

impl Region {
    pub fn update(&mut self, land: &impl Grid, player: Pos, seconds: f32) {
        let found = mood_at(land, player);
        self.seconds_elsewhere =
            if found == self.mood { 0.0 } else { self.seconds_elsewhere + seconds };
        if self.seconds_elsewhere > MOOD_DELAY {
            self.mood = found;
        }
        let ((_, light, wind), left) = (self.character(), (-1.4 * seconds).exp());
        (self.light, self.wind) = (light.lerp(self.light, left), wind.lerp(self.wind, left));
        self.blown += (self.wind * seconds).as_dvec2();
    }

    pub fn name(&self) -> &'static str {
        self.character().0
    }

    /// The colour to tint the land with.
    pub fn light(&self, canvas: &Canvas) -> Color {
        if canvas.look.is_high_contrast { WHITE } else { Color::from_vec(self.light.extend(1.0)) }
    }

    pub fn draw_motes(&self, canvas: &mut Canvas, camera: &Camera) {
        if canvas.is_motion_reduced || canvas.look.is_high_contrast {
            return;
        }
        let (size, color) = (
            canvas.viewport.size.as_dvec2() + 40.0,
            palette::blend(WHITE, self.light(canvas), 1.6),
        );
        for mote in 0..MOTES {
            let depth = 0.6 + scatter(mote, 0);
            let home = vec2(scatter(mote, 1), scatter(mote, 2)).as_dvec2() * size;
            let at = (home + (self.blown - camera.centre * 44.0) * f64::from(depth))
                .rem_euclid(size)
                .as_vec2()
                - 20.0;
            let sway = Vec2::from_angle((at.x + at.y) / 70.0 + mote as f32) * 9.0;
            let sprite = if self.mood == Mood::Sea { Sprite::Ring } else { Sprite::Glow };
            canvas.sprite(sprite, at + sway, Vec2::splat(9.0 * depth), color.with_alpha(0.7));
        }
    }

    fn character(&self) -> (&'static str, Vec3, Vec2) {
        match self.mood {
            Mood::Meadow | Mood::Room => ("Meadow", vec3(0.985, 1.0, 0.965), vec2(16.0, 4.0)),
            Mood::Sea => ("Sea of zeros", vec3(0.82, 0.94, 1.0), vec2(0.0, -18.0)),
            Mood::Hill => ("Hill", vec3(1.0, 0.95, 0.82), vec2(60.0, -12.0)),
            Mood::Pit => ("Pit", vec3(0.82, 0.77, 0.93), vec2(-4.0, 26.0)),
        }
    }
}

/// The commonest kind of land there.
fn mood_at(land: &impl Grid, centre: Pos) -> Mood {
    let mut counts = [(0, Mood::Meadow), (0, Mood::Pit), (0, Mood::Sea), (0, Mood::Hill)];
    for pos in Area::around(centre, RADIUS).cells() {
        let tile = land.cell(pos).piece.filter(|it| it.is_pushable()).and_then(Piece::value);
        counts[tile.map_or(0, |value| (2 + value.rank().signum()) as usize)].0 += 1;
    }
    counts.into_iter().max_by_key(|&(count, _)| count).map_or(Mood::Meadow, |(_, mood)| mood)
}
