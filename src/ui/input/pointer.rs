//! Tells a tap from a swipe, for a mouse and a finger alike.

use macroquad::math::Vec2;

use crate::grid::Dir;
use crate::ui::geometry::direction_of;

/// A drag shorter than this is a tap.
const SWIPE: f32 = 24.0;

#[derive(Default)]
pub struct Pointer {
    /// Where the pointer went down. It is cleared once the drag has counted as a tap or a swipe.
    start: Option<Vec2>,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Tap(Vec2),
    Swipe(Vec2, Dir),
}

impl Pointer {
    pub fn down(&mut self, at: Vec2) {
        self.start = Some(at);
    }

    pub fn is_down(&self) -> bool {
        self.start.is_some()
    }

    /// A swipe counts as soon as it is long enough, and once.
    pub fn moved(&mut self, at: Vec2) -> Option<Gesture> {
        let start = self.start.take_if(|start| start.distance(at) >= SWIPE)?;
        Some(Gesture::Swipe(start, direction_of(at - start)))
    }

    pub fn up(&mut self, at: Vec2) -> Option<Gesture> {
        self.moved(at).or(self.start.take().map(Gesture::Tap))
    }
}
