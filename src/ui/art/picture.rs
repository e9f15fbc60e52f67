//! A board as an image, for `powerwalk map --png`.

use rustc_hash::FxHashMap;
use tiny_skia::{Pixmap, PixmapPaint, Rect, Transform};

use super::pen::paint;
use super::{Look, Sprite, palette};
use crate::grid::{Board, Cell, Piece};
use crate::world::Terrain;
use crate::world::drawn::Surface;

const LONGEST_SIDE: i32 = 2048;
const LARGEST_CELL: i32 = 40;
/// Numbers cannot be read on smaller cells, so those are drawn as plain colours.
const SMALLEST_SPRITE: i32 = 16;

pub fn picture(board: &Board, terrain: &Terrain) -> Pixmap {
    let (area, look) = (board.area(), Look::default());
    let side = (LONGEST_SIDE / area.width.max(area.height)).clamp(1, LARGEST_CELL);
    let mut image = Pixmap::new((area.width * side) as u32, (area.height * side) as u32)
        .expect("a board has at least one cell");
    let (mut drawn, as_it_is) = (FxHashMap::default(), PixmapPaint::default());
    for (pos, cell) in board.iter() {
        let (x, y) = ((pos.x - area.top_left.x) * side, (pos.y - area.top_left.y) * side);
        let (surface, land) = (terrain.surface(pos), look.land(terrain.land(pos).scenery));
        let scenery = look.scenery_dot(cell, surface, &land);
        let is_bare = surface != Surface::Outside && (cell == Cell::WALL || cell == Cell::EMPTY);
        let is_plain = side < SMALLEST_SPRITE || scenery.is_some() || is_bare;
        let color = match surface {
            Surface::Figure => palette::CHEST,
            Surface::Zone | Surface::ZoneExit if cell == Cell::EMPTY => land.zone_ground(),
            _ => scenery.unwrap_or(if is_plain { look.dot(cell, &land) } else { look.bed() }),
        };
        if let Some(square) = Rect::from_xywh(x as f32, y as f32, side as f32, side as f32) {
            image.fill_rect(square, &paint(color), Transform::identity(), None);
        }
        let of_piece = |piece: Piece| match cell.is_rock() {
            true => (Sprite::Rock { is_lit: false }, piece.value().map(Sprite::Label)),
            false => Sprite::of_piece(piece),
        };
        let (body, label) = cell.piece.map(of_piece).unzip();
        let sprites = [Some(Sprite::Floor(cell.floor)), body, label.flatten()];
        for sprite in sprites.into_iter().flatten().filter(|_| !is_plain) {
            let face =
                drawn.entry(sprite).or_insert_with(|| sprite.draw(look, side as u32, side as u32));
            image.draw_pixmap(x, y, face.as_ref(), &as_it_is, Transform::identity(), None);
        }
    }
    image
}
