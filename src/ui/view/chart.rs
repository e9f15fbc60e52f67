//! The explored land at one dot a cell, painted a few squares a frame so that no frame stalls.

use macroquad::prelude::*;
use rustc_hash::FxHashMap;

use super::{Camera, Lands, charted, clouds};
use crate::game::{Adventure, Explored};
use crate::grid::{Area, Board, Cell, Floor, Grid, Piece, Pos, Value};
use crate::ui::art::{LandColors, Look, Scenery, palette};
use crate::ui::gfx::{Canvas, Sheet};
use crate::world::drawn::Surface;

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
    /// Draws what was explored, and the cloud over the rest. Returns the area on show.
    pub fn draw(&mut self, canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) -> Area {
        canvas.clear(clouds::color(canvas.look));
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
        canvas.image(SHEET, painted.into_iter().map(quad), WHITE);
        clouds::draw(canvas, camera, &adventure.progress().explored);

        blank.sort_by_key(|square| square.manhattan(centre));
        let (lands, look) = (Lands::of(adventure), canvas.look);
        let colors = Scenery::ALL.map(|it| look.land(it));
        for square in blank.into_iter().take(SQUARES_A_FRAME) {
            let area = Area::of_block(square, SIDE);
            let land = adventure.world().survey(area.grown(1));
            let corner = Area::of_block(slot(square), SIDE).top_left;
            let dots = area.cells().map(|pos| {
                let (cell, scenery) =
                    (charted(adventure, pos, land.cell(pos)), lands.at(pos).scenery);
                let ink = inked(look, cell, lands.surface(pos), scenery, &colors[scenery as usize]);
                if scenery == Scenery::Heath && !look.is_high_contrast {
                    shaded(ink, &land, pos)
                } else {
                    ink
                }
            });
            canvas.paint(SHEET, ivec2(corner.x, corner.y), SIDE as u16, dots);
            self.painted.insert(slot(square), square);
        }
        visible
    }
}

fn slot(square: Pos) -> Pos {
    Pos::new(square.x.rem_euclid(SLOTS), square.y.rem_euclid(SLOTS))
}

/// A chart shows the lie of the land: the country's tiles by their heights, and a land's only faintly.
pub fn inked(
    look: Look,
    cell: Cell,
    surface: Surface,
    scenery: Scenery,
    land: &LandColors,
) -> Color {
    let dot = look.dot(cell, land);
    look.scenery_dot(cell, surface, land).unwrap_or(match (cell.floor, cell.piece) {
        _ if look.is_high_contrast => dot,
        (Floor::Ground, Some(Piece::ZERO)) if scenery == Scenery::Heath => look.deep_water(),
        (Floor::Ground, Some(Piece::Tile(value))) if scenery == Scenery::Heath => {
            look.relief(value)
        }
        (_, Some(Piece::Tile(value))) if value != Value::ZERO => {
            palette::blend(land.ground[0], land.wall, 0.22)
        }
        (Floor::Wall, _) | (_, Some(Piece::Hostile(..) | Piece::Chest(_))) => dot,
        _ => palette::blend(land.ground[0], look.dimmed(dot), 0.55),
    })
}

/// Light falls on the country from the north-west, and the sea is pale along its shores.
fn shaded(ink: Color, land: &Board, pos: Pos) -> Color {
    let is_sea = |pos| land.cell(pos).piece == Some(Piece::ZERO);
    let height = |pos| match land.cell(pos) {
        Cell { floor: Floor::Ground, piece: Some(Piece::Tile(value)) } => f32::from(value.rank()),
        _ => 0.0,
    };
    let slope = height(pos + Pos::new(1, 1)) - height(pos - Pos::new(1, 1));
    match is_sea(pos) {
        true if pos.neighbours().into_iter().all(is_sea) => ink,
        true => palette::blend(ink, WHITE, 0.3),
        false if slope > 0.0 => palette::blend(ink, WHITE, (0.06 * slope).min(0.2)),
        false => palette::shade(ink, (-0.08 * slope).min(0.28)),
    }
}
