//! Marks that belong to cells: what a room's portals want, what would merge, and where the player was consumed.

use macroquad::prelude::*;

use super::phase::Shown;
use crate::grid::{Cell, Change, Floor, Grid, Piece, Playfield, Value};
use crate::room::{Room, RoomState};
use crate::rules::Step;
use crate::ui::art::{Sprite, label, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::Camera;
use crate::words::{amount, facts};

/// A room's exit conditions in words, each with whether it holds now.
pub fn exit_terms(room: &Room, state: &RoomState) -> Vec<(String, bool)> {
    let (exit, board) = (room.exit, &state.board);
    let terms = [
        exit.value
            .map(|it| (say!("exit-value", value = label(it)), board.player_value() == Some(it))),
        exit.points.map(|points| {
            let count = say!("exit-points", points = amount(state.points), needed = amount(points));
            (count, state.points >= points)
        }),
        exit.clear.then(|| (say!("exit-clear"), board.hostiles().next().is_none())),
    ];
    terms.into_iter().flatten().collect()
}

/// What a shut portal is waiting for.
pub fn exit_needs(room: &Room, state: &RoomState) -> String {
    let unmet = exit_terms(room, state).into_iter().filter(|(_, holds)| !holds);
    facts(unmet.map(|(term, _)| term))
}

/// Writes the value that a room's portals want on them, even while the player has it.
pub fn draw_exits(canvas: &mut Canvas, camera: &Camera, shown: Shown) {
    let Some((value, state)) =
        shown.puzzle().and_then(|(room, state)| Some((room.exit.value?, state)))
    else {
        return;
    };
    let size = Vec2::splat(camera.cell * 0.75);
    for pos in camera.visible(canvas.viewport).cells() {
        if state.board.cell(shown.placement().pos_to_local(pos)) == Cell::bare(Floor::Portal) {
            canvas.sprite(Sprite::Label(value), camera.project(pos), size, palette::PORTAL_INK);
        }
    }
}

/// Rings the tile that this step would merge the player with. A zero changes nothing, so is faint.
pub fn draw_merge(canvas: &mut Canvas, camera: &Camera, step: &Step) {
    let [from, to @ Change { before: Some(Piece::Tile(value)), .. }] = step.changes[..] else {
        return;
    };
    let (at, cell, ink) = (camera.project(to.pos), camera.cell, canvas.look.mark());
    if value == Value::ZERO {
        return canvas.sprite(Sprite::Ring, at, Vec2::splat(cell * 0.94), ink.with_alpha(0.14));
    }
    canvas.sprite(Sprite::Ring, at, Vec2::splat(cell), ink);
    let badge = at + between(to.pos, from.pos) * cell * 0.44;
    canvas.sprite(Sprite::Disc, badge, Vec2::splat(cell * 0.3), palette::PLAYER);
    for arm in [vec2(0.18, 0.05), vec2(0.05, 0.18)] {
        canvas.fill(centred(badge, arm * cell), palette::GOLD);
    }
}

/// Rings a player who is too small to be found at a glance.
pub fn ring_player(canvas: &mut Canvas, at: Vec2, cell: f32) {
    const SMALL_CELL: f32 = 40.0;
    let opacity = ((SMALL_CELL - cell) / 4.0).clamp(0.0, 1.0);
    let side = cell * (1.4 + 0.1 * (4.0 * canvas.clock).sin());
    for (scale, color) in [(1.1, palette::PLAYER), (1.0, palette::WHITE)] {
        canvas.sprite(Sprite::Ring, at, Vec2::splat(scale * side), color.with_alpha(opacity));
    }
}

/// Rings the cell where the player was last seen.
pub fn draw_last_position(canvas: &mut Canvas, camera: &Camera, playfield: &dyn Playfield) {
    if playfield.player_value().is_none() {
        let (at, size) = (camera.project(playfield.player_pos()), Vec2::splat(camera.cell * 1.25));
        canvas.sprite(Sprite::Ring, at, size, palette::RED_MEMBRANE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::room;

    #[test]
    fn a_condition_that_holds_at_the_start_is_still_shown() {
        let room = room("exit_value = 8\nexit_points = 4", "@8 P");
        let state = RoomState::new(&room);
        assert_eq!(exit_terms(&room, &state)[0], (say!("exit-value", value = 8), true));
        assert_eq!(exit_needs(&room, &state), say!("exit-points", points = 0, needed = 4));
    }
}
