//! Shows a finished [`Canvas`] in the window.

use macroquad::miniquad::MipmapFilterMode;
use macroquad::prelude::*;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::atlas::AtlasKey;
use super::{Canvas, Sheet, material};
use crate::ui::art::{SAILS, sails};

pub struct Gpu {
    material: Material,
    textures: FxHashMap<Sheet, Texture2D>,
    atlas_key: Option<AtlasKey>,
    /// For a full call; a shorter one uses their start.
    indices: Vec<u16>,
}

impl Gpu {
    pub fn new() -> Result<Gpu, macroquad::Error> {
        let quads = 0..Canvas::QUADS_PER_CALL as u16;
        let indices =
            quads.flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)).collect();
        let material = material::premultiplied()?;
        Ok(Gpu { material, textures: FxHashMap::default(), atlas_key: None, indices })
    }

    pub fn show(&mut self, canvas: &Canvas) {
        let atlas_key = canvas.atlas.key;
        if self.atlas_key.replace(atlas_key) != Some(atlas_key) {
            self.textures.insert(Sheet::Atlas, with_mipmaps(&atlas_key.bake()));
        }
        let glyphs = canvas.atlas.patches.iter().map(|(at, image)| (&Sheet::Atlas, at, image));
        let maps = canvas.patches.iter().map(|(sheet, at, image)| (sheet, at, image));
        for (&sheet, at, image) in glyphs.chain(maps) {
            let (width, height) = (image.width.into(), image.height.into());
            self.texture(sheet).update_part(image, at.x, at.y, width, height);
        }
        clear_background(canvas.background);
        self.material.set_uniform("Size", canvas.viewport.size);
        gl_use_material(&self.material);
        for (sheet, call) in &canvas.calls {
            let texture = self.texture(*sheet).clone();
            // SAFETY: on the main thread, and not held beyond this call.
            let gl = unsafe { get_internal_gl() }.quad_gl;
            gl.texture(Some(&texture));
            gl.geometry(&canvas.vertices[call.clone()], &self.indices[..call.len() / 4 * 6]);
        }
    }

    fn texture(&mut self, sheet: Sheet) -> &Texture2D {
        self.textures.entry(sheet).or_insert_with(|| match sheet {
            Sheet::Monument(monument) => {
                of_picture(monument.picture(picture_side(monument.frame().1)))
            }
            Sheet::Sails => of_picture(sails(picture_side(2.0 * SAILS))),
            Sheet::Dots(side) => {
                let texture = Texture2D::from_image(&Image::gen_image_color(side, side, BLANK));
                texture.set_filter(FilterMode::Nearest);
                texture
            }
            // `show` has put the real one there.
            Sheet::Atlas => Texture2D::empty(),
        })
    }
}

/// In pixels, for a picture of this many cells. WebGL makes mipmaps only for a power of two.
fn picture_side(cells: f32) -> u32 {
    if cells <= 11.0 { 512 } else { 1024 }
}

fn of_picture(picture: Pixmap) -> Texture2D {
    let side = picture.width() as u16;
    with_mipmaps(&Image { bytes: picture.take(), width: side, height: side })
}

fn with_mipmaps(image: &Image) -> Texture2D {
    let texture = Texture2D::from_image(image);
    let id = texture.raw_miniquad_id();
    // SAFETY: on the main thread, and the context is not held beyond these two calls.
    let gl = unsafe { get_internal_gl() }.quad_context;
    gl.texture_generate_mipmaps(id);
    gl.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    texture
}
