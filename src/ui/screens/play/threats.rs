//! What the player needs to know of each hostile: is it deadly, has it noticed, where will it go.

use macroquad::prelude::*;

use crate::grid::{Piece, Playfield, Pos};
use crate::rules::MoveKind;
use crate::rules::chase::is_lethal;
use crate::search::pack::Plan;
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::{Animator, Camera};

pub struct Threats<'a> {
    pub playfield: &'a dyn Playfield,
    pub camera: &'a Camera,
    pub animator: &'a Animator,
    pub plan: &'a Plan,
}

impl Threats<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (Some(player), cell) = (self.playfield.player_value(), self.camera.cell) else {
            return;
        };
        let hostile_at = |pos| match self.playfield.cell(pos).piece {
            Some(Piece::Hostile(value, _)) => Some(value),
            _ => None,
        };
        for pos in self.camera.visible(canvas.viewport).cells() {
            if hostile_at(pos).is_some_and(|value| is_lethal(value, player)) {
                canvas.sprite(
                    Sprite::Ring,
                    self.place(pos),
                    Vec2::splat(cell * 1.2),
                    palette::RED_MEMBRANE,
                );
            }
        }
        for intent in &self.plan.intents {
            let Some(value) = hostile_at(intent.from) else { continue };
            let way = heading(intent.mv.dir);
            let reaches: &[f32] =
                if intent.mv.kind == MoveKind::Shift { &[0.58, 0.76] } else { &[0.58] };
            for reach in reaches {
                let at = self.place(intent.from) + way * cell * *reach;
                canvas.turned(Sprite::Arrow, at, cell * 0.44, way, palette::WHITE);
                canvas.turned(Sprite::Arrow, at, cell * 0.31, way, palette::hostile(value));
            }
        }
        let alert = self.plan.intents.iter().map(|intent| &intent.from).chain(&self.plan.watchers);
        for &pos in alert.filter(|&&pos| hostile_at(pos).is_some()) {
            exclamation(canvas, self.place(pos) + vec2(0.42, -0.46) * cell, cell * 0.4);
        }
    }

    fn place(&self, pos: Pos) -> Vec2 {
        self.camera.project(pos) + self.animator.offset(pos) * self.camera.cell
    }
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
