//! Draws the floors and pieces of a grid.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::animator::Pose;
use super::{Animator, Camera, Face, Sparks};
use crate::grid::{Board, Dir, Floor, Grid, Piece, Pos};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Canvas, centred};

/// A piece is drawn smaller on a special floor, so that the floor still shows.
const ON_FLOOR: f32 = 0.8;

pub struct Scene<'a> {
    pub grid: &'a dyn Grid,
    pub camera: &'a Camera,
    pub portal_sprite: &'a dyn Fn(Pos) -> Sprite,
    pub animator: Option<&'a Animator>,
    /// How far slide mode holds a piece from its cell.
    pub drift: &'a dyn Fn(Pos) -> Vec2,
    pub sparks: Option<&'a Sparks>,
    pub face: Face,
    /// Tints the ground and its tiles.
    pub light: Color,
    /// A room's walls are its backdrop, and need no drawing.
    pub draws_walls: bool,
}

impl<'a> Scene<'a> {
    pub fn still(
        grid: &'a dyn Grid,
        camera: &'a Camera,
        portal_sprite: &'a dyn Fn(Pos) -> Sprite,
    ) -> Scene<'a> {
        let (drift, face, light) = (&|_| Vec2::ZERO, Face::default(), palette::WHITE);
        Scene {
            grid,
            camera,
            portal_sprite,
            animator: None,
            drift,
            sparks: None,
            face,
            light,
            draws_walls: true,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.draws_walls {
            canvas.clear(Color::from_vec(canvas.look.bed().to_vec() * self.light.to_vec()));
        }
        // Whatever may reach beyond its cell waits until every floor is down.
        let mut on_top: Vec<_> =
            self.animator.into_iter().flat_map(Animator::moving_cells).collect();
        for pos in self.camera.visible(canvas.viewport).cells() {
            let cell = self.grid.cell(pos);
            let is_animated = self.animator.is_some_and(|animator| animator.is_moving(pos));
            let is_still = !is_animated && (self.drift)(pos) == Vec2::ZERO;
            match cell.piece {
                Some(Piece::Tile(value)) if is_still && cell.floor == Floor::Ground => {
                    self.stamp(canvas, Sprite::Tile(value), pos);
                }
                piece => {
                    self.floor(canvas, pos, cell.floor);
                    on_top.extend(piece.filter(|_| !is_animated).map(|_| pos));
                }
            }
        }
        if let Some(sparks) = self.sparks {
            sparks.draw(canvas, self.camera, true);
        }
        on_top.sort_by_key(|&pos| {
            (self.grid.cell(pos).piece.is_some_and(|it| !it.is_pushable()), pos.y, pos.x)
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

    fn stamp(&self, canvas: &mut Canvas, sprite: Sprite, pos: Pos) {
        canvas.sprite(sprite, self.camera.project(pos), Vec2::splat(self.camera.cell), self.light);
    }

    fn floor(&self, canvas: &mut Canvas, pos: Pos, floor: Floor) {
        match floor {
            Floor::Wall if !self.draws_walls => {}
            Floor::Wall => {
                self.stamp(canvas, Sprite::Floor(floor), pos);
                // Square off the sides that meet more wall, which leaves only outer corners round.
                for dir in Dir::ALL {
                    let beside = self.grid.cell(pos.step(dir)).floor;
                    if beside == Floor::Wall || beside.is_membrane() {
                        let (way, cell) = (heading(dir), self.camera.cell);
                        let size = (Vec2::ONE - way.abs() * 0.8) * cell;
                        canvas.fill(
                            centred(self.camera.project(pos) + way * cell * 0.4, size),
                            palette::WALL,
                        );
                    }
                }
            }
            Floor::Portal => self.stamp(canvas, (self.portal_sprite)(pos), pos),
            _ => self.stamp(canvas, Sprite::Floor(floor), pos),
        }
    }

    fn piece(&self, canvas: &mut Canvas, pos: Pos, pose: Pose) {
        let offset = pose.offset + (self.drift)(pos);
        let is_on_floor = self.grid.cell(pos).floor != Floor::Ground;
        let sunk = if is_on_floor { (1.0 - offset.length()).max(0.0) } else { 0.0 };
        let stretch = if canvas.is_motion_reduced { Vec2::ONE } else { pose.stretch };
        let size = stretch * self.camera.cell * pose.scale * (1.0 - sunk * (1.0 - ON_FLOOR));
        let centre = self.camera.project(pos) + offset * self.camera.cell;
        match pose.piece {
            Piece::Tile(value) => canvas.sprite(Sprite::Tile(value), centre, size, self.light),
            piece => {
                if piece.is_player() {
                    canvas.sprite(
                        Sprite::Glow,
                        centre,
                        size * 1.7,
                        palette::WHITE.with_alpha(0.55),
                    );
                }
                draw_piece(canvas, piece, self.face, centre, size);
            }
        }
    }
}

pub fn draw_piece(canvas: &mut Canvas, piece: Piece, face: Face, centre: Vec2, size: Vec2) {
    let (body, label) = Sprite::of_piece(piece);
    canvas.sprite(body, centre, size, palette::WHITE);
    if piece.is_player() {
        face.draw(canvas, centre, size);
    }
    let (drop, scale) = if piece.is_player() { (0.14, 1.0) } else { (0.0, 0.85) };
    if let Some(label) = label {
        canvas.sprite(label, centre + vec2(0.0, drop) * size, size * scale, palette::WHITE);
    }
}

/// A room is an island: its walls are dim blocks on black, and its open cells share a light bed.
pub fn draw_room_bed(canvas: &mut Canvas, camera: &Camera, board: &Board) {
    canvas.clear(palette::WALL);
    let (visible, cell, bed) =
        (camera.visible(canvas.viewport), Vec2::splat(camera.cell), canvas.look.bed());
    let is_open = |pos: &Pos| board.cell(*pos).floor != Floor::Wall;
    for pos in visible.cells().filter(|pos| !is_open(pos)) {
        let is_within = |margin| board.area().grown(margin).contains(pos);
        let opacity = if is_within(0) {
            1.0
        } else if is_within(1) {
            0.5
        } else {
            0.25
        };
        canvas.sprite(
            Sprite::Block,
            camera.project(pos),
            cell,
            palette::WALL_FACE.with_alpha(opacity),
        );
    }
    for pos in visible.cells().filter(is_open) {
        canvas.sprite(Sprite::Block, camera.project(pos), cell * 1.09 / 0.91, bed);
        for dir in [Dir::Right, Dir::Down].into_iter().filter(|&dir| is_open(&pos.step(dir))) {
            let (way, at) = (heading(dir), camera.project(pos));
            canvas.fill(centred(at + way * cell / 2.0, cell * (1.09 - way * 0.7)), bed);
        }
    }
}
