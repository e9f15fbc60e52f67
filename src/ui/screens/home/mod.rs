//! The home screen. It is always at the bottom of the stack, so it owns and saves whatever must
//! outlive its own screen: the adventure, the classic game and the editor's draft.

mod adventures;
mod backdrop;
mod pages;
mod slots;

use super::classic::{Classic, ClassicSetupScreen};
use super::daily::DailyScreen;
use super::editor::{EditorHandle, EditorScreen, MyRoomsScreen};
use super::kept_aside::KeptAsideScreen;
use super::packs::PackListScreen;
use super::play::Play;
use super::settings::SettingsScreen;
use super::versus::{Seat, VersusSetupScreen};
use crate::save::Slot;
use crate::ui::gfx::Canvas;
use crate::ui::host::{HostRequest, now};
use crate::ui::input::Input;
use crate::ui::menu::{Menu, menu, row};
use crate::ui::stack::{Context, HasPages, News, Pages, Presence, Screen, Shared, Transition};
use crate::words::Message;
use backdrop::Backdrop;
use pages::{Choice, Page};
use slots::Slots;

type Launcher = fn(&mut HomeScreen, &mut Context) -> Transition;

/// The screens that the home menu opens, each with its row's label.
const SCREENS: &[(Message, Launcher)] = &[
    (message!("classic-title"), |home, _| {
        Transition::push(ClassicSetupScreen::new(home.classic.lend()))
    }),
    (message!("versus-title"), |home, _| {
        Transition::push(VersusSetupScreen::new(home.seats.lend()))
    }),
    (message!("editor-title"), |home, _| Transition::push(EditorScreen::new(home.editor.clone()))),
    (message!("my-rooms-title"), |home, cx| {
        Transition::push(MyRoomsScreen::new(home.editor.clone(), cx))
    }),
    (message!("packs-title"), |home, cx| {
        Transition::push(PackListScreen::new(&home.read_slots(cx), cx))
    }),
    (message!("daily-title"), |_, _| Transition::push(DailyScreen::new(now().date()))),
    (message!("settings-title"), |_, _| Transition::push(SettingsScreen::options())),
    (message!("settings-controls"), |_, _| Transition::push(SettingsScreen::controls())),
];

pub struct HomeScreen {
    pages: Pages<Page>,
    /// What the player should know about the saves. It is shown in place of the tagline.
    pub notice: Option<String>,
    backdrop: Backdrop,
    slots: Slots,
    /// `None` until an adventure is started or loaded.
    pub adventure: Option<Shared<Play>>,
    /// An imported adventure, held until the player picks its slot.
    imported: Option<crate::save::Import>,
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

    fn main_page(&self, cx: &Context) -> Menu<Choice> {
        let play = self.adventure.as_ref().map(Shared::get);
        let in_play = play.as_ref().and_then(|play| play.game.adventure());
        let mut rows = pages::adventure_rows(&self.slots, in_play, cx);
        rows.extend(
            (0..)
                .zip(SCREENS)
                .map(|(index, (label, _))| row(label.clone(), "", Choice::Launch(index))),
        );
        rows.extend(pages::world_row(&self.slots, in_play, cx));
        rows.extend(cx.host.can_quit().then(|| row(say!("menu-quit"), "", Choice::Quit)));
        let blurb = self.notice.clone().unwrap_or_else(|| say!("home-tagline"));
        menu(say!("home-logo"), blurb, rows).with_logo()
    }
}

impl Screen for HomeScreen {
    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        self.pages.top() == Some(Page::Main) && cx.take_paste_key(input)
    }

    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        let editor = self.editor.clone();
        match message {
            News::Pasted(code) if self.pages.top() == Some(Page::Main) => {
                let mut my_rooms = MyRoomsScreen::new(editor, cx);
                my_rooms.add_code(&code, cx);
                return Transition::push(my_rooms);
            }
            News::AddToMyRooms(room) => {
                let mut my_rooms = MyRoomsScreen::new(editor, cx);
                my_rooms.add_room(&room, cx);
                return Transition::push(my_rooms);
            }
            News::ShowMyRoom(name) => {
                let mut my_rooms = MyRoomsScreen::new(editor, cx);
                my_rooms.show(&name, cx);
                return Transition::push(my_rooms);
            }
            News::OpenDraft(draft) => {
                editor.get().replace_draft(*draft, None);
                return Transition::push(EditorScreen::new(editor));
            }
            News::OpenEditor => return Transition::push(EditorScreen::new(editor)),
            News::JobFailed(text) => {
                if let Some(play) = &self.adventure {
                    play.get_mut().say(text);
                }
            }
            News::OpenLink(room) => {
                return Transition::push(super::play::PlayScreen::link(*room, cx));
            }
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

impl HasPages for HomeScreen {
    type Page = Page;
    type Choice = Choice;

    fn pages(&self) -> &Pages<Page> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<Page> {
        &mut self.pages
    }

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::Main => self.main_page(cx),
            Page::Slots => pages::slots_page(&self.slots, cx),
            Page::Slot(slot) => pages::slot_page(&self.slots, slot, cx),
            Page::Replace(slot) => pages::replace_page(slot),
            Page::World(slot) => pages::world_page(slot, cx.default_world),
            Page::ImportTo => pages::import_page(&self.slots, self.imported.as_ref()),
            Page::ReplaceByImport(slot) => pages::replace_by_import_page(slot),
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(Page::Slots) => self.open_slots(cx),
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::Continue => return self.continue_adventure(),
            Choice::Begin(slot, world) => return self.begin_adventure(slot, world, cx),
            Choice::Load(slot) => return self.load_adventure(slot, cx),
            Choice::Export(slot) => self.export(slot, cx),
            Choice::Import => cx.host.ask(HostRequest::PickSave),
            Choice::ImportTo(slot) => return self.import_to(slot, cx),
            Choice::KeptAside => return Transition::push(KeptAsideScreen::new(cx)),
            Choice::Launch(index) => return SCREENS[index].1(self, cx),
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }
}
