//! Marks that belong to cells: what a room's portals want, and where the player fell.

use macroquad::prelude::*;

use crate::grid::{Cell, Floor, Grid, Stage};
use crate::room::{Room, RoomState};
use crate::ui::art::{Sprite, label, numeral, palette};
use crate::ui::gfx::Canvas;
use crate::ui::view::Camera;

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
