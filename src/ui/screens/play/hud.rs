//! The figures at the top of the screen, and a room's title.

use macroquad::prelude::*;

use super::game::Game;
use super::markers;
use super::phase::{Phase, Shown};
use crate::game::Mode;
use crate::grid::Piece;
use crate::room::Room;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, Viewport};
use crate::ui::view::widgets::{self, Pill};
use crate::words::numeral;

const HINT: Style = Style::medium(18.0, palette::LIGHT_TEXT);
const SHORTFALL: Style = Style::bold(18.0, palette::ALERT);
const TERM: Style = Style::bold(15.0, palette::PORTAL);

pub fn draw_stats(canvas: &mut Canvas, game: &Game, phase: &Phase) {
    canvas
        .panel(&[], |it| widgets::figures(it, &stats(game, phase), vec2(16.0, 16.0), Align::Left));
}

fn stats(game: &Game, phase: &Phase) -> Vec<(&'static str, String)> {
    let adventure = game.adventure();
    let mut stats = Vec::from_iter(adventure.map(|it| ("POINTS", numeral(it.points()))));
    if let Some((room, state)) = phase.shown(game).puzzle() {
        let moves = match phase {
            Phase::Playback(playback) => playback.played() as u32,
            Phase::Won { victory, .. } => victory.payout.moves,
            _ => game.puzzle().map_or(0, |attempt| attempt.run().moves),
        };
        stats.push(("PUSH LIMIT", room.push_limit.to_string()));
        stats.push(match room.par() {
            Some(par) => ("MOVES / PAR", format!("{moves} / {par}")),
            None => ("MOVES", moves.to_string()),
        });
        // It comes first, as that is where a chest's points fly to.
        if room.start.cells().iter().any(|it| matches!(it.piece, Some(Piece::Chest(_)))) {
            stats.insert(0, ("CHESTS", numeral(state.points)));
        }
    } else if let Some(adventure) = adventure {
        stats.push(("PUSH LIMIT", adventure.progress().push_limit.to_string()));
        stats.push(("ROOMS", adventure.rooms_summary()));
        let places = Some(adventure.terrain().sites().len()).filter(|&all| all > 0);
        stats.extend(
            places.map(|all| ("PLACES", format!("{} of {all}", adventure.places_solved()))),
        );
        let (crowns, all) = (adventure.crowns().count_ones(), adventure.each_crown().count());
        stats.extend((crowns > 0).then(|| ("CROWNS", format!("{crowns} of {all}"))));
    }
    stats.push(("MODE", if game.mode() == Mode::Snap { "Snap" } else { "Slide" }.into()));
    stats
}

/// What stands above a room, in rows: its title, the last hint that was asked for, and its exit
/// conditions.
pub struct Heading {
    title_top: f32,
    hint: Option<(Pill, f32)>,
    /// Each with its centre, and whether it holds.
    terms: Vec<(Pill, Vec2, bool)>,
    pub bottom: f32,
}

impl Heading {
    /// `None` outside rooms and places.
    pub fn of(viewport: Viewport, shown: Shown, hints_shown: usize) -> Option<Heading> {
        let (room, state) = shown.puzzle()?;
        let shortfall = shown.place.and_then(|place| place.shortfall);
        let title_top = if viewport.size.x < 920.0 { 82.0 } else { 16.0 };
        let mut bottom = title_top + if title_top > 16.0 { 38.0 } else { 64.0 };
        let mut next_row = |height: f32| {
            bottom += height + 5.0;
            bottom - height / 2.0
        };
        let hint = match shortfall.filter(|it| !it.is_secret()) {
            Some(shortfall) => Some(Pill::new(viewport, &shortfall.to_string(), SHORTFALL)),
            None => room
                .hints
                .iter()
                .take(hints_shown)
                .next_back()
                .map(|it| Pill::new(viewport, it, HINT)),
        };
        let hint = hint.map(|pill| (next_row(pill.size.y), pill)).map(|(y, pill)| (pill, y));
        let pill = |(text, holds): (String, bool)| {
            let color = if holds { palette::PANEL } else { TERM.color };
            (Pill::new(viewport, &text, Style { color, ..TERM }), Vec2::ZERO, holds)
        };
        let mut terms: Vec<_> = markers::exit_terms(room, state).into_iter().map(pill).collect();
        let width =
            |row: &[(Pill, Vec2, bool)]| row.iter().map(|it| it.0.size.x + 8.0).sum::<f32>();
        let per_row = if width(&terms) > viewport.size.x - 16.0 { 2 } else { 3 };
        for row in terms.chunks_mut(per_row) {
            let mut left = vec2((viewport.size.x - width(row)) / 2.0, next_row(row[0].0.size.y));
            for (pill, at, _) in row {
                *at = left + Vec2::X * (pill.size.x / 2.0 + 4.0);
                left.x += pill.size.x + 8.0;
            }
        }
        Some(Heading { title_top, hint, terms, bottom })
    }

    pub fn draw(&self, canvas: &mut Canvas, room: &Room) {
        canvas.panel(&[], |canvas| self.draw_title(canvas, room));
        if let Some((pill, y)) = &self.hint {
            canvas
                .panel(&[], |it| pill.draw(it, vec2(it.viewport.size.x / 2.0, *y), palette::PANEL));
        }
        for (pill, at, holds) in &self.terms {
            let back = if *holds { palette::PORTAL } else { palette::PANEL };
            canvas.panel(&[], |canvas| pill.draw(canvas, *at, back));
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, room: &Room) {
        let size = canvas.viewport.size;
        if self.title_top > 16.0 {
            let style = Style::bold(20.0, palette::LIGHT_TEXT);
            let title = style.fitted(&room.title, size.x - 170.0);
            let width = style.width(&title) + widgets::PIPS_WIDTH + 50.0;
            let bar = Rect::new((size.x - width) / 2.0, self.title_top, width, 38.0);
            widgets::panel(canvas, bar, 1.0);
            canvas.text(&title, vec2(bar.x + 18.0, bar.center().y), Align::Left, style);
            widgets::pips(
                canvas,
                room.difficulty,
                vec2(bar.right() - 18.0 - widgets::PIPS_WIDTH, bar.center().y),
            );
        } else {
            let style = Style::bold(24.0, palette::LIGHT_TEXT);
            let title = style.fitted(&room.title, 310.0);
            let width = style.width(&title).max(80.0) + 40.0;
            widgets::panel(canvas, Rect::new(size.x - 16.0 - width, 16.0, width, 60.0), 1.0);
            canvas.text(&title, vec2(size.x - 36.0, 38.0), Align::Right, style);
            widgets::pips(canvas, room.difficulty, vec2(size.x - 36.0 - widgets::PIPS_WIDTH, 61.0));
        }
    }
}
