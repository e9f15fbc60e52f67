//! What the last frames cost the main loop, from their input to their last draw call.

use std::collections::VecDeque;

use macroquad::math::vec2;

use super::art::palette;
use super::gfx::{Canvas, Style};
use super::view::widgets;

const FRAMES: usize = 120;

#[derive(Default)]
pub struct Meter {
    seconds: VecDeque<f64>,
    calls: usize,
}

impl Meter {
    pub fn note(&mut self, seconds: f64, calls: usize) {
        self.seconds.push_front(seconds);
        self.seconds.truncate(FRAMES);
        self.calls = calls;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut times: Vec<_> = self.seconds.iter().map(|it| it * 1e3).collect();
        times.sort_by(f64::total_cmp);
        let Some(worst) = times.last() else { return };
        let (usual, worst) = (format!("{:.2}", times[times.len() / 2]), format!("{worst:.1}"));
        let text = say!("host-frame-meter", usual, worst, calls = self.calls);
        let at = vec2(0.0, canvas.viewport.size.y / 3.0);
        widgets::pill(canvas, &text, at, Style::medium(13.0, palette::LIGHT_TEXT), palette::PANEL);
    }
}
