//! A small picture of a room at its start, for a menu or one of its rows.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2, vec2};

use super::dots::{self, SMALLEST_SPRITE};
use super::pieces::draw_kin;
use super::{Camera, Face, KinFaces, centre_of, draw_piece, draw_rock, land_of};
use crate::grid::{Area, Floor, Piece, Playfield};
use crate::room::Room;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

const LARGEST_CELL: f32 = 34.0;

pub struct Thumbnail(pub Arc<Room>);

impl Thumbnail {
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let (board, scenery) = (&self.0.start, land_of(&self.0).scenery);
        let open = || board.iter().filter(|(_, cell)| cell.floor != Floor::Wall);
        let Some(area) = open().map(|(pos, _)| Area::around(pos, 0)).reduce(Area::joined) else {
            return;
        };
        let (cells, land) =
            (vec2(area.width as f32, area.height as f32), canvas.look.land(scenery));
        let side = (frame.size() / (cells + 1.0)).min_element().min(LARGEST_CELL);
        canvas.rounded(centred(frame.center(), (cells + 1.0) * side), side.min(8.0), land.wall);
        let centre = (centre_of(area.top_left) + centre_of(area.bottom_right())) / 2.0;
        let camera = Camera { centre, anchor: frame.center(), cell: side };
        if side < SMALLEST_SPRITE {
            return dots::draw(canvas, &camera, board, scenery);
        }
        let kin = KinFaces::settled(board.player_value().filter(|_| self.0.kin));
        for (pos, cell) in open() {
            let (at, size) = (camera.project(pos), Vec2::splat(side));
            canvas.fill(centred(at, size), land.ground[((pos.x ^ pos.y) & 1) as usize]);
            if cell.floor != Floor::Ground {
                canvas.sprite(Sprite::Floor(cell.floor), at, size, palette::WHITE);
            }
            let Some(piece) = cell.piece else { continue };
            let scale = if cell.floor == Floor::Ground && piece.is_pushable() { 1.0 } else { 0.8 };
            match (piece, kin.on(piece)) {
                (Piece::Tile(value), _) if cell.is_rock() => {
                    draw_rock(canvas, value, false, at, size)
                }
                (_, Some(worn)) => draw_kin(canvas, piece, Face::default(), worn, at, size * scale),
                _ => draw_piece(canvas, piece, Face::default(), at, size * scale),
            }
        }
    }
}
