//! Input for the editor, and for the page on which its texts are typed.

use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods};

use super::{App, Wish};
use crate::sound::Effect;
use crate::ui::IS_BROWSER;
use crate::ui::editor::{self, Editor, Field};
use crate::ui::input::{Action, Device, Input, Key};
use crate::ui::menu::{Choice, Page};
use crate::ui::play::Visit;
use crate::ui::shelf::Order;

impl App {
    pub(super) fn editor(&mut self) -> &mut Editor {
        self.editor.get_or_insert_with(|| Editor::open(&self.store))
    }

    pub(super) fn editor_on_screen(&mut self) -> Option<&mut Editor> {
        let is_covered = self.play.as_ref().is_some_and(|play| play.visit.is_some());
        self.editor.as_mut().filter(|_| self.is_editing && !is_covered)
    }

    /// The editor will not hear of the pointer coming up.
    pub(super) fn let_go(&mut self) {
        self.editor.iter_mut().for_each(|editor| _ = editor.let_go());
    }

    pub(super) fn press_in_editor(&mut self, action: Action) {
        let is_painting = self.keyboard.holds(Action::Confirm);
        match action {
            Action::Menu if self.editor().let_go() => {}
            Action::Menu => self.choose(Choice::Open(Page::Editor(editor::Page::Menu))),
            Action::Help => self.choose(Choice::Open(Page::Editor(editor::Page::Rules))),
            Action::Controls => self.choose(Choice::Open(Page::CONTROLS)),
            Action::Playtest => self
                .editor()
                .playable()
                .into_iter()
                .for_each(|room| self.visit(room, Visit::Playtest)),
            Action::Solution => match self.editor().playable() {
                Some(room) if room.solution.is_some() => {
                    self.visit(room, Visit::Preview);
                    self.play.iter_mut().for_each(|play| play.carry_out(Choice::ShowSolution));
                }
                Some(_) => self.editor().notices.say("No solution has been found yet"),
                None => {}
            },
            _ => self.editor().act(action, is_painting),
        }
    }

    /// Returns whether the editor's board took it. Its buttons and pages go the usual way.
    pub(super) fn point_in_editor(&mut self, input: Input) -> bool {
        let unit = self.screen.pixels_per_unit;
        let is_button =
            matches!(input, Input::Click(pixel) if self.button_at(pixel / unit).is_some());
        let is_open = self.pages.is_empty() && !is_button && !self.pointer.is_down();
        let Some(editor) = self.editor_on_screen().filter(|_| is_open) else { return false };
        let at = |pixel: Vec2| pixel / unit;
        match input {
            Input::Click(pixel) => editor.pointer_down(at(pixel)),
            Input::RightClick(pixel) => editor.erase_at(at(pixel)),
            Input::Pointer(pixel) => editor.pointer_moved(at(pixel)),
            Input::Release(pixel) => {
                editor.pointer_moved(at(pixel));
                editor.pointer_up();
            }
            _ => return false,
        }
        true
    }

    /// The one that is being typed in.
    pub(super) fn field(&self) -> Option<Field> {
        if let Page::Editor(editor::Page::Type(field)) = self.page()? { Some(field) } else { None }
    }

    pub(super) fn begin_typing(&mut self, field: Field) {
        self.pages.push((Page::Editor(editor::Page::Type(field)), 0));
        self.editor().begin_typing(field);
        if self.device == Device::Touch {
            let text = self.editor().typing.clone();
            self.wishes.push(Wish::Ask(field.name(), text));
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn receive_answer(&mut self, text: &str) {
        if let Some(field) = self.field() {
            self.editor().typing.clear();
            self.receive_text(text);
            self.finish_typing(field);
        }
    }

    pub(super) fn finish_typing(&mut self, field: Field) {
        if self.editor().enter(field) {
            self.pages.pop();
        } else {
            self.sounds.push(Effect::Bump);
        }
    }

    /// Returns whether the key was for typing or pasting, which no binding changes.
    pub(super) fn edit_text(&mut self, key: Key, mods: KeyMods, is_echo: bool) -> bool {
        let Key::Board(code) = key else { return false };
        let takes_paste =
            self.field().is_some() || matches!(self.page(), Some(Page::SHELF | Page::Home));
        match (code, self.field()) {
            // A browser pastes by itself.
            (KeyCode::V, _) if takes_paste && (mods.ctrl || mods.logo) => {
                self.wishes.extend((!IS_BROWSER).then_some(Wish::Paste))
            }
            (_, None) => return false,
            (KeyCode::Backspace, _) => _ = self.editor().typing.pop(),
            _ if is_echo => {}
            (KeyCode::Enter | KeyCode::KpEnter, Some(field)) => self.finish_typing(field),
            (KeyCode::Escape, _) => _ = self.pages.pop(),
            _ => {}
        }
        // It is down, so that the system's echoes do nothing once the page has closed.
        self.keyboard.down(key, mods, is_echo);
        self.keyboard.halt();
        true
    }

    pub(super) fn tend_editor(&mut self, seconds: f32) {
        let Some(editor) = &mut self.editor else { return };
        if editor.update(seconds) {
            self.stillness.0 = 0.0;
        }
        let Some((order, patience)) = self.pending.take() else { return };
        if editor.critic.is_reviewing() && patience > 0.0 {
            self.pending = Some((order, patience - seconds));
            return editor.notices.say("Waiting for the solver");
        }
        editor.notices.clear_toast();
        match editor.playable() {
            Some(room) if order == Order::SaveDraft => editor.save(&room),
            Some(room) => {
                let news = self.share(&room);
                self.editor().notices.say(news);
            }
            None => {}
        }
    }
}
