//! The land around the player, one dot a cell.

use macroquad::prelude::*;

use super::pins::{self, Pin};
use super::{Lands, charted};
use crate::game::Adventure;
use crate::grid::{Area, Grid, Playfield, Pos};
use crate::ui::art::{Look, Scenery, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Align, Canvas, Sheet, Style, Viewport};
use crate::ui::input::Action;

const RADIUS: i32 = 38;
const CELLS: u16 = 2 * RADIUS as u16 + 1;
const CAPTION: f32 = 20.0;

#[derive(Default)]
pub struct Minimap {
    /// The hash of the world as it was last painted, its explored squares, and its colours.
    revision: Option<(u64, usize, Look)>,
}

impl Minimap {
    pub fn frame(viewport: Viewport) -> Rect {
        let (dot, top) = if viewport.is_narrow() { (1.25, 84.0) } else { (2.0, 16.0) };
        let side = f32::from(CELLS) * dot + 14.0;
        Rect::new(viewport.size.x - side - 16.0, top, side, side + CAPTION)
    }

    pub fn pins(adventure: &Adventure) -> Vec<(Pos, Pin)> {
        let area = Area::around(adventure.world().player_pos(), RADIUS);
        Pin::all_in(adventure, area, |pos| is_known(adventure, pos))
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        adventure: &Adventure,
        caption: &str,
        pins: &[(Pos, Pin)],
    ) {
        let (world, look, viewport) = (adventure.world(), canvas.look, canvas.viewport);
        let (player, explored) = (world.player_pos(), &adventure.progress().explored);
        let revision = Some((world.hash(), explored.squares().len(), look));

        let area = Area::around(player, RADIUS);
        // Without its chunks, as just after travel, painting it would take several frames' time.
        let is_cached = world.chunks.cover(area);
        if is_cached && std::mem::replace(&mut self.revision, revision) != revision {
            let (lands, colors) = (Lands::of(adventure), Scenery::ALL.map(|it| look.land(it)));
            let dot = |pos| match is_known(adventure, pos) {
                true => {
                    let (cell, colors) = (world.cell(pos), &colors[lands.at(pos).scenery as usize]);
                    let scenery = look.scenery_dot(cell, lands.surface(pos), colors);
                    scenery.unwrap_or_else(|| look.dot(charted(adventure, pos, cell), colors))
                }
                false => look.dimmed(palette::PARCHMENT),
            };
            canvas.paint(Sheet::Dots(CELLS), IVec2::ZERO, CELLS, area.cells().map(dot));
        }
        let frame = Minimap::frame(viewport);
        let map = Rect::new(frame.x + 7.0, frame.y + 7.0, frame.w - 14.0, frame.w - 14.0);
        let dot = map.w / f32::from(CELLS);
        canvas.rounded(frame, 14.0, palette::PANEL);
        canvas.hotspots.push((frame, Action::Map));
        let below = vec2(map.center().x, frame.bottom() - 14.0);
        canvas.text(caption, below, Align::Centre, Style::bold(13.0, palette::MUTED_TEXT));
        canvas.image(Sheet::Dots(CELLS), is_cached.then_some((Rect::new(0.0, 0.0, 1.0, 1.0), map)));
        for &(pos, pin) in pins {
            pin.draw(canvas, map.center() + between(player, pos) * dot, pins::SMALL);
        }
        Pin::Player.draw(canvas, map.center(), pins::SMALL);
    }
}

fn is_known(adventure: &Adventure, pos: Pos) -> bool {
    !adventure.rules().hides_unexplored || adventure.progress().explored.holds(pos)
}
