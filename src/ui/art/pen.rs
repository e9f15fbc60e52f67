//! Shapes on a sprite, in units of one cell: the cell runs from −0.5 to 0.5 each way.

use std::f32::consts::TAU;
use std::ops::Range;

use macroquad::color::Color;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::font::{CAP_HEIGHT, Weight};

pub type Point = (f32, f32);

pub struct Pen {
    pub pixmap: Pixmap,
    pixels_per_cell: f32,
    /// The point that is drawn in the middle.
    middle: Point,
}

impl Pen {
    /// The cell sits in the middle of a square of `side` pixels.
    pub fn new(side: u32, pixels_per_cell: u32) -> Pen {
        let pixmap = Pixmap::new(side, side).expect("a sprite has a size");
        Pen { pixmap, pixels_per_cell: pixels_per_cell as f32, middle: (0.0, 0.0) }
    }

    /// From now on, the shapes of this many cells each way, round this point, take the place of one cell.
    pub fn look_at(&mut self, middle: Point, cells: f32) {
        (self.middle, self.pixels_per_cell) = (middle, self.pixels_per_cell / cells);
    }

    pub fn square(&mut self, half: f32, radius: f32, color: Color) {
        self.rect((-half, -half), (half, half), radius, color);
    }

    pub fn rect(&mut self, top_left: Point, bottom_right: Point, radius: f32, color: Color) {
        self.fill(rounded(top_left, bottom_right, radius), color);
    }

    pub fn frame(&mut self, half: f32, radius: f32, width: f32, color: Color) {
        self.stroke(rounded((-half, -half), (half, half), radius), width, color);
    }

    /// All of the sprite but a disc.
    pub fn all_but_disc(&mut self, radius: f32, color: Color) {
        self.stroke(PathBuilder::from_circle(0.0, 0.0, radius + 0.4), 0.8, color);
    }

    pub fn oval(&mut self, (x, y): Point, (across, down): Point, color: Color) {
        let bounds = Rect::from_ltrb(x - across, y - down, x + across, y + down);
        self.fill(bounds.and_then(PathBuilder::from_oval), color);
    }

    pub fn discs(&mut self, centres: &[Point], radius: f32, color: Color) {
        centres.iter().for_each(|&centre| self.oval(centre, (radius, radius), color));
    }

    /// `turns` run clockwise from the right.
    pub fn arc(&mut self, (x, y): Point, radius: f32, turns: Range<f32>, width: f32, color: Color) {
        let point = |share: f32| {
            let (sin, cos) = (TAU * (turns.start + share * (turns.end - turns.start))).sin_cos();
            (x + radius * cos, y + radius * sin)
        };
        self.line(&curve(point), width, color);
    }

    /// Two ripples, to the right of a point.
    pub fn wave(&mut self, (x, y): Point, length: f32, width: f32, color: Color) {
        let point = |share: f32| {
            (x + share * length, y + 0.04 * length.max(0.75) * (2.0 * TAU * share).sin())
        };
        self.line(&curve(point), width, color);
    }

    /// Covers the sprite in white, with the opacity that each point is given.
    pub fn gradient(&mut self, opacity: impl Fn(Point) -> f32) {
        let (side, scale) = (self.pixmap.width() as usize, self.pixels_per_cell);
        let offset = |pixel: usize| (pixel as f32 + 0.5 - side as f32 / 2.0) / scale;
        for (index, pixel) in self.pixmap.data_mut().chunks_mut(4).enumerate() {
            pixel.fill((255.0 * opacity((offset(index % side), offset(index / side)))) as u8);
        }
    }

    pub fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        self.line(&[points, &points[..1]].concat(), width, color);
    }

    pub fn polygon(&mut self, points: &[Point], color: Color) {
        self.fill(polyline(points), color);
        // A thin line round it softens the corners.
        self.outline(points, 0.04, color);
    }

    pub fn line(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(polyline(points), width, color);
    }

    /// Bold text centred on (0, `y`), made smaller if it would be wider than `widest`.
    pub fn text(&mut self, text: &str, y: f32, size: f32, widest: f32, color: Color) {
        let size = size.min(widest / Weight::Bold.width(text, 1.0)) * self.pixels_per_cell;
        let side = self.pixmap.width();
        let middle = side as f32 / 2.0;
        let mut x = middle - Weight::Bold.width(text, size) / 2.0;
        let baseline = (middle + y * self.pixels_per_cell + size * CAP_HEIGHT / 2.0).round() as i32;
        let Some(mut mask) = Mask::new(side, side) else { return };
        for letter in text.chars() {
            let (metrics, coverage) = Weight::Bold.font().rasterize(letter, size);
            let left = x.round() as i32 + metrics.xmin;
            let top = baseline - metrics.ymin - metrics.height as i32;
            for (row, line) in (top..).zip(coverage.chunks(metrics.width.max(1))) {
                let pixels = mask.data_mut().iter_mut().skip((row * side as i32 + left) as usize);
                pixels.zip(line).for_each(|(pixel, &ink)| *pixel = ink.max(*pixel));
            }
            x += metrics.advance_width;
        }
        if let Some(all) = Rect::from_xywh(0.0, 0.0, side as f32, side as f32) {
            self.pixmap.fill_rect(all, &paint(color), Transform::identity(), Some(&mask));
        }
    }

    fn fill(&mut self, path: Option<Path>, color: Color) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, self.transform(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, color: Color) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(color), &stroke, self.transform(), None);
        }
    }

    fn transform(&self) -> Transform {
        let middle = self.pixmap.width() as f32 / 2.0;
        Transform::from_scale(self.pixels_per_cell, self.pixels_per_cell)
            .pre_translate(-self.middle.0, -self.middle.1)
            .post_translate(middle, middle)
    }
}

pub fn paint(color: Color) -> Paint<'static> {
    let [r, g, b, a] =
        [color.r, color.g, color.b, color.a].map(|part| (part * 255.0).round() as u8);
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

/// A whole outline from its left half.
pub fn mirrored(left: &[Point]) -> Vec<Point> {
    left.iter().copied().chain(left.iter().rev().map(|&(x, y)| (-x, y))).collect()
}

/// Points evenly round a circle, from its top.
pub fn ring(count: u8, radius: f32) -> Vec<Point> {
    let angles = (0..count).map(|index| TAU * f32::from(index) / f32::from(count));
    angles.map(|angle| (radius * angle.sin(), -radius * angle.cos())).collect()
}

/// `point` is given shares of the way, from 0 to 1.
fn curve(point: impl Fn(f32) -> Point) -> Vec<Point> {
    (0..=24_u8).map(|step| point(f32::from(step) / 24.0)).collect()
}

fn polyline(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}

fn rounded((left, top): Point, (right, bottom): Point, radius: f32) -> Option<Path> {
    // Control points this far from a corner make a cubic that is as good as a quarter circle.
    let (r, c) = (radius, radius * 0.4477);
    let mut path = PathBuilder::new();
    path.move_to(left + r, top);
    path.line_to(right - r, top);
    path.cubic_to(right - c, top, right, top + c, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - c, right - c, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + c, bottom, left, bottom - c, left, bottom - r);
    path.line_to(left, top + r);
    path.cubic_to(left, top + c, left + c, top, left + r, top);
    path.close();
    path.finish()
}
