//! The page of figures that follows the ending's scene.

use macroquad::prelude::*;

use super::choice::Choice;
use crate::game::{Adventure, Ending, SUMMIT_VALUE};
use crate::grid::{Piece, Value};
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style};
use crate::ui::menu::{Figure, Menu, menu, row};
use crate::ui::view::{Face, draw_piece};
use crate::words::numeral;

const FACTS_HEIGHT: f32 = 140.0;
const STOREYS: i32 = 5;
const COLUMNS: usize = 4;

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let progress = adventure.progress();
    let within_par = progress.rooms.values().filter(|record| record.won_within_par).count();
    let minutes = progress.stats.milliseconds / 60_000;
    let (hours, minutes) = (minutes / 60, minutes % 60);
    let facts = vec![
        (say!("ending-rooms"), numeral(progress.rooms_won())),
        (say!("ending-within-par"), numeral(within_par)),
        (say!("ending-points"), numeral(adventure.points())),
        (say!("ending-time"), say!("ending-duration", hours, minutes = format!("{minutes:02}"))),
        (say!("ending-moves"), numeral(progress.moves)),
        (say!("ending-undos"), numeral(progress.stats.undos)),
        (say!("ending-consumed"), numeral(progress.stats.consumed)),
        match adventure.terrain().sites() {
            [_, ..] => (say!("ending-places-solved"), numeral(adventure.places_solved())),
            [] => (say!("ending-landmarks"), numeral(progress.visited.len())),
        },
    ];
    let (top, blurb) = match adventure.rules().ending {
        _ if adventure.has_won_every_chamber() => (2 * SUMMIT_VALUE, say!("ending-by-chambers")),
        Ending::SummitPlace => {
            (SUMMIT_VALUE, say!("ending-by-crowns", count = adventure.each_crown().count()))
        }
        Ending::SummitRoom => (2 * SUMMIT_VALUE, say!("ending-by-room")),
    };
    let rows = vec![
        row(say!("ending-walk-on"), say!("world-seed", seed = adventure.seed()), Choice::Resume),
        row(say!("ending-again"), "", Choice::ShowEnding),
    ];
    let is_last = adventure.has_won_every_chamber();
    menu(if is_last { say!("ending-last-title") } else { say!("ending-title") }, blurb, rows)
        .with_figure(Mountain { top, facts })
}

/// A mountain of tiles, over the names and figures of the run's statistics.
struct Mountain {
    top: i32,
    facts: Vec<(String, String)>,
}

impl Figure for Mountain {
    fn in_words(&self) -> Vec<String> {
        self.facts.iter().map(|(name, figure)| format!("{name} {figure}")).collect()
    }

    fn size(&self, space: Vec2) -> Vec2 {
        vec2(600.0, (space.y - 250.0).min(370.0))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let top = Value::new(self.top.into()).map_or(0, |value| i32::from(value.rank()));
        let tile = ((area.h - FACTS_HEIGHT) / STOREYS as f32).min(44.0);
        for (storey, across) in (0..STOREYS).flat_map(|y| (-y..=y).map(move |x| (y, x))) {
            let at = vec2(area.center().x, area.y + tile / 2.0)
                + vec2(across as f32, storey as f32) * tile;
            let value = Value::clamped(top - storey - across.abs());
            let piece = if storey == 0 { Piece::Player(value) } else { Piece::Tile(value) };
            draw_piece(canvas, piece, Face::default(), at, Vec2::splat(tile));
        }
        for (index, (name, figure)) in self.facts.iter().enumerate() {
            let x = area.x + ((index % COLUMNS) as f32 + 0.5) * area.w / COLUMNS as f32;
            let y = area.y + STOREYS as f32 * tile + 26.0 + (index / COLUMNS) as f32 * 60.0;
            canvas.text(name, vec2(x, y), Align::Centre, Style::bold(11.0, palette::MUTED_TEXT));
            canvas.text(
                figure,
                vec2(x, y + 23.0),
                Align::Centre,
                Style::bold((area.w / 24.0).min(22.0), palette::GOLD),
            );
        }
    }
}
