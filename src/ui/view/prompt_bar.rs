//! The bar of keys at the bottom of the screen, which can be clicked.

use macroquad::prelude::*;

use super::widgets;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Screen, Style, centred};
use crate::ui::input::Action;

const MEANING: Style = Style::medium(15.0, palette::LIGHT_TEXT);
const GAP: f32 = 18.0;
const HEIGHT: f32 = 44.0;

/// A key, what it does, and the action that a click on it takes.
pub type Prompt = (&'static str, &'static str, Option<Action>);

pub fn hit(screen: Screen, prompts: &[Prompt], at: Vec2) -> Option<Prompt> {
    places(screen, prompts).zip(prompts).find(|(place, _)| place.contains(at)).map(|(_, it)| *it)
}

pub fn draw(canvas: &mut Canvas, prompts: &[Prompt]) {
    let screen = canvas.screen;
    if let Some(bar) = places(screen, prompts).reduce(|a, b| a.combine_with(b)) {
        widgets::panel(canvas, centred(bar.center(), bar.size() + vec2(GAP / 2.0, 0.0)), 1.0);
    }
    for (place, (key, meaning, _)) in places(screen, prompts).zip(prompts) {
        let left = vec2(place.x + GAP / 2.0, place.center().y);
        let right = widgets::keycap(canvas, key, left);
        canvas.text(meaning, vec2(right + 8.0, left.y), Align::Left, MEANING);
    }
}

fn places(screen: Screen, prompts: &[Prompt]) -> impl Iterator<Item = Rect> {
    let width = |(key, meaning, _): &Prompt| {
        widgets::keycap_width(key) + 8.0 + MEANING.width(meaning) + GAP
    };
    let mut x = (screen.size.x - prompts.iter().map(width).sum::<f32>()) / 2.0;
    prompts.iter().map(move |prompt| {
        let place = Rect::new(x, screen.size.y - 16.0 - HEIGHT, width(prompt), HEIGHT);
        x = place.right();
        place
    })
}
