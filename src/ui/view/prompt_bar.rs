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
    // Redo comes at the first undo. The line then grows to the right, so that undo stays under the mouse.
    let redo = |line: &[Entry]| {
        line.iter().filter(|it| it.action == Some(Action::Redo)).map(Entry::width).sum::<f32>()
    };
    let fits = |&length: &usize| {
        entries.chunks(length).all(|line| width(line) + redo(line) <= size.x - 24.0)
    };
    let length =
        (1..=entries.len()).map(|lines| entries.len().div_ceil(lines)).find(fits).unwrap_or(1);
    let height = if canvas.legend.device == Device::Touch { 56.0 } else { 36.0 };
    let lines = entries.chunks(length);
    let top = vec2(size.x / 2.0, size.y - widgets::MARGIN - lines.len() as f32 * height - 4.0);
    let area = |(index, line): (usize, &[Entry])| {
        let left = top.x - (width(line) - redo(line)) / 2.0;
        Rect::new(left, top.y + 2.0 + index as f32 * height, width(line), height)
    };
    let areas: Vec<_> = lines.clone().enumerate().map(area).collect();
    if let Some(whole) = areas.iter().copied().reduce(Rect::combine_with) {
        widgets::panel(canvas, centred(whole.center(), whole.size() + vec2(8.0, 4.0)));
    }
    for (line, area) in lines.zip(areas) {
        let mut place = Rect { w: 0.0, ..area };
        for entry in line {
            place = Rect { x: place.right(), w: entry.width(), ..place };
            entry.draw(canvas, place, lit.is_some() && entry.action == lit);
        }
    }
    top
}
