//! The settings that a dial turns.

use std::ops::RangeInclusive;

use crate::save::{Settings, Theme};
use crate::ui::gfx::Viewport;
use crate::ui::menu::stepped;

/// An index into [`OPTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting(usize);

enum Kind {
    /// The field, its range, its step and its unit.
    Number(fn(&mut Settings) -> &mut u16, RangeInclusive<u16>, u16, &'static str),
    /// The field, and the words for off and on.
    Switch(fn(&mut Settings) -> &mut bool, [&'static str; 2]),
    /// It stops where the window has no room for more.
    Scale,
    Theme,
}

const ON: [&str; 2] = ["Off", "On"];
const OPTIONS: [(&str, Kind); 13] = [
    ("Effects volume", Kind::Number(|it| &mut it.effects_volume, Settings::VOLUMES, 10, "%")),
    ("Music volume", Kind::Number(|it| &mut it.music_volume, Settings::VOLUMES, 10, "%")),
    ("Full screen", Kind::Switch(|it| &mut it.full_screen, ON)),
    ("Interface scale", Kind::Scale),
    ("Theme", Kind::Theme),
    ("High contrast", Kind::Switch(|it| &mut it.high_contrast, ON)),
    ("Reduced motion", Kind::Switch(|it| &mut it.reduced_motion, ON)),
    ("Animation speed", Kind::Number(|it| &mut it.animation_speed, Settings::SPEEDS, 25, "%")),
    (
        "Held key repeats",
        Kind::Number(|it| &mut it.repeat_interval, Settings::INTERVALS, 10, " ms"),
    ),
    ("Journey hostiles", Kind::Switch(|it| &mut it.restless_hostiles, ["Take turns", "Restless"])),
    ("Country hostiles", Kind::Switch(|it| &mut it.relaxed_hostiles, ["On a clock", "Relaxed"])),
    (
        "Classic's colours",
        Kind::Switch(|it| &mut it.traditional_colors, ["Distinct", "Traditional"]),
    ),
    ("Frame meter", Kind::Switch(|it| &mut it.frame_meter, ON)),
];

impl Setting {
    pub fn all() -> impl Iterator<Item = Setting> {
        (0..OPTIONS.len()).map(Setting)
    }

    pub fn name(self) -> &'static str {
        OPTIONS[self.0].0
    }

    /// `settings` is not changed, but the table reaches each field through a mutable reference.
    pub fn value(self, settings: &mut Settings, viewport: Viewport) -> String {
        match &OPTIONS[self.0].1 {
            Kind::Number(field, .., unit) => format!("{}{unit}", field(settings)),
            Kind::Switch(field, names) => names[usize::from(*field(settings))].into(),
            Kind::Scale => match largest_scale(viewport) {
                most if settings.interface_scale >= most => format!("{most}%, the most"),
                _ => format!("{}%", settings.interface_scale),
            },
            Kind::Theme => format!("{:?}", settings.theme),
        }
    }

    /// A number stops at the ends of its range.
    pub fn turn(self, settings: &mut Settings, by: isize, viewport: Viewport) {
        match &OPTIONS[self.0].1 {
            Kind::Number(field, range, step, _) => {
                let number = field(settings);
                *number = number
                    .saturating_add_signed(by as i16 * *step as i16)
                    .clamp(*range.start(), *range.end());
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

/// To the nearest step of the dial, and never below the usual scale.
fn largest_scale(viewport: Viewport) -> u16 {
    ((viewport.largest_scale * 10.0).round() as u16)
        .saturating_mul(10)
        .clamp(100, *Settings::SCALES.end())
}
