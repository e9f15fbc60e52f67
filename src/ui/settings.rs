//! The pages of settings, and what turning each one does.

use std::ops::RangeInclusive;

use super::input::{Bindings, CONTROLS, Key, PLACES, Socket};
use super::menu::{self, Choice, Dial, Menu, back, dial, menu, row};
use crate::save::{Settings, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Options,
    Controls,
    /// The keys of this one of [`CONTROLS`].
    Control(usize),
    /// The next key that goes down is for this socket.
    Capture(Socket),
    /// That key is another control's.
    Conflict(Socket, Key),
}

/// A place in [`OPTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting(usize);

enum Kind {
    /// With its range, its step and its unit.
    Number(fn(&mut Settings) -> &mut u16, RangeInclusive<u16>, u16, &'static str),
    /// With what off and on are called.
    Switch(fn(&mut Settings) -> &mut bool, [&'static str; 2]),
    Theme,
}

const ON: [&str; 2] = ["Off", "On"];
const OPTIONS: [(&str, Kind); 11] = [
    ("Effects volume", Kind::Number(|it| &mut it.effects_volume, Settings::VOLUMES, 10, "%")),
    ("Music volume", Kind::Number(|it| &mut it.music_volume, Settings::VOLUMES, 10, "%")),
    ("Full screen", Kind::Switch(|it| &mut it.full_screen, ON)),
    ("Interface scale", Kind::Number(|it| &mut it.interface_scale, Settings::SCALES, 10, "%")),
    ("Theme", Kind::Theme),
    ("High contrast", Kind::Switch(|it| &mut it.high_contrast, ON)),
    ("Reduced motion", Kind::Switch(|it| &mut it.reduced_motion, ON)),
    ("Animation speed", Kind::Number(|it| &mut it.animation_speed, Settings::SPEEDS, 25, "%")),
    (
        "Held key repeats",
        Kind::Number(|it| &mut it.repeat_interval, Settings::INTERVALS, 10, " ms"),
    ),
    ("Overworld hostiles", Kind::Switch(|it| &mut it.relaxed_hostiles, ["On a clock", "Relaxed"])),
    ("Frame meter", Kind::Switch(|it| &mut it.frame_meter, ON)),
];

impl Setting {
    /// A number stops at the ends of its range.
    pub fn turn(self, settings: &mut Settings, by: isize) {
        match &OPTIONS[self.0].1 {
            Kind::Number(field, range, step, _) => {
                let number = field(settings);
                *number = number
                    .saturating_add_signed(by as i16 * *step as i16)
                    .clamp(*range.start(), *range.end());
            }
            Kind::Switch(field, _) => *field(settings) ^= true,
            Kind::Theme => {
                settings.theme = menu::stepped(&[Theme::Light, Theme::Dark], settings.theme, by)
            }
        }
    }
}

impl Page {
    pub fn menu(self, settings: &Settings, bindings: &Bindings) -> Menu {
        match self {
            Page::Options => options(settings.clone()),
            Page::Controls => controls(bindings),
            Page::Control(index) => control(index, bindings),
            Page::Capture(socket) => {
                let wanted = if socket.is_pad() { "gamepad button" } else { "key" };
                menu(
                    CONTROLS[socket.control].meaning,
                    format!("Press its new {wanted}."),
                    vec![back()],
                )
            }
            Page::Conflict(socket, key) => conflict(socket, key, bindings),
        }
    }

    fn open(self) -> Choice {
        Choice::Open(menu::Page::Settings(self))
    }
}

fn options(mut settings: Settings) -> Menu {
    let option = |(index, (name, kind)): (usize, &(&str, Kind))| {
        let value = match kind {
            Kind::Number(field, .., unit) => format!("{}{unit}", field(&mut settings)),
            Kind::Switch(field, names) => names[usize::from(*field(&mut settings))].into(),
            Kind::Theme => format!("{:?}", settings.theme),
        };
        dial(name, value, Dial::Setting(Setting(index)))
    };
    let rows = OPTIONS
        .iter()
        .enumerate()
        .map(option)
        .chain([row("Controls", "", Page::Controls.open()), back()]);
    menu("Settings", "", rows.collect())
}

fn controls(bindings: &Bindings) -> Menu {
    let rows = CONTROLS.iter().enumerate().map(|(index, control)| {
        let keys: Vec<_> = bindings.keys_for(control.action).map(name).collect();
        row(control.meaning, keys.join("  ·  "), Page::Control(index).open())
    });
    let rows = rows.chain([row("Reset all", "", Choice::ResetBindings), back()]).collect();
    // A browser keeps chords such as Ctrl+W for itself.
    let chords = if super::IS_BROWSER { "" } else { " Ctrl, Shift and Alt do the same." };
    menu("Controls", format!("Tap or hold split, shift or push, then a direction.{chords}"), rows)
        .into_table()
}

fn control(control: usize, bindings: &Bindings) -> Menu {
    let sockets = (0..PLACES).map(|place| Socket { control, place });
    let change = |(socket, label)| {
        row(label, bindings.key(socket).map_or("None".into(), name), Page::Capture(socket).open())
    };
    let remove = |socket| {
        bindings.with(socket, None).ok()?;
        Some(row(format!("Remove {}", name(bindings.key(socket)?)), "", Choice::Bind(socket, None)))
    };
    let changes = sockets.clone().zip(["Key", "Second key", "Gamepad button"]).map(change);
    menu(
        CONTROLS[control].meaning,
        "",
        changes.chain(sockets.filter_map(remove)).chain([back()]).collect(),
    )
}

fn conflict(socket: Socket, key: Key, bindings: &Bindings) -> Menu {
    let other = CONTROLS[bindings.socket_of(key).unwrap_or(socket).control].meaning;
    let outcome = match (bindings.with(socket, Some(key)), bindings.key(socket)) {
        (Err(_), _) => {
            return menu(
                "That key is needed",
                format!("{} is all that “{other}” has, and the menus need it.", name(key)),
                vec![back()],
            );
        }
        (_, Some(old)) => {
            row("Swap them", format!("it gets {}", name(old)), Choice::Bind(socket, Some(key)))
        }
        (_, None) => row("Take it from there", "", Choice::Bind(socket, Some(key))),
    };
    menu(
        "That key is in use",
        format!("{} belongs to “{other}”.", name(key)),
        vec![outcome, back()],
    )
}

fn name(key: Key) -> String {
    format!("{}{}", if key.is_pad() { "Pad " } else { "" }, key.label())
}
