//! Routes input to the open page, the arcade or the adventure.

use macroquad::math::Vec2;

use super::App;
use crate::sound::Effect;
use crate::ui::arcade::{self, Order};
use crate::ui::input::{Action, Device, Gesture, Input, Press, Source};
use crate::ui::menu::{Choice, Menu, Page};
use crate::ui::view::{between, direction_of, heading};
use crate::ui::{IS_BROWSER, editor};

impl App {
    pub(super) fn handle(&mut self, input: Input) {
        // A gamepad is heard whichever window has the focus.
        if matches!(input, Input::KeyDown { key, .. } if key.is_pad() && !self.has_focus) {
            return;
        }
        self.stillness.0 = 0.0;
        if matches!(input, Input::Click(_)) {
            (self.has_focus, self.device) = (true, Device::Keyboard);
        }
        if self.point_in_editor(input) {
            return;
        }
        let unit = self.screen.pixels_per_unit;
        let press = match input {
            Input::KeyDown { key, mods, is_echo } => {
                (self.has_focus, self.device) =
                    (true, if key.is_pad() { Device::Pad } else { Device::Keyboard });
                if self.edit_text(key, mods, is_echo) {
                    return;
                }
                let press = self.keyboard.down(key, mods, is_echo);
                if press.is_some() && self.capture(key) {
                    return self.keyboard.halt();
                }
                press
            }
            Input::KeyUp(key) => self.keyboard.up(key),
            Input::Azerty => {
                self.is_azerty = true;
                return self.apply_settings();
            }
            Input::Pointer(pixel) => {
                self.hover(pixel / unit);
                self.pointer.moved(pixel / unit).and_then(|it| self.interpret(it))
            }
            Input::Click(pixel) => return self.pointer.down(pixel / unit),
            Input::Typed(letter) if self.field().is_some() => {
                return self.editor().type_in(&letter.to_string());
            }
            Input::Typed(_) | Input::RightClick(_) => None,
            Input::Release(pixel) => {
                self.pointer.up(pixel / unit).and_then(|it| self.interpret(it))
            }
            Input::Touched => return self.device = Device::Touch,
            Input::Wheel(turn) => match self.menu() {
                Some((menu, selected)) => {
                    return self.select(menu.scrolled(selected, -turn as isize));
                }
                None => Some(Press {
                    action: Some(if turn > 0.0 { Action::ZoomIn } else { Action::ZoomOut }),
                    source: Source::Pointer(0),
                }),
            },
            Input::Focus(has_focus) => {
                self.has_focus = has_focus;
                self.let_go();
                return self.keyboard.release_all();
            }
        };
        press.into_iter().for_each(|press| self.press(press));
    }

    pub(super) fn button_at(&self, at: Vec2) -> Option<Action> {
        self.hotspots.iter().rev().find(|(place, _)| place.contains(at)).map(|&(_, action)| action)
    }

    fn hover(&mut self, at: Vec2) {
        self.play.iter_mut().for_each(|play| play.hover(at));
        let row = self.menu().and_then(|(menu, selected)| menu.row_at(self.screen, selected, at));
        row.into_iter().for_each(|(row, _)| self.select(row));
    }

    fn interpret(&mut self, gesture: Gesture) -> Option<Press> {
        if let Some((menu, selected)) = self.menu() {
            self.gesture_in_menu(gesture, &menu, selected);
            return None;
        }
        let (Gesture::Tap(at) | Gesture::Swipe(at, _)) = gesture;
        let (button, is_in_editor) = (self.button_at(at), self.editor_on_screen().is_some());
        let play = self.play.as_ref().filter(|_| !self.arcade.is_on_screen() && !is_in_editor);
        let action = match (gesture, play) {
            (Gesture::Swipe(..), _) if is_in_editor => None,
            // A map is dragged, not steered.
            (Gesture::Swipe(_, dir), Some(play)) if play.map.is_some() => {
                Some(Action::slide(direction_of(-heading(dir))))
            }
            (Gesture::Swipe(_, dir), _) => Some(self.keyboard.towards(dir)),
            (Gesture::Tap(_), Some(play)) if button.is_none() => {
                let (cell, player) = (play.cell_at(at), play.game.playfield().player_pos());
                let aimed = self.keyboard.armed().filter(|_| cell != player);
                Some(aimed.map_or(Action::Point(cell), |kind| {
                    Action::Move(kind.towards(direction_of(between(player, cell))))
                }))
            }
            (Gesture::Tap(_), _) => button,
        };
        Some(Press {
            action: self.keyboard.arm(action),
            source: Source::Pointer(usize::from(at.x > self.screen.size.x / 2.0)),
        })
    }

    fn gesture_in_menu(&mut self, gesture: Gesture, menu: &Menu, selected: usize) {
        let screen = self.screen;
        match gesture {
            Gesture::Swipe(_, dir) => {
                self.select(menu.paged(screen, selected, -heading(dir).element_sum() as isize))
            }
            Gesture::Tap(at) => {
                if let Some(by) = menu.pager_at(screen, selected, at) {
                    self.select(menu.paged(screen, selected, by));
                } else if let Some((row, by)) = menu.row_at(screen, selected, at) {
                    self.select(row);
                    self.pick(menu.turn(row, by).or(menu.choice(row)));
                }
            }
        }
    }

    fn pick(&mut self, choice: Option<Choice>) {
        self.sounds.push(if choice.is_some() { Effect::Choose } else { Effect::Bump });
        choice.into_iter().for_each(|choice| self.choose(choice));
    }

    pub(super) fn select(&mut self, row: usize) {
        if let Some((_, selected)) = self.pages.last_mut() {
            self.sounds.extend((std::mem::replace(selected, row) != row).then_some(Effect::Select));
        }
    }

    pub(super) fn press(&mut self, Press { action, source }: Press) {
        self.stillness.0 = 0.0;
        if self.arcade_on_screen().is_some_and(|arcade| arcade.classic.stop_ai()) {
            return self.keyboard.halt();
        }
        // A gamepad has no buttons to spare for stepping.
        let in_playback = match (self.device, action) {
            (Device::Pad, Some(Action::Undo)) => Some(Action::StepBack),
            (Device::Pad, Some(Action::Redo)) => Some(Action::StepOn),
            _ => action,
        };
        if self.play.as_mut().is_some_and(|play| play.press_in_playback(in_playback)) {
            // Any later press of this frame is the editor's.
            self.tend_rooms(0.0);
            return self.halt_keys_if_asked();
        }
        match (action, self.menu()) {
            (None, _) => {}
            (Some(Action::Quit), _) if !IS_BROWSER => self.choose(Choice::Quit),
            (Some(Action::Home), _) if self.home.is_some() => self.choose(Choice::Open(Page::Home)),
            (Some(action), Some((menu, selected))) => self.press_in_menu(action, &menu, selected),
            (Some(action), None) => self.press_on_screen(action, source),
        }
        self.halt_keys_if_asked();
    }

    fn press_in_menu(&mut self, action: Action, menu: &Menu, selected: usize) {
        match action {
            Action::Move(mv) => match menu.turn(selected, mv.dir.offset().x as isize) {
                Some(turn) => self.pick(Some(turn)),
                None => self.select(menu.stepped(self.screen, selected, mv.dir)),
            },
            Action::Confirm => self.pick(menu.choice(selected)),
            Action::Menu if !matches!(self.pages[..], [(Page::Home, _)]) => {
                self.pick(Some(Choice::Back))
            }
            // There is nothing to redo at the end of a game, until an undo has closed its page.
            Action::Undo if menu.offers(&Choice::Arcade(Order::Undo)) => {
                self.choose(Choice::Arcade(Order::Undo))
            }
            Action::Restart if menu.offers(&Choice::Arcade(Order::NewGame)) => {
                self.choose(Choice::Arcade(Order::NewGame))
            }
            Action::Undo if self.device == Device::Pad => {
                self.press_in_menu(Action::Menu, menu, selected)
            }
            // The pause menu names these keys beside its rows, so they must work there too.
            _ if matches!(
                self.pages[..],
                [(
                    Page::Pause
                        | Page::Arcade(arcade::Page::Pause)
                        | Page::Editor(editor::Page::Menu),
                    _
                )]
            ) =>
            {
                self.choose(Choice::Act(action))
            }
            _ => {}
        }
    }

    /// With no page open.
    pub(super) fn press_on_screen(&mut self, action: Action, source: Source) {
        match self.arcade_on_screen().map(|it| it.act(action, source)) {
            Some(page) => {
                page.into_iter().for_each(|it| self.choose(Choice::Open(Page::Arcade(it))))
            }
            None if self.editor_on_screen().is_some() => self.press_in_editor(action),
            None => self.press_in_play(action, source),
        }
    }

    fn press_in_play(&mut self, action: Action, source: Source) {
        let Some(play) = &mut self.play else { return };
        play.learn_from(action);
        if !matches!(action, Action::ZoomIn | Action::ZoomOut) {
            play.walk.stop();
        }
        if play.press_in_map(action) {
            return;
        }
        let is_adventure = play.game.session().is_some();
        let choice = match action {
            Action::Leave | Action::Playtest if play.visit.is_some() => return self.leave_visit(),
            Action::Menu | Action::Home => Choice::Open(Page::Pause),
            Action::Controls => Choice::Open(Page::CONTROLS),
            Action::Shop if is_adventure => Choice::Open(Page::Shop),
            Action::Travel if is_adventure && play.game.attempt().is_none() => {
                Choice::Open(Page::Travel)
            }
            Action::Help if play.game.attempt().is_some() => Choice::Open(Page::Help),
            Action::Solution => play.game.solution_choice(),
            _ => return play.act(action, source),
        };
        self.choose(choice);
    }
}
