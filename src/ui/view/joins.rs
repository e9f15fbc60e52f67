//! Draws a cell as part of a larger shape, which it forms with like neighbours.

use macroquad::prelude::*;

use crate::grid::{Dir, Pos};
use crate::ui::art::Sprite;
use crate::ui::gfx::{Canvas, centred};

/// These are parts of a cell: the height of a wall's front, and the width of its rim.
pub const FRONT: f32 = 0.26;
pub const RIM: f32 = 0.07;
/// Neighbours overlap by this many units, so that rounding leaves no seam.
const OVERLAP: f32 = 0.6;

/// Which neighbours a shape joins: above, to the right, below and to the left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Joins([bool; 4]);

impl Joins {
    pub const ALL: Joins = Joins([true; 4]);
    pub const NONE: Joins = Joins([false; 4]);

    pub fn of(pos: Pos, is_joined: impl Fn(Pos) -> bool) -> Joins {
        Joins(Dir::ALL.map(|dir| is_joined(pos.step(dir))))
    }

    pub fn has(self, dir: Dir) -> bool {
        self.0[dir as usize]
    }

    /// Whether two open sides meet.
    pub fn has_corner(self) -> bool {
        let [up, right, down, left] = self.0;
        !((up && down) || (left && right))
    }

    /// Each open side moves in by its own amount.
    pub fn inset(self, rect: Rect, by: [f32; 4]) -> Rect {
        let [up, right, down, left] =
            [0, 1, 2, 3].map(|side| if self.0[side] { 0.0 } else { by[side] });
        Rect::new(rect.x + left, rect.y + up, rect.w - left - right, rect.h - up - down)
    }

    /// Fills the rectangle, with round corners only where two open sides meet.
    pub fn fill(self, canvas: &mut Canvas, rect: Rect, color: Color) {
        let rect = centred(rect.center(), rect.size() + OVERLAP);
        if !self.has_corner() {
            return canvas.fill(rect, color);
        }
        canvas.sprite(Sprite::Boulder, rect.center(), rect.size(), color);
        self.fill_sides(canvas, rect, rect.size() / 2.0, true, color);
    }

    /// Draws a line just inside each open side.
    pub fn edge(self, canvas: &mut Canvas, rect: Rect, width: f32, color: Color) {
        self.fill_sides(canvas, rect, Vec2::splat(width), false, color);
    }

    /// Fills a strip of this depth inside each side that is joined, or each that is not.
    fn fill_sides(self, canvas: &mut Canvas, rect: Rect, depth: Vec2, joined: bool, color: Color) {
        let strips = [
            Rect { h: depth.y, ..rect },
            Rect { x: rect.right() - depth.x, w: depth.x, ..rect },
            Rect { y: rect.bottom() - depth.y, h: depth.y, ..rect },
            Rect { w: depth.x, ..rect },
        ];
        for (strip, _) in strips.into_iter().zip(self.0).filter(|&(_, it)| it == joined) {
            canvas.fill(strip, color);
        }
    }

    /// One quad, for a colour that is not opaque.
    pub fn shade(self, canvas: &mut Canvas, rect: Rect, color: Color) {
        match self.has(Dir::Left) || self.has(Dir::Right) {
            true => canvas.fill(rect, color),
            false => canvas.sprite(Sprite::Boulder, rect.center(), rect.size(), color),
        }
    }
}
