//! Drawing, in units that keep the layout the same at any window size.

use macroquad::prelude::*;

use super::atlas::Atlas;
use super::material;
use crate::ui::art::Sprite;

/// Every window is at least this many units wide and high.
const SMALLEST: Vec2 = vec2(1000.0, 720.0);

#[derive(Clone, Copy)]
pub struct Screen {
    /// In units.
    pub size: Vec2,
    pub pixels_per_unit: f32,
}

impl Screen {
    pub fn of_pixels(pixels: Vec2) -> Screen {
        let pixels = pixels.max(Vec2::splat(64.0));
        let pixels_per_unit = (pixels / SMALLEST).min_element();
        Screen { size: pixels / pixels_per_unit, pixels_per_unit }
    }

    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }
}

pub struct Canvas {
    pub screen: Screen,
    pub(super) atlas: Atlas,
    material: Material,
    batch: Mesh,
    /// From units to macroquad's coordinates.
    scale: f32,
}

impl Canvas {
    pub const QUADS_PER_BATCH: usize = 8000;

    pub fn new() -> Result<Canvas, macroquad::Error> {
        let atlas = Atlas::bake();
        let texture = Some(atlas.texture.clone());
        Ok(Canvas {
            screen: Screen::of_pixels(SMALLEST),
            atlas,
            material: material::premultiplied()?,
            batch: Mesh { vertices: Vec::new(), indices: Vec::new(), texture },
            scale: 1.0,
        })
    }

    pub fn begin(&mut self, screen: Screen) {
        self.screen = screen;
        self.scale = screen.pixels_per_unit / screen_dpi_scale();
    }

    pub fn clear(&mut self, color: Color) {
        clear_background(color);
    }

    pub fn flush(&mut self) {
        gl_use_material(&self.material);
        draw_mesh(&self.batch);
        self.batch.vertices.clear();
        self.batch.indices.clear();
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, size: Vec2, tint: Color) {
        self.rect_from(self.atlas.sprite(sprite), centred(centre, size), tint);
    }

    /// A square sprite, turned so that its right side faces `heading`, a unit vector.
    pub fn turned(&mut self, sprite: Sprite, centre: Vec2, side: f32, heading: Vec2, tint: Color) {
        let square = corners(centred(Vec2::ZERO, Vec2::splat(side)));
        self.quad(self.atlas.sprite(sprite), square.map(|at| centre + heading.rotate(at)), tint);
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        let solid = centred(self.atlas.sprite(Sprite::Disc).center(), Vec2::ZERO);
        self.rect_from(solid, rect, color);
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

    /// Parts of a texture other than the atlas, each with its place. That costs a draw call.
    pub fn image(&mut self, texture: &Texture2D, parts: impl IntoIterator<Item = (Rect, Rect)>) {
        self.flush();
        let atlas = self.batch.texture.replace(texture.clone());
        parts.into_iter().for_each(|(uv, rect)| self.rect_from(uv, rect, WHITE));
        self.flush();
        self.batch.texture = atlas;
    }

    pub(super) fn rect_from(&mut self, uv: Rect, rect: Rect, tint: Color) {
        self.quad(uv, corners(rect), tint);
    }

    fn quad(&mut self, uv: Rect, places: [Vec2; 4], tint: Color) {
        if self.batch.vertices.len() >= Canvas::QUADS_PER_BATCH * 4 {
            self.flush();
        }
        let first = self.batch.vertices.len() as u16;
        let vertex = |(at, uv): (Vec2, Vec2)| Vertex::new2((at * self.scale).extend(0.0), uv, tint);
        self.batch.vertices.extend(places.into_iter().zip(corners(uv)).map(vertex));
        self.batch.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }
}

pub fn centred(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

fn corners(rect: Rect) -> [Vec2; 4] {
    let (right, bottom) = (rect.right(), rect.bottom());
    [rect.point(), vec2(right, rect.y), vec2(right, bottom), vec2(rect.x, bottom)]
}
