//! `settings.toml`, which people may edit.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::text_file::TextFile;
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Fault, Slot, Store};
use crate::room::{decode, line_at, normalise};

const NAME: &str = "settings.toml";
const FORMAT: u32 = 1;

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

    pub fn parse(bytes: &[u8]) -> Result<Settings, Fault> {
        let text = &normalise(&decode(bytes).map_err(Fault::damaged)?);
        let mistake = |error: toml::de::Error| {
            let line = line_at(text.as_bytes(), error.span().map_or(0, |span| span.start));
            let cause = error.message().split(", expected one of").next().unwrap_or_default();
            Fault::damaged(format!("line {line}: {}", cause.chars().take(120).collect::<String>()))
        };
        let table: toml::Table = toml::from_str(text).map_err(mistake)?;
        match table.get("format").and_then(toml::Value::as_integer) {
            Some(newer) if newer > FORMAT.into() => Err(Fault::Newer),
            _ if table.is_empty() => Err(Fault::damaged("it is empty")),
            _ => toml::from_str::<Settings>(text).map_err(mistake)?.checked(),
        }
    }

    fn checked(self) -> Result<Settings, Fault> {
        let numbers = [
            ("slot", self.slot.into(), 1..=Slot::ALL.len() as u16),
            ("effects_volume", self.effects_volume, Settings::VOLUMES),
            ("music_volume", self.music_volume, Settings::VOLUMES),
            ("interface_scale", self.interface_scale, Settings::SCALES),
            ("animation_speed", self.animation_speed, Settings::SPEEDS),
            ("repeat_interval", self.repeat_interval, Settings::INTERVALS),
        ];
        match numbers.into_iter().find(|(_, number, range)| !range.contains(number)) {
            Some((key, _, range)) => Err(Fault::damaged(format!(
                "{key} must be from {} to {}",
                range.start(),
                range.end()
            ))),
            None => Ok(self),
        }
    }
}

impl Store {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn load_settings(&self) -> Result<Settings, Fault> {
        self.read(NAME, crate::room::MAX_BYTES)?
            .map_or_else(|| Ok(Settings::default()), |bytes| Settings::parse(&bytes))
    }
}

/// The settings in force, and the file that follows them.
pub struct SettingsFile {
    settings: Settings,
    pub writer: DebouncedWriter,
    /// A newer version's file is never written.
    is_newer: bool,
}

impl SettingsFile {
    /// Also gives a notice if the defaults had to stand in. `check` validates the key bindings,
    /// which only the interface knows.
    pub fn open(
        store: &Store,
        check: impl Fn(&Settings) -> Result<(), String>,
    ) -> (SettingsFile, Option<String>) {
        let (file, loaded) = TextFile::open(store, NAME, |bytes| {
            let settings = Settings::parse(bytes)?;
            check(&settings).map(|()| settings).map_err(Fault::damaged)
        });
        let is_newer = loaded == Err(Fault::Newer);
        let notice = loaded.as_ref().err().map(|fault| {
            let kept = if is_newer { NAME.into() } else { file.spare_name() };
            format!("{NAME}: {fault}. It is kept as {kept}, and the defaults are in use.")
        });
        let writer = DebouncedWriter::new(file, loaded.is_err() && !is_newer);
        (
            SettingsFile { settings: loaded.ok().flatten().unwrap_or_default(), writer, is_newer },
            notice,
        )
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before && !self.is_newer {
            self.writer.note_change();
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.writer.update(seconds, |_| snapshot(&self.settings));
    }

    pub fn flush(&mut self) {
        self.writer.flush(|_| snapshot(&self.settings));
    }
}

fn snapshot(settings: &Settings) -> Encode {
    let settings = settings.clone();
    Box::new(move || {
        Ok(Bytes::Whole(toml::to_string(&settings).map_err(std::io::Error::other)?.into()))
    })
}
