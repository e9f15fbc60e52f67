//! Messages that come and go by themselves.

use macroquad::prelude::*;

use super::{Camera, ease_out, widgets};
use crate::game::{Payout, Victory};
use crate::grid::Pos;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::words::numeral;

const TOAST_LIFE: f32 = 2.6;
const BANNER_LIFE: f32 = 6.0;
const GAIN_LIFE: f32 = 1.3;

#[derive(Default)]
pub struct Notices {
    pub toast: Option<Timed<String>>,
    pub banner: Option<Timed<[String; 3]>>,
    gains: Vec<Timed<(Pos, i64)>>,
}

#[derive(Clone)]
pub struct Timed<T> {
    pub content: T,
    pub seconds_left: f32,
}

impl<T> Timed<T> {
    fn is_over_after(&mut self, seconds: f32) -> bool {
        self.seconds_left -= seconds;
        self.seconds_left <= 0.0
    }
}

impl Notices {
    /// Any `{control}` in it is shown as its key.
    pub fn say(&mut self, message: impl ToString) {
        self.toast = Some(Timed { content: message.to_string(), seconds_left: TOAST_LIFE });
    }

    #[cfg(test)]
    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|toast| toast.content.as_str())
    }

    /// Shortens the messages on show, as a player who has made a move wants to see the board.
    pub fn fade_early(&mut self) {
        let lives = [
            self.toast.as_mut().map(|it| &mut it.seconds_left),
            self.banner.as_mut().map(|it| &mut it.seconds_left),
        ];
        lives.into_iter().flatten().for_each(|left| *left = left.min(*left * 0.5 + 0.2));
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    pub fn gain(&mut self, pos: Pos, points: i64) {
        self.gains.push(Timed { content: (pos, points), seconds_left: GAIN_LIFE });
    }

    pub fn gains(&self) -> impl Iterator<Item = String> {
        self.gains.iter().map(|it| signed(it.content.1))
    }

    pub fn forget_last_gain(&mut self) {
        self.gains.pop();
    }

    pub fn celebrate(&mut self, Victory { room, payout, .. }: &Victory, next: &str) {
        let Payout { reward, chests, par_bonus, moves } = *payout;
        let length = match room.par() {
            Some(par) => say!("win-moves-and-par", moves, par),
            None => say!("moves", moves),
        };
        let gains = [
            (reward != 0).then(|| say!("win-reward", gain = signed(reward))),
            (chests != 0).then(|| say!("win-chests", gain = signed(chests))),
            (par_bonus != 0).then(|| say!("win-par-bonus", gain = signed(par_bonus))),
        ];
        let details: Vec<_> = [length].into_iter().chain(gains.into_iter().flatten()).collect();
        let content = [say!("win-title", title = &room.title), details.join("  ·  "), next.into()];
        self.banner = Some(Timed { content, seconds_left: BANNER_LIFE });
    }

    pub fn update(&mut self, seconds: f32) {
        self.toast.take_if(|toast| toast.is_over_after(seconds));
        self.banner.take_if(|banner| banner.is_over_after(seconds));
        self.gains.retain_mut(|gain| !gain.is_over_after(seconds));
    }

    /// Points rise from their chest, and then fly to the score.
    pub fn draw_gains(&self, canvas: &mut Canvas, camera: &Camera, score: Vec2) {
        for gain in &self.gains {
            let ((pos, points), spent) = (gain.content, 1.0 - gain.seconds_left / GAIN_LIFE);
            let risen =
                camera.project(pos) - Vec2::Y * (0.4 + 0.5 * ease_out(spent * 3.0)) * camera.cell;
            let flight = if canvas.is_motion_reduced { 0.0 } else { (spent - 0.35) / 0.55 };
            let flown = ease_out(flight).powi(3);
            let color = if points < 0 { palette::ALERT } else { palette::GOLD };
            // It is no panel, as nothing should move aside for it.
            let (style, text, at) =
                (Style::bold(18.0, palette::PANEL), signed(points), risen.lerp(score, flown));
            canvas.rounded(centred(at, vec2(style.width(&text) + 24.0, 30.0)), 15.0, color);
            canvas.text(&text, at, Align::Centre, style);
        }
    }

    /// Draws the toast just above `base`. Returns whether there was one.
    pub fn draw_toast(&self, canvas: &mut Canvas, base: Vec2) -> bool {
        let Some(toast) = &self.toast else { return false };
        Timed { content: canvas.legend.fill(&toast.content), ..*toast }.draw(canvas, base);
        true
    }
}

impl Timed<String> {
    /// Draws it as a toast, just above `base`. Returns its upper edge.
    pub fn draw(&self, canvas: &mut Canvas, base: Vec2) -> f32 {
        let style = Style::bold(17.0, palette::PANEL);
        widgets::message(canvas, &self.content, base, style, palette::LIGHT_TEXT)
    }
}

/// A win's banner.
impl Timed<[String; 3]> {
    /// Draws it at the top. Returns its lower edge.
    pub fn draw(&self, canvas: &mut Canvas) -> f32 {
        let styles = [
            Style::bold(21.0, palette::PORTAL),
            Style::bold(15.0, palette::GOLD),
            Style::medium(14.0, palette::MUTED_TEXT),
        ];
        let (view, mut lines) = (canvas.viewport.size, Vec::new());
        for (text, style) in self.content.iter().zip(styles) {
            lines.extend(style.wrapped(text, view.x - 80.0, 2).into_iter().map(|it| (it, style)));
        }
        let width = lines.iter().map(|(text, style)| style.width(text)).fold(0.0, f32::max);
        let size = vec2(width + 40.0, 16.0 + 23.0 * lines.len() as f32);
        let banner = centred(vec2(view.x / 2.0, widgets::MARGIN + size.y / 2.0), size);
        widgets::panel(canvas, banner);
        for (index, (text, style)) in lines.iter().enumerate() {
            let at = vec2(view.x / 2.0, banner.y + 20.0 + 23.0 * index as f32);
            canvas.text(text, at, Align::Centre, *style);
        }
        banner.bottom()
    }
}

fn signed(points: i64) -> String {
    format!("{}{}", if points > 0 { "+" } else { "" }, numeral(points))
}
