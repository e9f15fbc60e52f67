//! Draws a grid: its landscape, its floors and its pieces.

use macroquad::math::{Vec2, vec2};

use super::animator::Pose;
use super::landscape::Landscape;
use super::{Animator, Camera, Face, Lands, Sparks, air};
use crate::grid::{Floor, Grid, Piece, Pos, Value};
use crate::rules::chase::is_lethal;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// A piece is drawn smaller on a special floor, so that the floor still shows.
const ON_FLOOR: f32 = 0.74;
/// The player and the hostiles stand out beyond their cells.
const PLAYER_SIZE: f32 = 1.08;
const HOSTILE_SIZE: f32 = 1.22;
/// The part of a cell that no panel may hide.
const LANDMARK: f32 = 0.8;

pub struct Scene<'a> {
    pub grid: &'a dyn Grid,
    pub camera: &'a Camera,
    pub lands: &'a Lands,
    pub portal_sprite: &'a dyn Fn(Pos) -> Sprite,
    pub animator: Option<&'a Animator>,
    /// How far slide mode holds a piece from its cell.
    pub drift: &'a dyn Fn(Pos) -> Vec2,
    pub sparks: Option<&'a Sparks>,
    pub face: Face,
    /// The hostiles that could consume a player of this value are framed in red.
    pub prey: Option<Value>,
}

impl<'a> Scene<'a> {
    pub fn still(grid: &'a dyn Grid, camera: &'a Camera, lands: &'a Lands) -> Scene<'a> {
        Scene {
            grid,
            camera,
            lands,
            portal_sprite: &|_| Sprite::Floor(Floor::Portal),
            animator: None,
            drift: &|_| Vec2::ZERO,
            sparks: None,
            face: Face::default(),
            prey: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let landscape = Landscape::new(canvas, self.grid, self.camera, self.lands);
        let visible = self.camera.visible(canvas.viewport);
        landscape.draw_ground(canvas);
        air::draw_light(canvas, self.camera, self.lands);
        for pos in visible.cells() {
            let cell = landscape.cell(pos);
            self.glow(canvas, pos, cell.floor, cell.piece);
            if matches!(cell.floor, Floor::Portal | Floor::Door | Floor::ExitDoor)
                || cell.piece.is_some_and(|it| !it.is_pushable())
            {
                let side = Vec2::splat(LANDMARK * self.camera.cell);
                canvas.keep_in_view(centred(self.camera.project(pos), side));
            }
        }
        landscape.draw_walls(canvas);
        air::draw_shade(canvas, self.camera, self.lands);
        air::draw_motes(canvas, self.camera, self.lands);

        // Whatever may reach beyond its cell waits until every floor is down.
        let mut on_top: Vec<_> =
            self.animator.into_iter().flat_map(Animator::moving_cells).collect();
        for pos in visible.cells() {
            let cell = landscape.cell(pos);
            let is_animated = self.animator.is_some_and(|animator| animator.is_moving(pos));
            let is_still = || !is_animated && (self.drift)(pos) == Vec2::ZERO;
            match cell.floor {
                Floor::Portal => self.stamp(canvas, (self.portal_sprite)(pos), pos),
                floor @ (Floor::Savepoint | Floor::Door | Floor::ExitDoor) => {
                    self.stamp(canvas, Sprite::Floor(floor), pos)
                }
                _ => {}
            }
            match cell.piece {
                Some(Piece::Tile(value)) if cell.floor == Floor::Ground && is_still() => {
                    self.stamp(canvas, Sprite::Tile(value), pos);
                }
                piece => on_top.extend(piece.filter(|_| !is_animated).map(|_| pos)),
            }
        }
        if let Some(sparks) = self.sparks {
            sparks.draw(canvas, self.camera, true);
        }
        // Frames reach into the next cells, so they lie under every hostile's number.
        on_top.iter().for_each(|&pos| self.frame_if_deadly(canvas, pos));
        on_top.sort_by_key(|&pos| {
            let piece = self.grid.cell(pos).piece;
            (piece.map(|it| (it.is_player(), it.is_hostile())), pos.y, pos.x)
        });
        for pos in on_top {
            let piece = self.grid.cell(pos).piece;
            let idle = [piece.map(|piece| Pose::at(piece, Vec2::ZERO)), None];
            let poses = self.animator.map_or(idle, |animator| animator.poses(pos, piece));
            poses.into_iter().flatten().for_each(|pose| self.piece(canvas, pos, pose));
        }
        if let Some(sparks) = self.sparks {
            sparks.draw(canvas, self.camera, false);
        }
    }

    /// The player and each open portal light the ground round them.
    fn glow(&self, canvas: &mut Canvas, pos: Pos, floor: Floor, piece: Option<Piece>) {
        let (at, cell) = (self.camera.project(pos), Vec2::splat(self.camera.cell));
        if floor == Floor::Portal && (self.portal_sprite)(pos) == Sprite::Floor(floor) {
            let pulse = 2.6 + 0.25 * (2.0 * canvas.clock).sin();
            let light = palette::blend(palette::PORTAL, palette::WHITE, 0.5);
            canvas.sprite(Sprite::Haze, at, cell * pulse, light);
        }
        if piece.is_some_and(Piece::is_player) {
            let at = at + (self.offset(pos) + (self.drift)(pos)) * cell;
            canvas.sprite(Sprite::Haze, at, cell * 4.0, palette::WHITE.with_alpha(0.4));
        }
    }

    fn frame_if_deadly(&self, canvas: &mut Canvas, pos: Pos) {
        if let (Some(Piece::Hostile(value, _)), Some(prey)) = (self.grid.cell(pos).piece, self.prey)
            && is_lethal(value, prey)
        {
            let at = self.camera.project(pos) + self.offset(pos) * self.camera.cell;
            // The white edge keeps it clear on a red floor.
            let rings = [(1.4, palette::WHITE), (1.33, palette::DANGER), (1.24, palette::DANGER)];
            for (side, color) in rings {
                canvas.sprite(Sprite::Ring, at, Vec2::splat(self.camera.cell * side), color);
            }
        }
    }

    fn offset(&self, pos: Pos) -> Vec2 {
        self.animator.map_or(Vec2::ZERO, |animator| animator.offset(pos))
    }

    fn stamp(&self, canvas: &mut Canvas, sprite: Sprite, pos: Pos) {
        let size = Vec2::splat(self.camera.cell);
        canvas.sprite(sprite, self.camera.project(pos), size, palette::WHITE);
    }

    fn piece(&self, canvas: &mut Canvas, pos: Pos, pose: Pose) {
        let offset = pose.offset + (self.drift)(pos);
        let floor = self.grid.cell(pos).floor;
        let sunk = if floor != Floor::Ground { (1.0 - offset.length()).max(0.0) } else { 0.0 };
        let stretch = if canvas.is_motion_reduced { Vec2::ONE } else { pose.stretch };
        let size = stretch * self.camera.cell * pose.scale * (1.0 - sunk * (1.0 - ON_FLOOR));
        let centre = self.camera.project(pos) + offset * self.camera.cell;
        // A red tile on the red membrane needs an edge.
        if matches!(pose.piece, Piece::Tile(it) if it.rank() > 0) && floor.is_membrane() {
            canvas.sprite(Sprite::Block, centre, size * 1.1, palette::WHITE.with_alpha(sunk));
        }
        draw_piece(canvas, pose.piece, self.face, centre, size);
    }
}

/// `size` is that of its cell.
pub fn draw_piece(canvas: &mut Canvas, piece: Piece, face: Face, centre: Vec2, size: Vec2) {
    let (body, label) = Sprite::of_piece(piece);
    let (centre, size, drop) = match piece {
        Piece::Player(_) => {
            let (offset, stretch) = face.posture(canvas);
            (centre + offset * size, size * stretch * PLAYER_SIZE, 0.19)
        }
        Piece::Hostile(..) => (centre, size * HOSTILE_SIZE, 0.0),
        Piece::Tile(_) | Piece::Chest(_) => (centre, size, 0.0),
    };
    if piece.is_player() {
        face.draw_limbs(canvas, centre, size);
    }
    canvas.sprite(body, centre, size, palette::WHITE);
    if piece.is_player() {
        face.draw(canvas, centre, size);
    }
    if let Some(label) = label {
        canvas.sprite(label, centre + vec2(0.0, drop) * size, size, palette::WHITE);
    }
}
