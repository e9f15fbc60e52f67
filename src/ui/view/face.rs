//! The player as a character: its eyes, its feet and feeler, and how it reacts.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};

use super::ease_out;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// Seconds between blinks, and for one.
const BLINKS: (f32, f32) = (3.7, 0.12);
/// Seconds for which a reaction shows.
const REACTION: f32 = 0.55;
/// Seconds for which a step shows in its body.
const STEP: f32 = 0.3;
const TURN_RATE: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// To a merge or a win, it smiles and hops.
    Glad,
    /// To a split, it winces.
    Strained,
    /// To a refusal, it frowns and shakes its head.
    Cross,
    /// To becoming a 0, it stares, and wobbles like a bubble.
    Emptied,
    /// To a change of sign, it spins like a coin.
    Flipped,
}

#[derive(Clone, Copy, Default)]
pub struct Face {
    /// Where it is going: a unit vector, or zero.
    pub aim: Vec2,
    /// The way to a hostile nearby that could consume it, which it watches instead.
    pub threat: Option<Vec2>,
    /// With the seconds since it began.
    reaction: Option<(Reaction, f32)>,
    /// The heft of its last step, and the seconds for which that still shows.
    step: (f32, f32),
    gaze: Vec2,
    clock: f32,
}

impl Face {
    pub fn react(&mut self, reaction: Reaction) {
        self.reaction = Some((reaction, 0.0));
    }

    pub fn step(&mut self, heft: f32) {
        self.step = (heft, STEP);
    }

    pub fn reaction(&self) -> Option<Reaction> {
        self.reaction.map(|(reaction, _)| reaction)
    }

    pub fn update(&mut self, seconds: f32) {
        self.gaze = self.threat.unwrap_or(self.aim).lerp(self.gaze, (-TURN_RATE * seconds).exp());
        self.step.1 = (self.step.1 - seconds).max(0.0);
        self.clock = (self.clock + seconds) % BLINKS.0;
        self.reaction =
            self.reaction.map(|(it, age)| (it, age + seconds)).filter(|it| it.1 < REACTION);
    }

    /// How far its body is from its place, and how it is stretched, in parts of its size.
    pub fn posture(&self, canvas: &Canvas) -> (Vec2, Vec2) {
        let swell =
            |age: f32, swings: f32| (swings * PI * age / REACTION).sin() * (1.0 - age / REACTION);
        let breath = 1.0 + vec2(-0.012, 0.018) * (2.0 * PI * self.clock / BLINKS.0).sin();
        match self.reaction {
            _ if canvas.is_motion_reduced => (Vec2::ZERO, Vec2::ONE),
            Some((Reaction::Glad, age)) => (vec2(0.0, -0.16 * swell(age, 2.0).abs()), breath),
            Some((Reaction::Strained, age)) => {
                (Vec2::ZERO, 1.0 + vec2(0.14, -0.14) * swell(age, 3.0))
            }
            Some((Reaction::Cross, age)) => (vec2(0.06 * swell(age, 6.0), 0.0), breath),
            Some((Reaction::Emptied, age)) => {
                (vec2(0.0, -0.2 * swell(age, 1.0)), 1.0 + vec2(0.3, -0.3) * swell(age, 5.0))
            }
            Some((Reaction::Flipped, age)) => {
                let turned = (2.0 * PI * ease_out(age / REACTION)).cos().abs().max(0.08);
                (vec2(0.0, -0.45 * swell(age, 1.0)), vec2(turned, 1.0))
            }
            // A light body hops at once. A heavy one keeps to the ground, and sinks as it comes to rest.
            None if self.step.1 > 0.0 => {
                let (heft, done) = (self.step.0, 1.0 - self.step.1 / STEP);
                let [hop, slump] =
                    [2.2 * done, 1.7 * done - 0.7].map(|it| (PI * it.clamp(0.0, 1.0)).sin());
                let (hop, slump) = (hop * (1.0 - 2.0 * heft).max(0.0), slump * heft);
                (vec2(0.0, 0.07 * slump - 0.16 * hop), 1.0 + vec2(0.1, -0.16) * slump)
            }
            None if self.threat.is_some() => (vec2(0.012 * (40.0 * self.clock).sin(), 0.0), breath),
            None => (Vec2::ZERO, breath),
        }
    }

    /// Draws what sticks out from behind a body of this size. A heavy one has broad feet, wide apart.
    pub fn draw_limbs(&self, canvas: &mut Canvas, centre: Vec2, size: Vec2, heft: f32) {
        let tip = vec2(-0.12 * self.gaze.x, -0.66 + 0.12 * heft);
        let parts = [-1.0, 1.0]
            .map(|side| (vec2(side * (0.18 + 0.11 * heft), 0.5), vec2(0.18 + 0.2 * heft, 0.14)));
        let root = centre + vec2(0.0, -0.4) * size;
        canvas.line(root, centre + tip * size, 0.06 * size.x, palette::PLAYER);
        for (at, extent) in parts.into_iter().chain([(tip, Vec2::splat(0.15))]) {
            let at = centre + at * size;
            canvas.sprite(Sprite::Disc, at, (extent + 0.07) * size, palette::PLAYER);
            canvas.sprite(Sprite::Disc, at, extent * size, palette::GOLD);
        }
    }

    /// The eyes of a heavy body are hooded.
    pub fn draw_lids(canvas: &mut Canvas, centre: Vec2, size: Vec2, heft: f32) {
        let lids =
            centred(centre + vec2(0.0, -0.36 + 0.06 * heft) * size, vec2(0.62, 0.12 * heft) * size);
        canvas.fill(lids, palette::PLAYER);
    }

    /// The same face on a tile, which nothing can consume.
    pub fn fearless(self) -> Face {
        Face {
            threat: None,
            gaze: if self.threat.is_some() { self.aim } else { self.gaze },
            ..self
        }
    }

    /// Draws the eyes on a body of this size. A negative size turns them upside down, and so makes
    /// them look the other way.
    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2, size: Vec2) {
        let is_afraid = self.threat.is_some();
        let is_blinking =
            self.clock > BLINKS.0 - BLINKS.1 && !canvas.is_motion_reduced && !is_afraid;
        for side in [-1.0, 1.0] {
            let eye = centre + (vec2(0.17 * side, -0.19) + self.gaze * vec2(0.045, 0.02)) * size;
            let is_staring = is_afraid || self.reaction() == Some(Reaction::Emptied);
            let (white, pupil) = if is_staring { (0.34, 0.09) } else { (0.28, 0.15) };
            let mut chevron =
                |way| canvas.turned(Sprite::Chevron, eye, 0.28 * size.x, way, palette::WHITE);
            match self.reaction() {
                Some(Reaction::Glad) => chevron(Vec2::NEG_Y),
                Some(Reaction::Strained) => chevron(Vec2::NEG_X * side),
                None if is_blinking => {
                    canvas.sprite(Sprite::Disc, eye, vec2(white, 0.05) * size, palette::WHITE)
                }
                reaction => {
                    canvas.sprite(Sprite::Disc, eye, white * size, palette::WHITE);
                    let turned = eye + self.gaze * 0.05 * size;
                    canvas.sprite(Sprite::Disc, turned, pupil * size, palette::PLAYER);
                    if reaction == Some(Reaction::Cross) {
                        let inner = eye + vec2(-0.17 * side, -0.04) * size;
                        let outer = eye + vec2(0.16 * side, -0.14) * size;
                        canvas.line(inner, outer, 0.14 * size.x, palette::PLAYER);
                    }
                }
            }
        }
        if is_afraid {
            let drop = centre + vec2(0.46, -0.42) * size;
            canvas.sprite(Sprite::Disc, drop, vec2(0.19, 0.25) * size, palette::WHITE);
            canvas.sprite(Sprite::Disc, drop, vec2(0.13, 0.19) * size, palette::SWEAT);
        }
    }
}
