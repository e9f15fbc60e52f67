//! A turn that is shown as ghosts, and not made.

use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::game::Game;
use super::help::way;
use super::phase::Shown;
use crate::game::Adventure;
use crate::grid::{Change, Dir, Piece, Placement, Pos, chains};
use crate::room::{Illegal, Room, RoomState, Status};
use crate::rules::{Move, Step};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::{between, heading};
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::Camera;

const GHOST_SIZE: f32 = 0.74;
const GHOST_OPACITY: f32 = 0.8;

pub struct Preview {
    pub mv: Move,
    /// It lasts while a key is down. One that a tap began lasts until a move is made.
    pub is_held: bool,
    /// The player has chosen this move, so that choosing it again after a tap makes it.
    pub is_chosen: bool,
    turn: Result<Turn, Illegal>,
}

/// In the cells of the playfield.
struct Turn {
    changes: Vec<Change>,
    /// What each cell that it touches holds at its end.
    ghosts: Vec<(Pos, Piece)>,
    blocked: Vec<(Pos, Dir)>,
    status: Status,
}

impl Preview {
    /// `None` outside rooms, places and zones.
    pub fn of(game: &Game, shown: Shown, mv: Move, is_held: bool) -> Option<Preview> {
        let played = match game.adventure().filter(|_| shown.zone.is_some()) {
            Some(adventure) => play_in_zone(adventure, mv),
            None => play_in_room(shown.puzzle()?, shown.placement(), mv),
        };
        let turn = played.map(|(changes, status)| {
            let ends: FxHashMap<_, _> = changes.iter().map(|it| (it.pos, it.after)).collect();
            let mut ghosts: Vec<_> =
                ends.into_iter().filter_map(|(pos, it)| Some((pos, it?))).collect();
            ghosts.sort_by_key(|(pos, _)| (pos.y, pos.x));
            Turn { ghosts, blocked: shown.blocked_kin(&changes), changes, status }
        });
        Some(Preview { mv, is_held, is_chosen: false, turn })
    }

    pub fn caption(&self) -> String {
        let (kind, way) = (self.mv.kind.name(), way(self.mv.dir));
        let turn = match self.turn.as_ref().map(|turn| turn.status) {
            Ok(Status::Playing) => say!("preview-turn", kind, way),
            Ok(Status::Won) => say!("preview-wins"),
            Ok(Status::Lost) => say!("preview-consumed"),
            Err(why) => why.to_string(),
        };
        match self.is_held || !self.is_chosen || self.turn.is_err() {
            true => say!("preview-choose", turn),
            false => say!("preview-again", turn),
        }
    }

    #[cfg(test)]
    pub fn ghosts(&self) -> &[(Pos, Piece)] {
        self.turn.as_ref().map_or(&[], |turn| &turn.ghosts)
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, player: Pos) {
        let Ok(Turn { changes, ghosts, blocked, .. }) = &self.turn else {
            return draw_bar(canvas, camera, player, self.mv.dir);
        };
        let (visible, cell) = (camera.visible(canvas.viewport), Vec2::splat(camera.cell));
        for change in changes.iter().filter(|it| it.before.is_some() && visible.contains(it.pos)) {
            let veil = palette::WHITE.with_alpha(0.5);
            canvas.sprite(Sprite::Block, camera.project(change.pos), cell * 1.08, veil);
        }
        for &(pos, piece) in ghosts.iter().filter(|(pos, _)| visible.contains(*pos)) {
            let (at, (body, label)) = (camera.project(pos), Sprite::of_piece(piece));
            canvas.sprite(Sprite::Glow, at, cell * 1.15, palette::GHOST);
            for sprite in [Some(body), label].into_iter().flatten() {
                canvas.sprite(sprite, at, cell * GHOST_SIZE, WHITE.with_alpha(GHOST_OPACITY));
            }
        }
        let steps = chains(changes).flat_map(|chain| chain.windows(2));
        for step in steps.filter(|it| visible.contains(it[1].pos)) {
            let way = between(step[0].pos, step[1].pos).normalize_or_zero();
            let at = camera.project(step[1].pos) - way * cell * 0.5;
            canvas.turned(Sprite::Arrow, at, cell.x * 0.36, way, palette::PANEL);
            canvas.turned(Sprite::Arrow, at, cell.x * 0.24, way, palette::GHOST);
        }
        for &(pos, dir) in blocked.iter().filter(|(pos, _)| visible.contains(*pos)) {
            draw_bar(canvas, camera, pos, dir);
        }
    }
}

/// What a turn changes, in the cells of the playfield, and how it ends.
type Played = Result<(Vec<Change>, Status), Illegal>;

fn play_in_room((room, state): (&Room, &RoomState), placement: Placement, mv: Move) -> Played {
    let mut after = state.clone();
    let changes = after.play_turn(room, mv.kind.towards(placement.dir_to_local(mv.dir)))?;
    Ok((changes.into_iter().map(|it| placement.change_to_world(it)).collect(), after.status))
}

/// The zone's own room would not do, as the move may cross its edge.
fn play_in_zone(adventure: &Adventure, mv: Move) -> Played {
    let step = adventure.resolve(mv)?;
    let steps = [vec![step.clone()], adventure.overworld().answer(&step)].concat();
    let status =
        if steps.iter().any(Step::consumes_player) { Status::Lost } else { Status::Playing };
    Ok((steps.into_iter().flat_map(|it| it.changes).collect(), status))
}

/// Bars the side of a cell by which its piece cannot leave.
fn draw_bar(canvas: &mut Canvas, camera: &Camera, pos: Pos, dir: Dir) {
    let (way, cell) = (heading(dir), camera.cell);
    let (at, size) =
        (camera.project(pos) + way * cell * 0.5, way.abs() * 0.1 + way.perp().abs() * 0.7);
    canvas.rounded(centred(at, (size + 0.07) * cell), cell, palette::WHITE);
    canvas.rounded(centred(at, size * cell), cell, palette::DANGER);
}
