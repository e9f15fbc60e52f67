//! A frame as a list of quads, and the places in it that can be clicked.

use std::ops::Range;
use std::rc::Rc;

use macroquad::prelude::*;

use super::Viewport;
use super::atlas::{Atlas, AtlasKey};
use crate::ui::art::{Look, Sprite};
use crate::ui::input::{Action, Legend};
use crate::world::land::Monument;

/// A texture to draw from.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    Atlas,
    /// A map at one pixel a cell, with this many pixels each way.
    Dots(u16),
    /// These two are too large for the atlas, and are drawn when they are first needed.
    Monument(Monument),
    Sails,
}

#[derive(Default)]
pub struct Canvas {
    pub viewport: Viewport,
    pub look: Look,
    pub legend: Rc<Legend>,
    pub is_motion_reduced: bool,
    /// Seconds, for what moves by itself. With reduced motion it stands still.
    pub clock: f32,
    pub hotspots: Vec<(Rect, Action)>,
    /// Those that have been drawn so far.
    pub panels: Vec<Rect>,
    /// For tests: every text in view, and where it is.
    pub transcript: Option<Vec<(String, Rect)>>,
    pub(super) atlas: Atlas,
    pub(super) background: Color,
    /// In units, four to a quad.
    pub(super) vertices: Vec<Vertex>,
    /// The vertices of each draw call.
    pub(super) calls: Vec<(Sheet, Range<usize>)>,
    pub(super) patches: Vec<(Sheet, IVec2, Image)>,
    /// What no card may hide.
    pub(super) sights: Vec<Rect>,
    sheet: Sheet,
}

impl Canvas {
    pub const QUADS_PER_CALL: usize = 8000;

    pub fn new() -> Canvas {
        Canvas::default()
    }

    pub fn begin(&mut self, viewport: Viewport, look: Look) {
        (self.viewport, self.look) = (viewport, look);
        if self.atlas.key != AtlasKey::new(look, viewport) {
            self.atlas = Atlas::new(AtlasKey::new(look, viewport));
        }
        self.vertices.clear();
        self.calls.clear();
        self.patches.clear();
        self.atlas.patches.clear();
        self.cover();
    }

    /// What has been drawn so far is now only a backdrop.
    pub fn cover(&mut self) {
        self.hotspots.clear();
        self.sights.clear();
        self.panels.clear();
        if let Some(transcript) = &mut self.transcript {
            transcript.clear();
        }
    }

    pub fn draw_calls(&self) -> usize {
        self.calls.len()
    }

    pub fn clear(&mut self, color: Color) {
        self.background = color;
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, size: Vec2, tint: Color) {
        self.rect_from(self.atlas.sprite(sprite), centred(centre, size), tint);
    }

    /// A square sprite, turned so that its right side faces `heading`, a unit vector.
    pub fn turned(&mut self, sprite: Sprite, centre: Vec2, side: f32, heading: Vec2, tint: Color) {
        self.quad(self.atlas.sprite(sprite), turned_square(centre, side, heading), tint);
    }

    /// The same for the whole of a sheet. That costs a draw call.
    pub fn turned_image(
        &mut self,
        sheet: Sheet,
        centre: Vec2,
        side: f32,
        heading: Vec2,
        tint: Color,
    ) {
        self.sheet = sheet;
        self.quad(Rect::new(0.0, 0.0, 1.0, 1.0), turned_square(centre, side, heading), tint);
        self.sheet = Sheet::Atlas;
    }

    /// A straight line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let across = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.quad(self.solid(), [from - across, to - across, to + across, from + across], color);
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.rect_from(self.solid(), rect, color);
    }

    /// Four points in order, each with its colour. Two may be the same, for a triangle.
    pub fn shaded(&mut self, points: [Vec2; 4], colors: [Color; 4]) {
        self.add(self.solid(), points, colors.map(Color::into));
    }

    /// A disc cut in nine, with its middle stretched.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0);
        let disc = self.atlas.sprite(Sprite::Disc);
        let cuts = |start: f32, end: f32, inset: f32| [start, start + inset, end - inset, end];
        let (xs, ys) = (cuts(rect.x, rect.right(), radius), cuts(rect.y, rect.bottom(), radius));
        let us = cuts(disc.x, disc.right(), disc.w / 2.0);
        let vs = cuts(disc.y, disc.bottom(), disc.h / 2.0);
        for (i, j) in (0..3).flat_map(|i| (0..3).map(move |j| (i, j))) {
            let part = |xs: [f32; 4], ys: [f32; 4]| {
                Rect::new(xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j])
            };
            self.rect_from(part(us, vs), part(xs, ys), color);
        }
    }

    /// Parts of a sheet other than the atlas, each with its place. That costs a draw call.
    pub fn image(
        &mut self,
        sheet: Sheet,
        parts: impl IntoIterator<Item = (Rect, Rect)>,
        tint: Color,
    ) {
        self.sheet = sheet;
        parts.into_iter().for_each(|(uv, rect)| self.rect_from(uv, rect, tint));
        self.sheet = Sheet::Atlas;
    }

    /// Repaints a square of a sheet, for this frame and later ones.
    pub fn paint(
        &mut self,
        sheet: Sheet,
        corner: IVec2,
        side: u16,
        dots: impl Iterator<Item = Color>,
    ) {
        let bytes = dots.map(<[u8; 4]>::from).collect::<Vec<_>>().into_flattened();
        self.patches.push((sheet, corner, Image { bytes, width: side, height: side }));
    }

    pub(super) fn rect_from(&mut self, uv: Rect, rect: Rect, tint: Color) {
        self.quad(uv, corners(rect), tint);
    }

    /// A point of the atlas that is opaque and white.
    fn solid(&self) -> Rect {
        centred(self.atlas.sprite(Sprite::Disc).center(), Vec2::ZERO)
    }

    fn quad(&mut self, uv: Rect, points: [Vec2; 4], tint: Color) {
        self.add(uv, points, [tint.into(); 4]);
    }

    fn add(&mut self, uv: Rect, points: [Vec2; 4], colors: [[u8; 4]; 4]) {
        let (first, most) = (self.vertices.len(), Canvas::QUADS_PER_CALL * 4);
        match self.calls.last_mut() {
            Some((sheet, call)) if *sheet == self.sheet && call.len() < most => call.end += 4,
            _ => self.calls.push((self.sheet, first..first + 4)),
        }
        let (positions, uvs) = (points.map(|it| it.extend(0.0)), corners(uv));
        let normal = Vec4::ZERO;
        let vertex =
            |at: usize| Vertex { position: positions[at], uv: uvs[at], color: colors[at], normal };
        self.vertices.extend([0, 1, 2, 3].map(vertex));
    }
}

pub fn centred(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

fn turned_square(centre: Vec2, side: f32, heading: Vec2) -> [Vec2; 4] {
    corners(centred(Vec2::ZERO, Vec2::splat(side))).map(|at| centre + heading.rotate(at))
}

fn corners(rect: Rect) -> [Vec2; 4] {
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
}
