//! Short celebrations, one after another. Play goes on under them.

use std::collections::VecDeque;
use std::f32::consts::PI;

use macroquad::prelude::*;

use super::{ease_out, widgets};
use crate::sound::Effect;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style};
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
    /// Draws a land's name at the top, if that is what it is. Returns its lower edge.
    pub fn draw_title(&self, canvas: &mut Canvas) -> Option<f32> {
        let Moment::Arrival { land, title, detail } = self else { return None };
        Some(signboard(canvas, land.scenery, [title, detail]))
    }

    /// Draws what goes on round the player. `player` is where that is drawn, and `cell` how large.
    pub fn celebrate(&self, canvas: &mut Canvas, age: f32, player: Vec2, cell: f32) {
        let opacity = (age.min(self.seconds() - age) / FADE).min(1.0);
        let grown = if canvas.is_motion_reduced { 1.0 } else { ease_out(age / (2.0 * FADE)) };
        match self {
            Moment::Arrival { .. } => {}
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

/// The land's name, between two of the things that stand on its walls. Returns its lower edge.
fn signboard(canvas: &mut Canvas, scenery: Scenery, [name, detail]: [&str; 2]) -> f32 {
    let (land, size) = (canvas.look.land(scenery), canvas.viewport.size);
    let (title, note) =
        (Style::bold(21.0, palette::WHITE), Style::medium(12.0, palette::LIGHT_TEXT));
    let name = title.fitted(name, size.x - 130.0);
    let width = title.width(&name).max(note.width(detail)) + 104.0;
    let board = Rect::new((size.x - width) / 2.0, widgets::MARGIN / 2.0, width, 46.0);
    canvas.rimmed_panel(board, 16.0, [land.rim, land.front]);
    let rise = if detail.is_empty() { 0.0 } else { 6.0 };
    canvas.text(&name, board.center() - Vec2::Y * rise, Align::Centre, title);
    canvas.text(detail, board.center() + Vec2::Y * 12.0, Align::Centre, note);
    for side in [-1.0, 1.0] {
        let at = board.center() + Vec2::X * side * (width / 2.0 - 26.0);
        canvas.sprite(Sprite::WallProp(scenery), at, vec2(-side * 34.0, 34.0), WHITE);
    }
    board.bottom()
}
