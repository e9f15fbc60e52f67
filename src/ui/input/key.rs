//! Keys and gamepad buttons, and their names on screen and in the settings file.

use macroquad::miniquad::KeyCode::{self, *};

use super::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By place, and named as on an American keyboard.
    Board(KeyCode),
    Pad(Button),
}

/// By place, and named as on an Xbox pad. The left stick counts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Select,
    Start,
    LS,
    RS,
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    /// In the order of the web's standard gamepad.
    pub const ALL: [Button; 16] = {
        use Button::*;
        [A, B, X, Y, LB, RB, LT, RT, Select, Start, LS, RS, Up, Down, Left, Right]
    };
}

const LETTERS: [KeyCode; 26] =
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];

/// The rest of those that can be bound. Modifiers cannot, as they make chords.
#[rustfmt::skip]
const OTHERS: [KeyCode; 65] = [
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Up, Down, Left, Right, Space, Enter,
    Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Apostrophe, Comma, Minus,
    Period, Slash, Semicolon, Equal, LeftBracket, RightBracket, Backslash, GraveAccent, F1, F2, F3,
    F4, F5, F6, F7, F8, F9, F10, F11, F12, Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
    KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, World2,
];

impl Key {
    pub fn all() -> impl Iterator<Item = Key> {
        LETTERS.into_iter().chain(OTHERS).map(Key::Board).chain(Button::ALL.map(Key::Pad))
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Key::Pad(_))
    }

    /// In the settings file, so it must never change.
    pub fn name(self) -> String {
        match self {
            Key::Board(code) => format!("{code:?}").replace("Key", ""),
            Key::Pad(button) => format!("Pad {button:?}"),
        }
    }

    /// The key that one on the number pad stands in for, unless it is bound itself.
    pub fn usual_twin(self) -> Option<Key> {
        let twins = [(Kp8, Up), (Kp4, Left), (Kp2, Down), (Kp6, Right), (KpEnter, Enter)];
        twins.into_iter().find(|&(it, _)| Key::Board(it) == self).map(|(_, twin)| Key::Board(twin))
    }

    pub fn label(self, layout: &Layout) -> String {
        if let Key::Board(code) = self
            && let Some(label) = layout.label(code)
        {
            // People know the two zoom keys as minus and plus.
            return label.to_string().replace('-', "−").replace('=', "+");
        }
        match self {
            Key::Board(Up) | Key::Pad(Button::Up) => "↑".into(),
            Key::Board(Down) | Key::Pad(Button::Down) => "↓".into(),
            Key::Board(Left) | Key::Pad(Button::Left) => "←".into(),
            Key::Board(Right) | Key::Pad(Button::Right) => "→".into(),
            Key::Pad(button) => format!("{button:?}"),
            Key::Board(KpAdd) => say!("key-on-number-pad", key = '+'),
            Key::Board(KpSubtract) => say!("key-on-number-pad", key = '−'),
            Key::Board(_) => match self.name().strip_prefix("Kp") {
                Some(key) => say!("key-on-number-pad", key),
                None => say!("key-label", key = self.name()),
            },
        }
    }
}
