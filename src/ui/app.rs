//! Routes input to the open page or to play, and runs a frame. Only `draw` needs a window.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::gfx::{Canvas, Screen};
use super::home::Home;
use super::input::{Action, Input, Keyboard, Press};
use super::menu::{Choice, Menu, Page};
use super::play::{Game, Play};
use super::saves::{Opened, Saves};
use crate::game::{Attempt, Mode};
use crate::room::Room;
use crate::save::{SaveError, Store};

pub struct App {
    /// `None` when a single room was opened.
    home: Option<Home>,
    /// `None` until there is an adventure.
    pub(super) play: Option<Play>,
    /// The open pages, the top one last, each with its selected row.
    pub(super) pages: Vec<(Page, usize)>,
    keyboard: Keyboard,
    screen: Screen,
    has_focus: bool,
    has_quit: bool,
}

impl App {
    pub fn at_home(store: Store, seed: Option<u64>) -> Result<App, SaveError> {
        let Opened { saves, session, notice } = Saves::open(store)?;
        let play = session.map(|session| Play::new(Game::Adventure(Box::new(session))));
        Ok(App::new(Some(Home::new(saves, seed, notice)), play, vec![(Page::Home, 0)]))
    }

    pub fn in_room(room: Room) -> App {
        let game = Game::Room(Box::new(Attempt::new(Arc::new(room))), Mode::Snap);
        App::new(None, Some(Play::new(game)), Vec::new())
    }

    fn new(home: Option<Home>, play: Option<Play>, pages: Vec<(Page, usize)>) -> App {
        let (keyboard, screen) = (Keyboard::default(), Screen::of_pixels(Vec2::ZERO));
        App { home, play, pages, keyboard, screen, has_focus: true, has_quit: false }
    }

    /// Every press takes effect at once and in order, whatever is animating.
    pub fn frame(&mut self, inputs: impl Iterator<Item = Input>, screen: Screen, seconds: f32) {
        self.screen = screen;
        inputs.for_each(|input| self.handle(input));
        let steering = self.keyboard.steering();
        if let Some(repeat) = self.keyboard.tick(seconds) {
            self.press(repeat);
        }
        let is_at_home = self.is_at_home();
        if let Some(home) = self.home.as_mut().filter(|_| is_at_home) {
            home.update(screen, seconds);
        }
        if let Some(play) = &mut self.play {
            if self.pages.is_empty() && self.has_focus {
                play.run(steering, seconds);
            }
            play.tend(screen, seconds);
            if let Some(page) = play.take_page() {
                self.choose(Choice::Open(page));
            }
        }
        self.halt_keys_if_asked();
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let is_at_home = self.is_at_home();
        match (&self.home, &mut self.play) {
            (Some(home), _) if is_at_home => home.draw(canvas),
            (_, Some(play)) => play.draw(canvas, self.keyboard.armed(), self.pages.is_empty()),
            _ => {}
        }
        if let Some((menu, selected)) = self.menu() {
            menu.draw(canvas, selected);
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Waits for the last save.
    pub fn close(&mut self) -> Result<(), String> {
        let Some(session) = self.play.as_mut().and_then(|play| play.game.session_mut()) else {
            return Ok(());
        };
        session.flush();
        session.save_failure().map_or(Ok(()), |why| Err(format!("the game was not saved: {why}")))
    }

    fn is_at_home(&self) -> bool {
        matches!(self.pages.first(), Some((Page::Home, _)))
    }

    fn menu(&self) -> Option<(Menu, usize)> {
        let &(page, selected) = self.pages.last()?;
        Some((page.menu(self.home.as_ref(), self.play.as_ref().map(|play| &play.game)), selected))
    }

    fn handle(&mut self, input: Input) {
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
            Input::Wheel(turn) => {
                let action = if turn > 0.0 { Action::ZoomIn } else { Action::ZoomOut };
                match (self.menu(), &mut self.play) {
                    (Some((menu, selected)), _) => self.select(menu.scrolled(selected, -turn)),
                    (None, Some(_)) => self.press(Press { action: Some(action), is_repeat: false }),
                    (None, None) => {}
                }
                None
            }
            Input::Focus(has_focus) => {
                // No key-up comes for a key that is released in another window.
                (self.has_focus, self.keyboard) = (has_focus, Keyboard::default());
                None
            }
        };
        press.into_iter().for_each(|press| self.press(press));
    }

    /// Selects the menu row under the pointer, and says whether there is one.
    fn point_at(&mut self, at: Vec2) -> bool {
        let row = self.menu().and_then(|(menu, selected)| menu.row_at(self.screen, selected, at));
        row.inspect(|&row| self.select(row)).is_some()
    }

    fn click(&mut self, at: Vec2) -> Option<Press> {
        let action = match &self.play {
            Some(play) if self.pages.is_empty() => play.action_at(self.screen, at),
            _ => self.point_at(at).then_some(Action::Confirm),
        };
        Some(Press { action, is_repeat: false })
    }

    fn select(&mut self, row: usize) {
        if let Some((_, selected)) = self.pages.last_mut() {
            *selected = row;
        }
    }

    fn press(&mut self, Press { action, is_repeat }: Press) {
        if self.play.as_mut().is_some_and(|play| play.press_in_playback(action)) {
            return self.halt_keys_if_asked();
        }
        match (action, self.menu()) {
            (None, _) => {}
            (Some(Action::Quit), _) => self.choose(Choice::Quit),
            (Some(Action::Home), _) if self.home.is_some() => self.choose(Choice::Open(Page::Home)),
            (Some(action), Some((menu, selected))) => self.press_in_menu(action, &menu, selected),
            (Some(action), None) => self.press_in_play(action, is_repeat),
        }
        self.halt_keys_if_asked();
    }

    fn press_in_menu(&mut self, action: Action, menu: &Menu, selected: usize) {
        match action {
            Action::Move(mv) => self.select(menu.stepped(selected, mv.dir)),
            Action::Confirm | Action::Pause => {
                menu.choice(selected).into_iter().for_each(|it| self.choose(it))
            }
            Action::Menu if !matches!(self.pages[..], [(Page::Home, _)]) => {
                self.choose(Choice::Back)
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

    fn choose(&mut self, choice: Choice) {
        self.keyboard.halt();
        match (choice, &mut self.play) {
            (Choice::Open(Page::Home), _) => self.pages = vec![(Page::Home, 0)],
            (Choice::Open(page), _) => self.pages.push((page, 0)),
            (Choice::Back, _) => _ = self.pages.pop(),
            (Choice::Resume, _) => self.pages.clear(),
            (Choice::Quit, _) => self.has_quit = true,
            (Choice::NewAdventure, _) => self.begin_adventure(),
            (Choice::Adjust(command), Some(play)) => _ = play.command(&command),
            (choice, Some(play)) => {
                self.pages.clear();
                play.carry_out(choice);
            }
            (_, None) => {}
        }
    }

    fn begin_adventure(&mut self) {
        let old = self.play.as_mut().and_then(|play| play.game.session_mut());
        match self.home.as_mut().and_then(|home| home.begin_adventure(old)) {
            Some(session) => {
                self.play = Some(Play::new(Game::Adventure(Box::new(session))));
                self.pages.clear();
            }
            None => self.pages.truncate(1),
        }
    }

    fn halt_keys_if_asked(&mut self) {
        if self.play.as_mut().is_some_and(Play::take_halt) {
            self.keyboard.halt();
        }
    }
}
