//! Draws the floors and pieces of a grid.

use macroquad::math::{Vec2, vec2};

use super::animator::Pose;
use super::{Animator, Camera, heading};
use crate::grid::{Board, Dir, Floor, Grid, Piece, Pos};
use crate::ui::art::{Sprite, palette};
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
    /// Where the player looks.
    pub gaze: Vec2,
    /// A room's walls are its backdrop, and need no drawing.
    pub draws_walls: bool,
}

impl<'a> Scene<'a> {
    pub fn still(
        grid: &'a dyn Grid,
        camera: &'a Camera,
        portal_sprite: &'a dyn Fn(Pos) -> Sprite,
    ) -> Scene<'a> {
        let (drift, gaze) = (&|_| Vec2::ZERO, Vec2::ZERO);
        Scene { grid, camera, portal_sprite, animator: None, drift, gaze, draws_walls: true }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // Whatever may reach beyond its cell waits until every floor is down.
        let mut on_top: Vec<_> =
            self.animator.into_iter().flat_map(Animator::moving_cells).collect();
        for pos in self.camera.visible(canvas.screen).cells() {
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
        on_top.sort_by_key(|&pos| {
            (self.grid.cell(pos).piece.is_some_and(|it| !it.is_pushable()), pos.y, pos.x)
        });
        for pos in on_top {
            let piece = self.grid.cell(pos).piece;
            let idle = [piece.map(|piece| Pose::at(piece, Vec2::ZERO)), None];
            let poses = self.animator.map_or(idle, |animator| animator.poses(pos, piece));
            poses.into_iter().flatten().for_each(|pose| self.piece(canvas, pos, pose));
        }
    }

    fn stamp(&self, canvas: &mut Canvas, sprite: Sprite, pos: Pos) {
        canvas.sprite(
            sprite,
            self.camera.project(pos),
            Vec2::splat(self.camera.cell),
            palette::WHITE,
        );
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
        let side = self.camera.cell * pose.scale * (1.0 - sunk * (1.0 - ON_FLOOR));
        let centre = self.camera.project(pos) + offset * self.camera.cell;
        let mut stamp = |sprite, at: Vec2, size: Vec2, tint| {
            canvas.sprite(sprite, centre + at * side, size * side, tint);
        };
        let (body, label) = Sprite::of_piece(pose.piece);
        if pose.piece.is_player() {
            stamp(Sprite::Glow, Vec2::ZERO, Vec2::splat(1.7), palette::WHITE.with_alpha(0.55));
        }
        stamp(body, Vec2::ZERO, Vec2::ONE, palette::WHITE);
        let (mut label_at, mut label_size) = (Vec2::ZERO, 0.85);
        if pose.piece.is_player() {
            for x in [-0.11, 0.11] {
                let eye = vec2(x, -0.23) + self.gaze * vec2(0.07, 0.04);
                stamp(Sprite::Disc, eye, vec2(0.11, 0.16), palette::WHITE);
            }
            (label_at, label_size) = (vec2(0.0, 0.12), 1.0);
        }
        if let Some(label) = label {
            stamp(label, label_at, Vec2::splat(label_size), palette::WHITE);
        }
    }
}

/// A room is an island: its walls are dim blocks on black, and its open cells share a light bed.
pub fn draw_room_bed(canvas: &mut Canvas, camera: &Camera, board: &Board) {
    canvas.clear(palette::WALL);
    let visible = camera.visible(canvas.screen);
    let is_open = |pos: &Pos| board.cell(*pos).floor != Floor::Wall;
    let square = |pos, side| centred(camera.project(pos), Vec2::splat(camera.cell * side));
    for pos in visible.cells().filter(|pos| !is_open(pos)) {
        let rim = board.area().grown(1).contains(pos);
        let color = palette::WALL_FACE.with_alpha(if board.area().contains(pos) {
            1.0
        } else if rim {
            0.5
        } else {
            0.25
        });
        canvas.rounded(square(pos, 0.91), camera.cell * 0.13, color);
    }
    for pos in visible.cells().filter(is_open) {
        canvas.rounded(square(pos, 1.09), camera.cell * 0.17, palette::BACKGROUND);
        for dir in [Dir::Right, Dir::Down].into_iter().filter(|&dir| is_open(&pos.step(dir))) {
            let joint = square(pos, 1.09).offset(heading(dir) * camera.cell / 2.0);
            canvas.fill(joint, palette::BACKGROUND);
        }
    }
}
