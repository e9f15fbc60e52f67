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
    let (progress, count) = (adventure.progress(), |number: u64| numeral(number));
    let within_par = progress.rooms.values().filter(|record| record.won_within_par).count();
    let minutes = progress.stats.milliseconds / 60_000;
    let facts = vec![
        ("ROOMS WON", count(progress.rooms_won() as u64)),
        ("WITHIN PAR", count(within_par as u64)),
        ("POINTS", numeral(adventure.points())),
        ("TIME", format!("{} h {:02} min", minutes / 60, minutes % 60)),
        ("MOVES", count(progress.moves)),
        ("UNDOS", count(progress.stats.undos)),
        ("TIMES CONSUMED", count(progress.stats.consumed)),
        match adventure.terrain().sites() {
            [_, ..] => ("PLACES SOLVED", count(adventure.places_solved() as u64)),
            [] => ("PLACES VISITED", count(progress.visited.len() as u64)),
        },
    ];
    let (top, blurb) = match adventure.rules().ending {
        Ending::SummitPlace => (
            SUMMIT_VALUE,
            "You set out as a 2, and seven crowns have made you 2048. One \
             last room lies underfoot, and past the Mountain's pass the wild has no edge.",
        ),
        Ending::SummitRoom => (
            2 * SUMMIT_VALUE,
            "You set out as a 2, and now there is nothing higher to become. Even from here \
             the world has no edge, and wild portals shine all over it.",
        ),
    };
    let rows = vec![
        row("Walk on", format!("seed {}", adventure.seed()), Choice::Resume),
        row("Watch it again", "", Choice::ShowEnding),
    ];
    menu("The top of the world", blurb, rows).with_figure(Mountain { top, facts })
}

/// A mountain of tiles, over the names and figures of the run's statistics.
struct Mountain {
    top: i32,
    facts: Vec<(&'static str, String)>,
}

impl Figure for Mountain {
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
