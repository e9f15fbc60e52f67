//! The explored land at one dot a cell, painted a few squares a frame so that no frame stalls.

use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::{Camera, Lands, charted};
use crate::game::{Adventure, Explored};
use crate::grid::{Area, Cell, Floor, Piece, Pos, Value};
use crate::ui::art::{LandColors, Look, Scenery, palette};
use crate::ui::gfx::{Canvas, Sheet};

const SIDE: i32 = Explored::SIDE;
/// The texture holds this many squares each way, and wraps round as the view pans.
const SLOTS: i32 = 64;
const SHEET: Sheet = Sheet::Dots((SLOTS * SIDE) as u16);
const SQUARES_A_FRAME: usize = 12;

#[derive(Default)]
pub struct Chart {
    /// The square that each slot holds.
    painted: FxHashMap<Pos, Pos>,
}

impl Chart {
    /// Draws the paper, and on it what was explored. Returns the area on show.
    pub fn draw(&mut self, canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) -> Area {
        canvas.clear(paper(canvas.look));
        draw_grid(canvas, camera);
        let (visible, centre) =
            (camera.visible(canvas.viewport), camera.central_cell().block(SIDE));
        let in_view = visible.blocks(SIDE);
        let is_shown =
            |square: &Pos| in_view.contains(*square) && square.chebyshev(centre) < SLOTS as u32 / 2;
        let squares = adventure.progress().explored.squares().iter().copied().filter(is_shown);
        let (painted, mut blank): (Vec<_>, Vec<_>) =
            squares.partition(|square| self.painted.get(&slot(*square)) == Some(square));

        let quad = |square: Pos| {
            let (Pos { x, y }, slots) = (slot(square), SLOTS as f32);
            let at = camera.project(Area::of_block(square, SIDE).top_left) - camera.cell / 2.0;
            let side = SIDE as f32 * camera.cell;
            let uv = Rect::new(x as f32 / slots, y as f32 / slots, 1.0 / slots, 1.0 / slots);
            (uv, Rect::new(at.x, at.y, side, side))
        };
        canvas.image(SHEET, painted.into_iter().map(quad));

        blank.sort_by_key(|square| square.manhattan(centre));
        let (lands, look) = (Lands::of(adventure), canvas.look);
        let colors = Scenery::ALL.map(|it| look.land(it));
        for square in blank.into_iter().take(SQUARES_A_FRAME) {
            let land = adventure.world().survey(Area::of_block(square, SIDE));
            let corner = Area::of_block(slot(square), SIDE).top_left;
            let dots = land.iter().map(|(pos, cell)| {
                let colors = &colors[lands.at(pos).scenery as usize];
                let scenery = look.scenery_dot(cell, lands.surface(pos), colors);
                let scenery = scenery.map(|it| palette::blend(it, paper(look), 0.12));
                scenery.unwrap_or_else(|| inked(look, charted(adventure, pos, cell), colors))
            });
            canvas.paint(SHEET, ivec2(corner.x, corner.y), SIDE as u16, dots);
            self.painted.insert(slot(square), square);
        }
        visible
    }
}

/// Lines along the edges of the squares, which show only where nothing is explored.
fn draw_grid(canvas: &mut Canvas, camera: &Camera) {
    let (size, ink) = (canvas.viewport.size, palette::DARK_TEXT.with_alpha(0.14));
    let squares = camera.visible(canvas.viewport).blocks(SIDE);
    for step in 0..squares.width.max(squares.height) {
        let corner = Area::of_block(squares.top_left + Pos::new(step, step), SIDE).top_left;
        let at = camera.project(corner) - camera.cell / 2.0;
        canvas.fill(Rect::new(at.x, 0.0, 1.0, size.y), ink);
        canvas.fill(Rect::new(0.0, at.y, size.x, 1.0), ink);
    }
}

fn slot(square: Pos) -> Pos {
    Pos::new(square.x.rem_euclid(SLOTS), square.y.rem_euclid(SLOTS))
}

fn paper(look: Look) -> Color {
    look.dimmed(palette::PARCHMENT)
}

/// A chart shows the lie of the land, so its tiles are faint and its ground is a wash on the paper.
fn inked(look: Look, cell: Cell, land: &LandColors) -> Color {
    let (dot, wash) = (look.dot(cell, land), palette::blend(land.ground[0], paper(look), 0.35));
    match (cell.floor, cell.piece) {
        _ if look.is_high_contrast => dot,
        (Floor::Wall, _) => palette::blend(dot, paper(look), 0.12),
        (Floor::Ground, None) => wash,
        (_, Some(Piece::Tile(value))) if value != Value::ZERO => {
            palette::blend(wash, land.wall, 0.22)
        }
        (_, Some(Piece::Hostile(..) | Piece::Chest(_))) => dot,
        _ => palette::blend(wash, look.dimmed(dot), 0.55),
    }
}
