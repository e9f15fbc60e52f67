//! Draws levels of ground as smooth layers, one upon another, as a contour map has them.
//!
//! It works on the squares between the middles of four cells, as marching squares does. In each, a layer
//! covers the corners that are at least as high as it is. So a staircase of cells gets a straight edge.

use macroquad::prelude::*;
use smallvec::SmallVec;

use super::Camera;
use crate::grid::{Area, Pos};
use crate::ui::gfx::Canvas;

/// Those of a square, clockwise from its top left.
pub const CORNERS: [Pos; 4] = [Pos::new(0, 0), Pos::new(1, 0), Pos::new(1, 1), Pos::new(0, 1)];

/// Each layer, from that of level 1 up.
pub struct Contours(Vec<Layer>);

/// The squares that a layer shows in, each by its top left cell, with the corners that it covers.
#[derive(Default)]
pub struct Layer(Vec<(Pos, [bool; 4])>);

impl Contours {
    /// Level 0 is the ground, which is no layer.
    pub fn of(area: Area, level: impl Fn(Pos) -> u8) -> Contours {
        let mut layers = Vec::<Layer>::new();
        for pos in area.cells() {
            let levels = CORNERS.map(|corner| level(pos + corner));
            let (lowest, highest) =
                levels.iter().fold((u8::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
            if layers.len() < highest.into() {
                layers.resize_with(highest.into(), Layer::default);
            }
            // Where layers end at one edge, as at a sheer drop, only the top one shows.
            for level in (lowest.max(1)..=highest).filter(|level| levels.contains(level)) {
                layers[usize::from(level) - 1].0.push((pos, levels.map(|it| it >= level)));
            }
        }
        Contours(layers)
    }

    pub fn layers(&self) -> impl Iterator<Item = (u8, &Layer)> {
        (1..).zip(&self.0)
    }
}

impl Layer {
    /// `reach` is how far it spreads from the middle of a cell, where 0.5 is to the cell's edge.
    pub fn fill(&self, canvas: &mut Canvas, camera: &Camera, reach: f32, color: Color) {
        // Whole squares in a row share a quad, which keeps a wide sea quick to draw.
        let is_whole = |square: &(Pos, [bool; 4])| square.1 == [true; 4];
        for run in self.0.chunk_by(|a, b| is_whole(a) && is_whole(b) && b.0 == a.0 + CORNERS[1]) {
            let at = camera.project(run[0].0);
            match is_whole(&run[0]) {
                true => canvas.fill(
                    Rect::new(at.x, at.y, camera.cell * run.len() as f32, camera.cell),
                    color,
                ),
                false => fill(canvas, camera, run[0], reach, Vec2::ZERO, color),
            }
        }
    }

    /// Draws only the squares along its edge, moved by `offset` cells, for a shadow or a rim under it.
    pub fn underlay(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        reach: f32,
        offset: Vec2,
        color: Color,
    ) {
        let edge = self.0.iter().filter(|(_, covers)| covers.contains(&false));
        edge.for_each(|&square| fill(canvas, camera, square, reach, offset, color));
    }
}

fn fill(
    canvas: &mut Canvas,
    camera: &Camera,
    (pos, covers): (Pos, [bool; 4]),
    reach: f32,
    offset: Vec2,
    color: Color,
) {
    let corners = CORNERS.map(|corner| camera.project(pos + corner) + offset * camera.cell);
    let mut outline = SmallVec::<[Vec2; 6]>::new();
    for (this, next) in (0..4).map(|it| (it, (it + 1) % 4)) {
        outline.extend(covers[this].then_some(corners[this]));
        if covers[this] != covers[next] {
            outline.push(
                corners[this].lerp(corners[next], if covers[this] { reach } else { 1.0 - reach }),
            );
        }
    }
    let point = |index: usize| outline[index.min(outline.len() - 1)];
    canvas.shaded([0, 1, 2, 3].map(point), [color; 4]);
    if outline.len() > 4 {
        canvas.shaded([0, 3, 4, 5].map(point), [color; 4]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_has_a_layer_for_each_level_at_its_corners() {
        let levels = |pos: Pos| [[0, 1], [3, 3]][pos.y as usize][pos.x as usize];
        let contours = Contours::of(Area::around(Pos::ORIGIN, 0), levels);
        let covers =
            contours.layers().map(|(_, layer)| Vec::from_iter(layer.0.iter().map(|it| it.1)));
        let (low, high) = ([false, true, true, true], [false, false, true, true]);
        assert_eq!(Vec::from_iter(covers), [vec![low], vec![], vec![high]]);
    }
}
