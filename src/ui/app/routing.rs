//! Routes input to the open page, the arcade or the adventure.

use macroquad::math::Vec2;

use super::App;
use crate::ui::arcade::Order;
use crate::ui::input::{Action, Input, Keyboard, Press, versus_player};
use crate::ui::menu::{Choice, Menu, Page};

impl App {
    pub(super) fn handle(&mut self, input: Input) {
        let keys_of =
            if let Input::KeyDown { key, .. } = input { versus_player(key) } else { None };
        let press = match input {
            Input::KeyDown { key, mods, is_echo } => {
                self.has_focus = true;
                self.keyboard.down(key, mods, is_echo)
            }
            Input::KeyUp(key) => self.keyboard.up(key),
            Input::Pointer(pixel) => {
                let at = pixel / self.screen.pixels_per_unit;
                self.play.iter_mut().for_each(|play| play.hover(at));
                self.point_at(at);
                None
            }
            Input::Click(pixel) => self.click(pixel / self.screen.pixels_per_unit),
            Input::Release(pixel) => {
                let (at, is_live) = (pixel / self.screen.pixels_per_unit, self.pages.is_empty());
                let swipe = self.arcade_on_screen().and_then(|arcade| arcade.release(at));
                swipe.filter(|_| is_live).map(|it| Press { action: Some(it), is_repeat: false })
            }
            Input::Wheel(turn) => {
                let action = if turn > 0.0 { Action::ZoomIn } else { Action::ZoomOut };
                let menu = self.menu();
                menu.iter()
                    .for_each(|(menu, selected)| self.select(menu.scrolled(*selected, -turn)));
                menu.is_none().then_some(Press { action: Some(action), is_repeat: false })
            }
            Input::Focus(has_focus) => {
                // No key-up comes for a key that is released in another window.
                (self.has_focus, self.keyboard) = (has_focus, Keyboard::default());
                None
            }
        };
        press.into_iter().for_each(|press| self.press(press, keys_of));
    }

    /// Selects the menu row under the pointer, and says whether there is one.
    fn point_at(&mut self, at: Vec2) -> bool {
        let row = self.menu().and_then(|(menu, selected)| menu.row_at(self.screen, selected, at));
        row.inspect(|&row| self.select(row)).is_some()
    }

    fn click(&mut self, at: Vec2) -> Option<Press> {
        let (screen, is_live) = (self.screen, self.pages.is_empty());
        let action = match self.arcade_on_screen() {
            _ if !is_live => self.point_at(at).then_some(Action::Confirm),
            Some(arcade) => arcade.click(screen, at),
            None => self.play.as_ref().and_then(|play| play.action_at(screen, at)),
        };
        Some(Press { action, is_repeat: false })
    }

    fn select(&mut self, row: usize) {
        if let Some((_, selected)) = self.pages.last_mut() {
            *selected = row;
        }
    }

    /// `keys_of` is the versus player whose key went down, so a held key makes no more moves there.
    pub(super) fn press(&mut self, Press { action, is_repeat }: Press, keys_of: Option<usize>) {
        if self.arcade_on_screen().is_some_and(|arcade| arcade.classic.stop_ai()) {
            return self.keyboard.halt();
        }
        if self.play.as_mut().is_some_and(|play| play.press_in_playback(action)) {
            return self.halt_keys_if_asked();
        }
        match (action, self.menu()) {
            (None, _) => {}
            (Some(Action::Quit), _) => self.choose(Choice::Quit),
            (Some(Action::Home), _) if self.home.is_some() => self.choose(Choice::Open(Page::Home)),
            (Some(action), Some((menu, selected))) => self.press_in_menu(action, &menu, selected),
            (Some(action), None) => match self.arcade_on_screen().map(|it| it.act(action, keys_of))
            {
                Some(page) => {
                    page.into_iter().for_each(|it| self.choose(Choice::Open(Page::Arcade(it))))
                }
                None => self.press_in_play(action, is_repeat),
            },
        }
        self.halt_keys_if_asked();
    }

    fn press_in_menu(&mut self, action: Action, menu: &Menu, selected: usize) {
        match action {
            Action::Move(mv) => match menu.turn(selected, mv.dir) {
                Some(turn) => self.choose(turn),
                None => self.select(menu.stepped(selected, mv.dir)),
            },
            Action::Confirm | Action::Pause => {
                menu.choice(selected).into_iter().for_each(|it| self.choose(it))
            }
            Action::Menu if !matches!(self.pages[..], [(Page::Home, _)]) => {
                self.choose(Choice::Back)
            }
            // There is nothing to redo at the end of a game, until an undo has closed its page.
            Action::Undo if menu.offers(&Choice::Arcade(Order::Undo)) => {
                self.choose(Choice::Arcade(Order::Undo))
            }
            Action::Restart if menu.offers(&Choice::Arcade(Order::NewGame)) => {
                self.choose(Choice::Arcade(Order::NewGame))
            }
            // The pause menu names these keys beside its rows, so they must work there too.
            _ if matches!(self.pages[..], [(Page::Pause, _)]) => {
                self.pages.clear();
                self.press_in_play(action, false);
            }
            _ => {}
        }
    }

    fn press_in_play(&mut self, action: Action, is_repeat: bool) {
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
            Action::Menu | Action::Home => Choice::Open(Page::Pause),
            Action::Controls => Choice::Open(Page::Controls),
            Action::Shop if is_adventure => Choice::Open(Page::Shop),
            Action::Travel if is_adventure && play.game.attempt().is_none() => {
                Choice::Open(Page::Travel)
            }
            Action::Help if play.game.attempt().is_some() => Choice::Open(Page::Help),
            Action::Solution => play.game.solution_choice(),
            _ => return play.act(action, is_repeat),
        };
        self.choose(choice);
    }
}
