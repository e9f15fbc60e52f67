//! Short celebrations, one after another. Play goes on under them.

use std::collections::VecDeque;
use std::f32::consts::PI;

use macroquad::prelude::*;

use super::ease_out;
use crate::sound::Effect;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::world::land::{Land, Scenery};

/// Seconds to fade in, and again to fade out.
const FADE: f32 = 0.35;

#[derive(Clone)]
pub enum Moment {
    Arrival {
        land: &'static Land,
        title: String,
        detail: String,
    },
    PassOpened,
    /// Whether each of the world's crowns is won.
    Crown(Vec<bool>),
}

#[derive(Default)]
pub struct Moments {
    queue: VecDeque<Moment>,
    /// That of the first, once it has begun.
    age: Option<f32>,
}

impl Moments {
    pub fn add(&mut self, moment: Moment) {
        // A land that was left again needs no naming.
        if moment.is_arrival() {
            self.forget_arrival();
        }
        self.queue.push_back(moment);
    }

    pub fn forget_arrival(&mut self) {
        self.age.take_if(|_| self.queue.front().is_some_and(Moment::is_arrival));
        self.queue.retain(|it| !it.is_arrival());
    }

    /// Returns the sound of a moment that has just begun.
    pub fn update(&mut self, seconds: f32) -> Option<Effect> {
        let moment = self.queue.front()?;
        let Some(age) = &mut self.age else {
            self.age = Some(0.0);
            return Some(moment.sound());
        };
        *age += seconds;
        if *age >= moment.seconds() {
            self.age = None;
            self.queue.pop_front();
        }
        None
    }

    /// With its age.
    pub fn current(&self) -> Option<(Moment, f32)> {
        self.queue.front().cloned().zip(self.age)
    }
}

impl Moment {
    /// `player` is where it is drawn, and `cell` how large.
    pub fn draw(&self, canvas: &mut Canvas, age: f32, player: Vec2, cell: f32) {
        let opacity = (age.min(self.seconds() - age) / FADE).min(1.0);
        let grown = if canvas.is_motion_reduced { 1.0 } else { ease_out(age / (2.0 * FADE)) };
        match self {
            Moment::Arrival { land, title, detail } => {
                let height = canvas.viewport.size.y;
                let shifts = [-0.42, 0.07, -0.07, -0.35].map(|share| Vec2::Y * share * height);
                canvas.panel(&shifts, |canvas| {
                    signboard(canvas, land.scenery, [title, detail], opacity)
                });
            }
            Moment::PassOpened => draw_rays(canvas, player, 11.0 * cell * grown, opacity),
            Moment::Crown(crowns) => {
                draw_rays(canvas, player, 11.0 * cell * grown, opacity);
                let on_head = player - Vec2::Y * cell * (2.6 - 1.8 * grown);
                crown(canvas, on_head, 0.9 * cell, true, opacity);
                let last = crowns.len().max(2) as f32 - 1.0;
                for (index, &is_won) in crowns.iter().enumerate() {
                    let angle = PI * (0.9 - 0.8 * index as f32 / last);
                    let at = player + Vec2::from_angle(angle) * 2.2 * cell * grown;
                    crown(canvas, at, 0.55 * cell, is_won, opacity);
                }
            }
        }
    }

    fn is_arrival(&self) -> bool {
        matches!(self, Moment::Arrival { .. })
    }

    fn seconds(&self) -> f32 {
        match self {
            Moment::PassOpened => 1.6,
            Moment::Arrival { .. } | Moment::Crown(_) => 3.0,
        }
    }

    fn sound(&self) -> Effect {
        match self {
            Moment::Arrival { .. } => Effect::Arrival,
            Moment::PassOpened | Moment::Crown(_) => Effect::Fanfare,
        }
    }
}

/// Beams of gold that turn slowly.
pub fn draw_rays(canvas: &mut Canvas, centre: Vec2, side: f32, opacity: f32) {
    let (way, gold) =
        (Vec2::from_angle(0.4 * canvas.clock), palette::blend(palette::GOLD, WHITE, 0.4));
    canvas.turned(Sprite::Rays, centre, side, way, gold.with_alpha(0.5 * opacity));
}

fn crown(canvas: &mut Canvas, at: Vec2, side: f32, is_won: bool, opacity: f32) {
    let color = if is_won { palette::GOLD } else { palette::DISABLED_TEXT };
    canvas.sprite(Sprite::Crown, at, Vec2::splat(1.25 * side), palette::PLAYER.with_alpha(opacity));
    canvas.sprite(Sprite::Crown, at, Vec2::splat(side), color.with_alpha(opacity));
}

/// The land's name, between two of the things that stand on its walls.
fn signboard(canvas: &mut Canvas, scenery: Scenery, [name, detail]: [&str; 2], opacity: f32) {
    let (land, size) = (canvas.look.land(scenery), canvas.viewport.size);
    let (title, note) =
        (Style::bold(38.0, palette::WHITE), Style::medium(15.0, palette::LIGHT_TEXT));
    let is_long = title.width(name) + 176.0 > size.x - 16.0;
    let title = if is_long { Style::bold(22.0, palette::WHITE) } else { title };
    let width = title.width(name).max(note.width(detail)) + 176.0;
    let board = centred(size * vec2(0.5, 0.68), vec2(width, 88.0));
    canvas.rounded(centred(board.center(), board.size() + 7.0), 23.0, land.rim.with_alpha(opacity));
    canvas.rounded(board, 20.0, land.front.with_alpha(opacity));
    canvas.text(name, board.center() - Vec2::Y * 12.0, Align::Centre, title.faded(opacity));
    canvas.text(detail, board.center() + Vec2::Y * 24.0, Align::Centre, note.faded(opacity));
    for side in [-1.0, 1.0] {
        let at = board.center() + Vec2::X * side * (width / 2.0 - 44.0);
        let mirrored = vec2(-side * 58.0, 58.0);
        canvas.sprite(Sprite::WallProp(scenery), at, mirrored, WHITE.with_alpha(opacity));
    }
}
