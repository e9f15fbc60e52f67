//! What can be bound to a key, and the actions that the screens are given.

use macroquad::miniquad::KeyCode::{self, *};

use super::Button;
use crate::grid::{Dir, Pos};
use crate::rules::{Move, MoveKind};
use crate::words::Message;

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
    /// One of the editor's buttons, by its index among them.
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
    pub meaning: Message,
    pub usual_keys: &'static [KeyCode],
    pub usual_button: Option<Button>,
}

const fn control(
    action: Action,
    name: &'static str,
    meaning: Message,
    usual_keys: &'static [KeyCode],
    usual_button: Option<Button>,
) -> Control {
    Control { action, name, meaning, usual_keys, usual_button }
}

/// Each has a plain key, as browsers and macOS keep some chords. What has no button is in a menu.
#[rustfmt::skip]
pub const CONTROLS: &[Control] = &[
    control(Action::slide(Dir::Up), "up", message!("control-up"), &[W, Up], Some(Button::Up)),
    control(Action::slide(Dir::Left), "left", message!("control-left"), &[A, Left], Some(Button::Left)),
    control(Action::slide(Dir::Down), "down", message!("control-down"), &[S, Down], Some(Button::Down)),
    control(Action::slide(Dir::Right), "right", message!("control-right"), &[D, Right], Some(Button::Right)),
    control(Action::SPLIT, "split", message!("control-split"), &[Q], Some(Button::X)),
    control(Action::SHIFT, "shift", message!("control-shift"), &[F], Some(Button::Y)),
    control(Action::PUSH, "push", message!("control-push"), &[V], Some(Button::RB)),
    control(Action::Undo, "undo", message!("control-undo"), &[Z, Backspace], Some(Button::B)),
    control(Action::Redo, "redo", message!("control-redo"), &[Y], Some(Button::LB)),
    control(Action::Confirm, "confirm", message!("control-confirm"), &[Enter, Space], Some(Button::A)),
    control(Action::Menu, "menu", message!("control-menu"), &[Escape], Some(Button::Start)),
    control(Action::Restart, "restart", message!("control-restart"), &[R], Some(Button::RS)),
    control(Action::Revert, "revert", message!("control-revert"), &[T], None),
    control(Action::Help, "help", message!("control-help"), &[C], Some(Button::Select)),
    control(Action::Solution, "solution", message!("control-solution"), &[P], None),
    control(Action::Leave, "leave", message!("control-leave"), &[L], None),
    control(Action::ToggleMode, "mode", message!("control-mode"), &[X], None),
    control(Action::Map, "map", message!("control-map"), &[M], None),
    control(Action::Travel, "travel", message!("control-travel"), &[G], None),
    control(Action::Journal, "journal", message!("control-journal"), &[J], None),
    control(Action::Shop, "shop", message!("control-shop"), &[B], None),
    control(Action::ZoomIn, "zoom_in", message!("control-zoom-in"), &[Equal, KpAdd], Some(Button::RT)),
    control(Action::ZoomOut, "zoom_out", message!("control-zoom-out"), &[Minus, KpSubtract], Some(Button::LT)),
    control(Action::StepOn, "step", message!("control-step"), &[Period, Semicolon], None),
    control(Action::StepBack, "step_back", message!("control-step-back"), &[Comma], None),
    control(Action::Playtest, "playtest", message!("control-playtest"), &[Tab], Some(Button::LS)),
    control(Action::Erase, "erase", message!("control-erase"), &[E, Delete], None),
    control(Action::Controls, "controls", message!("control-controls"), &[F1, Slash], None),
    control(Action::Home, "home", message!("control-home"), &[H], None),
    control(Action::Quit, "quit", message!("control-quit"), &[], None),
];
