//! The settings, their defaults and their ranges.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::classic::{Goal, SIZES};
use crate::words::Message;

pub(super) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: u32,
    /// The adventure that was played last.
    pub slot: u8,
    pub effects_volume: u16,
    pub music_volume: u16,
    pub full_screen: bool,
    pub interface_scale: u16,
    pub theme: Theme,
    pub high_contrast: bool,
    /// In classic and versus. Like `restless_hostiles`, it is written only when set.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub traditional_colors: bool,
    pub reduced_motion: bool,
    pub animation_speed: u16,
    /// Milliseconds between the moves of a held key, at its top rate.
    pub repeat_interval: u16,
    /// In Open Country, hostiles step when the player does, and not on a clock.
    pub relaxed_hostiles: bool,
    /// In the Journey, hostiles step on a clock as well as when the player does. It is written only
    /// when set, so that an older release can still read the file.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub restless_hostiles: bool,
    pub frame_meter: bool,
    /// These two are what classic's page last chose. A goal of 0 is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classic_size: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classic_goal: Option<u16>,
    /// The window's last width and height.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window_size: Option<[u16; 2]>,
    /// A name in `bindings` is a place on an American keyboard, and not what the key types.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bindings_by_place: bool,
    /// The keys of each action. One that is left out has its usual keys.
    pub bindings: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl TryFrom<String> for Theme {
    type Error = Message;

    fn try_from(name: String) -> Result<Theme, Self::Error> {
        match name.trim().to_lowercase().as_str() {
            "light" => Ok(Theme::Light),
            "dark" => Ok(Theme::Dark),
            _ => Err(message!("save-setting-theme")),
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: FORMAT,
            slot: 1,
            effects_volume: 90,
            music_volume: 70,
            full_screen: false,
            interface_scale: 100,
            theme: Theme::Light,
            high_contrast: false,
            traditional_colors: false,
            reduced_motion: false,
            animation_speed: 100,
            repeat_interval: 80,
            relaxed_hostiles: false,
            restless_hostiles: false,
            frame_meter: false,
            classic_size: None,
            classic_goal: None,
            window_size: None,
            bindings_by_place: false,
            bindings: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The first three are in per cent.
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    pub const SCALES: RangeInclusive<u16> = 70..=150;
    pub const SPEEDS: RangeInclusive<u16> = 50..=300;
    pub const INTERVALS: RangeInclusive<u16> = 50..=250;

    pub const WINDOW_SIDES: RangeInclusive<u16> = 200..=16_384;

    pub fn classic_goal(&self) -> Option<Goal> {
        let is_it = |goal: &Goal| Some(goal.value()) == self.classic_goal.map(u128::from);
        Goal::ALL.into_iter().find(is_it).or(self.classic_goal.is_none().then_some(Goal::USUAL))
    }

    /// Whether each number is one that its setting allows.
    pub(super) fn is_in_range(&self) -> bool {
        let mut sides = self.window_size.iter().flatten();
        (self.classic_goal == Some(0) || self.classic_goal().is_some())
            && sides.all(|side| Settings::WINDOW_SIDES.contains(side))
            && self.numbers().iter().all(|(_, number, range)| range.contains(number))
    }

    /// What a key's value must be, in words for whoever typed the file.
    pub(super) fn rule_for(key: &str) -> Message {
        if let Some((.., range)) = Settings::default().numbers().iter().find(|it| it.0 == key) {
            let (least, most) = (*range.start(), *range.end());
            return message!("save-setting-number", key, least, most);
        }
        match key {
            "format" => message!("save-setting-format", format = FORMAT),
            "theme" => message!("save-setting-theme"),
            "classic_goal" => message!("save-setting-goal"),
            "window_size" => {
                let (least, most) = Settings::WINDOW_SIDES.into_inner();
                message!("save-setting-window", least, most)
            }
            "bindings" => message!("save-setting-bindings"),
            _ if Settings::is_switch(key) => message!("save-setting-switch", key),
            _ => message!("save-setting-unknown", key),
        }
    }

    fn is_switch(key: &str) -> bool {
        toml::Table::from_iter([(key.into(), true.into())]).try_into::<Settings>().is_ok()
    }

    /// The settings that are one number in a range, each with its key and its value.
    fn numbers(&self) -> [(&'static str, u16, RangeInclusive<u16>); 7] {
        let sizes = *SIZES.start() as u16..=*SIZES.end() as u16;
        [
            ("slot", self.slot.into(), 1..=Slot::ALL.len() as u16),
            ("effects_volume", self.effects_volume, Settings::VOLUMES),
            ("music_volume", self.music_volume, Settings::VOLUMES),
            ("interface_scale", self.interface_scale, Settings::SCALES),
            ("animation_speed", self.animation_speed, Settings::SPEEDS),
            ("repeat_interval", self.repeat_interval, Settings::INTERVALS),
            ("classic_size", self.classic_size.unwrap_or(*sizes.start()), sizes),
        ]
    }
}
