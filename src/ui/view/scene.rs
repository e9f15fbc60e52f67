//! Draws a grid: its landscape, its floors and its pieces.

use macroquad::math::Vec2;

use super::animator::Pose;
use super::landscape::Landscape;
use super::pieces::{draw_kin, draw_piece, draw_rock};
use super::{Animator, Camera, Face, KinFaces, Lands, Numbered, Sparks, Swim, air};
use crate::grid::{Area, Cell, Floor, Grid, Piece, Pos, Value};
use crate::rules::chase::is_lethal;
use crate::rules::kin::Bond;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// A piece is drawn smaller on a special floor, so that the floor still shows.
const ON_FLOOR: f32 = 0.74;
/// The part of a cell that no card may hide.
const SIGHT: f32 = 0.8;

pub struct Scene<'a> {
    pub grid: &'a dyn Grid,
    pub camera: &'a Camera,
    pub lands: &'a Lands,
    pub portal_sprite: &'a dyn Fn(Pos) -> Sprite,
    pub animator: Option<&'a Animator>,
    /// How far slide mode holds a piece from its cell.
    pub drift: &'a dyn Fn(Pos) -> Vec2,
    pub sparks: Option<&'a Sparks>,
    pub swim: Option<&'a Swim>,
    pub numbered: Numbered,
    /// The area of the zone that the player is in. Nothing outside it glows or is framed, and no patch of
    /// light blurs which cells are floor.
    pub zone: Option<Area>,
    pub face: Face,
    pub kin: KinFaces,
    /// Where tiles can be kin, if that is not the whole grid.
    pub kin_area: Option<Area>,
    /// Whether the rock on this cell lights up.
    pub is_lit: &'a dyn Fn(Cell) -> bool,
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
            swim: None,
            numbered: Numbered::ALL,
            zone: None,
            face: Face::default(),
            kin: KinFaces::default(),
            kin_area: None,
            is_lit: &|_| false,
            prey: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let landscape = Landscape::new(canvas, self.grid, self.camera, self.lands);
        let visible = self.camera.visible(canvas.viewport);
        let (relief, mut player) = (landscape.relief(canvas), None);
        landscape.draw_ground(canvas, &relief, self.numbered);
        if self.zone.is_none() {
            air::draw_light(canvas, self.camera, self.lands);
        }
        for pos in visible.cells() {
            let cell = landscape.cell(pos);
            self.glow(canvas, pos, cell.floor, cell.piece);
            player = player.or(cell.has_player().then_some(pos));
            if matches!(cell.floor, Floor::Portal | Floor::Door | Floor::ExitDoor)
                || cell.piece.is_some_and(|it| !it.is_pushable())
            {
                let side = Vec2::splat(SIGHT * self.camera.cell);
                canvas.keep_in_view(centred(self.camera.project(pos), side));
            }
        }
        landscape.draw_walls(canvas);
        air::draw_shade(canvas, self.camera, self.lands);
        air::draw_motes(canvas, self.camera, self.lands);
        if let Some((swim, pos)) = self.swim.filter(|it| it.is_on()).zip(player) {
            let at = self.camera.project(pos) + self.offset(pos) * self.camera.cell;
            swim.draw(canvas, self.camera, at, landscape.cliffs());
        }

        // Whatever may reach beyond its cell waits until every floor is down.
        // A crowd may be far larger than the view. Only a shift is drawn far from its cell.
        let near = visible.grown(1);
        let moving = self.animator.into_iter().flat_map(Animator::moving_cells);
        let mut on_top: Vec<_> =
            moving.filter(|&pos| near.contains(pos) || self.offset(pos).length() > 1.0).collect();
        for pos in visible.cells() {
            let cell = landscape.cell(pos);
            let is_animated = self.animator.is_some_and(|animator| animator.is_moving(pos));
            let is_still = || !is_animated && (self.drift)(pos) == Vec2::ZERO;
            match cell.floor {
                Floor::Portal => self.stamp(canvas, (self.portal_sprite)(pos), pos),
                floor @ (Floor::Savepoint | Floor::Door | Floor::ExitDoor | Floor::Mortar) => {
                    self.stamp(canvas, Sprite::Floor(floor), pos)
                }
                _ => {}
            }
            match cell.piece {
                Some(tile @ Piece::Tile(value))
                    if cell.floor == Floor::Ground
                        && is_still()
                        && self.face_on(pos, tile).is_none() =>
                {
                    let scale = relief.rank(pos).map_or(1.0, |_| self.numbered.scale_at(pos));
                    if scale > 0.0 {
                        let size = Vec2::splat(scale * self.camera.cell);
                        canvas.sprite(
                            Sprite::Tile(value),
                            self.camera.project(pos),
                            size,
                            palette::WHITE,
                        );
                    }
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
            let is_loose = !self.grid.cell(pos).is_rock();
            (piece.map(|it| (it.is_player(), it.is_hostile(), is_loose)), pos.y, pos.x)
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
        let is_open = floor == Floor::Portal && (self.portal_sprite)(pos) == Sprite::Floor(floor);
        if is_open && self.zone.is_none() {
            let pulse = 2.6 + 0.25 * (2.0 * canvas.clock).sin();
            let light = palette::blend(palette::PORTAL, palette::WHITE, 0.5);
            canvas.sprite(Sprite::Haze, at, cell * pulse, light);
        }
        if piece.is_some_and(Piece::is_player) {
            let at = at + (self.offset(pos) + (self.drift)(pos)) * cell;
            canvas.sprite(Sprite::Haze, at, cell * 3.0, palette::WHITE.with_alpha(0.3));
        }
    }

    fn frame_if_deadly(&self, canvas: &mut Canvas, pos: Pos) {
        if let (Some(Piece::Hostile(value, _)), Some(prey)) = (self.grid.cell(pos).piece, self.prey)
            && is_lethal(value, prey)
            && self.zone.is_none_or(|it| it.grown(1).contains(pos))
        {
            let at = self.camera.project(pos) + self.offset(pos) * self.camera.cell;
            // The white edge keeps it clear on a red floor.
            let rings = [(1.22, palette::WHITE), (1.16, palette::DANGER), (1.08, palette::DANGER)];
            for (side, color) in rings {
                canvas.sprite(Sprite::Ring, at, Vec2::splat(self.camera.cell * side), color);
            }
        }
    }

    fn face_on(&self, pos: Pos, piece: Piece) -> Option<(Bond, f32)> {
        self.kin.on(piece).filter(|_| self.kin_area.is_none_or(|area| area.contains(pos)))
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
        // The player hides a flag, as it must be easy to find where each zone begins.
        let is_on_flag = pose.piece.is_player() && floor == Floor::Savepoint;
        let is_swimmer = self.lands.is_swimmer(pos, self.grid.cell(pos));
        let is_sunk = floor != Floor::Ground && !is_on_flag && !is_swimmer;
        let sunk = if is_sunk { (1.0 - offset.length()).max(0.0) } else { 0.0 };
        let stretch = if canvas.is_motion_reduced { Vec2::ONE } else { pose.stretch };
        let whole = stretch * self.camera.cell * pose.scale;
        let centre = self.camera.project(pos) + offset * self.camera.cell;
        let cell = Cell { floor, piece: Some(pose.piece) };
        // The landscape has drawn it.
        if self.lands.is_cliff(pos, cell) {
            return;
        }
        // A tile sets only once it has come to rest, and rock does not give when it is bumped.
        let is_arriving = self.offset(pos) != Vec2::ZERO && offset != Vec2::ZERO;
        if let Some(value) = pose.piece.value().filter(|_| cell.is_rock() && !is_arriving) {
            let size = Vec2::splat(whole.element_sum() / 2.0);
            return draw_rock(canvas, value, (self.is_lit)(cell), self.camera.project(pos), size);
        }
        let size = whole * (1.0 - sunk * (1.0 - ON_FLOOR));
        // A red tile on the red membrane needs an edge.
        if matches!(pose.piece, Piece::Tile(it) if it.rank() > 0) && floor.is_membrane() {
            canvas.sprite(Sprite::Block, centre, size * 1.1, palette::WHITE.with_alpha(sunk));
        }
        match self.face_on(pos, pose.piece) {
            Some(worn) => draw_kin(canvas, pose.piece, self.face, worn, centre, size),
            None => draw_piece(canvas, pose.piece, self.face, centre, size),
        }
    }
}
