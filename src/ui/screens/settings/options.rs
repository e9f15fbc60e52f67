//! The settings that a dial turns.

use std::ops::RangeInclusive;

use self::Kind::{Number, Switch};
use crate::save::{Settings, Theme};
use crate::ui::gfx::Viewport;
use crate::ui::menu::stepped;
use crate::words::Message;

/// An index into [`OPTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting(usize);

enum Kind {
    /// The field, its range, its step and its unit.
    Number(fn(&mut Settings) -> &mut u16, RangeInclusive<u16>, u16, fn(u16) -> String),
    /// The field, and the words for off and on.
    Switch(fn(&mut Settings) -> &mut bool, [Message; 2]),
    /// It stops where the window has no room for more.
    Scale,
    Theme,
}

const ON: [Message; 2] = [message!("settings-off"), message!("settings-on")];
const RESTLESS: [Message; 2] = [message!("settings-take-turns"), message!("settings-restless")];
const RELAXED: [Message; 2] = [message!("settings-on-a-clock"), message!("settings-relaxed")];
const COLORS: [Message; 2] = [message!("settings-distinct"), message!("settings-traditional")];

#[rustfmt::skip]
static OPTIONS: [(Message, Kind); 13] = [
    (message!("settings-effects-volume"),
        Number(|it| &mut it.effects_volume, Settings::VOLUMES, 10, per_cent)),
    (message!("settings-music-volume"),
        Number(|it| &mut it.music_volume, Settings::VOLUMES, 10, per_cent)),
    (message!("settings-full-screen"), Switch(|it| &mut it.full_screen, ON)),
    (message!("settings-scale"), Kind::Scale),
    (message!("settings-theme"), Kind::Theme),
    (message!("settings-high-contrast"), Switch(|it| &mut it.high_contrast, ON)),
    (message!("settings-reduced-motion"), Switch(|it| &mut it.reduced_motion, ON)),
    (message!("settings-animation-speed"),
        Number(|it| &mut it.animation_speed, Settings::SPEEDS, 25, per_cent)),
    (message!("settings-repeat"),
        Number(|it| &mut it.repeat_interval, Settings::INTERVALS, 10, milliseconds)),
    (message!("settings-journey-hostiles"), Switch(|it| &mut it.restless_hostiles, RESTLESS)),
    (message!("settings-country-hostiles"), Switch(|it| &mut it.relaxed_hostiles, RELAXED)),
    (message!("settings-classic-colors"), Switch(|it| &mut it.traditional_colors, COLORS)),
    (message!("settings-frame-meter"), Switch(|it| &mut it.frame_meter, ON)),
];

impl Setting {
    pub fn all() -> impl Iterator<Item = Setting> {
        (0..OPTIONS.len()).map(Setting)
    }

    pub fn name(self) -> String {
        OPTIONS[self.0].0.to_string()
    }

    /// `settings` is not changed, but the table reaches each field through a mutable reference.
    pub fn value(self, settings: &mut Settings, viewport: Viewport) -> String {
        match &OPTIONS[self.0].1 {
            Kind::Number(field, .., unit) => unit(*field(settings)),
            Kind::Switch(field, names) => names[usize::from(*field(settings))].to_string(),
            Kind::Scale => match largest_scale(viewport) {
                most if settings.interface_scale >= most => {
                    say!("settings-largest-scale", number = most)
                }
                _ => per_cent(settings.interface_scale),
            },
            Kind::Theme => match settings.theme {
                Theme::Light => say!("settings-light"),
                Theme::Dark => say!("settings-dark"),
            },
        }
    }

    /// A number stops at the ends of its range.
    pub fn turn(self, settings: &mut Settings, by: isize, viewport: Viewport) {
        match &OPTIONS[self.0].1 {
            Kind::Number(field, range, step, _) => {
                let turned = field(settings).saturating_add_signed(by as i16 * *step as i16);
                *field(settings) = turned.clamp(*range.start(), *range.end());
            }
            Kind::Switch(field, _) => *field(settings) ^= true,
            Kind::Scale => {
                let (least, most) = (*Settings::SCALES.start(), largest_scale(viewport));
                let turned =
                    settings.interface_scale.min(most).saturating_add_signed(10 * by as i16);
                settings.interface_scale = turned.clamp(least, most);
            }
            Kind::Theme => {
                settings.theme = stepped(&[Theme::Light, Theme::Dark], settings.theme, by)
            }
        }
    }
}

fn per_cent(number: u16) -> String {
    say!("settings-per-cent", number)
}

fn milliseconds(number: u16) -> String {
    say!("settings-milliseconds", number)
}

/// To the nearest step of the dial, and never below the usual scale.
fn largest_scale(viewport: Viewport) -> u16 {
    let steps = (viewport.largest_scale * 10.0).round() as u16;
    steps.saturating_mul(10).clamp(100, *Settings::SCALES.end())
}
