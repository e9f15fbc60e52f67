//! The editor's screen: routes input to the draft, to the pages and to playtests.

use super::handle::EditorHandle;
use super::my_rooms::MyRoomsScreen;
use super::pages::{self, Choice, Page};
use super::size_page::size_page;
use super::state::{Dial, Field};
use crate::room::Room;
use crate::save::HalfTyped;
use crate::sound::Effect;
use crate::ui::gfx::Canvas;
use crate::ui::input::{Action, Gesture, Input, Source};
use crate::ui::menu::Menu;
use crate::ui::screens::play::PlayScreen;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::text_field::{TextField, Typing};
use crate::ui::stack::{
    Context, HasPages, News, Pages, Presence, Screen, Transition, pages_getters,
};
use crate::words::Message;

pub struct EditorScreen {
    editor: EditorHandle,
    pages: Pages<Page>,
    typed: TextField,
}

impl EditorScreen {
    pub fn new(editor: EditorHandle, cx: &mut Context) -> EditorScreen {
        // It opens now, so that the solver is at work from the first frame.
        let half_typed = editor.get().half_typed.clone();
        let (mut pages, mut typed) = (Pages::none(), TextField::default());
        if let Some(HalfTyped { field, text }) = half_typed
            && let Some(field) = Field::all().find(|it| it.stored_name() == field)
        {
            typed = TextField::of(text);
            pages.open(Page::Type(field), cx);
        }
        EditorScreen { editor, pages, typed }
    }

    /// The field that is open.
    fn field(&self) -> Option<Field> {
        if let Some(Page::Type(field)) = self.pages.top() { Some(field) } else { None }
    }

    fn open(&mut self, page: Page, cx: &mut Context) {
        self.interrupt();
        self.pages.open(page, cx);
    }

    fn playtest(&self) -> Transition {
        let Some(room) = self.editor.get().playable() else { return Transition::Stay };
        let editor = self.editor.clone();
        Transition::push(PlayScreen::playtest(room, move |run| editor.get().offer_run(run)))
    }

    fn show_solution(&self) -> Transition {
        let mut editor = self.editor.get();
        match editor.playable() {
            Some(room) if room.solution.is_some() => {
                return Transition::push(PlayScreen::preview(room));
            }
            Some(_) => editor.notices.say(say!("editor-no-solution-yet")),
            None => {}
        }
        Transition::Stay
    }

    /// Returns whether the board took it. A click on a button goes the usual way.
    fn point_at_board(&mut self, input: Input, cx: &Context) -> bool {
        let mut editor = self.editor.get();
        match input {
            _ if cx.pointer.is_down() => return false,
            Input::Click(at) if cx.button_at(at).is_none() => editor.pointer_down(at),
            Input::RightClick(at) => editor.begin_erasing(at),
            Input::RightRelease => editor.stop_erasing(),
            Input::Pointer(at) => editor.pointer_moved(at),
            Input::Release(at) => {
                editor.pointer_moved(at);
                editor.pointer_up();
            }
            _ => return false,
        }
        true
    }

    fn begin_typing(&mut self, field: Field, cx: &mut Context) {
        let text = field.text(&self.editor.get().draft.room);
        let text = if text == Room::UNTITLED { String::new() } else { text };
        self.typed = TextField::begin(field.name(), text, cx);
        self.pages.open(Page::Type(field), cx);
    }

    /// Returns whether the field took it.
    fn type_in(&mut self, field: Field, input: Input, cx: &mut Context) -> bool {
        match self.typed.take(input, cx) {
            Some(Typing::GoesOn) => {}
            Some(Typing::Done) => self.finish_typing(field, cx),
            Some(Typing::Cancelled) => self.pages.go_back(),
            None => return false,
        }
        true
    }

    fn finish_typing(&mut self, field: Field, cx: &mut Context) {
        let outcome = self.editor.get().set_field(field, &self.typed.text);
        match outcome {
            Ok(()) => self.pages.go_back(),
            Err(why) => self.refuse(why, cx),
        }
    }

    fn refuse(&mut self, why: Message, cx: &mut Context) {
        self.pages.tell(why.into());
        cx.sounds.push(Effect::Bump);
    }
}

impl Screen for EditorScreen {
    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        match self.pages.top() {
            None => self.point_at_board(input, cx),
            Some(Page::Type(field)) => self.type_in(field, input, cx),
            Some(_) => false,
        }
    }

    fn interpret(&self, gesture: Gesture, cx: &Context) -> Option<Action> {
        match gesture {
            Gesture::Tap(at) => cx.button_at(at),
            Gesture::Swipe(..) => None,
        }
    }

    fn press(&mut self, action: Action, _: Source, cx: &mut Context) -> Transition {
        match action {
            Action::Menu if self.editor.get().end_gesture() => {}
            Action::Menu => self.open(Page::Menu, cx),
            Action::Help => self.open(Page::Rules, cx),
            Action::Controls => return Transition::push(SettingsScreen::controls()),
            Action::Playtest => return self.playtest(),
            Action::Solution => return self.show_solution(),
            _ => self.editor.get().act(action, cx.keyboard.holds(Action::Confirm)),
        }
        Transition::Stay
    }

    fn interrupt(&mut self) {
        self.editor.get().end_gesture();
    }

    fn is_typing(&self) -> bool {
        self.field().is_some()
    }

    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        if let News::Copied(confirmation) = message {
            self.editor.get().notices.say(confirmation);
        } else if let Some(field) = self.field()
            && self.typed.receive(message)
        {
            self.finish_typing(field, cx);
        }
        Transition::Stay
    }

    fn update(&mut self, _: f32, _: Presence, _: &mut Context) -> Transition {
        let half_typed =
            |it: Field| HalfTyped { field: it.stored_name().into(), text: self.typed.text.clone() };
        self.editor.get().set_half_typed(self.field().map(half_typed));
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shows_prompts: bool, _: &Context) {
        self.editor.get().draw(canvas, shows_prompts);
    }

    fn title(&self) -> Option<String> {
        Some(say!("editor-title"))
    }
}

impl HasPages for EditorScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, _: &Context) -> Menu<Choice> {
        let (editor, refusal) = (self.editor.get(), self.pages.feedback.clone());
        match page {
            Page::Menu => pages::main_page(editor.is_of_saved_room()),
            Page::Rules => pages::rules_page(&editor.draft.room, refusal),
            Page::Size => {
                size_page(&editor.before_resizing, editor.draft.room.start.area(), refusal)
            }
            Page::Type(field) => pages::typing_page(field, &self.typed, refusal),
            Page::Discard => pages::discard_page(Choice::Resume, Choice::Discard),
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Resume => self.pages.close_all(),
            Choice::Act(action) => {
                self.pages.close_all();
                return self.press(action, Source::Key(0), cx);
            }
            Choice::Export(export) => {
                self.pages.close_all();
                self.editor.get().export(export);
            }
            Choice::NewRoom if self.editor.get().would_lose_work() => {
                self.pages.open(Page::Discard, cx)
            }
            Choice::NewRoom | Choice::Discard => {
                self.pages.close_all();
                self.editor.get().begin(None);
            }
            Choice::Resize => {
                self.editor.get().begin_resizing();
                self.pages.open(Page::Size, cx);
            }
            Choice::Turn(dial, by) => {
                let outcome = self.editor.get().turn(dial, by);
                outcome.unwrap_or_else(|why| self.refuse(why, cx));
            }
            Choice::BeginTyping(field) => self.begin_typing(field, cx),
            Choice::FinishTyping(field) => self.finish_typing(field, cx),
            Choice::MyRooms => {
                return Transition::push(MyRoomsScreen::new(self.editor.clone(), cx));
            }
            Choice::Home => return Transition::Home,
        }
        Transition::Stay
    }

    fn shortcut(&self, page: Page, action: Action) -> Option<Choice> {
        (page == Page::Menu).then_some(Choice::Act(action))
    }

    fn repeats(choice: &Choice) -> bool {
        matches!(choice, Choice::Turn(Dial::Width | Dial::Height, _))
    }
}
