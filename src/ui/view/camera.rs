//! Which cells are on screen, and where.

use macroquad::math::{DVec2, Vec2, dvec2};

use crate::grid::{Area, Pos};
use crate::ui::gfx::Viewport;

/// Per second: how fast the gap to the goal closes.
const FOLLOW_RATE: f32 = 7.0;
const ZOOM_RATE: f32 = 11.0;
/// In cells. Over a longer way the camera cuts most of it, so as to show no unloaded land.
const LONGEST_PAN: f64 = 24.0;

pub struct Camera {
    /// In cells. An `f32` could not tell neighbours apart far from the start.
    pub centre: DVec2,
    /// Where on screen the centre is drawn.
    pub anchor: Vec2,
    /// The side of a cell on screen.
    pub cell: f32,
}

pub fn centre_of(pos: Pos) -> DVec2 {
    dvec2(pos.x.into(), pos.y.into())
}

impl Camera {
    pub fn at(centre: DVec2, cell: f32) -> Camera {
        Camera { centre, anchor: Vec2::ZERO, cell }
    }

    pub fn follow(&mut self, centre: DVec2, cell: f32, seconds: f32) {
        self.centre = centre + (self.centre - centre).clamp_length_max(LONGEST_PAN);
        self.glide(centre, cell, seconds);
    }

    /// Pans all the way, however far that is.
    pub fn glide(&mut self, centre: DVec2, cell: f32, seconds: f32) {
        let left = |rate: f32| (-rate * seconds).exp();
        self.centre = centre + (self.centre - centre) * f64::from(left(FOLLOW_RATE));
        self.cell = cell + (self.cell - cell) * left(ZOOM_RATE);
    }

    /// Moves the place on screen at which the centre is drawn.
    pub fn shift_anchor(&mut self, anchor: Vec2, seconds: f32) {
        self.anchor = anchor.lerp(self.anchor, (-ZOOM_RATE * seconds).exp());
    }

    pub fn cell_at(&self, at: Vec2) -> Pos {
        let cell = (self.centre + ((at - self.anchor) / self.cell).as_dvec2()).round();
        Pos::new(cell.x as i32, cell.y as i32)
    }

    pub fn project(&self, pos: Pos) -> Vec2 {
        self.anchor + (centre_of(pos) - self.centre).as_vec2() * self.cell
    }

    pub fn central_cell(&self) -> Pos {
        self.cell_at(self.anchor)
    }

    pub fn visible(&self, viewport: Viewport) -> Area {
        let reach = (self.anchor.max(viewport.size - self.anchor) / self.cell).ceil();
        let reach = Pos::new(reach.x as i32, reach.y as i32);
        Area::new(self.central_cell() - reach, 2 * reach.x + 1, 2 * reach.y + 1)
    }
}
