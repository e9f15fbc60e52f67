//! Reads `settings.toml` so that a mistake costs only the setting that it is in.

use toml::{Table, Value};

use super::Fault;
use super::settings::{FORMAT, Settings};
use crate::room::{decode, explain, normalise, one_line};
use crate::words::Message;

/// With more than this, the file is hardly one of settings.
const MOST_MISTAKES: usize = 12;
const MOST_LETTERS: usize = 100;

/// Also gives the mistakes. `check` validates the key bindings.
pub fn parse(
    bytes: &[u8],
    check: impl Fn(&Settings) -> Result<(), Message>,
) -> Result<(Settings, Vec<Message>), Fault> {
    let mut mistakes = Vec::new();
    let table = sound_lines(normalise(&decode(bytes)?), &mut mistakes)?;
    let table = with_small_letters(table, &mut mistakes);
    if table.get("format").and_then(Value::as_integer).is_some_and(|it| it > FORMAT.into()) {
        return Err(Fault::Newer);
    }
    if table.is_empty() {
        return Err(Fault::Damaged(mistakes.into_iter().next().unwrap_or(message!("save-empty"))));
    }
    let sound = sound_keys(table, &mut mistakes);
    let mut settings = read(sound).unwrap_or_default();
    while let Err(why) = check(&settings) {
        if mistakes.len() >= MOST_MISTAKES {
            return Err(Fault::Damaged(short(&why)));
        }
        settings = without_faulty_binding(settings, &why, &check);
        mistakes.push(why);
    }
    Ok((settings, mistakes.iter().take(MOST_MISTAKES).map(short).collect()))
}

/// Empties each line that is not TOML.
fn sound_lines(mut text: String, mistakes: &mut Vec<Message>) -> Result<Table, Fault> {
    while mistakes.len() < MOST_MISTAKES {
        let mistake = match toml::from_str(&text) {
            Ok(table) => return Ok(table),
            Err(error) => explain(&text, &error),
        };
        let mut lines: Vec<_> = text.split('\n').collect();
        let line = lines.get_mut(mistake.line.unwrap_or(1) - 1).map_or("", std::mem::take);
        let key = line.split(['=', ':']).next().unwrap_or_default().trim();
        mistakes.push(message!("save-setting-line", key, cause = mistake.message()));
        text = lines.join("\n");
    }
    Err(Fault::Damaged(short(&mistakes[0])))
}

/// Bare keys have them already, but a key in quotes may still have capitals.
fn with_small_letters(table: Table, mistakes: &mut Vec<Message>) -> Table {
    let mut small = Table::new();
    for (key, value) in table {
        let value = match value {
            Value::Table(inner) => with_small_letters(inner, mistakes).into(),
            other => other,
        };
        if small.insert(key.to_lowercase(), value).is_some() {
            mistakes.push(message!("save-setting-twice", key));
        }
    }
    small
}

fn sound_keys(mut table: Table, mistakes: &mut Vec<Message>) -> Table {
    let alone = |key: &str, value| Table::from_iter([(key.to_owned(), value)]);
    if let Some(Value::Table(bindings)) = table.get_mut("bindings") {
        bindings.retain(|key, keys| {
            let is_sound = read(alone("bindings", alone(key, keys.clone()).into())).is_some();
            mistakes.extend((!is_sound).then(|| message!("save-setting-keys", key)));
            is_sound
        });
    }
    table.retain(|key, value| {
        let is_sound = read(alone(key, value.clone())).is_some();
        mistakes.extend((!is_sound).then(|| Settings::rule_for(key)));
        is_sound
    });
    table
}

fn read(table: Table) -> Option<Settings> {
    table.try_into().ok().filter(Settings::is_in_range)
}

/// Leaves out the one action whose keys cause this complaint, or else all of them.
fn without_faulty_binding(
    mut settings: Settings,
    why: &Message,
    check: impl Fn(&Settings) -> Result<(), Message>,
) -> Settings {
    // A sound file names fewer actions than this, and a huge one must not take for ever.
    let names = settings.bindings.keys().take(64);
    let trials = names.map(|name| {
        let mut trial = settings.clone();
        trial.bindings.remove(name);
        (check(&trial).err(), trial)
    });
    let changed = trials.filter(|(complaint, _)| complaint.as_ref() != Some(why));
    let best = changed.min_by_key(|(complaint, _)| complaint.is_some());
    best.map(|(_, trial)| trial).unwrap_or_else(|| {
        settings.bindings.clear();
        settings
    })
}

/// A mistake quotes what was typed, which may be of any length.
fn short(mistake: &Message) -> Message {
    let whole = mistake.to_string();
    let start: String = one_line(&whole).chars().take(MOST_LETTERS).collect();
    if start == whole { mistake.clone() } else { Message::verbatim(start) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Theme;

    #[test]
    fn settings_load_as_people_type_them() {
        let text = "\u{feff}Slot\u{a0}= 2\rtheme = 'Dark'\rfull_screen = TRUE # it's on";
        let (settings, mistakes) = parse(text.as_bytes(), |_| Ok(())).unwrap();
        assert_eq!((settings.slot, settings.theme, settings.full_screen), (2, Theme::Dark, true));
        assert_eq!(mistakes, []);
    }

    #[test]
    fn a_key_in_quotes_may_have_capitals_too() {
        let read = |text: &str| parse(text.as_bytes(), |_| Ok(())).unwrap();
        let clean = read("slot = 2\n[bindings]\nundo = ['U']");
        assert_eq!(read("'Slot' = 2\n['Bindings']\n'Undo' = ['U']"), clean);
        assert_eq!(read("'Slot' = 3\nslot = 2").1, [message!("save-setting-twice", key = "slot")]);
    }

    #[test]
    fn one_mistake_resets_one_setting_and_names_it() {
        for (line, named) in [
            ("music_volume = 101", "music_volume: must be a whole number from 0 to 100"),
            ("music_volume = -5", "music_volume: must be a whole number from 0 to 100"),
            ("music_volume = 0.5", "music_volume: must be a whole number from 0 to 100"),
            ("music_volume = 'loud'", "music_volume: must be a whole number from 0 to 100"),
            ("restless_hostiles = 'yes'", "restless_hostiles: must be true or false"),
            ("window_size = [800]", "window_size: must be like [1280, 720]"),
            ("music_volume = 5O", "music_volume, line 2: "),
            ("music_volume: 50", "music_volume, line 2: "),
            ("musik_volume = 50", "musik_volume: there is no such setting"),
            ("theme = “dark”", "theme, line 2: this line has curly quotes"),
            ("classic_goal = 100", "classic_goal: must be 0, or"),
            ("slot = 3", "slot, line 2: this key is given twice"),
        ] {
            let text = format!("slot = 2\n{line}\nframe_meter = true\n[bindings]\nundo = ['U']");
            let (settings, mistakes) = parse(text.as_bytes(), |_| Ok(())).unwrap();
            assert_eq!(mistakes.len(), 1, "{mistakes:?}");
            assert!(mistakes[0].to_string().starts_with(named), "{mistakes:?}");
            assert_eq!((settings.slot, settings.music_volume), (2, 70), "{line}");
            assert!(settings.frame_meter && settings.bindings["undo"] == ["U"], "{line}");
        }
    }
}
