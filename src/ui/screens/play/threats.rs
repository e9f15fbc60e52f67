//! What the player needs to know of each hostile: has it noticed, where will it go, is it near.

use macroquad::prelude::*;

use crate::grid::{Area, Piece, Playfield, Pos};
use crate::hunt::Plan;
use crate::rules::MoveKind;
use crate::rules::chase::is_lethal;
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::{between, heading};
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::{Animator, Camera};

const ALARM_RADIUS: i32 = 3;

pub struct Threats<'a> {
    pub playfield: &'a dyn Playfield,
    pub camera: &'a Camera,
    pub animator: &'a Animator,
    pub plan: &'a Plan,
}

impl Threats<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.playfield.player_value().is_none() {
            return;
        }
        let cell = self.camera.cell;
        let hostile_at = |pos| match self.playfield.cell(pos).piece {
            Some(Piece::Hostile(value, _)) => Some(value),
            _ => None,
        };
        for intent in &self.plan.intents {
            let Some(value) = hostile_at(intent.from) else { continue };
            let way = heading(intent.mv.dir);
            let reaches: &[f32] =
                if intent.mv.kind == MoveKind::Shift { &[0.56, 0.72] } else { &[0.56] };
            for reach in reaches {
                let at = self.place(intent.from) + way * cell * *reach;
                canvas.turned(Sprite::Arrow, at, cell * 0.36, way, palette::WHITE);
                canvas.turned(Sprite::Arrow, at, cell * 0.24, way, palette::hostile(value));
            }
        }
        let alert = self.plan.intents.iter().map(|intent| &intent.from).chain(&self.plan.watchers);
        for &pos in alert.filter(|&&pos| hostile_at(pos).is_some()) {
            exclamation(canvas, self.place(pos) + vec2(0.5, -0.54) * cell, cell * 0.36);
        }
    }

    fn place(&self, pos: Pos) -> Vec2 {
        self.camera.project(pos) + self.animator.offset(pos) * self.camera.cell
    }
}

/// The way to the nearest hostile that could consume the player, if one is close.
pub fn nearest_threat(playfield: &dyn Playfield) -> Option<Vec2> {
    let (player, value) = (playfield.player_pos(), playfield.player_value()?);
    let is_deadly = |pos: &Pos| matches!(playfield.cell(*pos).piece, Some(Piece::Hostile(it, _)) if is_lethal(it, value));
    let near = Area::around(player, ALARM_RADIUS).cells().filter(is_deadly);
    Some(between(player, near.min_by_key(|pos| pos.manhattan(player))?).normalize_or_zero())
}

fn exclamation(canvas: &mut Canvas, at: Vec2, size: f32) {
    canvas.sprite(Sprite::Disc, at, Vec2::splat(size), palette::PANEL);
    for (y, height) in [(-0.11, 0.4), (0.25, 0.16)] {
        canvas.rounded(
            centred(at + Vec2::Y * y * size, vec2(0.16, height) * size),
            size,
            palette::SAVEPOINT,
        );
    }
}
