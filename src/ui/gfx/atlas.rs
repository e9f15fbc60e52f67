//! One texture: sprites at the top, with mipmaps, and below them glyphs at their exact sizes.

use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::Viewport;
use crate::ui::art::font::Weight;
use crate::ui::art::{Look, Sprite};

/// In pixels, before they are multiplied by the atlas's resolution.
const SIDE: usize = 2048;
/// A sprite's cell, and the slot that pads it so that mipmaps do not mix neighbours.
const CELL: usize = 128;
const SLOT: usize = 144;
const COLUMNS: usize = SIDE / SLOT;
/// A window of this many pixels each way gets an atlas that is twice as fine.
const HUGE_WINDOW: f32 = 1400.0;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub uv: Rect,
    /// In pixels, from the pen's place on the baseline.
    pub bounds: Rect,
    pub advance: f32,
}

/// All that an atlas's sprites depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AtlasKey {
    look: Look,
    resolution: usize,
}

impl AtlasKey {
    pub fn new(look: Look, viewport: Viewport) -> AtlasKey {
        let is_huge = viewport.size.min_element() * viewport.pixels_per_unit >= HUGE_WINDOW;
        AtlasKey { look, resolution: 1 + usize::from(is_huge) }
    }

    pub fn bake(self) -> Image {
        let [side, slot, cell] = [SIDE, SLOT, CELL].map(|pixels| pixels * self.resolution);
        let mut bytes = vec![0; side * side * 4];
        for (index, sprite) in Sprite::all().enumerate() {
            let (x, y) = (index % COLUMNS * slot, index / COLUMNS * slot);
            let picture = sprite.draw(self.look, slot as u32, cell as u32);
            for (row, line) in (y..).zip(picture.data().chunks(slot * 4)) {
                bytes[(row * side + x) * 4..][..line.len()].copy_from_slice(line);
            }
        }
        Image { bytes, width: side as u16, height: side as u16 }
    }
}

pub struct Atlas {
    pub key: AtlasKey,
    /// New glyphs, each with its top left corner.
    pub patches: Vec<(IVec2, Image)>,
    sprites: FxHashMap<Sprite, Rect>,
    glyphs: FxHashMap<(char, Weight, u32), Glyph>,
    shelves: Shelves,
}

impl Default for Atlas {
    fn default() -> Atlas {
        Atlas::new(AtlasKey::new(Look::default(), Viewport::default()))
    }
}

impl Atlas {
    pub fn new(key: AtlasKey) -> Atlas {
        let add = |(index, sprite)| {
            let [x, y] = [index % COLUMNS, index / COLUMNS].map(|it| it * SLOT + (SLOT - CELL) / 2);
            (sprite, uv([x, y, CELL, CELL], SIDE))
        };
        let sprites: FxHashMap<_, _> = Sprite::all().enumerate().map(add).collect();
        let top = sprites.len().div_ceil(COLUMNS) * SLOT;
        let shelves = Shelves::below(top * key.resolution, SIDE * key.resolution);
        Atlas { key, patches: Vec::new(), sprites, glyphs: FxHashMap::default(), shelves }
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
        let (x, y) = self.shelves.allot(width, height).unwrap_or_else(|| {
            // Full of sizes from before a resize. The ones in use come back as they are drawn.
            self.glyphs.clear();
            self.shelves = Shelves::below(self.shelves.top, self.shelves.side);
            self.shelves.allot(width, height).unwrap_or_default()
        });
        if !coverage.is_empty() {
            let bytes = coverage.iter().flat_map(|&ink| [ink; 4]).collect();
            let image = Image { bytes, width: width as u16, height: height as u16 };
            self.patches.push((ivec2(x as i32, y as i32), image));
        }
        let top = -(metrics.ymin as f32) - height as f32;
        let bounds = Rect::new(metrics.xmin as f32, top, width as f32, height as f32);
        let uv = uv([x, y, width, height], self.shelves.side);
        let glyph = Glyph { uv, bounds, advance: metrics.advance_width };
        self.glyphs.insert((letter, weight, pixels), glyph);
        glyph
    }
}

fn uv(area: [usize; 4], side: usize) -> Rect {
    let [x, y, width, height] = area.map(|pixels| pixels as f32 / side as f32);
    Rect::new(x, y, width, height)
}

/// Packs glyphs in rows.
struct Shelves {
    top: usize,
    side: usize,
    x: usize,
    y: usize,
    tallest: usize,
}

impl Shelves {
    fn below(top: usize, side: usize) -> Shelves {
        Shelves { top, side, x: 0, y: top, tallest: 0 }
    }

    fn allot(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        if self.x + width > self.side {
            (self.x, self.y, self.tallest) = (0, self.y + self.tallest + 1, 0);
        }
        let corner = (self.x, self.y);
        self.x += width + 1;
        self.tallest = self.tallest.max(height);
        (self.y + height <= self.side).then_some(corner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sprites_leave_room_for_the_glyphs() {
        assert!(SIDE - Atlas::default().shelves.top >= 300);
    }
}
