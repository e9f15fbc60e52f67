//! What the player needs to know of each hostile: has it noticed, where will it go, is it near.

use macroquad::prelude::*;

use crate::grid::{Area, Piece, Playfield, Pos, Value};
use crate::hunt::Plan;
use crate::rules::chase::is_lethal;
use crate::rules::{Move, MoveKind};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::{between, heading};
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::{Animator, Camera};

const ALARM_RADIUS: i32 = 3;

/// A hostile that has noticed the player.
pub struct Threat {
    pub pos: Pos,
    value: Value,
    /// What it means to do, unless that is to stay.
    pub intent: Option<Move>,
}

/// A plan may be a move old, so it is held against the board.
pub fn of(playfield: &dyn Playfield, plan: &Plan) -> Vec<Threat> {
    let movers = plan.intents.iter().map(|it| (it.from, Some(it.mv)));
    let threat = |(pos, intent)| match playfield.cell(pos).piece {
        Some(Piece::Hostile(value, _)) => Some(Threat { pos, value, intent }),
        _ => None,
    };
    let alert = movers.chain(plan.watchers.iter().map(|&pos| (pos, None)));
    alert.filter(|_| playfield.player_value().is_some()).filter_map(threat).collect()
}

pub fn draw(canvas: &mut Canvas, threats: &[Threat], camera: &Camera, animator: &Animator) {
    let cell = camera.cell;
    let centre = |it: &Threat| camera.project(it.pos) + animator.offset(it.pos) * cell;
    for (threat, mv) in threats.iter().filter_map(|it| Some((it, it.intent?))) {
        let way = heading(mv.dir);
        let reaches: &[f32] = if mv.kind == MoveKind::Shift { &[0.56, 0.72] } else { &[0.56] };
        for reach in reaches {
            let at = centre(threat) + way * cell * *reach;
            canvas.turned(Sprite::Arrow, at, cell * 0.36, way, palette::WHITE);
            canvas.turned(Sprite::Arrow, at, cell * 0.24, way, palette::hostile(threat.value));
        }
    }
    for threat in threats {
        exclamation(canvas, centre(threat) + vec2(0.5, -0.54) * cell, cell * 0.36);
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
