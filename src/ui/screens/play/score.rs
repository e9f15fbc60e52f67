//! The points, which show for a few seconds when they change.

use macroquad::math::{Rect, Vec2, vec2};

use super::game::Game;
use super::phase::{Phase, Shown};
use crate::ui::art::{palette, points};
use crate::ui::gfx::{Canvas, Style};
use crate::ui::view::widgets::{MARGIN, Pill};
use crate::words::amount;

const SECONDS_ON_SHOW: f32 = 4.0;
const STYLE: Style = Style::bold(18.0, palette::GOLD);

#[derive(Default)]
pub struct Score {
    /// As they last were: the adventure's points, and those from the chests of the room or the place.
    seen: [Option<i64>; 2],
    words: Option<String>,
    seconds_left: f32,
}

impl Score {
    pub fn new(game: &Game) -> Score {
        let mut score = Score::default();
        score.update(game, Phase::Live.shown(game), 0.0);
        score
    }

    pub fn update(&mut self, game: &Game, shown: Shown, seconds: f32) {
        let now = [game.adventure().map(|it| it.points()), shown.puzzle().map(|it| it.1.points)];
        let before = std::mem::replace(&mut self.seen, now);
        // Coming into a room or out of one is no change.
        let changed = |index: usize| now[index].filter(|&it| before[index].unwrap_or(it) != it);
        let of_chests = changed(1).map(|it| say!("score-chests", points = amount(it)));
        match changed(0).map(points).or(of_chests) {
            Some(words) => (self.words, self.seconds_left) = (Some(words), SECONDS_ON_SHOW),
            None => self.seconds_left -= seconds,
        }
    }

    pub fn words(&self) -> Option<String> {
        self.words.clone().filter(|_| self.seconds_left > 0.0)
    }
}

/// Draws it in the top left corner, or under `bottom` if a panel is there. Returns its area.
pub fn draw(canvas: &mut Canvas, words: &str, bottom: f32) -> Rect {
    let pill = Pill::new(canvas.viewport, words, STYLE);
    let corner = Rect::new(MARGIN, MARGIN, pill.size.x, pill.size.y);
    let area = if canvas.is_free(corner) { corner } else { Rect { y: bottom + 6.0, ..corner } };
    pill.draw(canvas, area.center(), palette::PANEL);
    area
}

/// Where points fly to, while the score is not on show.
pub const CORNER: Vec2 = vec2(60.0, 30.0);
