//! Which key does what. Every action has a plain key, as browsers and macOS keep some chords.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::grid::{Dir, Pos};
use crate::rules::{Move, MoveKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// Makes the next direction a move of this kind, and every direction while the key is held.
    Arm(MoveKind),
    Undo,
    Redo,
    Restart,
    Revert,
    ToggleMode,
    Solution,
    Help,
    Leave,
    Confirm,
    /// Pauses a playback, and elsewhere confirms.
    Pause,
    StepOn,
    StepBack,
    /// A click on this cell, on the board or on the map.
    Point(Pos),
    Map,
    Menu,
    Home,
    Shop,
    Travel,
    Controls,
    ZoomIn,
    ZoomOut,
    Quit,
}

/// The controls page: what it does, its plain keys, and its chord.
pub const CONTROLS: [(&str, &[&str], &str); 19] = [
    ("Move", &["WASD", "←↑↓→"], ""),
    ("Walk to a cell", &["Click"], ""),
    ("Split", &["Q"], "Ctrl + move"),
    ("Shift", &["F"], "Shift + move"),
    ("Push, never merge", &["V"], "Alt + move"),
    ("Undo", &["Z"], "Ctrl + Z"),
    ("Redo", &["Y"], "Ctrl + Y"),
    ("Revert or recall", &["T"], "Ctrl + T"),
    ("Snap or slide mode", &["X"], "Ctrl + X"),
    ("Restart room", &["R"], "Ctrl + R"),
    ("Help when stuck", &["C"], ""),
    ("Show solution", &["P"], "Ctrl + P"),
    ("Leave room", &["L"], ""),
    ("Shop", &["B"], ""),
    ("Map", &["M"], ""),
    ("Fast travel", &["G"], ""),
    ("Zoom", &["+", "−"], "Wheel"),
    ("Pause", &["Esc"], ""),
    ("Home screen", &["H"], "Ctrl + E"),
];

pub fn direction(key: KeyCode) -> Option<Dir> {
    match key {
        KeyCode::Up | KeyCode::W => Some(Dir::Up),
        KeyCode::Right | KeyCode::D => Some(Dir::Right),
        KeyCode::Down | KeyCode::S => Some(Dir::Down),
        KeyCode::Left | KeyCode::A => Some(Dir::Left),
        _ => None,
    }
}

/// Whose direction key this is, in a versus match.
pub fn versus_player(key: KeyCode) -> Option<usize> {
    direction(key)
        .map(|_| usize::from(!matches!(key, KeyCode::W | KeyCode::A | KeyCode::S | KeyCode::D)))
}

/// `armed` is the kind of move that a direction makes when no modifier says otherwise.
pub fn action(key: KeyCode, mods: KeyMods, armed: Option<MoveKind>) -> Option<Action> {
    let command = mods.ctrl || mods.logo;
    if let Some(dir) = direction(key) {
        let kind = match mods {
            _ if command => MoveKind::Split,
            KeyMods { shift: true, .. } => MoveKind::Shift,
            KeyMods { alt: true, .. } => MoveKind::Push,
            _ => armed.unwrap_or(MoveKind::Slide),
        };
        return Some(Action::Move(kind.towards(dir)));
    }
    Some(match key {
        KeyCode::Q if command => Action::Quit,
        KeyCode::E if command => Action::Home,
        KeyCode::Z if command && mods.shift => Action::Redo,
        KeyCode::Q => Action::Arm(MoveKind::Split),
        KeyCode::F => Action::Arm(MoveKind::Shift),
        KeyCode::V => Action::Arm(MoveKind::Push),
        KeyCode::Z | KeyCode::Backspace => Action::Undo,
        KeyCode::Y => Action::Redo,
        KeyCode::R => Action::Restart,
        KeyCode::T => Action::Revert,
        KeyCode::X => Action::ToggleMode,
        KeyCode::P => Action::Solution,
        KeyCode::L => Action::Leave,
        KeyCode::H => Action::Home,
        KeyCode::B => Action::Shop,
        KeyCode::C => Action::Help,
        KeyCode::M => Action::Map,
        KeyCode::G => Action::Travel,
        KeyCode::Space => Action::Pause,
        KeyCode::Period => Action::StepOn,
        KeyCode::Comma => Action::StepBack,
        KeyCode::F1 | KeyCode::Slash => Action::Controls,
        KeyCode::Enter | KeyCode::KpEnter => Action::Confirm,
        KeyCode::Escape => Action::Menu,
        KeyCode::Equal | KeyCode::KpAdd => Action::ZoomIn,
        KeyCode::Minus | KeyCode::KpSubtract => Action::ZoomOut,
        _ => return None,
    })
}

impl Action {
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Action::Move(_) | Action::Undo | Action::Redo | Action::StepOn | Action::StepBack
        )
    }
}
