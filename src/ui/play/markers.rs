//! Labels and arrows that belong to cells: portals' namesand the compass.

use macroquad::prelude::*;

use crate::game::Adventure;
use crate::grid::{Area, Cell, Floor, Grid, Stage};
use crate::room::{Room, RoomState};

use crate::ui::art::{Sprite, label, numeral, palette};
use crate::ui::gfx::{Canvas, Style};
use crate::ui::view::{Camera, widgets};

const LABEL: Style = Style::bold(14.0, palette::LIGHT_TEXT);
/// Portals within this many cells of the player show their names.
const LABEL_RADIUS: i32 = 12;
/// How far from the middle of the screen the compass sits: clear of every panel.
const COMPASS_RADIUS: f32 = 116.0;

/// What a shut portal is waiting for.
pub fn exit_needs(room: &Room, state: &RoomState) -> String {
    let (exit, board) = (room.exit, &state.board);
    let value = exit.value.filter(|&value| board.player_value() != Some(value));
    let points = exit.points.filter(|&points| state.points < points);
    let needs = [
        value.map(|value| format!("Arrive as {}", label(value))),
        points.map(|points| {
            format!("Chest points: {} of {}", numeral(state.points), numeral(points))
        }),
        board.hostiles().next().filter(|_| exit.clear).map(|_| "Neutralise every hostile".into()),
    ];
    needs.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Writes the value that a room's portals want on them.
pub fn draw_exits(canvas: &mut Canvas, camera: &Camera, room: &Room, state: &RoomState) {
    let Some(value) = room.exit.value.filter(|_| !state.exit_is_open(room)) else { return };
    let size = Vec2::splat(camera.cell * 0.75);
    for pos in camera.visible(canvas.screen).cells() {
        if state.board.cell(pos) == Cell::bare(Floor::Portal) {
            canvas.sprite(Sprite::Label(value), camera.project(pos), size, palette::PORTAL_INK);
        }
    }
}

/// Rings the cell where the player was last seen.
pub fn draw_grave(canvas: &mut Canvas, camera: &Camera, stage: &dyn Stage) {
    if stage.player_value().is_none() {
        let (at, size) = (camera.project(stage.player_pos()), Vec2::splat(camera.cell * 1.25));
        canvas.sprite(Sprite::Ring, at, size, palette::RED_MEMBRANE);
    }
}

pub fn draw_portals(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) {
    let player = adventure.overworld.world.player_pos();
    let next = adventure.next_portal();
    let view = canvas.screen.rect();
    let in_view = |pos| {
        let at = camera.project(pos);
        at.cmpgt(vec2(30.0, 110.0)).all() && at.cmplt(view.size() - vec2(30.0, 80.0)).all()
    };
    let near = Area::around(player, LABEL_RADIUS);
    for pos in near.cells().chain(next.filter(|&pos| !near.contains(pos))) {
        let Some(entry) = adventure.room_at(pos).filter(|_| in_view(pos)) else { continue };
        let note = match adventure.is_won_at(pos) {
            false => format!("{} pts", numeral(entry.room.reward())),
            true => "solved".into(),
        };
        // Above the portal, unless that would hide the player.
        let side = if player.y == pos.y - 1 { Vec2::Y } else { Vec2::NEG_Y };
        let at = camera.project(pos) + side * (camera.cell / 2.0 + 17.0);
        widgets::pill(
            canvas,
            &format!("{} · {note}", entry.room.title),
            at,
            LABEL,
            palette::PANEL.with_alpha(0.92),
        );
    }
    if let Some(goal) = next.filter(|&pos| !in_view(pos)) {
        let way = (camera.project(goal) - view.center()).normalize_or_zero();
        let at = view.center() + way * COMPASS_RADIUS;
        canvas.sprite(Sprite::Disc, at, Vec2::splat(34.0), palette::PANEL.with_alpha(0.92));
        canvas.turned(Sprite::Arrow, at + way * 1.5, 20.0, way, palette::PORTAL);
    }
}
