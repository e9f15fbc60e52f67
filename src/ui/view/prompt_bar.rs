//! The bar at the bottom of the screen: the keys that matter now, each of which is also a button.

use macroquad::prelude::*;

use super::widgets;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::{Action, Device, Legend};
use crate::words::Message;

const MEANING: Style = Style::medium(15.0, palette::LIGHT_TEXT);
const BUTTON: Style = Style::bold(17.0, palette::LIGHT_TEXT);
const GAP: f32 = 16.0;

#[derive(Clone)]
pub enum Prompt {
    Do(Action, Message),
    /// What to press, for [`Legend::fill`], and what that does.
    Tell(&'static str, Message),
}

struct Entry {
    /// `None` makes it a plain button.
    key: Option<String>,
    meaning: String,
    action: Option<Action>,
}

impl Entry {
    /// A gamepad cannot press a plain button, so it finds those actions in the menu.
    fn of(prompt: &Prompt, legend: &Legend) -> Option<Entry> {
        let (key, meaning, action) = match prompt {
            Prompt::Do(action, meaning) => {
                (legend.label(*action).map(String::from), meaning, Some(*action))
            }
            Prompt::Tell(key, meaning) => (Some(legend.fill(key)), meaning, None),
        };
        let entry = Entry { key, meaning: meaning.to_string(), action };
        (entry.key.is_some() || legend.device.can_point()).then_some(entry)
    }

    fn width(&self) -> f32 {
        match &self.key {
            Some(key) => widgets::keycap_width(key) + 7.0 + MEANING.width(&self.meaning) + GAP,
            None => (BUTTON.width(&self.meaning) + 2.0 * GAP).max(76.0),
        }
    }

    fn draw(&self, canvas: &mut Canvas, place: Rect, is_lit: bool) {
        let ink = |style| if is_lit { Style { color: palette::PANEL, ..style } } else { style };
        if is_lit || self.key.is_none() {
            widgets::button(canvas, place, if is_lit { palette::GOLD } else { palette::KEYCAP });
        }
        if let Some(key) = &self.key {
            let right = widgets::keycap(canvas, key, vec2(place.x + GAP / 2.0, place.center().y));
            let left = vec2(right + 7.0, place.center().y);
            canvas.text(&self.meaning, left, Align::Left, ink(MEANING));
        } else {
            canvas.text(&self.meaning, place.center(), Align::Centre, ink(BUTTON));
        }
        canvas.hotspots.extend(self.action.map(|action| (place, action)));
    }
}

pub fn in_words(prompts: &[Prompt], legend: &Legend) -> impl Iterator<Item = String> {
    let entries = prompts.iter().filter_map(|it| Entry::of(it, legend));
    entries.map(|it| format!("{} {}", it.key.unwrap_or_default(), it.meaning))
}

/// Draws the bar in as many even lines as it takes. Returns the middle of its top edge.
pub fn draw(canvas: &mut Canvas, prompts: &[Prompt], lit: Option<Action>) -> Vec2 {
    let entries: Vec<_> = prompts.iter().filter_map(|it| Entry::of(it, &canvas.legend)).collect();
    let (size, width) =
        (canvas.viewport.size, |line: &[Entry]| line.iter().map(Entry::width).sum::<f32>());
    let fits = |&length: &usize| entries.chunks(length).all(|line| width(line) <= size.x - 24.0);
    let length =
        (1..=entries.len()).map(|lines| entries.len().div_ceil(lines)).find(fits).unwrap_or(1);
    let (lines, height) =
        (entries.chunks(length), if canvas.legend.device == Device::Touch { 56.0 } else { 40.0 });
    let extent =
        vec2(lines.clone().map(width).fold(0.0, f32::max) + 8.0, lines.len() as f32 * height + 4.0);
    let top = vec2(size.x / 2.0, size.y - 14.0 - extent.y);
    if !entries.is_empty() {
        widgets::panel(canvas, centred(top + Vec2::Y * extent.y / 2.0, extent), 1.0);
    }
    for (index, line) in lines.enumerate() {
        let mut place =
            Rect::new(top.x - width(line) / 2.0, top.y + 2.0 + index as f32 * height, 0.0, height);
        for entry in line {
            place = Rect { x: place.right(), w: entry.width(), ..place };
            entry.draw(canvas, place, lit.is_some() && entry.action == lit);
        }
    }
    top
}
