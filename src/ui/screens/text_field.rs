//! The text that is being typed for a field.

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::KeyCode;
use unicode_normalization::UnicodeNormalization;

use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::{Action, Device, Input, Key};
use crate::ui::menu::{Figure, Menu, back, keyed, menu};
use crate::ui::stack::{Context, HostRequest, Message};

/// A room cannot show a longer hint than this.
const MOST_LETTERS: usize = 160;

#[derive(Clone, Default)]
pub struct TextField {
    pub text: String,
}

pub enum Typing {
    GoesOn,
    Done,
    Cancelled,
}

impl TextField {
    /// A device without keys is asked for the text by its own means.
    pub fn begin(name: &'static str, text: String, cx: &mut Context) -> TextField {
        if cx.device() == Device::Touch {
            cx.host_requests.push(HostRequest::Ask(name, text.clone()));
        }
        TextField { text }
    }

    pub fn page<C>(&self, name: &str, blurb: &str, done: C) -> Menu<C> {
        let is_full = self.text.chars().count() >= MOST_LETTERS;
        let blurb = if is_full {
            format!("{MOST_LETTERS} letters are the most that fit.")
        } else {
            blurb.into()
        };
        menu(name, blurb, vec![keyed("Done", Action::Confirm, done), back()])
            .with_figure(self.clone())
    }

    /// `None` if the input is not for the field. While typing, the keyboard's bindings do not apply.
    pub fn take(&mut self, input: Input, cx: &mut Context) -> Option<Typing> {
        match input {
            _ if cx.take_paste_key(input) => {}
            Input::Typed(letter) => self.type_in(&letter.to_string()),
            Input::KeyDown { key: key @ Key::Board(code), mods, is_echo } => {
                cx.keyboard.swallow(key, mods, is_echo);
                match code {
                    KeyCode::Backspace => _ = self.text.pop(),
                    _ if is_echo => {}
                    KeyCode::Enter | KeyCode::KpEnter => return Some(Typing::Done),
                    KeyCode::Escape => return Some(Typing::Cancelled),
                    _ => {}
                }
            }
            _ => return None,
        }
        Some(Typing::GoesOn)
    }

    /// Takes pasted text, or the host's answer. Returns whether that ends the typing.
    pub fn receive(&mut self, message: Message) -> bool {
        match message {
            Message::Pasted(text) => self.type_in(&text),
            #[cfg(any(test, target_arch = "wasm32"))]
            Message::Answer(text) => {
                self.text.clear();
                self.type_in(&text);
                return true;
            }
            _ => {}
        }
        false
    }

    fn type_in(&mut self, text: &str) {
        let space = MOST_LETTERS.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(space));
        // Some keyboards type an accent after its letter, and the font has only the two as one.
        self.text = self.text.nfc().collect();
    }
}

impl Figure for TextField {
    fn size(&self, _: Vec2) -> Vec2 {
        vec2(600.0, 128.0)
    }

    /// Draws the last lines of the text, with the caret after them.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text = &self.text;
        const TYPED: Style = Style::medium(18.0, palette::LIGHT_TEXT);
        canvas.rounded(Rect { h: area.h - 12.0, ..area }, 12.0, palette::WALL);
        let lines = TYPED.wrapped(text, area.w - 36.0, usize::MAX);
        let mut caret = area.point() + vec2(14.0, 20.0);
        for (index, line) in lines[lines.len().saturating_sub(4)..].iter().enumerate() {
            let at = area.point() + vec2(14.0, 20.0 + 25.0 * index as f32);
            canvas.text(line, at, Align::Left, TYPED);
            caret =
                at + Vec2::X * (TYPED.width(line) + if text.ends_with(' ') { 6.0 } else { 2.0 });
        }
        canvas.fill(centred(caret, vec2(2.0, 22.0)), palette::GOLD);
    }
}
