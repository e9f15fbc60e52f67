//! What a swimmer sees inside a cliff: night falls on the land, and the rock turns out to be a sea of
//! 2048s, through which each stroke sends a wave of light.

use macroquad::prelude::*;

use super::animation::scatter;
use super::{Camera, ease_out};
use crate::grid::{Pos, Value};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::Canvas;

/// Seconds for the light to come, and again to go.
const DIVE: f32 = 0.45;
/// Seconds for which a stroke's wake glows, and cells a second at which its wave spreads.
const WAKE: f32 = 3.5;
const WAVE_SPEED: f32 = 7.0;
const MOST_STROKES: usize = 10;
/// From the faintest light to the brightest.
const GLOW: [u32; 6] = [0x1c1650, 0x4a2a9c, 0xb5389e, 0xff7a45, 0xffd21f, 0xfffbe0];
const NIGHT: Color = Color::from_hex(0x0c0830);

#[derive(Default)]
pub struct Swim {
    /// The cells that were swum into, each with its age in seconds. The last is the swimmer's.
    strokes: Vec<(Pos, f32)>,
    /// From 0 to 1: how far the light has come.
    depth: f32,
}

impl Swim {
    /// `swimmer` is the player's cell, if that is in a cliff.
    pub fn update(&mut self, swimmer: Option<Pos>, seconds: f32) {
        self.depth = (self.depth + if swimmer.is_some() { seconds } else { -seconds } / DIVE)
            .clamp(0.0, 1.0);
        self.strokes.iter_mut().for_each(|(_, age)| *age += seconds);
        if let Some(pos) = swimmer.filter(|&pos| self.strokes.last().is_none_or(|it| it.0 != pos)) {
            self.strokes.push((pos, 0.0));
        }
        let kept = if swimmer.is_some() || self.is_on() { MOST_STROKES } else { 0 };
        self.strokes.drain(..self.strokes.len().saturating_sub(kept));
    }

    pub fn is_on(&self) -> bool {
        self.depth > 0.0
    }

    /// `swimmer` is where the player is drawn.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        swimmer: Vec2,
        cliffs: impl Iterator<Item = Pos>,
    ) {
        let (depth, cell) = (ease_out(self.depth), Vec2::splat(camera.cell));
        if !canvas.look.is_high_contrast {
            canvas.fill(canvas.viewport.rect(), NIGHT.with_alpha(0.66 * depth));
        }
        for pos in cliffs {
            let at = camera.project(pos);
            let (away, light) = (
                (at - swimmer) / cell,
                self.light_at(canvas, pos, (at - swimmer).length() / cell.x),
            );
            // Bright rock swells, and is shouldered aside.
            let at = at + away.normalize_or_zero() * 0.14 * light * cell;
            let size = cell * (0.74 + 0.26 * light);
            canvas.sprite(Sprite::Block, at, size, glow(light).with_alpha(depth));
            let ink = if light > 0.5 { palette::DARK_TEXT } else { glow(light + 0.3) };
            canvas.sprite(
                Sprite::Label(Value::SUMMIT),
                at,
                size,
                ink.with_alpha(depth * (4.0 * light - 0.6).clamp(0.0, 0.8)),
            );
        }
        let gold = palette::blend(palette::GOLD, WHITE, 0.5).with_alpha(0.5 * depth);
        canvas.sprite(Sprite::Haze, swimmer, 7.0 * cell, gold);
        canvas.turned(
            Sprite::Rays,
            swimmer,
            11.0 * cell.x,
            Vec2::from_angle(0.2 * canvas.clock),
            gold.with_alpha(0.22 * depth),
        );
        for mote in 0..if canvas.is_motion_reduced { 0 } else { 48 } {
            let age = (0.22 * canvas.clock + scatter(mote, 0)).fract();
            let way = Vec2::from_angle(6.3 * scatter(mote, 1) + 1.5 * age);
            let at = swimmer
                + (way * (0.8 + 5.0 * scatter(mote, 2) * ease_out(age)) - Vec2::Y * age) * cell;
            canvas.sprite(Sprite::Haze, at, 0.5 * (1.0 - age) * cell, WHITE.with_alpha(depth));
        }
    }

    /// From 0 to 1, for a cell that is this many cells from the swimmer.
    fn light_at(&self, canvas: &Canvas, pos: Pos, distance: f32) -> f32 {
        let halo = (1.08 - distance / 5.5).max(0.0).powf(1.4);
        let (place, time) = (vec2((pos.x % 512) as f32, (pos.y % 512) as f32), canvas.clock);
        let current = 0.15
            + 0.12 * (0.5 * place.x + 1.3 * time + 1.6 * (0.45 * place.y - 0.9 * time).sin()).sin();
        let of_stroke = |&(from, age): &(Pos, f32)| {
            let (distance, left) = (between(from, pos).length(), (1.0 - age / WAKE).max(0.0));
            let crest = (1.0 - (distance - WAVE_SPEED * age).abs() / 1.4).max(0.0);
            let wave = if canvas.is_motion_reduced { 0.0 } else { 0.7 * crest * left };
            if from == pos { left } else { wave }
        };
        self.strokes.iter().map(of_stroke).fold(current + halo * (1.0 - current), f32::max).min(1.0)
    }
}

fn glow(light: f32) -> Color {
    let along = light.clamp(0.0, 0.999) * (GLOW.len() - 1) as f32;
    let [from, to] = [0, 1].map(|step| Color::from_hex(GLOW[along as usize + step]));
    palette::blend(from, to, along.fract())
}
