//! The list of what the map's pins mean.

use macroquad::prelude::*;

use crate::ui::art::{Pin, palette};
use crate::ui::gfx::{Align, Canvas, Style};
use crate::ui::view::widgets::MARGIN;
use crate::world::Terrain;

const TEXT: Style = Style::bold(13.0, palette::DARK_TEXT);
const ENTRY: Vec2 = vec2(108.0, 23.0);

/// It is a column at the right, or rows across a narrow view.
pub fn draw(canvas: &mut Canvas, terrain: &Terrain) {
    let has_places = !terrain.sites().is_empty();
    let beacon = terrain.continent().map(|_| Pin::Beacon);
    let common = [Pin::Player, Pin::Room, Pin::Solved, Pin::SolvedWithinPar, Pin::Savepoint];
    let more = [Pin::Crown, Pin::Pass, Pin::VaultOrLair].into_iter().filter(|_| has_places);
    let pins: Vec<_> = common.into_iter().chain(more).chain(beacon).collect();
    let columns = if canvas.viewport.is_narrow() { 4 } else { 1 };
    let size = ENTRY * vec2(columns as f32, pins.len().div_ceil(columns) as f32) + vec2(10.0, 14.0);
    let frame = Rect::new(canvas.viewport.size.x - MARGIN - size.x, MARGIN, size.x, size.y);
    canvas.rimmed_panel(frame, 12.0, [palette::DARK_TEXT, palette::PARCHMENT]);
    for (index, pin) in pins.into_iter().enumerate() {
        let at =
            frame.point() + 18.0 + ENTRY * vec2((index % columns) as f32, (index / columns) as f32);
        pin.draw(canvas, at, 17.0);
        canvas.text(&pin.meaning(), at + Vec2::X * 15.0, Align::Left, TEXT);
    }
}
