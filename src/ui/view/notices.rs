//! Messages that come and go by themselves.

use macroquad::prelude::*;

use super::{Camera, ease_out, widgets};
use crate::game::{Payout, Victory};
use crate::grid::Pos;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::words::counted;
use crate::words::numeral;

/// Where the points stand on screen.
const SCORE: Vec2 = vec2(56.0, 54.0);
const TOAST_LIFE: f32 = 2.6;
const BANNER_LIFE: f32 = 6.0;
const GAIN_LIFE: f32 = 1.1;

#[derive(Default)]
pub struct Notices {
    toast: Option<Timed<String>>,
    banner: Option<Timed<[String; 3]>>,
    gains: Vec<Timed<(Pos, i64)>>,
}

struct Timed<T> {
    content: T,
    seconds_left: f32,
}

impl<T> Timed<T> {
    fn opacity(&self) -> f32 {
        (self.seconds_left / 0.3).min(1.0)
    }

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

    /// Returns whether a win's banner was on show.
    pub fn clear_banner(&mut self) -> bool {
        self.banner.take().is_some()
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    pub fn gain(&mut self, pos: Pos, points: i64) {
        self.gains.push(Timed { content: (pos, points), seconds_left: GAIN_LIFE });
    }

    pub fn celebrate(&mut self, Victory { room, payout, .. }: &Victory, next: &str) {
        let Payout { reward, chests, par_bonus, moves } = *payout;
        let par = room.par().map_or(String::new(), |par| format!(", par {par}"));
        let mut details = vec![counted(moves, "move") + &par];
        for (points, name) in [(reward, "reward"), (chests, "chests"), (par_bonus, "par bonus")] {
            details.extend((points != 0).then(|| format!("{name} {}", signed(points))));
        }
        let content = [format!("{} solved", room.title), details.join("  ·  "), next.into()];
        self.banner = Some(Timed { content, seconds_left: BANNER_LIFE });
    }

    pub fn update(&mut self, seconds: f32) {
        self.toast.take_if(|toast| toast.is_over_after(seconds));
        self.banner.take_if(|banner| banner.is_over_after(seconds));
        self.gains.retain_mut(|gain| !gain.is_over_after(seconds));
    }

    /// Points rise from their chest, and then fly to the score.
    pub fn draw_gains(&self, canvas: &mut Canvas, camera: &Camera) {
        for gain in &self.gains {
            let ((pos, points), spent) = (gain.content, 1.0 - gain.seconds_left / GAIN_LIFE);
            let risen =
                camera.project(pos) - Vec2::Y * (0.4 + 0.5 * ease_out(spent * 3.0)) * camera.cell;
            let flown = if canvas.is_motion_reduced {
                0.0
            } else {
                ease_out((spent - 0.35) / 0.55).powi(3)
            };
            let color = if points < 0 { palette::ALERT } else { palette::GOLD };
            let style =
                Style::bold(18.0, palette::PANEL).faded((gain.seconds_left / 0.12).min(1.0));
            widgets::pill(canvas, &signed(points), risen.lerp(SCORE, flown), style, color);
        }
    }

    /// Draws the toast just above `base`. Returns whether there was one.
    pub fn draw_toast(&self, canvas: &mut Canvas, base: Vec2) -> bool {
        let Some(toast) = &self.toast else { return false };
        let (text, style) = (canvas.legend.fill(&toast.content), Style::bold(17.0, palette::PANEL));
        widgets::message(canvas, &text, base, style.faded(toast.opacity()), palette::LIGHT_TEXT);
        true
    }

    pub fn draw_banner(&self, canvas: &mut Canvas) {
        let Some(banner) = &self.banner else { return };
        let styles = [
            Style::bold(26.0, palette::PORTAL),
            Style::bold(17.0, palette::GOLD),
            Style::medium(15.0, palette::MUTED_TEXT),
        ];
        let (viewport, parts) = (canvas.viewport, banner.content.iter().zip(styles));
        let wrapped = |(text, style): (&String, Style)| {
            style
                .wrapped(text, viewport.size.x - 80.0, 2)
                .into_iter()
                .map(move |line| (line, style))
        };
        let lines: Vec<_> = parts.flat_map(wrapped).collect();
        let width = lines.iter().map(|(text, style)| style.width(text)).fold(0.0, f32::max);
        let (size, top) = (
            vec2(width + 48.0, 26.0 + 32.0 * lines.len() as f32),
            if viewport.size.x < 1000.0 { 220.0 } else { 98.0 },
        );
        widgets::panel(
            canvas,
            centred(vec2(viewport.size.x / 2.0, top + size.y / 2.0), size),
            banner.opacity(),
        );
        for (index, (text, style)) in lines.iter().enumerate() {
            canvas.text(
                text,
                vec2(viewport.size.x / 2.0, top + 30.0 + 32.0 * index as f32),
                Align::Centre,
                style.faded(banner.opacity()),
            );
        }
    }
}

fn signed(points: i64) -> String {
    format!("{}{}", if points > 0 { "+" } else { "" }, numeral(points))
}
