//! All that the game keeps: changing adventures, the warning when a write fails, and quitting.

use super::{App, Wish};
use crate::save::{Slot, saved_unless};
use crate::session::Session;
use crate::ui::editor::Editor;
use crate::ui::menu::{Choice, Menu, Page, menu, row};
use crate::ui::play::{Game, Play};
use crate::ui::random_seed;

impl App {
    /// Why something is not being saved.
    pub fn save_failure(&self) -> Option<String> {
        let failures = [
            self.play
                .iter()
                .chain(&self.parked)
                .find_map(|play| play.game.session()?.save_failure()),
            self.editor.as_ref().and_then(|editor| editor.file.writer.failure()),
            self.arcade.classic.saver.writer.failure(),
            self.settings.writer.failure(),
        ];
        failures.into_iter().flatten().next().map(String::from).or_else(|| self.store.trouble())
    }

    /// Waits for the last writes.
    pub fn flush(&mut self) -> Result<(), String> {
        let plays = self.play.iter_mut().chain(&mut self.parked);
        plays.filter_map(|play| play.game.session_mut()).for_each(Session::flush);
        self.editor.iter_mut().for_each(Editor::flush);
        self.arcade.flush();
        self.settings.flush();
        saved_unless(self.save_failure())
    }

    /// Asks first, once, if that would lose anything.
    pub fn quit(&mut self) {
        self.has_quit = self.flush().is_ok() || self.page() == Some(Page::Unsaved);
        if !self.has_quit {
            self.pages.push((Page::Unsaved, 0));
        }
    }

    pub(super) fn unsaved_page(&self) -> Menu {
        let blurb = self.save_failure().map_or("Everything is saved now.".into(), |why| {
            format!(
                "{why}. Free some space or make the folder writable, and the game saves by itself."
            )
        });
        menu(
            "Not saved",
            blurb,
            vec![row("Keep playing", "", Choice::Back), row("Quit anyway", "", Choice::Quit)],
        )
    }

    pub(super) fn begin_adventure(&mut self, slot: Slot) {
        if self.put_adventure_away() {
            let session =
                self.slots.begin(slot, self.slots.chosen_seed.unwrap_or_else(random_seed));
            self.take_up(session);
            self.pages.clear();
        }
    }

    pub(super) fn load_adventure(&mut self, slot: Slot) {
        if slot == self.slots.current && self.play.is_some() {
            self.pages.clear();
        } else if self.put_adventure_away() {
            let (session, notice) = self.slots.resume(slot);
            self.pages.truncate(usize::from(notice.is_some() || session.is_none()));
            self.notice = notice;
            session.into_iter().for_each(|session| self.take_up(session));
        }
    }

    pub(super) fn export(&mut self, slot: Slot) {
        // What a browser's store could not take is still in memory, and this is the way to rescue it.
        _ = self.flush();
        match self.store.export(slot, self.slots.catalogue) {
            Ok(bytes) => self
                .wishes
                .push(Wish::Download(format!("powerwalk-adventure-{}.sav", slot.0), bytes)),
            Err(why) => self.tell_at_home(format!("Nothing was exported: {why}.")),
        }
    }

    /// The file that [`Wish::PickSave`] asked for.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn receive_save(&mut self, bytes: &[u8]) {
        match crate::save::import(bytes, self.slots.catalogue) {
            Ok(adventure) => {
                self.choose(Choice::Open(Page::Home));
                self.choose(Choice::Open(Page::Slots));
                self.imported = Some(adventure);
                self.pages.push((Page::PlaceImport, self.slots.first_free()));
            }
            Err(fault) => self.tell_at_home(format!("That file cannot be imported: {fault}.")),
        }
    }

    pub(super) fn place_import(&mut self, slot: Slot) {
        if let Some(adventure) = self.imported.take().filter(|_| self.put_adventure_away()) {
            let session = self.slots.adopt(slot, adventure);
            self.take_up(session);
            self.pages.clear();
        }
    }

    pub(super) fn tell_at_home(&mut self, notice: String) {
        self.choose(Choice::Open(Page::Home));
        (self.notice, self.stillness.0) = (Some(notice), 0.0);
    }

    pub(super) fn take_up(&mut self, session: Session) {
        self.play = Some(Play::new(Game::Adventure(Box::new(session))));
        let slot = self.slots.current.0;
        self.change_settings(|settings| settings.slot = slot);
    }

    /// Returns whether it is safe on disk, and so may be dropped.
    fn put_adventure_away(&mut self) -> bool {
        let Some(session) = self.play.as_mut().and_then(|play| play.game.session_mut()) else {
            return true;
        };
        session.flush();
        self.notice = session
            .save_failure()
            .map(|why| format!("Your adventure stays open, as it is not saved: {why}."));
        self.pages.truncate(1);
        self.notice.is_none()
    }
}
