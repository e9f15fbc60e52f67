//! The lie of the open country: its tiles as hills and pits, and its zeros as sea.

use macroquad::prelude::*;

use super::contours::Contours;
use super::{Camera, Lands};
use crate::grid::{Area, Cell, Floor, Grid, Piece, Pos, Value};
use crate::ui::art::{Scenery, Sprite, palette};
use crate::ui::gfx::Canvas;

/// A cell is under water if this many of it and its eight neighbours hold a 0.
const ZEROS_FOR_WATER: usize = 4;
/// On smaller cells than this, numbers are hard to read, so only those near the player show.
const LEAST_NUMBERED_CELL: f32 = 27.0;
/// In cells: how far numbers show from within a land, when zoomed out, and at the most.
const FROM_A_LAND: f32 = 1.5;
const FROM_AFAR: f32 = 3.2;
const EVERYWHERE: f32 = 48.0;
/// Cells a second.
const SPREAD: f32 = 50.0;

/// How far from the player the country's tiles are drawn as tiles. Beyond that they are only the hills and
/// the sea that they make, as a number that cannot be reached or read is just noise.
#[derive(Clone, Copy)]
pub struct Numbered {
    centre: Pos,
    reach: f32,
}

impl Numbered {
    pub const ALL: Numbered = Numbered { centre: Pos::ORIGIN, reach: EVERYWHERE };

    pub fn round(centre: Pos, is_in_land: bool, cell: f32) -> Numbered {
        let in_the_open = if cell < LEAST_NUMBERED_CELL { FROM_AFAR } else { EVERYWHERE };
        Numbered { centre, reach: if is_in_land { FROM_A_LAND } else { in_the_open } }
    }

    pub fn spread_towards(&mut self, goal: Numbered, seconds: f32) {
        let step = (goal.reach - self.reach).clamp(-SPREAD * seconds, SPREAD * seconds);
        *self = Numbered { reach: (self.reach + step).min(EVERYWHERE), ..goal };
    }

    /// From 0 to 1: how large the tile on this cell is drawn.
    pub fn scale_at(self, pos: Pos) -> f32 {
        let beyond = || pos.distance(self.centre) as f32 - self.reach;
        if self.reach >= EVERYWHERE { 1.0 } else { (1.0 - 2.0 * beyond()).clamp(0.0, 1.0) }
    }
}

/// What each cell of an area is, as terrain.
pub struct Relief {
    area: Area,
    /// The rank of its tile, in open country. Elsewhere there is none.
    ranks: Vec<Option<i8>>,
    is_wet: Vec<bool>,
}

impl Relief {
    /// `has_water` says whether zeros make water on a cell, and `is_open` whether it is in open country.
    pub fn of(
        grid: &impl Grid,
        area: Area,
        has_water: impl Fn(Pos) -> bool,
        is_open: impl Fn(Pos) -> bool,
    ) -> Relief {
        let rank = |pos| match grid.cell(pos) {
            Cell { floor: Floor::Ground, piece: Some(Piece::Tile(value)) } if is_open(pos) => {
                Some(value.rank())
            }
            _ => None,
        };
        let is_zero = |it: &Pos| grid.cell(*it).piece == Some(Piece::ZERO);
        let is_wet = |pos| {
            has_water(pos)
                && grid.cell(pos).floor != Floor::Wall
                && match rank(pos) {
                    Some(rank) => rank == 0,
                    None => Area::around(pos, 1).cells().filter(is_zero).count() >= ZEROS_FOR_WATER,
                }
        };
        Relief {
            area,
            ranks: area.cells().map(rank).collect(),
            is_wet: area.cells().map(is_wet).collect(),
        }
    }

    pub fn is_wet(&self, pos: Pos) -> bool {
        self.area.index(pos).is_some_and(|index| self.is_wet[index])
    }

    /// That of the cell's tile, if the tile is part of the terrain.
    pub fn rank(&self, pos: Pos) -> Option<i8> {
        self.ranks[self.area.index(pos)?]
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, lands: &Lands, numbered: Numbered) {
        let (visible, look) = (camera.visible(canvas.viewport).grown(1), canvas.look);
        let Some(water) = look.land(Scenery::Heath).water else { return };
        let depth = |pos: Pos| match self.is_wet(pos) {
            true => 1 + u8::from(Area::around(pos, 1).cells().all(|it| self.is_wet(it))),
            false => 0,
        };
        let depths: Vec<_> = self.area.cells().map(depth).collect();
        let sea =
            Contours::of(visible, |pos| self.area.index(pos).map_or(0, |index| depths[index]));
        let foam = 0.6 + 0.05 * (1.4 * canvas.clock).sin();
        for (depth, layer) in sea.layers() {
            if depth == 1 {
                layer.underlay(canvas, camera, foam, Vec2::ZERO, look.dimmed(WHITE));
            }
            layer.fill(canvas, camera, 0.5, if depth == 1 { water } else { look.deep_water() });
        }
        // A hill's steps throw shadows down, and a pit's show their far sides.
        for sign in [-1, 1] {
            let level = |pos| self.rank(pos).map_or(0, |rank| (sign * rank).max(0) as u8);
            for (level, layer) in Contours::of(visible, level).layers() {
                let color = look.relief(Value::clamped(i32::from(sign) * i32::from(level)));
                let side = vec2(0.06, 0.24) * f32::from(sign);
                layer.underlay(canvas, camera, 0.5, side, palette::shade(color, 0.3));
                layer.fill(canvas, camera, 0.5, color);
            }
        }
        for pos in
            visible.cells().filter(|&pos| self.rank(pos).is_some() && numbered.scale_at(pos) == 0.0)
        {
            self.draw_prop(canvas, camera, pos, lands.roll(pos, 0));
        }
    }

    /// Pines stand on the lower slopes, and waves cross the sea.
    fn draw_prop(&self, canvas: &mut Canvas, camera: &Camera, pos: Pos, roll: f32) {
        let (at, cell, tint) =
            (camera.project(pos), Vec2::splat(camera.cell), canvas.look.dimmed(WHITE));
        match self.rank(pos) {
            Some(0) if roll < 0.09 => {
                let swell = (1.1 * canvas.clock + 70.0 * roll).sin();
                let (waves, tint) =
                    (Sprite::WallPattern(Scenery::SaltFlats), tint.with_alpha(0.75 + 0.25 * swell));
                canvas.sprite(waves, at + Vec2::X * 0.1 * swell * cell, 1.5 * cell, tint);
            }
            Some(2..=5) if roll < 0.13 => canvas.sprite(
                Sprite::WallProp(Scenery::Heath),
                at - 0.2 * Vec2::Y * cell,
                1.3 * cell,
                tint,
            ),
            _ => {}
        }
    }
}
