//! Starting, loading, exporting and importing adventures, without ever losing the one in play.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use super::HomeScreen;
use super::pages::Page;
use super::slots::Occupant;
use crate::content::RoomId;
use crate::game::{Adventure, Command, HostilePace};
use crate::save::{Import, Slot};
use crate::session::Session;
use crate::ui::host::HostRequest;
use crate::ui::screens::play::{Play, PlayScreen};
use crate::ui::stack::{AnyPages, Context, Shared, Transition};
use crate::world::{WorldId, WorldVersion};

impl HomeScreen {
    pub(super) fn continue_adventure(&self) -> Transition {
        match &self.adventure {
            Some(play) => Transition::push(PlayScreen::adventure(play.lend())),
            None => Transition::Stay,
        }
    }

    pub(super) fn open_slots(&mut self, cx: &mut Context) {
        self.read_slots(cx);
        self.pages.open_at(Page::Slots, usize::from(self.slots.current.0) - 1, cx);
    }

    /// Marks each room that an adventure has won as solved, and gives the rooms that any has found. No
    /// adventure is replaced without this coming first, so the marks outlive it.
    pub(super) fn read_slots(&mut self, cx: &mut Context) -> BTreeSet<RoomId> {
        let play = self.adventure.as_ref().map(Shared::get);
        let mut found = BTreeSet::new();
        self.slots.refresh(play.as_ref().and_then(|play| play.game.adventure()), |adventure| {
            found.extend(adventure.findings().map(|it| it.id));
            let won = adventure.progress().rooms.iter().filter(|(_, it)| !it.best_run.is_empty());
            cx.solved.note(won.filter_map(|(id, record)| {
                Some((cx.catalogue.room(id.borrow())?.room.puzzle_key(), record.best_run.len()))
            }));
        });
        found
    }

    pub(super) fn begin_adventure(
        &mut self,
        slot: Slot,
        version: WorldVersion,
        cx: &mut Context,
    ) -> Transition {
        if !self.save_before_switching() {
            return Transition::Stay;
        }
        let session = self.slots.begin(slot, WorldId { seed: cx.seed(), version });
        self.switch_to(session, cx);
        self.continue_adventure()
    }

    /// If there is anything to say about the save, the player stays here to read it.
    pub(super) fn load_adventure(&mut self, slot: Slot, cx: &mut Context) -> Transition {
        if slot == self.slots.current && self.adventure.is_some() {
            return self.continue_adventure();
        }
        if !self.save_before_switching() {
            return Transition::Stay;
        }
        let session;
        (session, self.notice) = self.slots.resume(slot);
        self.pages.close_all();
        let Some(session) = session else { return Transition::Stay };
        self.switch_to(session, cx);
        if self.notice.is_some() { Transition::Stay } else { self.continue_adventure() }
    }

    pub fn export(&mut self, slot: Slot, cx: &mut Context) {
        // A browser keeps in memory what its store could not take, so an export can still rescue it.
        self.flush();
        match cx.store.export(slot, cx.catalogue) {
            Ok(bytes) => {
                let name = format!("powerwalk-adventure-{}.sav", slot.0);
                cx.host.ask(HostRequest::Download(name, bytes));
            }
            Err(why) => {
                self.reset_pages();
                self.notice = Some(say!("slots-not-exported", cause = why.to_string()));
            }
        }
    }

    /// Asks which slot an imported adventure should go to, with the first empty one selected.
    pub(super) fn offer_import(&mut self, import: Import, cx: &mut Context) {
        self.imported = Some(import);
        self.open_slots(cx);
        let is_taken = |slot: &Slot| !matches!(self.slots.occupant(*slot), Occupant::Empty);
        self.pages.open_at(Page::ImportTo, Slot::ALL.into_iter().take_while(is_taken).count(), cx);
    }

    pub(super) fn import_to(&mut self, slot: Slot, cx: &mut Context) -> Transition {
        let Some(import) = self.imported.take().filter(|_| self.save_before_switching()) else {
            return Transition::Stay;
        };
        let session = self.slots.adopt(slot, import.adventure);
        self.switch_to(session, cx);
        self.continue_adventure()
    }

    pub(super) fn switch_to(&mut self, session: Session, cx: &mut Context) {
        self.adventure = Some(Shared::new(Play::adventure(session)));
        cx.change_settings(|settings| settings.slot = self.slots.current.0);
        self.apply_hostiles_setting(cx);
    }

    /// Each pace has its own setting for whether its hostiles are on a clock.
    pub(super) fn apply_hostiles_setting(&mut self, cx: &Context) {
        let Some(mut play) = self.adventure.as_ref().map(Shared::get_mut) else { return };
        let is_relaxed = |adventure: &Adventure| match adventure.rules().hostiles {
            HostilePace::KeepTime => cx.settings.get().relaxed_hostiles,
            HostilePace::TakeTurns => !cx.settings.get().restless_hostiles,
        };
        if play.game.adventure().is_some_and(|it| it.progress().relaxed != is_relaxed(it)) {
            _ = play.game.apply(&Command::ToggleRelaxed);
        }
    }

    /// Returns whether the adventure in play is safe on disk, and so may be dropped.
    fn save_before_switching(&mut self) -> bool {
        let Some(mut play) = self.adventure.as_ref().map(Shared::get_mut) else { return true };
        play.game.flush();
        self.notice = (play.game.save_failure()).map(|cause| say!("home-stays-open", cause));
        self.pages.close_all();
        self.notice.is_none()
    }
}
