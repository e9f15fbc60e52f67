//! Messages that come and go by themselves.

use macroquad::prelude::*;

use crate::game::{Payout, Victory};
use crate::grid::{Change, Piece, Pos, chains};
use crate::rules::merge;
use crate::ui::art::{label, numeral, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::view::{Camera, ease_out, widgets};

/// How far above the bottom of the screen a message stands.
pub const MESSAGE_LINE: f32 = 86.0;
const TOAST_LIFE: f32 = 2.6;
const BANNER_LIFE: f32 = 6.0;
const GAIN_LIFE: f32 = 1.3;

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
    pub fn say(&mut self, message: impl ToString) {
        self.toast = Some(Timed { content: message.to_string(), seconds_left: TOAST_LIFE });
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|toast| toast.content.as_str())
    }

    /// A player who has moved on has done with the messages, and wants to see the board.
    pub fn hush(&mut self) {
        let lives = [
            self.toast.as_mut().map(|it| &mut it.seconds_left),
            self.banner.as_mut().map(|it| &mut it.seconds_left),
        ];
        lives.into_iter().flatten().for_each(|left| *left = left.min(*left * 0.5 + 0.2));
    }

    pub fn clear_toast(&mut self) {
        self.toast = None;
    }

    /// Points out what the merges among these changes did for the player, or to it.
    pub fn remark_on(&mut self, changes: &[Change]) {
        for chain in chains(changes) {
            let [.., front, goal] = *chain else { continue };
            match front.before.zip(goal.before) {
                Some(
                    (Piece::Hostile(it, _), Piece::Player(you))
                    | (Piece::Player(you), Piece::Hostile(it, _)),
                ) => {
                    let how = if front.after.is_some_and(Piece::is_pushable) {
                        "after a split"
                    } else {
                        "head on"
                    };
                    self.say(format!(
                        "Consumed: your {} met a hostile {} {how}",
                        label(you),
                        label(it)
                    ));
                }
                Some((a, b)) => {
                    let points =
                        merge(a, b).map(|merge| merge.points).filter(|&points| points != 0);
                    let gain = |points: i32| Timed {
                        content: (goal.pos, points.into()),
                        seconds_left: GAIN_LIFE,
                    };
                    self.gains.extend(points.map(gain));
                }
                None => {}
            }
        }
    }

    pub fn celebrate(&mut self, Victory { room, payout, .. }: &Victory, next: &str) {
        let Payout { reward, chests, par_bonus, moves } = *payout;
        let par = room.par().map_or(String::new(), |par| format!(", par {par}"));
        let mut details = vec![format!("{moves} moves{par}")];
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

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, shows_banner: bool) {
        let size = canvas.screen.size;
        for gain in &self.gains {
            let ((pos, points), risen) =
                (gain.content, ease_out(1.0 - gain.seconds_left / GAIN_LIFE));
            let color = if points < 0 { palette::ALERT } else { palette::GOLD };
            let at = camera.project(pos) - Vec2::Y * (0.4 + risen) * camera.cell;
            let style = Style::bold(18.0, color).faded(gain.opacity());
            widgets::pill(canvas, &signed(points), at, style, palette::PANEL);
        }
        if let Some(toast) = &self.toast {
            let style = Style::bold(17.0, palette::PANEL).faded(toast.opacity());
            let at = vec2(size.x / 2.0, size.y - MESSAGE_LINE);
            widgets::pill(canvas, &toast.content, at, style, palette::LIGHT_TEXT);
        }
        if let Some(banner) = self.banner.as_ref().filter(|_| shows_banner) {
            let styles = [
                (-32.0, Style::bold(26.0, palette::PORTAL)),
                (4.0, Style::bold(17.0, palette::GOLD)),
                (34.0, Style::medium(15.0, palette::MUTED_TEXT)),
            ];
            let lines = || banner.content.iter().zip(styles);
            let width = lines().map(|(text, (_, style))| style.width(text)).fold(0.0, f32::max);
            let centre = vec2(size.x / 2.0, 160.0);
            widgets::panel(canvas, centred(centre, vec2(width + 64.0, 124.0)), banner.opacity());
            for (text, (y, style)) in lines() {
                canvas.text(
                    text,
                    centre + Vec2::Y * y,
                    Align::Centre,
                    style.faded(banner.opacity()),
                );
            }
        }
    }
}

fn signed(points: i64) -> String {
    format!("{}{}", if points > 0 { "+" } else { "" }, numeral(points))
}
