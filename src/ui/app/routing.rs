//! Routes input to the top screen, or to the page that it has open.

use std::any::Any;

use macroquad::math::Vec2;

use super::App;
use crate::ui::geometry::heading;
use crate::ui::input::{Action, Device, Gesture, Input, Press, Source};
use crate::ui::menu::Menu;
use crate::ui::platform::IS_BROWSER;
use crate::ui::screens::HomeScreen;
use crate::ui::stack::Transition;

impl App {
    pub(super) fn handle(&mut self, input: Input) {
        let device = match input {
            // A gamepad's events arrive even while another window has the focus.
            Input::KeyDown { key, .. } if key.is_pad() && !self.has_focus => return,
            Input::KeyDown { key, .. } if key.is_pad() => Some(Device::Pad),
            Input::KeyDown { .. } | Input::Click(_) => Some(Device::Keyboard),
            _ => None,
        };
        if let Some(device) = device {
            self.has_focus = true;
            self.cx.set_device(device);
        }
        self.cx.wake();
        let input = input.in_units(self.cx.viewport.pixels_per_unit);
        if self.stack.top_mut().take_input(input, &mut self.cx) {
            return;
        }
        let (mut press, mut gesture) = (None, None);
        match input {
            Input::KeyDown { key, mods, is_echo } => {
                press = self.cx.keyboard.down(key, mods, is_echo)
            }
            Input::KeyUp(key) => press = self.cx.keyboard.up(key),
            Input::Azerty => self.cx.use_azerty(),
            Input::Pointer(at) => {
                self.hover(at);
                gesture = self.cx.pointer.moved(at);
            }
            Input::Click(at) => self.cx.pointer.down(at),
            Input::Release(at) => gesture = self.cx.pointer.up(at),
            Input::Touched => self.cx.set_device(Device::Touch),
            Input::Wheel(turn) => self.turn_wheel(turn),
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                self.stack.top_mut().interrupt();
                self.cx.keyboard.release_all();
            }
            Input::Typed(_) | Input::RightClick(_) => {}
        }
        if let Some(press) = press {
            self.press(press);
        }
        if let Some(gesture) = gesture {
            self.make_gesture(gesture);
        }
    }

    pub(super) fn press(&mut self, Press { action, source }: Press) {
        self.cx.wake();
        let has_home = (self.stack.first() as &dyn Any).is::<HomeScreen>();
        let transition = match (self.stack.top_mut().take_press(action, &mut self.cx), action) {
            (Some(transition), _) => transition,
            (_, None) => Transition::Stay,
            (_, Some(Action::Quit)) if !IS_BROWSER => Transition::Quit,
            (_, Some(Action::Home)) if has_home => Transition::Home,
            (_, Some(action)) => match self.menu() {
                Some((menu, selected)) => self.press_in_menu(action, &menu, selected),
                None => self.stack.top_mut().press(action, source, &mut self.cx),
            },
        };
        self.apply(transition);
    }

    fn menu(&self) -> Option<(Menu<()>, usize)> {
        self.stack.top().top_menu(&self.cx)
    }

    fn select(&mut self, row: usize) {
        self.stack.top_mut().select_row(row, &mut self.cx);
    }

    fn press_in_menu(&mut self, action: Action, menu: &Menu<()>, selected: usize) -> Transition {
        let (screen, cx) = (self.stack.top_mut(), &mut self.cx);
        match action {
            Action::Move(mv) if menu.is_dial(selected) && mv.dir.offset().x != 0 => {
                return screen.pick_row(mv.dir.offset().x as isize, cx);
            }
            Action::Move(mv) => screen.select_row(menu.stepped(cx.viewport, selected, mv.dir), cx),
            Action::Confirm => return screen.pick_row(1, cx),
            Action::Menu => screen.press_back(cx),
            // A gamepad's undo button also goes back, unless the page offers an undo.
            Action::Undo if cx.device() == Device::Pad && !menu.shows_key(action) => {
                screen.press_back(cx)
            }
            _ => return screen.press_shortcut(action, cx),
        }
        Transition::Stay
    }

    fn hover(&mut self, at: Vec2) {
        if let Some((menu, selected)) = self.menu()
            && let Some((row, _)) = menu.row_at(self.cx.viewport, selected, at)
        {
            self.select(row);
        }
    }

    fn turn_wheel(&mut self, turn: f32) {
        if let Some((menu, selected)) = self.menu() {
            return self.select(menu.scrolled(selected, -turn as isize));
        }
        let action = if turn > 0.0 { Action::ZoomIn } else { Action::ZoomOut };
        self.press(Press { action: Some(action), source: Source::Pointer(0) });
    }

    fn make_gesture(&mut self, gesture: Gesture) {
        if let Some((menu, selected)) = self.menu() {
            return self.gesture_in_menu(gesture, &menu, selected);
        }
        let (Gesture::Tap(at) | Gesture::Swipe(at, _)) = gesture;
        let action = self.cx.keyboard.arm(self.stack.top().interpret(gesture, &self.cx));
        let side = usize::from(at.x > self.cx.viewport.size.x / 2.0);
        self.press(Press { action, source: Source::Pointer(side) });
    }

    fn gesture_in_menu(&mut self, gesture: Gesture, menu: &Menu<()>, selected: usize) {
        let viewport = self.cx.viewport;
        match gesture {
            Gesture::Swipe(_, dir) => {
                self.select(menu.paged(viewport, selected, -heading(dir).element_sum() as isize))
            }
            Gesture::Tap(at) => {
                if let Some(by) = menu.pager_at(viewport, selected, at) {
                    self.select(menu.paged(viewport, selected, by));
                } else if let Some((row, by)) = menu.row_at(viewport, selected, at) {
                    self.select(row);
                    let transition = self.stack.top_mut().pick_row(by, &mut self.cx);
                    self.apply(transition);
                }
            }
        }
    }
}
