//! `settings.toml`, which people may edit.

use super::settings::Settings;
use super::text_file::TextFile;
use super::writer::{DebouncedWriter, as_toml};
use super::{Fault, Store, settings_text};
use crate::words::Message;

const NAME: &str = "settings.toml";

impl Store {
    /// Also gives the mistakes that were passed over.
    pub fn load_settings(&self) -> Result<(Settings, Vec<Message>), Fault> {
        let bytes = self.read(NAME, crate::room::MAX_BYTES)?;
        bytes.map_or_else(|| Ok(Default::default()), |it| settings_text::parse(&it, |_| Ok(())))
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
    /// Also gives a notice if any default had to stand in. `check` validates the key bindings,
    /// which only the interface knows.
    pub fn open(
        store: &Store,
        check: impl Fn(&Settings) -> Result<(), Message>,
    ) -> (SettingsFile, Option<Message>) {
        let mut mended = None;
        let (file, loaded) = TextFile::open(store, NAME, |bytes| {
            let (settings, mistakes) = settings_text::parse(bytes, check)?;
            let both =
                |first: Message, second: Message| message!("save-two-mistakes", first, second);
            let Some(mistakes) = mistakes.into_iter().reduce(both) else { return Ok(settings) };
            // A file with a mistake counts as damaged, so that the first write keeps it aside.
            mended = Some(settings);
            Err(Fault::Damaged(mistakes))
        });
        let is_newer = loaded == Err(Fault::Newer);
        let notice = loaded.clone().err().map(|fault| {
            let kept = if is_newer { NAME.into() } else { file.spare_name() };
            let cause = fault.into_cause();
            match mended {
                Some(_) => message!("save-settings-mended", file = NAME, cause, kept),
                None => message!("save-settings-reset", file = NAME, cause, kept),
            }
        });
        let writer = DebouncedWriter::new(file, loaded.is_err() && !is_newer);
        let settings = loaded.ok().flatten().or(mended).unwrap_or_default();
        (SettingsFile { settings, writer, is_newer }, notice)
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
        self.writer.update(seconds, |_| as_toml(&self.settings));
    }

    pub fn flush(&mut self) {
        self.writer.flush(|_| as_toml(&self.settings));
    }
}
