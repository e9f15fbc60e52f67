//! Bursts and streaks. They tell nothing that the board does not, so reduced motion leaves them out.

use std::f32::consts::TAU;

use macroquad::prelude::*;

use super::animation::scatter;
use super::{Camera, ease_out};
use crate::grid::Pos;
use crate::ui::art::Sprite;
use crate::ui::geometry::between;
use crate::ui::gfx::{Canvas, centred};

/// Seconds for a moving piece to arrive and set its burst off.
const FUSE: f32 = 0.08;
const STREAK_LIFE: f32 = 0.34;
const STREAK_PARTS: u32 = 12;
/// A thousand kin may merge in one turn, and more than this would only hide the board.
const MOST_SPARKS: usize = 1500;

#[derive(Default)]
pub struct Sparks {
    live: Vec<Spark>,
    made: u32,
}

struct Spark {
    shape: Shape,
    pos: Pos,
    color: Color,
    age: f32,
    life: f32,
}

enum Shape {
    /// It flies this many cells.
    Shard(Vec2),
    /// It grows to this many cells across.
    Ripple(f32),
    /// It is round, and drifts this many cells.
    Puff(Vec2),
    /// Beams grow to this many cells across.
    Rays(f32),
    /// It came from this many cells away.
    Streak(Vec2),
}

impl Sparks {
    /// `reach` is in cells.
    pub fn burst(&mut self, pos: Pos, colors: &[Color], count: u32, reach: f32) {
        for (index, &color) in (0..count).zip(colors.iter().cycle()) {
            self.made = self.made.wrapping_add(1);
            let angle = TAU * (index as f32 + scatter(self.made, 0)) / count as f32;
            let shape =
                Shape::Shard(Vec2::from_angle(angle) * reach * (0.5 + 0.5 * scatter(self.made, 1)));
            self.live.push(Spark { shape, pos, color, age: -FUSE, life: 0.3 + 0.14 * reach });
        }
    }

    /// Dust or bubbles, which fan out round `drift`, a number of cells.
    pub fn puff(&mut self, pos: Pos, color: Color, count: u32, drift: Vec2) {
        for index in 0..count {
            self.made = self.made.wrapping_add(1);
            let fan = 2.6 * ((index as f32 + scatter(self.made, 0)) / count as f32 - 0.5);
            let shape = Shape::Puff(
                Vec2::from_angle(fan).rotate(drift) * (0.6 + 0.4 * scatter(self.made, 1)),
            );
            self.live.push(Spark {
                shape,
                pos,
                color,
                age: -FUSE,
                life: 0.2 + 0.35 * drift.length(),
            });
        }
    }

    pub fn rays(&mut self, pos: Pos, color: Color, side: f32) {
        self.live.push(Spark {
            shape: Shape::Rays(side),
            pos,
            color,
            age: -FUSE,
            life: 0.3 + 0.05 * side,
        });
    }

    pub fn ripple(&mut self, pos: Pos, color: Color, side: f32) {
        let shape = Shape::Ripple(side);
        self.live.push(Spark { shape, pos, color, age: -FUSE, life: 0.16 * side });
    }

    /// A ripple that spreads to this cell from the `source`, at the pace of a wave.
    pub fn echo(&mut self, source: Pos, pos: Pos, color: Color) {
        let delay = (0.07 * between(source, pos).length()).min(1.0);
        self.live.push(Spark {
            shape: Shape::Ripple(2.2),
            pos,
            color,
            age: -FUSE - delay,
            life: 0.6,
        });
    }

    pub fn streak(&mut self, from: Pos, pos: Pos, color: Color) {
        let shape = Shape::Streak(between(pos, from));
        self.live.push(Spark { shape, pos, color, age: 0.0, life: STREAK_LIFE });
    }

    pub fn update(&mut self, seconds: f32) {
        self.live.iter_mut().for_each(|spark| spark.age += seconds);
        self.live.retain(|spark| spark.age < spark.life);
        self.live.truncate(MOST_SPARKS);
    }

    /// Shards and ripples lie above the pieces, and the rest beneath.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, is_beneath: bool) {
        if canvas.is_motion_reduced {
            return;
        }
        let is_shown = |it: &&Spark| {
            it.age >= 0.0 && matches!(it.shape, Shape::Shard(_) | Shape::Ripple(_)) != is_beneath
        };
        for Spark { shape, pos, color, age, life } in self.live.iter().filter(is_shown) {
            let (at, cell, spent) = (camera.project(*pos), camera.cell, age / life);
            match *shape {
                Shape::Shard(way) => {
                    let spin = Vec2::from_angle(way.x * 9.0 * spent);
                    let side = cell * 0.3 * (1.0 - spent * spent);
                    let flown = at + way * cell * ease_out(spent);
                    canvas.turned(Sprite::Block, flown, side, spin, *color);
                }
                Shape::Ripple(side) => {
                    let size = Vec2::splat(cell * (1.0 + (side - 1.0) * ease_out(spent)));
                    canvas.sprite(Sprite::Ring, at, size, color.with_alpha(1.0 - spent));
                }
                Shape::Puff(way) => {
                    let (drifted, size) = (
                        at + way * cell * ease_out(spent),
                        Vec2::splat(cell * (0.2 + 0.25 * spent)),
                    );
                    canvas.sprite(
                        Sprite::Disc,
                        drifted,
                        size,
                        color.with_alpha(0.8 * (1.0 - spent * spent)),
                    );
                }
                Shape::Rays(side) => {
                    let (side, turn) =
                        (cell * side * ease_out(2.0 * spent), Vec2::from_angle(0.5 * spent));
                    canvas.turned(
                        Sprite::Rays,
                        at,
                        side,
                        turn,
                        color.with_alpha(1.0 - spent * spent),
                    );
                }
                Shape::Streak(origin) => {
                    // Its head keeps up with the piece, and its tail follows.
                    let head = origin * (1.0 - ease_out(2.0 * spent));
                    let step = (origin * (1.0 - spent * spent) - head) / STREAK_PARTS as f32;
                    let across = origin.normalize_or_zero().perp().abs();
                    for part in 0..STREAK_PARTS {
                        let strength = 1.0 - part as f32 / STREAK_PARTS as f32;
                        let size = step.abs() + across * 0.7 * strength;
                        let place =
                            centred(at + (head + step * (part as f32 + 0.5)) * cell, size * cell);
                        canvas.fill(place, color.with_alpha(0.75 * strength * (1.0 - spent)));
                    }
                }
            }
        }
    }
}
