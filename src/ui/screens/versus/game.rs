//! A versus match, with its countdown, its AI players and its animation.

use macroquad::prelude::*;

use super::seat::{Opponent, Seat};
use crate::classic::Board;
use crate::classic::versus::{Attack, Match, Outcome, PATIENCE};
use crate::grid::Dir;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::Action;
use crate::ui::view::prompt_bar::Prompt;
use crate::ui::view::tiles::{Layout, Tiles};
use crate::ui::view::{ease_out, widgets};
use crate::words::numeral;

/// These four are in seconds.
const COUNTDOWN: f32 = 3.0;
const FLIGHT: f32 = 0.35;
const SPLASH: f32 = 0.25;
const WARNING: f32 = 10.0;
/// A stall counts for no more than this, so that it cannot use up a player's time.
const LONGEST_FRAME: f32 = 0.25;

pub struct Versus {
    pub game: Match,
    pub seats: [Seat; 2],
    /// Matches won by each side, and then draws.
    pub tally: [u32; 3],

    opponents: [Option<Opponent>; 2],
    pub tiles: [Tiles; 2],
    countdown: f32,
    missiles: Vec<Missile>,
}

struct Missile {
    target: usize,
    cell: usize,
    age: f32,
}

impl Versus {
    pub fn new(seats: [Seat; 2], seed: u64, tally: [u32; 3]) -> Versus {
        let (game, opponents) = (Match::new(seed), seats.map(Opponent::in_seat));
        let (tiles, missiles) = Default::default();
        Versus { game, seats, tally, opponents, tiles, countdown: COUNTDOWN, missiles }
    }

    /// A person who plays against the AI may use either side's keys.
    pub fn press(&mut self, keys_of: usize, dir: Dir) {
        let person = [keys_of, 1 - keys_of].into_iter().find(|&it| self.seats[it] == Seat::Person);
        if let Some(player) = person.filter(|_| self.countdown <= 0.0) {
            self.keeping_tally(|versus| versus.play(player, dir));
        }
    }

    pub fn update(&mut self, seconds: f32, is_running: bool) {
        let seconds = seconds.min(LONGEST_FRAME);

        self.missiles.iter_mut().for_each(|missile| missile.age += seconds);
        self.missiles.retain(|missile| missile.age < FLIGHT + SPLASH);
        match self.countdown {
            _ if self.game.outcome().is_some() => {}
            // After a pause, both players get a moment to find their keys.
            _ if !is_running => self.countdown = self.countdown.max(1.0),
            left if left > 0.0 => self.countdown -= seconds,
            _ => self.keeping_tally(|versus| versus.play_ai_and_clock(seconds)),
        }
    }

    fn play_ai_and_clock(&mut self, seconds: f32) {
        self.game.pass_time(seconds);
        for player in 0..2 {
            let board = &self.game.sides[player].position.board;
            let opponent = self.opponents[player].as_mut();
            if let Some(dir) = opponent.and_then(|it| it.update(board, seconds)) {
                self.play(player, dir);
            }
        }
    }

    fn play(&mut self, player: usize, dir: Dir) {
        let Some((turn, attack)) = self.game.play(player, dir) else { return };
        self.tiles[player] = Tiles::of(turn);
        let cells =
            attack.into_iter().flat_map(|Attack { shrunk, added }| shrunk.into_iter().chain(added));
        self.missiles.extend(cells.map(|cell| Missile { target: 1 - player, cell, age: 0.0 }));
    }

    /// Makes a change, and adds the result to the tally if the change decides the match.
    fn keeping_tally(&mut self, change: impl FnOnce(&mut Versus)) {
        let was_open = self.game.outcome().is_none();
        change(self);
        if let Some(outcome) = self.game.outcome().filter(|_| was_open) {
            self.tally[if let Outcome::Winner(player) = outcome { player } else { 2 }] += 1;
        }
    }

    pub fn prompts(&self) -> Vec<Prompt> {
        let keys = match self.seats.map(|seat| seat == Seat::Person) {
            [true, true] => vec![
                Prompt::Tell("{moves}", message!("prompt-left-board")),
                Prompt::Tell("{other_moves}", message!("prompt-right-board")),
            ],
            [false, false] => Vec::new(),
            _ => vec![Prompt::Tell("{moves}", message!("prompt-move"))],
        };
        [keys, vec![Prompt::Do(Action::Menu, message!("prompt-menu"))]].concat()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let viewport = canvas.viewport.size;
        let gap = if canvas.viewport.is_narrow() { 6.0 } else { 50.0 };
        let side = (viewport.y - 270.0).min(viewport.x / 2.0 - gap - 12.0);
        let frames = [-1.0, 1.0].map(|way| {
            centred(viewport / 2.0 + vec2(way * (side / 2.0 + gap), -10.0), Vec2::splat(side))
        });
        (0..2).for_each(|player| self.draw_side(canvas, player, frames[player]));
        let tally = format!("{} : {}", self.tally[0], self.tally[1]);
        let above_boards = |height| vec2(viewport.x / 2.0, frames[0].y - height);
        if canvas.viewport.is_narrow() {
            let style = Style::bold(16.0, palette::LIGHT_TEXT);
            widgets::pill(canvas, &tally, above_boards(100.0), style, palette::PANEL);
        } else {
            let figures = [(say!("versus-figure-matches"), tally)];
            widgets::figures(canvas, &figures, above_boards(76.0), Align::Centre, viewport.x);
        }
        for &Missile { target, cell, age } in &self.missiles {
            let layout = Layout::new(frames[target], &self.game.sides[target].position.board);
            let (from, to, flown) =
                (frames[1 - target].center(), layout.centre(cell), age / FLIGHT);
            if flown < 1.0 {
                let arc = Vec2::NEG_Y * side * 0.9 * flown * (1.0 - flown);
                layout.draw_tile(canvas, from.lerp(to, flown) + arc, Board::ONE, 0.4 + 0.4 * flown);
            } else {
                let spread = ease_out((age - FLIGHT) / SPLASH);
                let (size, color) =
                    (Vec2::splat(layout.cell * (1.0 + 0.6 * spread)), palette::POSITIVE_HOSTILE);
                canvas.sprite(Sprite::Ring, to, size, color.with_alpha(1.0 - spread));
            }
        }
        if self.countdown > 0.0 && self.game.outcome().is_none() {
            let (at, scale) = (viewport / 2.0 - Vec2::Y * 10.0, 0.8 + 0.2 * self.countdown.fract());
            canvas.sprite(Sprite::Disc, at, Vec2::splat(150.0 * scale), palette::PANEL);
            let count = self.countdown.ceil().to_string();
            canvas.scaled_text(&count, at, Align::Centre, Style::bold(84.0, palette::GOLD), scale);
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, player: usize, frame: Rect) {
        let (side, has_won) =
            (&self.game.sides[player], self.game.outcome() == Some(Outcome::Winner(player)));
        if has_won {
            canvas.rounded(centred(frame.center(), frame.size() + 16.0), 22.0, palette::PORTAL);
        }
        self.tiles[player].draw(canvas, frame, &side.position.board);
        if side.is_finished && !has_won {
            canvas.rounded(frame, 14.0, palette::WALL.with_alpha(0.55));
        }
        let seat = self.seats[player].to_string();
        let figures = [
            (say!("versus-figure-seat", seat, player = player + 1), numeral(side.position.score)),
            (say!("versus-figure-combo"), side.combo.to_string()),
        ];
        let (x, align) = [(frame.x, Align::Left), (frame.right(), Align::Right)][player];
        widgets::figures(canvas, &figures, vec2(x, frame.y - 76.0), align, frame.w - 8.0);

        let seconds_left = PATIENCE - side.idle_seconds;
        let (text, color) = match side.combo {
            _ if has_won => (say!("versus-winner"), palette::PORTAL),
            _ if side.is_finished && seconds_left <= 0.0 => {
                (say!("versus-out-of-time"), palette::ALERT)
            }
            _ if side.is_finished => (say!("versus-stuck"), palette::ALERT),
            _ if seconds_left <= WARNING => {
                (say!("versus-hurry", seconds = seconds_left.ceil() as i32), palette::ALERT)
            }
            0 => return,
            combo => (say!("versus-combo", combo), palette::GOLD),
        };
        let at = vec2(frame.center().x, frame.bottom() + 34.0);
        widgets::pill(canvas, &text, at, Style::bold(20.0, palette::PANEL), color);
    }
}
