//! One texture: sprites at the top, with mipmaps, and below them glyphs at their exact sizes.

use macroquad::miniquad::MipmapFilterMode;
use macroquad::prelude::*;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use crate::ui::art::Sprite;
use crate::ui::art::font::Weight;

const SIDE: usize = 2048;
/// A sprite's cell, and the slot that pads it so that mipmaps do not mix neighbours.
const CELL: usize = 160;
const SLOT: usize = 192;
const COLUMNS: usize = SIDE / SLOT;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub uv: Rect,
    /// In pixels, from the pen's place on the baseline.
    pub bounds: Rect,
    pub advance: f32,
}

pub struct Atlas {
    pub texture: Texture2D,
    sprites: FxHashMap<Sprite, Rect>,
    glyphs: FxHashMap<(char, Weight, u32), Glyph>,
    shelves: Shelves,
}

impl Atlas {
    pub fn bake() -> Atlas {
        let mut pixels = vec![0; SIDE * SIDE * 4];
        let mut sprites = FxHashMap::default();
        for (index, sprite) in Sprite::all().enumerate() {
            let (x, y) = (index % COLUMNS * SLOT, index / COLUMNS * SLOT);
            copy(&sprite.draw(SLOT as u32, CELL as u32), &mut pixels, x, y);
            let padding = (SLOT - CELL) / 2;
            sprites.insert(sprite, uv(x + padding, y + padding, CELL, CELL));
        }
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &pixels);
        let id = texture.raw_miniquad_id();
        // SAFETY: on the main thread, and the context is not held beyond these two calls.
        let gl = unsafe { get_internal_gl() }.quad_context;
        gl.texture_generate_mipmaps(id);
        gl.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
        let shelves = Shelves::below(sprites.len().div_ceil(COLUMNS) * SLOT);
        Atlas { texture, sprites, glyphs: FxHashMap::default(), shelves }
    }

    pub fn sprite(&self, sprite: Sprite) -> Rect {
        self.sprites[&sprite]
    }

    pub fn glyph(&mut self, letter: char, weight: Weight, pixels: u32) -> Glyph {
        if let Some(&glyph) = self.glyphs.get(&(letter, weight, pixels)) {
            return glyph;
        }
        let (metrics, coverage) = weight.font().rasterize(letter, pixels as f32);
        let (width, height) = (metrics.width, metrics.height);
        let (x, y) = self.shelves.place(width, height).unwrap_or_else(|| {
            // Full of sizes from before a resize. The ones in use come back as they are drawn.
            self.glyphs.clear();
            self.shelves = Shelves::below(self.shelves.top);
            self.shelves.place(width, height).unwrap_or_default()
        });
        if !coverage.is_empty() {
            let bytes = coverage.iter().flat_map(|&ink| [ink; 4]).collect();
            let image = Image { bytes, width: width as u16, height: height as u16 };
            self.texture.update_part(&image, x as i32, y as i32, width as i32, height as i32);
        }
        let top = -(metrics.ymin as f32) - height as f32;
        let bounds = Rect::new(metrics.xmin as f32, top, width as f32, height as f32);
        let glyph = Glyph { uv: uv(x, y, width, height), bounds, advance: metrics.advance_width };
        self.glyphs.insert((letter, weight, pixels), glyph);
        glyph
    }
}

fn uv(x: usize, y: usize, width: usize, height: usize) -> Rect {
    let [x, y, width, height] = [x, y, width, height].map(|pixels| pixels as f32 / SIDE as f32);
    Rect::new(x, y, width, height)
}

fn copy(sprite: &Pixmap, pixels: &mut [u8], x: usize, y: usize) {
    for (row, line) in (y..).zip(sprite.data().chunks(SLOT * 4)) {
        pixels[(row * SIDE + x) * 4..][..line.len()].copy_from_slice(line);
    }
}

/// Packs glyphs in rows.
struct Shelves {
    top: usize,
    x: usize,
    y: usize,
    tallest: usize,
}

impl Shelves {
    fn below(top: usize) -> Shelves {
        Shelves { top, x: 0, y: top, tallest: 0 }
    }

    fn place(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        if self.x + width > SIDE {
            (self.x, self.y, self.tallest) = (0, self.y + self.tallest + 1, 0);
        }
        let place = (self.x, self.y);
        self.x += width + 1;
        self.tallest = self.tallest.max(height);
        (self.y + height <= SIDE).then_some(place)
    }
}
