//! The figures at the top of the screen, and a room's title.

use macroquad::prelude::*;

use super::{Play, markers};
use crate::game::Mode;
use crate::room::{Room, RoomState};
use crate::ui::art::{numeral, palette};
use crate::ui::gfx::{Align, Canvas, Style};
use crate::ui::view::widgets;

const TERM: Style = Style::bold(15.0, palette::PORTAL);

impl Play {
    pub(super) fn draw_stats(&self, canvas: &mut Canvas) {
        widgets::figures(canvas, &self.stats(), vec2(16.0, 16.0), Align::Left);
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        let adventure = self.game.adventure();
        let mut stats = Vec::from_iter(adventure.map(|it| ("POINTS", numeral(it.points()))));
        if let Some((room, state)) = self.shown_room() {
            let moves = match (&self.playback, &self.lingering) {
                (Some(playback), _) => playback.played() as u32,
                (_, Some((victory, _))) => victory.payout.moves,
                _ => self.game.attempt().map_or(0, |attempt| attempt.run().moves),
            };
            stats.push(("PUSH LIMIT", room.push_limit.to_string()));
            stats.push(match room.par() {
                Some(par) => ("MOVES / PAR", format!("{moves} / {par}")),
                None => ("MOVES", moves.to_string()),
            });
            stats.extend((state.points != 0).then(|| ("CHESTS", numeral(state.points))));
        } else if let Some(progress) = adventure.map(|adventure| &adventure.progress) {
            stats.push(("PUSH LIMIT", progress.push_limit.to_string()));
            stats.push(("ROOMS", progress.standing()));
        }
        stats.push(("MODE", if self.game.mode() == Mode::Snap { "Snap" } else { "Slide" }.into()));
        stats
    }
}

pub fn draw_heading(canvas: &mut Canvas, room: &Room, state: &RoomState) {
    const TITLE: Style = Style::bold(24.0, palette::LIGHT_TEXT);
    let size = canvas.screen.size;
    let title = TITLE.fitted(&room.title, 330.0);
    let width = TITLE.width(&title).max(80.0) + 40.0;
    widgets::panel(canvas, Rect::new(size.x - 16.0 - width, 16.0, width, 60.0), 1.0);
    canvas.text(&title, vec2(size.x - 36.0, 38.0), Align::Right, TITLE);
    widgets::pips(canvas, room.difficulty, vec2(size.x - 36.0 - widgets::PIPS_WIDTH, 61.0));
    let terms = markers::exit_terms(room, state);
    let width = |(term, _): &(String, bool)| TERM.width(term) + 32.0;
    let mut x = (size.x - terms.iter().map(width).sum::<f32>()) / 2.0;
    for term @ (text, holds) in &terms {
        let (color, back) =
            if *holds { (palette::PANEL, palette::PORTAL) } else { (TERM.color, palette::PANEL) };
        widgets::pill(
            canvas,
            text,
            vec2(x + width(term) / 2.0, 140.0),
            Style { color, ..TERM },
            back,
        );
        x += width(term);
    }
    if !room.hint.is_empty() {
        let (at, style) = (vec2(size.x / 2.0, 104.0), Style::medium(18.0, palette::LIGHT_TEXT));
        widgets::pill(canvas, &room.hint, at, style, palette::PANEL);
    }
}
