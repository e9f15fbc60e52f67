//! Tells taps, swipes, pinches and double clicks apart, for a mouse and for fingers alike.

use macroquad::math::{Rect, Vec2};

use super::Action;
use crate::grid::Dir;
use crate::ui::geometry::direction_of;

/// A drag shorter than this is a tap.
const SWIPE: f32 = 24.0;
/// Two fingers zoom by a step each time that the gap between them changes by this factor.
const PINCH: f32 = 1.25;
/// A click within this many seconds of a tap, and this near to it, is that tap's second half.
const DOUBLE_CLICK: f32 = 0.45;
const SAME_SPOT: f32 = 14.0;
/// After this many seconds of rest, the least turn of the wheel is a step.
const WHEEL_REST: f32 = 0.3;

#[derive(Default)]
pub struct Pointer {
    drags: Vec<Drag>,
    /// The finger that went down first, which screens see as the mouse.
    leader: Option<u64>,
    /// During a pinch, the gap between the fingers at its last step.
    pinch: Option<f32>,
    last_tap: Option<LastTap>,
    /// Notches that have not yet made a step, and the seconds until the wheel is at rest.
    wheel: (f32, f32),
}

struct Drag {
    id: u64,
    start: Vec2,
    at: Vec2,
    /// It has counted as a swipe or a pinch, or has been cancelled.
    is_spent: bool,
    /// The button that it came down on. A thumb that holds one drifts, so that is never a swipe.
    button: Option<Rect>,
}

struct LastTap {
    at: Vec2,
    /// `None` for a menu's row.
    button: Option<Action>,
    seconds_left: f32,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Tap(Vec2),
    Swipe(Vec2, Dir),
}

impl Pointer {
    /// No finger has this id.
    pub const MOUSE: u64 = u64::MAX;

    pub fn update(&mut self, seconds: f32) {
        self.wheel.1 -= seconds;
        self.last_tap.take_if(|tap| {
            tap.seconds_left -= seconds;
            tap.seconds_left <= 0.0
        });
    }

    /// Whether screens should see this event of the pointer's.
    pub fn leads(&mut self, id: u64, is_landing: bool, is_lifting: bool) -> bool {
        if is_landing && self.leader.is_none() {
            self.leader = Some(id);
        }
        let leads = self.leader.map_or(id == Pointer::MOUSE, |leader| leader == id);
        self.leader.take_if(|_| leads && is_lifting);
        leads
    }

    pub fn down(&mut self, id: u64, at: Vec2, button: Option<Rect>) {
        self.drags.retain(|drag| drag.id != id);
        self.drags.push(Drag { id, start: at, at, is_spent: false, button });
    }

    /// Whether the leading pointer may still turn out to tap or to swipe.
    pub fn is_down(&self) -> bool {
        self.drags.iter().any(|drag| Some(drag.id) == self.leader && !drag.is_spent)
    }

    /// A swipe counts as soon as it is long enough, and once.
    pub fn moved(&mut self, id: u64, at: Vec2) -> Option<Gesture> {
        self.last_tap.take_if(|tap| id == Pointer::MOUSE && tap.at.distance(at) > SAME_SPOT);
        let drag = self.drags.iter_mut().find(|drag| drag.id == id)?;
        drag.at = at;
        (!drag.is_spent && drag.button.is_none() && drag.start.distance(at) >= SWIPE).then(|| {
            drag.is_spent = true;
            Gesture::Swipe(drag.start, direction_of(at - drag.start))
        })
    }

    pub fn up(&mut self, id: u64, at: Vec2) -> Option<Gesture> {
        let swipe = self.moved(id, at);
        self.pinch = None;
        let drag = self.drags.extract_if(.., |drag| drag.id == id).next()?;
        let has_stayed =
            drag.start.distance(at) < SWIPE || drag.button.is_some_and(|it| it.contains(at));
        swipe.or((!drag.is_spent && has_stayed).then_some(Gesture::Tap(drag.start)))
    }

    /// What is down now will neither tap nor swipe.
    pub fn cancel(&mut self) {
        self.drags.iter_mut().for_each(|drag| drag.is_spent = true);
    }

    /// No release comes for what is let go in another window.
    pub fn release_all(&mut self) {
        *self = Pointer::default();
    }

    /// Returns whether two fingers are down, and both landed where a pinch may begin.
    pub fn begin_pinch(&mut self, may_begin_at: impl Fn(Vec2) -> bool) -> bool {
        self.pinch = self.gap().filter(|_| self.drags.iter().all(|it| may_begin_at(it.start)));
        if self.pinch.is_some() {
            self.cancel();
        }
        self.pinch.is_some()
    }

    /// The next step of a pinch: 1 for fingers that have spread, and −1 for the other way.
    pub fn pinch_step(&mut self) -> Option<i32> {
        let (gap, last) = (self.gap()?, self.pinch.as_mut()?);
        let step = (gap / *last).log(PINCH).clamp(-1.0, 1.0) as i32;
        *last *= PINCH.powi(step);
        (step != 0).then_some(step)
    }

    /// A trackpad sends many small turns, which add up to steps. Returns 1 for up, and −1 for down.
    pub fn wheel_step(&mut self, notches: f32) -> Option<i32> {
        let (sum, moving) = std::mem::replace(&mut self.wheel, (0.0, WHEEL_REST));
        if moving > 0.0 && (sum + notches).abs() < 1.0 {
            self.wheel.0 = sum + notches;
            return None;
        }
        Some(notches.signum() as i32)
    }

    /// Notes a tap that pressed this button, or else chose a menu's row.
    pub fn note_tap(&mut self, at: Vec2, button: Option<Action>) {
        self.last_tap = Some(LastTap { at, button, seconds_left: DOUBLE_CLICK });
    }

    /// Whether a click follows a tap too closely to be meant for something else. Only the same
    /// button may be pressed again at once.
    pub fn is_double_click(&mut self, at: Vec2, button: Option<Action>) -> bool {
        let is_stray = |tap: &&mut LastTap| {
            tap.at.distance(at) <= SAME_SPOT && (button.is_none() || button != tap.button)
        };
        let Some(tap) = self.last_tap.as_mut().filter(is_stray) else { return false };
        // Taps that go on after their button has gone must not reach the one that took its place.
        if tap.button.is_some_and(Action::repeats) {
            tap.seconds_left = DOUBLE_CLICK;
        }
        true
    }

    fn gap(&self) -> Option<f32> {
        let [first, second] = &self.drags[..] else { return None };
        Some(first.at.distance(second.at).max(1.0))
    }
}
