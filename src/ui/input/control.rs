//! What can be bound to a key, and the actions that the screens are given.

use macroquad::miniquad::KeyCode::{self, *};

use super::Button;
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
    /// Also pauses a playback.
    Confirm,
    StepOn,
    StepBack,
    /// A click on this cell, on the board or on the map.
    Point(Pos),
    Map,
    Menu,
    Home,
    Shop,
    Travel,
    Journal,
    Controls,
    ZoomIn,
    ZoomOut,
    Quit,
    /// From the editor into its room, and back.
    Playtest,
    Erase,
    /// One of the editor's buttons, by its place among them.
    Pick(usize),
}

impl Action {
    pub const SPLIT: Action = Action::Arm(MoveKind::Split);
    pub const SHIFT: Action = Action::Arm(MoveKind::Shift);
    pub const PUSH: Action = Action::Arm(MoveKind::Push);

    pub const fn slide(dir: Dir) -> Action {
        Action::Move(Move { kind: MoveKind::Slide, dir })
    }

    pub fn repeats(self) -> bool {
        matches!(
            self,
            Action::Move(_) | Action::Undo | Action::Redo | Action::StepOn | Action::StepBack
        )
    }

    /// Without these, the menus could not be worked.
    pub fn is_essential(self) -> bool {
        matches!(self, Action::Move(_) | Action::Confirm | Action::Menu)
    }
}

pub struct Control {
    pub action: Action,
    /// In the settings file, so it must never change.
    pub name: &'static str,
    pub meaning: &'static str,
    pub usual_keys: &'static [KeyCode],
    pub usual_button: Option<Button>,
}

const fn control(
    action: Action,
    name: &'static str,
    meaning: &'static str,
    usual_keys: &'static [KeyCode],
    usual_button: Option<Button>,
) -> Control {
    Control { action, name, meaning, usual_keys, usual_button }
}

/// Each has a plain key, as browsers and macOS keep some chords. What has no button is in a menu.
pub const CONTROLS: &[Control] = &[
    control(Action::slide(Dir::Up), "up", "Up", &[W, Up], Some(Button::Up)),
    control(Action::slide(Dir::Left), "left", "Left", &[A, Left], Some(Button::Left)),
    control(Action::slide(Dir::Down), "down", "Down", &[S, Down], Some(Button::Down)),
    control(Action::slide(Dir::Right), "right", "Right", &[D, Right], Some(Button::Right)),
    control(Action::SPLIT, "split", "Split", &[Q], Some(Button::X)),
    control(Action::SHIFT, "shift", "Shift", &[F], Some(Button::Y)),
    control(Action::PUSH, "push", "Push, never merge", &[V], Some(Button::RB)),
    control(Action::Undo, "undo", "Undo", &[Z, Backspace], Some(Button::B)),
    control(Action::Redo, "redo", "Redo", &[Y], Some(Button::LB)),
    control(Action::Confirm, "confirm", "Confirm", &[Enter, Space], Some(Button::A)),
    control(Action::Menu, "menu", "Menu, back", &[Escape], Some(Button::Start)),
    control(Action::Restart, "restart", "Restart the room", &[R], Some(Button::RS)),
    control(Action::Revert, "revert", "Revert or recall", &[T], None),
    control(Action::Help, "help", "Help when stuck", &[C], Some(Button::Select)),
    control(Action::Solution, "solution", "Show the solution", &[P], None),
    control(Action::Leave, "leave", "Leave the room", &[L], None),
    control(Action::ToggleMode, "mode", "Snap or slide mode", &[X], None),
    control(Action::Map, "map", "Map", &[M], None),
    control(Action::Travel, "travel", "Fast travel", &[G], None),
    control(Action::Journal, "journal", "Journal", &[J], None),
    control(Action::Shop, "shop", "Shop", &[B], None),
    control(Action::ZoomIn, "zoom_in", "Zoom in", &[Equal, KpAdd], Some(Button::RT)),
    control(Action::ZoomOut, "zoom_out", "Zoom out", &[Minus, KpSubtract], Some(Button::LT)),
    control(Action::StepOn, "step", "Playback: step on", &[Period, Semicolon], None),
    control(Action::StepBack, "step_back", "Playback: step back", &[Comma], None),
    control(Action::Playtest, "playtest", "Editor: playtest", &[Tab], Some(Button::LS)),
    control(Action::Erase, "erase", "Editor: erase", &[E, Delete], None),
    control(Action::Controls, "controls", "This list", &[F1, Slash], None),
    control(Action::Home, "home", "Home screen", &[H], None),
    control(Action::Quit, "quit", "Quit", &[], None),
];
