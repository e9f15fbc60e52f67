//! The text that is being typed for a field.

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::KeyCode;
use unicode_normalization::UnicodeNormalization;

use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::host::HostRequest;
use crate::ui::input::{Action, Device, Input, Key};
use crate::ui::menu::{Figure, Menu, back, keyed, menu};
use crate::ui::stack::{Context, News};
use crate::words::Message;

/// A room cannot show a longer hint than this.
const MOST_LETTERS: usize = 160;
/// How many are in view.
const LINES: usize = 4;

#[derive(Clone, Default)]
pub struct TextField {
    pub text: String,
    /// How many bytes come after the caret.
    after_caret: usize,
}

pub enum Typing {
    GoesOn,
    Done,
    Cancelled,
}

impl TextField {
    /// With the caret at its end.
    pub fn of(text: String) -> TextField {
        TextField { text, after_caret: 0 }
    }

    /// A device without keys is asked for the text by its own means.
    pub fn begin(name: Message, text: String, cx: &mut Context) -> TextField {
        if cx.device() == Device::Touch {
            cx.host.ask(HostRequest::Ask(name.into(), text.clone()));
        }
        TextField::of(text)
    }

    pub fn page<C>(&self, name: Message, blurb: String, done: C) -> Menu<C> {
        let is_full = self.text.chars().count() >= MOST_LETTERS;
        let blurb = if is_full { say!("field-full", most = MOST_LETTERS) } else { blurb };
        menu(name, blurb, vec![keyed(say!("menu-done"), Action::Confirm, done), back()])
            .with_figure(self.clone())
    }

    /// `None` if the input is not for the field. While typing, the keyboard's bindings do not apply.
    pub fn take(&mut self, input: Input, cx: &mut Context) -> Option<Typing> {
        match input {
            _ if cx.take_paste_key(input) => {}
            Input::Typed(letter) => self.type_in(&letter.to_string()),
            Input::KeyDown { key: key @ Key::Board(code), mods, is_echo } => {
                cx.keyboard.swallow(key, mods, is_echo);
                // Windows and Linux go by words with Ctrl, and a Mac with Alt.
                let (caret, by_word) = (self.caret(), mods.ctrl || mods.alt);
                let (back, on) = (self.stop_before(by_word), self.stop_after(by_word));
                match code {
                    KeyCode::Backspace => self.text.replace_range(back..caret, ""),
                    KeyCode::Delete => {
                        self.text.replace_range(caret..on, "");
                        self.move_caret(caret);
                    }
                    KeyCode::Left if !mods.logo => self.move_caret(back),
                    KeyCode::Right if !mods.logo => self.move_caret(on),
                    KeyCode::Home | KeyCode::Up | KeyCode::Left => self.move_caret(0),
                    KeyCode::End | KeyCode::Down | KeyCode::Right => self.after_caret = 0,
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
    pub fn receive(&mut self, message: News) -> bool {
        match message {
            News::Pasted(text) => self.type_in(&text),
            News::Answer(text) => {
                *self = TextField::default();
                self.type_in(&text);
                return true;
            }
            _ => {}
        }
        false
    }

    fn type_in(&mut self, text: &str) {
        let space = MOST_LETTERS.saturating_sub(self.text.chars().count());
        let typed = text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(space);
        let (before, after) = self.text.split_at(self.caret());
        // Some keyboards type an accent after its letter, and the font has only the two as one.
        self.text = before.chars().chain(typed).nfc().chain(after.chars()).collect();
    }

    fn caret(&self) -> usize {
        self.text.len() - self.after_caret
    }

    fn move_caret(&mut self, to: usize) {
        self.after_caret = self.text.len() - to;
    }

    /// Where the letter or the word before the caret begins.
    fn stop_before(&self, by_word: bool) -> usize {
        let before = &self.text[..self.caret()];
        if by_word {
            before.trim_end().trim_end_matches(|it: char| !it.is_whitespace()).len()
        } else {
            before.char_indices().next_back().map_or(0, |(at, _)| at)
        }
    }

    /// Where the letter or the word after the caret ends.
    fn stop_after(&self, by_word: bool) -> usize {
        let after = &self.text[self.caret()..];
        if by_word {
            self.text.len()
                - after.trim_start().trim_start_matches(|it: char| !it.is_whitespace()).len()
        } else {
            self.caret() + after.chars().next().map_or(0, char::len_utf8)
        }
    }

    /// The line that the caret is on, and what stands before it there. Wrapping drops and adds spaces, so
    /// the spot is found by counting the other letters.
    fn caret_in(&self, lines: &[String]) -> (usize, String) {
        let before = &self.text[..self.caret()];
        let mut letters = before.chars().filter(|it| !it.is_whitespace()).count();
        let space = if before.ends_with(' ') { " " } else { "" };
        for (index, line) in lines.iter().enumerate() {
            let starts = line.char_indices().filter(|(_, it)| !it.is_whitespace());
            match starts.clone().nth(letters) {
                Some((at, _)) if at > 0 || index == 0 || !space.is_empty() => {
                    let space = if at > 0 { space } else { "" };
                    return (index, line[..at].trim_end().to_owned() + space);
                }
                Some(_) => return (index - 1, lines[index - 1].clone()),
                None => letters -= starts.count(),
            }
        }
        (lines.len().saturating_sub(1), lines.last().cloned().unwrap_or_default() + space)
    }
}

impl Figure for TextField {
    fn size(&self, _: Vec2) -> Vec2 {
        vec2(600.0, 128.0)
    }

    /// Draws the lines round the caret.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const TYPED: Style = Style::medium(18.0, palette::LIGHT_TEXT);
        canvas.rounded(Rect { h: area.h - 12.0, ..area }, 12.0, palette::WALL);
        let lines = TYPED.wrapped(&self.text, area.w - 36.0, usize::MAX);
        let (caret_line, before) = self.caret_in(&lines);
        let first = (caret_line + 1).saturating_sub(LINES);
        let start = |index: usize| area.point() + vec2(14.0, 20.0 + 25.0 * (index - first) as f32);
        for (index, line) in lines.iter().enumerate().skip(first).take(LINES) {
            canvas.text(line, start(index), Align::Left, TYPED);
        }
        let caret = start(caret_line) + Vec2::X * TYPED.width(&before);
        canvas.fill(centred(caret, vec2(2.0, 22.0)), palette::GOLD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_is_drawn_where_it_stands_in_the_wrapped_text() {
        let lines = ["où est", "là"].map(String::from);
        let carets = [
            ("", 0, ""),
            ("où", 0, "où"),
            ("où ", 0, "où "),
            ("où est", 0, "où est"),
            ("où est ", 1, ""),
            ("où est là", 1, "là"),
        ];
        for (before, line, drawn) in carets {
            let mut field = TextField::of("où est là".into());
            field.move_caret(before.len());
            assert_eq!(field.caret_in(&lines), (line, drawn.into()), "{before:?}");
        }
    }
}
