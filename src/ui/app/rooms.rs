//! Rooms that are no part of the adventure: the shelf, codes, and visits to them.

use super::{App, Wish};
use crate::room::{Room, Status};
use crate::save::RoomWatcher;
use crate::ui::IS_BROWSER;
use crate::ui::menu::{Choice, Page};
use crate::ui::play::{Play, Visit};
use crate::ui::shelf::{self, Order};

/// Seconds that saving or sharing a draft waits for its solution.
const PATIENCE: f32 = 8.0;

impl App {
    /// For a room that was opened on its own.
    pub fn watching(self, watch: RoomWatcher) -> App {
        App { watch: Some((watch, None)), ..self }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn open_link(&mut self, code: &str) {
        match Room::from_code(code) {
            Ok(room) => {
                self.choose(Choice::Open(Page::Home));
                self.visit(room, Visit::Link);
            }
            Err(why) => self.tell_at_home(format!("The link cannot be opened: {why}.")),
        }
    }

    /// From the clipboard.
    pub fn receive_text(&mut self, text: &str) {
        self.stillness.0 = 0.0;
        match self.page() {
            _ if self.field().is_some() => self.editor().type_in(text),
            Some(Page::SHELF | Page::Home) => {
                let room =
                    Room::from_code(text).map_err(|why| format!("Nothing was added: {why}."));
                self.shelve(room);
            }
            _ => {}
        }
    }

    pub(super) fn open_shelf(&mut self) {
        self.shelf.survey(&self.store);
        let below = self.pages.iter().position(|(page, _)| matches!(page, Page::Shelf(_)));
        self.pages.truncate(below.unwrap_or(usize::MAX));
        self.pages.push((Page::SHELF, 0));
    }

    pub(super) fn order(&mut self, order: Order) {
        match order {
            Order::Play(index) => self
                .take_down(index)
                .into_iter()
                .for_each(|(room, _)| self.visit(room, Visit::Shelf)),
            Order::Share(index) => {
                self.shelf.news = self.take_down(index).map(|(room, _)| self.share(&room))
            }
            Order::Edit(Some(index))
                if self.is_draft_of(index) && self.editor().has_unsaved_work() =>
            {
                self.order(Order::OpenDraft)
            }
            Order::Edit(next) if self.editor().has_unsaved_work() => {
                self.choose(shelf::Page::Discard(next).open())
            }
            Order::Edit(next) | Order::Discard(next) => {
                if let Some(room) = next.map_or(Some(None), |index| self.take_down(index).map(Some))
                {
                    self.pending = None;
                    self.editor().begin(room);
                    self.order(Order::OpenDraft);
                }
            }
            Order::Remove(index) => {
                let removed = self.store.remove_room(self.shelf.name(index));
                if removed.is_ok() && self.is_draft_of(index) {
                    self.editor().orphan();
                }
                self.open_shelf();
                self.shelf.news = removed.err().map(|why| format!("It was not removed: {why}."));
            }
            Order::Paste => self.wishes.push(Wish::Paste),
            Order::OpenDraft => {
                self.editor();
                self.pages.clear();
                self.is_editing = true;
            }
            Order::SaveDraft | Order::ShareDraft => {
                self.pages.clear();
                self.pending = Some((order, PATIENCE));
            }
            Order::Keep => {
                let room = self
                    .play
                    .as_ref()
                    .and_then(|play| Some((**play.game.attempt()?.room()).clone()));
                self.choose(Choice::Open(Page::Home));
                self.shelve(room.ok_or_else(String::new));
            }
        }
    }

    pub(super) fn visit(&mut self, room: Room, visit: Visit) {
        self.end_visit();
        self.parked = self.play.replace(Play::in_room(room, Some(visit)));
        self.is_editing = matches!(visit, Visit::Playtest | Visit::Preview);
        self.pages.clear();
        self.keyboard.halt();
        self.stillness.0 = 0.0;
    }

    /// Returns what it was.
    pub(super) fn end_visit(&mut self) -> Option<Visit> {
        self.note_winning_run();
        let visit = self.play.as_ref()?.visit?;
        self.play = self.parked.take();
        Some(visit)
    }

    /// Back to wherever the visit began.
    pub(super) fn leave_visit(&mut self) {
        self.keyboard.halt();
        if let Some(visit @ (Visit::Shelf | Visit::Link)) = self.end_visit() {
            self.choose(Choice::Open(Page::Home));
            if visit == Visit::Shelf {
                self.open_shelf();
            }
        }
    }

    pub(super) fn tend_rooms(&mut self, seconds: f32) {
        self.parked
            .iter_mut()
            .filter_map(|play| play.game.session_mut())
            .for_each(|it| it.update_always(seconds));
        self.note_winning_run();
        if self
            .play
            .as_ref()
            .is_some_and(|play| play.visit == Some(Visit::Preview) && play.playback.is_none())
        {
            self.leave_visit();
        }
        self.tend_editor(seconds);
        let Some((watch, mistake)) = &mut self.watch else { return };
        let Some(reloaded) = watch.poll(seconds) else { return };
        (*mistake, self.stillness.0) = (reloaded.as_ref().err().map(ToString::to_string), 0.0);
        if let Ok(room) = reloaded {
            self.pages.clear();
            self.play
                .insert(Play::in_room(room, None))
                .notices
                .say("Reloaded, as its file changed");
        }
    }

    /// Returns what to tell the player.
    pub(super) fn share(&mut self, room: &Room) -> String {
        match room.to_sound_code() {
            Ok(code) => self.wishes.push(Wish::Copy(code)),
            Err(why) => return format!("It cannot be shared: {why}."),
        }
        let warning = if room.solution.is_some() { "" } else { " It has no known solution." };
        format!(
            "{} is on the clipboard.{warning}",
            if IS_BROWSER { "A link to it" } else { "Its code" }
        )
    }

    fn note_winning_run(&mut self) {
        let playtest = self.play.as_ref().filter(|play| play.visit == Some(Visit::Playtest));
        let won = playtest
            .and_then(|play| play.game.attempt())
            .filter(|it| it.state().status == Status::Won);
        if let Some((attempt, editor)) = won.zip(self.editor.as_mut()) {
            editor.offer_run(attempt.moves());
        }
    }

    fn shelve(&mut self, room: Result<Room, String>) {
        let name = room.and_then(|room| {
            self.store.save_room(&room, None).map_err(|why| format!("Nothing was added: {why}."))
        });
        self.open_shelf();
        match name.map(|name| self.shelf.find(&name)) {
            Ok(index) => {
                self.pages.extend(index.map(|index| (Page::Shelf(shelf::Page::Room(index)), 0)))
            }
            Err(why) => self.shelf.news = Some(why),
        }
    }

    /// With its file's name. If that has broken since the survey, the list is shown afresh.
    fn take_down(&mut self, index: usize) -> Option<(Room, String)> {
        let name = self.shelf.name(index).to_owned();
        self.store.load_room(&name).inspect_err(|_| self.open_shelf()).ok().map(|room| (room, name))
    }

    fn is_draft_of(&mut self, index: usize) -> bool {
        let name = self.shelf.name(index).to_owned();
        self.editor().is_of(&name)
    }
}
