//! What stands above a room: its title, a hint, and its exit conditions.

use macroquad::prelude::*;

use super::markers;
use super::phase::Shown;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, Viewport};
use crate::ui::view::widgets::{self, Pill};

const HINT: Style = Style::medium(18.0, palette::LIGHT_TEXT);
const SHORTFALL: Style = Style::bold(18.0, palette::ALERT);
const TERM: Style = Style::bold(15.0, palette::PORTAL);
const RULE: Style = Style::bold(15.0, palette::GOLD);

pub struct Heading {
    pub title: String,
    pub difficulty: u8,
    /// What the player lacks for a place. It takes the place of the hint.
    pub shortfall: Option<String>,
    /// The last one that was asked for.
    pub hint: Option<String>,
    /// The kin rule, which must show even while no tile is kin.
    pub rule: Option<String>,
    /// Each exit condition, and whether it holds.
    pub terms: Vec<(String, bool)>,
}

/// The rows of a heading.
pub struct HeadingLayout {
    title_top: f32,
    hint: Option<(Pill, f32)>,
    /// Each with its centre, and whether it holds.
    terms: Vec<(Pill, Vec2, bool)>,
    pub bottom: f32,
}

impl Heading {
    /// `None` outside rooms and places.
    pub fn of(shown: Shown, hints_shown: usize) -> Option<Heading> {
        let (room, state) = shown.puzzle()?;
        let shortfall = shown.place.and_then(|place| place.shortfall).filter(|it| !it.is_secret());
        let hint = room.hints.iter().take(hints_shown).next_back();
        Some(Heading {
            title: room.title.clone(),
            difficulty: room.difficulty,
            shortfall: shortfall.map(ToString::to_string),
            hint: hint.filter(|_| shortfall.is_none()).cloned(),
            rule: room.kin.then(|| say!("play-kin-rule")),
            terms: markers::exit_terms(room, state),
        })
    }

    pub fn layout(&self, viewport: Viewport) -> HeadingLayout {
        let title_top = if viewport.size.x < 920.0 { 82.0 } else { 16.0 };
        let mut bottom = title_top + if title_top > 16.0 { 38.0 } else { 64.0 };
        let mut next_row = |height: f32| {
            bottom += height + 5.0;
            bottom - height / 2.0
        };
        let shortfall = self.shortfall.as_ref().map(|it| Pill::new(viewport, it, SHORTFALL));
        let hint = shortfall.or_else(|| Some(Pill::new(viewport, self.hint.as_ref()?, HINT)));
        let hint = hint.map(|pill| (next_row(pill.size.y), pill)).map(|(y, pill)| (pill, y));
        let pill = |&(ref text, holds): &(String, bool)| {
            let color = if holds { palette::PANEL } else { TERM.color };
            (Pill::new(viewport, text, Style { color, ..TERM }), Vec2::ZERO, holds)
        };
        let rule = self.rule.iter().map(|it| (Pill::new(viewport, it, RULE), Vec2::ZERO, false));
        let mut terms: Vec<_> = rule.chain(self.terms.iter().map(pill)).collect();
        let width =
            |row: &[(Pill, Vec2, bool)]| row.iter().map(|it| it.0.size.x + 8.0).sum::<f32>();
        let per_row = if width(&terms) > viewport.size.x - 16.0 { 2 } else { 4 };
        for row in terms.chunks_mut(per_row) {
            let mut left = vec2((viewport.size.x - width(row)) / 2.0, next_row(row[0].0.size.y));
            for (pill, at, _) in row {
                *at = left + Vec2::X * (pill.size.x / 2.0 + 4.0);
                left.x += pill.size.x + 8.0;
            }
        }
        HeadingLayout { title_top, hint, terms, bottom }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let HeadingLayout { title_top, hint, terms, .. } = self.layout(canvas.viewport);
        canvas.panel(&[], |canvas| self.draw_title(canvas, title_top));
        if let Some((pill, y)) = &hint {
            canvas
                .panel(&[], |it| pill.draw(it, vec2(it.viewport.size.x / 2.0, *y), palette::PANEL));
        }
        for (pill, at, holds) in &terms {
            let back = if *holds { palette::PORTAL } else { palette::PANEL };
            canvas.panel(&[], |canvas| pill.draw(canvas, *at, back));
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, top: f32) {
        let size = canvas.viewport.size;
        if top > 16.0 {
            let style = Style::bold(20.0, palette::LIGHT_TEXT);
            let title = style.fitted(&self.title, size.x - 170.0);
            let width = style.width(&title) + widgets::PIPS_WIDTH + 50.0;
            let bar = Rect::new((size.x - width) / 2.0, top, width, 38.0);
            widgets::panel(canvas, bar, 1.0);
            canvas.text(&title, vec2(bar.x + 18.0, bar.center().y), Align::Left, style);
            widgets::pips(
                canvas,
                self.difficulty,
                vec2(bar.right() - 18.0 - widgets::PIPS_WIDTH, bar.center().y),
            );
        } else {
            let style = Style::bold(24.0, palette::LIGHT_TEXT);
            let title = style.fitted(&self.title, 310.0);
            let width = style.width(&title).max(80.0) + 40.0;
            widgets::panel(canvas, Rect::new(size.x - 16.0 - width, 16.0, width, 60.0), 1.0);
            canvas.text(&title, vec2(size.x - 36.0, 38.0), Align::Right, style);
            widgets::pips(canvas, self.difficulty, vec2(size.x - 36.0 - widgets::PIPS_WIDTH, 61.0));
        }
    }
}
