//! The settings, their defaults and their ranges.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::classic::{Goal, SIZES};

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
    type Error = &'static str;

    fn try_from(name: String) -> Result<Theme, Self::Error> {
        match name.trim().to_lowercase().as_str() {
            "light" => Ok(Theme::Light),
            "dark" => Ok(Theme::Dark),
            _ => Err("unknown theme, expected `light` or `dark`"),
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

    pub(super) fn check(&self) -> Result<(), String> {
        if self.classic_goal.is_some_and(|goal| goal > 0) && self.classic_goal().is_none() {
            return Err("must be 0, or a tile from 128 to 2048".into());
        }
        let sizes = *SIZES.start() as u16..=*SIZES.end() as u16;
        let [width, height] = self.window_size.unwrap_or([*Settings::WINDOW_SIDES.start(); 2]);
        let numbers = [
            (self.slot.into(), 1..=Slot::ALL.len() as u16),
            (self.effects_volume, Settings::VOLUMES),
            (self.music_volume, Settings::VOLUMES),
            (self.interface_scale, Settings::SCALES),
            (self.animation_speed, Settings::SPEEDS),
            (self.repeat_interval, Settings::INTERVALS),
            (self.classic_size.unwrap_or(*sizes.start()), sizes),
            (width, Settings::WINDOW_SIDES),
            (height, Settings::WINDOW_SIDES),
        ];
        let stray = numbers.into_iter().find(|(number, range)| !range.contains(number));
        stray.map_or(Ok(()), |(_, it)| Err(format!("must be from {} to {}", it.start(), it.end())))
    }
}
