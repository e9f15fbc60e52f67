//! From keys going down and up to presses, with our own accelerating repeat.

use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods};

use super::bindings::chord_letter;
use super::{Action, Bindings, Key, Layout};
use crate::grid::Dir;
use crate::rules::MoveKind;
use crate::ui::geometry::heading;

/// Seconds to a held key's first repeat, and how each wait shrinks.
const FIRST_WAIT: f32 = 0.25;
const SPEED_UP: f32 = 0.7;
/// A tap on a button lasts longer than one on a key.
const BUTTON_WAIT: f32 = 0.4;

const CTRL: [KeyCode; 2] = [KeyCode::LeftControl, KeyCode::RightControl];
const SHIFT: [KeyCode; 2] = [KeyCode::LeftShift, KeyCode::RightShift];
const ALT: [KeyCode; 2] = [KeyCode::LeftAlt, KeyCode::RightAlt];
const LOGO: [KeyCode; 2] = [KeyCode::LeftSuper, KeyCode::RightSuper];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// `None` for a key that is not bound, which still counts as "any key".
    pub action: Option<Action>,
    pub source: Source,
}

/// Where a press came from. The number is the player whom it belongs to in a versus match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(usize),
    Pointer(usize),
    Repeat,
}

/// A button on screen that a finger or the mouse is holding down.
struct HeldButton {
    pointer: u64,
    /// `None` once it has been halted.
    action: Option<Action>,
    has_acted: bool,
}

/// A gamepad's buttons count as keys, and so does one on screen while it is held.
#[derive(Default)]
pub struct Keyboard {
    pub bindings: Bindings,
    pub layout: Layout,
    button: Option<HeldButton>,
    /// Seconds between repeats at the top rate, which is a setting.
    pub shortest_wait: f32,
    /// Every key that is down.
    held: Vec<Key>,
    /// The held keys that may repeat or steer, the latest last.
    live: Vec<Key>,
    /// Pressed since the last frame, so that the briefest tap still steers.
    fresh: Vec<Key>,
    armed: Option<MoveKind>,
    /// A modifier that has not been part of a chord since it went down.
    lone_modifier: Option<Key>,
    wait: f32,
    waited: f32,
    steering: Vec2,
}

impl Keyboard {
    /// `is_echo` is the system's own repeat flag. It is also set, wrongly, on the first press
    /// after a loss of focus, so `held` decides wherever it can.
    pub fn down(&mut self, key: Key, mods: KeyMods, is_echo: bool) -> Option<Press> {
        if self.held.contains(&key) {
            return None;
        }
        self.lone_modifier = Some(key).filter(|&it| is_modifier(it));
        if self.lone_modifier.is_some() {
            self.held.push(key);
            return None;
        }
        let action = self.arm(self.action(key, mods));
        let source = Source::Key(self.bindings.slot_for(key).map_or(0, |slot| slot.column % 2));
        // macOS sends no key-up while Cmd is down, so such a chord is left to the system's repeat.
        if mods.logo {
            let is_wanted = !is_echo || action.is_some_and(Action::repeats);
            let source = if is_echo { Source::Repeat } else { source };
            return is_wanted.then_some(Press { action, source });
        }
        self.held.push(key);
        if action.is_some_and(Action::repeats) {
            self.live.push(key);
            self.fresh.push(key);
            (self.wait, self.waited) = (FIRST_WAIT, 0.0);
        }
        Some(Press { action, source })
    }

    /// Notes that a key is down without acting on it, so that the system's repeats do nothing.
    pub fn swallow(&mut self, key: Key, mods: KeyMods, is_echo: bool) {
        self.down(key, mods, is_echo);
        self.halt();
    }

    /// Arms a kind of move if that is the action, and otherwise disarms. Returns the action.
    pub fn arm(&mut self, action: Option<Action>) -> Option<Action> {
        if let (Some(button), Some(Action::Move(_))) = (&mut self.button, action) {
            button.has_acted = true;
        }
        self.armed = match action {
            Some(Action::Arm(kind)) if self.armed != Some(kind) => Some(kind),
            _ => None,
        };
        action
    }

    pub fn hold_button(&mut self, pointer: u64, action: Action) {
        if self.button.is_none() && (action.repeats() || matches!(action, Action::Arm(_))) {
            self.button = Some(HeldButton { pointer, action: Some(action), has_acted: false });
            (self.wait, self.waited) = (BUTTON_WAIT, 0.0);
        }
    }

    /// Returns whether it held a button that has already acted, so that letting go is no tap.
    pub fn release_button(&mut self, pointer: u64) -> bool {
        self.button.take_if(|it| it.pointer == pointer).is_some_and(|it| it.has_acted)
    }

    pub fn is_paste(&self, key: Key, mods: KeyMods) -> bool {
        chord_letter(key, &self.layout, mods) == Some(KeyCode::V)
    }

    /// Alt+Enter, and F11 unless it is bound.
    pub fn switches_full_screen(&self, key: Key, mods: KeyMods) -> bool {
        match key {
            Key::Board(KeyCode::Enter | KeyCode::KpEnter) => mods.alt,
            Key::Board(KeyCode::F11) => self.bindings.slot_of(key).is_none(),
            _ => false,
        }
    }

    /// The move that a direction makes now.
    pub fn towards(&self, dir: Dir) -> Action {
        Action::Move(self.armed().unwrap_or(MoveKind::Slide).towards(dir))
    }

    /// A modifier on its own counts as a press only now, when it cannot be the start of a chord.
    pub fn up(&mut self, key: Key) -> Option<Press> {
        if self.live.last() == Some(&key) {
            // An earlier key takes over, but not so soon that rolling off two keys makes a move.
            (self.wait, self.waited) = (FIRST_WAIT, 0.0);
        }
        if LOGO.map(Key::Board).contains(&key) {
            // A Mac sends no key-up for what was released while Cmd was down.
            self.held.retain(|&held| is_modifier(held));
            self.live.clear();
        }
        self.held.retain(|&held| held != key);
        self.live.retain(|&held| held != key);
        let lone = self.lone_modifier.take_if(|modifier| *modifier == key);
        lone.map(|_| Press { action: None, source: Source::Key(0) })
    }

    /// Ends a frame. However long it took, it gives one repeat at most.
    pub fn tick(&mut self, seconds: f32) -> Option<Press> {
        self.steering = self.held_directions();
        // The frame's time passed before a fresh key went down.
        if self.fresh.drain(..).count() > 0 {
            return None;
        }
        let button = self.button.as_ref().and_then(|it| it.action).filter(|it| it.repeats());
        let action =
            self.live.last().map(|&key| self.action(key, self.mods())).or(button.map(Some))?;
        self.waited += seconds;
        if self.waited < self.wait {
            return None;
        }
        self.waited = (self.waited - self.wait).min(self.shortest_wait / 2.0);
        self.wait = (self.wait * SPEED_UP).max(self.shortest_wait);
        if let Some(held) = self.button.as_mut().filter(|_| action == button) {
            held.has_acted = true;
        }
        Some(Press { action, source: Source::Repeat })
    }

    /// Held keys do nothing more until they are pressed again.
    pub fn halt(&mut self) {
        self.live.clear();
        self.fresh.clear();
        self.armed = None;
        self.button.iter_mut().for_each(|button| button.action = None);
    }

    /// No key-up comes for a key that is released in another window.
    pub fn release_all(&mut self) {
        self.halt();
        self.held.clear();
        self.button = None;
    }

    /// Where the direction keys pointed in this frame, for slide mode: a unit vector, or zero.
    pub fn steering(&self) -> Vec2 {
        self.steering
    }

    fn held_directions(&self) -> Vec2 {
        let keys = self.live.iter().chain(&self.fresh);
        let way = |&key| match self.plain_action(key) {
            Some(Action::Move(mv)) => heading(mv.dir),
            _ => Vec2::ZERO,
        };
        let sum: Vec2 = keys.map(way).sum();
        sum.clamp(Vec2::NEG_ONE, Vec2::ONE).normalize_or_zero()
    }

    pub fn holds(&self, action: Action) -> bool {
        self.held.iter().any(|&key| self.plain_action(key) == Some(action))
    }

    pub fn armed(&self) -> Option<MoveKind> {
        let keys = self.held.iter().rev().map(|&key| self.plain_action(key));
        let mut held = self.button.iter().map(|button| button.action).chain(keys);
        let arms = |action| if let Some(Action::Arm(kind)) = action { Some(kind) } else { None };
        self.armed.or_else(|| held.find_map(arms))
    }

    fn action(&self, key: Key, mods: KeyMods) -> Option<Action> {
        self.bindings.action(key, &self.layout, mods, self.armed())
    }

    fn plain_action(&self, key: Key) -> Option<Action> {
        self.bindings.action(key, &self.layout, KeyMods::default(), None)
    }

    fn mods(&self) -> KeyMods {
        let [ctrl, shift, alt, logo] = [CTRL, SHIFT, ALT, LOGO]
            .map(|pair| pair.iter().any(|&code| self.held.contains(&Key::Board(code))));
        KeyMods { shift, ctrl, alt, logo }
    }
}

fn is_modifier(key: Key) -> bool {
    [CTRL, SHIFT, ALT, LOGO].as_flattened().iter().any(|&code| Key::Board(code) == key)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mv;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };

    fn tap(keyboard: &mut Keyboard, key: KeyCode, mods: KeyMods) -> Option<Action> {
        let press = keyboard.down(Key::Board(key), mods, false);
        keyboard.up(Key::Board(key));
        press?.action
    }

    #[test]
    fn a_held_key_repeats_from_250_ms_down_to_80() {
        let shortest_wait = f32::from(crate::save::Settings::default().repeat_interval) / 1000.0;
        let mut keyboard = Keyboard { shortest_wait, ..Keyboard::default() };
        keyboard.down(Key::Board(KeyCode::D), PLAIN, false);
        let echo = keyboard.down(Key::Board(KeyCode::D), PLAIN, true);
        assert_eq!(echo, None, "the system's repeat is ignored");
        keyboard.tick(0.0);
        let times: Vec<_> = (1..=1000).filter(|_| keyboard.tick(0.001).is_some()).collect();
        let gaps: Vec<i32> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!((249..=251).contains(&times[0]), "{times:?}");
        assert!(gaps[0] > gaps[1] && (79..=81).contains(gaps.last().unwrap()), "{gaps:?}");
    }

    #[test]
    fn a_tap_across_a_stall_is_one_move() {
        let mut keyboard = Keyboard::default();
        keyboard.down(Key::Board(KeyCode::D), PLAIN, false);
        assert_eq!(keyboard.tick(0.3), None);
        keyboard.up(Key::Board(KeyCode::D));
        assert_eq!(keyboard.tick(0.3), None);
    }

    #[test]
    fn chords_and_plain_keys_make_the_same_moves() {
        let chords = [
            (KeyMods { ctrl: true, ..PLAIN }, KeyCode::Q, "sr"),
            (KeyMods { logo: true, ..PLAIN }, KeyCode::Q, "sr"),
            (KeyMods { shift: true, ..PLAIN }, KeyCode::F, "jr"),
            (KeyMods { alt: true, ..PLAIN }, KeyCode::V, "pr"),
        ];
        for (mods, plain_key, notation) in chords {
            let (mut keyboard, expected) = (Keyboard::default(), Some(Action::Move(mv(notation))));
            assert_eq!(tap(&mut keyboard, KeyCode::Right, mods), expected);
            tap(&mut keyboard, plain_key, PLAIN);
            assert_eq!(tap(&mut keyboard, KeyCode::D, PLAIN), expected);
            assert_eq!(tap(&mut keyboard, KeyCode::D, PLAIN), Some(Action::Move(mv("r"))));
        }
    }
}
