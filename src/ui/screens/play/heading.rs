//! What stands above a puzzle: its title, its rules, its exit conditions and a hint.

use macroquad::prelude::*;

use super::game::Game;
use super::markers;
use super::phase::{Phase, Shown};
use crate::room::Room;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style};
use crate::ui::view::widgets::{self, MARGIN, Pill};

const TITLE: Style = Style::bold(19.0, palette::LIGHT_TEXT);
const MOVES: Style = Style::medium(14.0, palette::MUTED_TEXT);
const HINT: Style = Style::medium(17.0, palette::LIGHT_TEXT);
const SHORTFALL: Style = Style::bold(17.0, palette::ALERT);
const TERM: Style = Style::bold(15.0, palette::PORTAL);
const RULE: Style = Style::bold(15.0, palette::GOLD);
const ROW: f32 = 36.0;
const GAP: f32 = 6.0;

#[derive(Default)]
pub struct Heading {
    pub title: String,
    /// A zone has none.
    pub difficulty: Option<u8>,
    /// The length of the run, once it has begun, and par.
    pub moves: Option<String>,
    /// Those that a player could not tell by looking, such as that of kin while no tile is kin.
    pub rules: Vec<String>,
    /// Each exit condition, and whether it holds.
    pub terms: Vec<(String, bool)>,
    /// What the player lacks for a place. It takes the place of the hint.
    pub shortfall: Option<String>,
    /// The last one that was asked for.
    pub hint: Option<String>,
}

impl Heading {
    /// `None` outside rooms, places and zones.
    pub fn of(game: &Game, phase: &Phase, hints_shown: usize) -> Option<Heading> {
        let shown = phase.shown(game);
        let (room, state) = shown.in_turns()?;
        let heading = Heading {
            title: room.title.clone(),
            rules: rules(game, shown, room),
            ..Heading::default()
        };
        if shown.puzzle().is_none() {
            return Some(heading);
        }
        let shortfall = shown.place.and_then(|place| place.shortfall).filter(|it| !it.is_secret());
        let hint = room.hints.iter().take(hints_shown).next_back();
        let moves = match phase {
            Phase::Playback(playback) => playback.played() as u32,
            Phase::Won { victory, .. } => victory.payout.moves,
            _ => game.puzzle().map_or(0, |attempt| attempt.run().moves),
        };
        Some(Heading {
            difficulty: Some(room.difficulty),
            moves: (moves > 0).then(|| match room.par() {
                Some(par) => say!("win-moves-and-par", moves, par),
                None => say!("moves", moves),
            }),
            terms: markers::exit_terms(room, state),
            shortfall: shortfall.map(ToString::to_string),
            hint: hint.filter(|_| shortfall.is_none()).cloned(),
            ..heading
        })
    }

    /// Draws it in as few rows as it takes. Returns its lower edge.
    pub fn draw(&self, canvas: &mut Canvas) -> f32 {
        let viewport = canvas.viewport;
        let (middle, widest) = (viewport.size.x / 2.0, viewport.size.x - 2.0 * MARGIN);
        let rules = self.rules.iter().map(|it| (Pill::new(viewport, it, RULE), palette::PANEL));
        let terms = self.terms.iter().map(|(text, holds)| match holds {
            true => {
                (Pill::new(viewport, text, Style { color: palette::PANEL, ..TERM }), TERM.color)
            }
            false => (Pill::new(viewport, text, TERM), palette::PANEL),
        });
        let pills: Vec<_> = rules.chain(terms).collect();
        let title = TITLE.fitted(&self.title, widest - self.beside_title());
        let plate = TITLE.width(&title) + self.beside_title();

        let widths = [plate].into_iter().chain(pills.iter().map(|(pill, _)| pill.size.x));
        let centres = in_rows(widths, widest);
        let (top, bottom) = (vec2(middle, MARGIN), centres[pills.len()].y + MARGIN + ROW / 2.0);
        self.draw_title(
            canvas,
            &title,
            Rect::new(middle + centres[0].x - plate / 2.0, MARGIN, plate, ROW),
        );
        for ((pill, back), centre) in pills.iter().zip(&centres[1..]) {
            pill.draw(canvas, top + *centre, *back);
        }

        let shortfall = self.shortfall.as_ref().map(|it| Pill::new(viewport, it, SHORTFALL));
        let hint = shortfall.or_else(|| Some(Pill::new(viewport, self.hint.as_ref()?, HINT)));
        hint.map_or(bottom, |pill| {
            pill.draw(canvas, vec2(middle, bottom + GAP + pill.size.y / 2.0), palette::PANEL);
            bottom + GAP + pill.size.y
        })
    }

    /// The width of all on the title's plate but the title.
    fn beside_title(&self) -> f32 {
        36.0 + match &self.moves {
            Some(moves) => 14.0 + MOVES.width(moves),
            None => self.difficulty.map_or(0.0, |_| 14.0 + widgets::PIPS_WIDTH),
        }
    }

    /// The difficulty is news only at first, so the moves take its place.
    fn draw_title(&self, canvas: &mut Canvas, title: &str, plate: Rect) {
        widgets::panel(canvas, plate);
        canvas.text(title, vec2(plate.x + 18.0, plate.center().y), Align::Left, TITLE);
        let right = vec2(plate.right() - 18.0, plate.center().y);
        match (&self.moves, self.difficulty) {
            (Some(moves), _) => canvas.text(moves, right, Align::Right, MOVES),
            (_, Some(level)) => widgets::pips(canvas, level, right - Vec2::X * widgets::PIPS_WIDTH),
            _ => {}
        }
    }
}

/// A push limit is named where it is not the usual 1, or is less than the player has bought.
fn rules(game: &Game, shown: Shown, room: &Room) -> Vec<String> {
    let own = game.adventure().map_or(1, |it| it.progress().push_limit);
    let is_news = room.push_limit < own || (shown.puzzle().is_some() && room.push_limit > 1);
    let limit = is_news.then(|| say!("play-push-limit", limit = room.push_limit));
    room.kin.then(|| say!("play-kin-rule")).into_iter().chain(limit).collect()
}

/// The centres of things of these widths, in centred rows, from the middle of the first row's top edge.
fn in_rows(widths: impl Iterator<Item = f32>, widest: f32) -> Vec<Vec2> {
    let span = |row: &[f32]| row.iter().map(|width| width + GAP).sum::<f32>() - GAP;
    let mut rows = Vec::<Vec<f32>>::new();
    for width in widths {
        match rows.last_mut().filter(|row| span(row) + GAP + width <= widest) {
            Some(row) => row.push(width),
            None => rows.push(vec![width]),
        }
    }
    let centres = rows.iter().zip(0_u8..).flat_map(|(row, line)| {
        let left = |index| span(&row[..index]) + GAP - span(row) / 2.0;
        let y = (f32::from(line) + 0.5) * ROW;
        (0..row.len()).map(|index| vec2(left(index) + row[index] / 2.0, y)).collect::<Vec<_>>()
    });
    centres.collect()
}
