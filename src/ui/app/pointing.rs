//! Routes the mouse, the wheel and fingers to the top screen, or to the page that it has open.

use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase::{self, Cancelled, Ended, Moved, Started};

use super::App;
use crate::ui::geometry::heading;
use crate::ui::input::{Action, Gesture, Input, Press, Source};
use crate::ui::menu::Menu;

impl App {
    pub(super) fn point(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        let button = self.cx.button_at(at).filter(|_| !self.stack.top().has_page());
        let pointer = &mut self.cx.pointer;
        if phase == Started && pointer.is_double_click(at, button) {
            return;
        }
        let is_lifting = matches!(phase, Ended | Cancelled);
        let as_mouse = match phase {
            Started => Input::Click(at),
            Moved => Input::Pointer(at),
            Ended | Cancelled => Input::Release(at),
        };
        let is_taken = pointer.leads(id, phase == Started, is_lifting)
            && self.stack.top_mut().take_input(as_mouse, &mut self.cx);
        let gesture = match phase {
            Started if is_taken => None,
            Started => return self.land(id, at, button),
            Moved => self.cx.pointer.moved(id, at),
            Ended | Cancelled => self.cx.pointer.up(id, at).filter(|_| phase == Ended),
        };
        if phase == Moved {
            if let Some((menu, selected)) = self.menu()
                && let Some((row, _)) = menu.row_at(self.cx.viewport, selected, at)
            {
                self.select(row);
            }
            while let Some(step) = self.cx.pointer.pinch_step() {
                self.zoom(step);
            }
        }
        let has_acted = (is_lifting || gesture.is_some()) && self.cx.keyboard.release_button(id);
        if let Some(gesture) = gesture.filter(|_| !has_acted) {
            self.make_gesture(gesture);
        }
    }

    pub(super) fn turn_wheel(&mut self, notches: f32) {
        match (self.cx.pointer.wheel_step(notches), self.menu()) {
            (Some(step), Some((menu, selected))) => {
                self.select(menu.scrolled(selected, -step as isize))
            }
            (Some(step), None) => self.zoom(step),
            (None, _) => {}
        }
    }

    fn menu(&self) -> Option<(Menu<()>, usize)> {
        self.stack.top().top_menu(&self.cx)
    }

    fn select(&mut self, row: usize) {
        self.stack.top_mut().select_row(row, &mut self.cx);
    }

    fn land(&mut self, id: u64, at: Vec2, button: Option<Action>) {
        let (screen, cx) = (self.stack.top_mut(), &mut self.cx);
        cx.pointer.down(id, at, button.and(cx.hotspot_at(at)).map(|(area, _)| area));
        let is_free = |at| cx.hotspots.iter().all(|(area, _)| !area.contains(at));
        if let Some(action) = button {
            cx.keyboard.hold_button(id, action);
        } else if screen.can_zoom() && !screen.has_page() && cx.pointer.begin_pinch(is_free) {
            screen.interrupt();
        }
    }

    fn zoom(&mut self, step: i32) {
        let action = if step > 0 { Action::ZoomIn } else { Action::ZoomOut };
        self.press(Press { action: Some(action), source: Source::Pointer(0) });
    }

    fn make_gesture(&mut self, gesture: Gesture) {
        if let Some((menu, selected)) = self.menu() {
            return self.gesture_in_menu(gesture, &menu, selected);
        }
        let (Gesture::Tap(at) | Gesture::Swipe(at, _)) = gesture;
        if let (Gesture::Tap(_), Some(button)) = (gesture, self.cx.button_at(at)) {
            self.cx.pointer.note_tap(at, Some(button));
        }
        let action = self.cx.keyboard.arm(self.stack.top().interpret(gesture, &self.cx));
        let side = usize::from(at.x > self.cx.viewport.size.x / 2.0);
        self.press(Press { action, source: Source::Pointer(side) });
    }

    fn gesture_in_menu(&mut self, gesture: Gesture, menu: &Menu<()>, selected: usize) {
        let viewport = self.cx.viewport;
        match gesture {
            _ if self.cx.deaf_seconds > 0.0 => {}
            Gesture::Swipe(_, dir) => {
                self.select(menu.paged(viewport, selected, -heading(dir).element_sum() as isize))
            }
            Gesture::Tap(at) => {
                if let Some(row) = menu.way_out_at(viewport, selected, at) {
                    self.tap_row(menu, row, 1, at);
                } else if let Some(by) = menu.pager_at(viewport, selected, at) {
                    self.select(menu.paged(viewport, selected, by));
                } else if let Some((row, by)) = menu.row_at(viewport, selected, at) {
                    self.tap_row(menu, row, by, at);
                }
            }
        }
    }

    fn tap_row(&mut self, menu: &Menu<()>, row: usize, by: isize, at: Vec2) {
        if !menu.is_dial(row) {
            self.cx.pointer.note_tap(at, None);
        }
        self.select(row);
        let transition = self.stack.top_mut().pick_row(by, &mut self.cx);
        self.apply(transition);
    }
}
