//! The home screen. It is always at the bottom of the stack, so it owns and saves whatever must
//! outlive its own screen: the adventure, the classic game and the editor's draft.

mod adventures;
mod backdrop;
mod pages;
mod slots;

use super::classic::Classic;
use super::editor::{EditorHandle, EditorScreen, MyRoomsScreen};
use super::play::{Play, PlayScreen};
use super::versus::Seat;
use crate::save::{Import, Slot};
use crate::ui::gfx::Canvas;
use crate::ui::input::Input;
use crate::ui::stack::{Context, News, Pages, Presence, Screen, Shared, Transition};
use backdrop::Backdrop;
use pages::Page;
use slots::Slots;

pub struct HomeScreen {
    pages: Pages<Page>,
    /// What the player should know about the saves. It is shown in place of the tagline.
    pub notice: Option<String>,
    backdrop: Backdrop,
    slots: Slots,
    /// `None` until an adventure is started or loaded.
    pub adventure: Option<Shared<Play>>,
    /// An imported adventure, held until the player picks its slot.
    imported: Option<Import>,
    pub classic: Shared<Classic>,
    seats: Shared<[Seat; 2]>,
    pub editor: EditorHandle,
}

impl HomeScreen {
    /// Loads the adventure in `slot`, or else the one that was played last.
    pub fn new(slot: Option<Slot>, notice: Option<String>, cx: &mut Context) -> HomeScreen {
        let slot = slot.unwrap_or_else(|| cx.store.usual_slot(Slot(cx.settings.get().slot)));
        let mut slots = Slots::new(cx.store.clone(), cx.catalogue, slot);
        let (session, damage) = slots.resume(slot);
        let mut home = HomeScreen {
            pages: Pages::permanent(Page::Main),
            notice: damage.into_iter().chain(notice).reduce(|a, b| format!("{a} {b}")),
            backdrop: Backdrop::new(cx.seed(), cx.catalogue),
            slots,
            adventure: None,
            imported: None,
            classic: Shared::new(Classic::as_last_chosen(&cx.store, cx.settings.get(), cx.seed())),
            seats: Shared::new([Seat::Person; 2]),
            editor: EditorHandle::new(cx.store.clone()),
        };
        match session {
            Some(session) => home.switch_to(session, cx),
            None => home.slots.refresh(None, |_| {}),
        }
        cx.solved.mend();
        home
    }

    /// Waits until all that it owns is written.
    pub fn flush(&mut self) {
        if let Some(play) = &self.adventure {
            play.get_mut().game.flush();
        }
        if let Some(mut editor) = self.editor.if_open() {
            editor.flush();
        }
        self.classic.get_mut().flush();
    }

    /// Why something that it owns is not being saved.
    pub fn save_failure(&self) -> Option<String> {
        let of_adventure = || self.adventure.as_ref()?.get().game.save_failure().map(String::from);
        let of_editor = || self.editor.if_open()?.save_failure();
        let of_classic = || self.classic.get().saver.writer.failure().map(String::from);
        of_adventure().or_else(of_editor).or_else(of_classic)
    }

    fn takes_a_pasted_room(&self) -> bool {
        matches!(self.pages.top(), Some(Page::Main | Page::Rooms))
    }

    fn open_editor(&self, cx: &mut Context) -> Transition {
        Transition::push(EditorScreen::new(self.editor.clone(), cx))
    }
}

impl Screen for HomeScreen {
    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        self.takes_a_pasted_room() && cx.take_paste_key(input)
    }

    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        match message {
            News::Pasted(_) if !self.takes_a_pasted_room() => {}
            News::Pasted(_) | News::AddToMyRooms(_) | News::ShowMyRoom(_) => {
                let mut my_rooms = MyRoomsScreen::new(self.editor.clone(), cx);
                _ = my_rooms.receive(message, cx);
                return Transition::push(my_rooms);
            }
            News::OpenDraft(draft) => {
                self.editor.get().replace_draft(*draft, None);
                return self.open_editor(cx);
            }
            News::OpenEditor => return self.open_editor(cx),
            News::JobFailed(text) => {
                if let Some(play) = &self.adventure {
                    play.get_mut().say(text);
                }
            }
            News::OpenLink(room) => return Transition::push(PlayScreen::link(*room, cx)),
            News::Import(import) => self.offer_import(*import, cx),
            News::Notice(notice) => self.notice = Some(notice),
            News::Export => self.export(self.slots.current, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, seconds: f32, presence: Presence, cx: &mut Context) -> Transition {
        match presence {
            Presence::Hidden => {}
            Presence::Paused => self.backdrop.update(cx.viewport, 0.0),
            Presence::Running => self.backdrop.update(cx.viewport, seconds),
        }
        self.apply_hostiles_setting(cx);
        // While the play screen has the adventure, it does this itself, after its moves.
        if let Some(play) = self.adventure.as_ref().filter(|play| !play.is_lent()) {
            play.get_mut().update_always(seconds, cx);
        }
        self.classic.get_mut().update_always(seconds);
        self.editor.update(seconds, cx);
        Transition::Stay
    }

    fn runs_under_pages(&self, cx: &Context) -> bool {
        !cx.animation().is_motion_reduced
    }

    fn draw(&mut self, canvas: &mut Canvas, _: bool, _: &Context) {
        self.backdrop.draw(canvas);
    }

    fn title(&self) -> Option<String> {
        self.adventure.as_ref()?.get().game.progress_in_words()
    }
}
