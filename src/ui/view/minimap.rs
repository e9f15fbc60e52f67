//! The land around the player, one dot a cell.

use macroquad::prelude::*;

use super::chart::inked;
use super::widgets::MARGIN;
use super::{Lands, charted, clouds, pins};
use crate::game::Adventure;
use crate::grid::{Area, Grid, Playfield, Pos};
use crate::ui::art::{Look, Pin, Scenery, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Align, Canvas, Sheet, Style};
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
    /// `None` in a drawn land, which is small enough to be seen for oneself, and has no minimap.
    pub fn pins(adventure: &Adventure) -> Option<Vec<(Pos, Pin)>> {
        let player = adventure.world().player_pos();
        let pins =
            || Pin::all_in(adventure, Area::around(player, RADIUS), |it| is_known(adventure, it));
        adventure.terrain().drawn_land_at(player).is_none().then(pins)
    }

    /// Draws it in the top right corner, or under `bottom` if a panel is there.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        adventure: &Adventure,
        caption: &str,
        pins: &[(Pos, Pin)],
        bottom: f32,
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
                    let (cell, scenery) =
                        (charted(adventure, pos, world.cell(pos)), lands.at(pos).scenery);
                    inked(look, cell, lands.surface(pos), scenery, &colors[scenery as usize])
                }
                false => clouds::color(look),
            };
            canvas.paint(Sheet::Dots(CELLS), IVec2::ZERO, CELLS, area.cells().map(dot));
        }
        let side = f32::from(CELLS) * if viewport.is_narrow() { 1.25 } else { 1.6 } + 14.0;
        let corner = Rect::new(viewport.size.x - side - MARGIN, MARGIN, side, side + CAPTION);
        let frame =
            if canvas.is_free(corner) { corner } else { Rect { y: bottom + 6.0, ..corner } };
        let map = Rect::new(frame.x + 7.0, frame.y + 7.0, frame.w - 14.0, frame.w - 14.0);
        let dot = map.w / f32::from(CELLS);
        canvas.panel(frame, 14.0, palette::PANEL);
        canvas.hotspots.push((frame, Action::Map));
        let below = vec2(map.center().x, frame.bottom() - 14.0);
        canvas.text(caption, below, Align::Centre, Style::bold(13.0, palette::MUTED_TEXT));
        canvas.image(
            Sheet::Dots(CELLS),
            is_cached.then_some((Rect::new(0.0, 0.0, 1.0, 1.0), map)),
            WHITE,
        );
        for &(pos, pin) in pins {
            pin.draw(canvas, map.center() + between(player, pos) * dot, pins::SMALL);
        }
        Pin::Player.draw(canvas, map.center(), pins::SMALL);
    }
}

fn is_known(adventure: &Adventure, pos: Pos) -> bool {
    !adventure.rules().hides_unexplored || adventure.progress().explored.holds(pos)
}
