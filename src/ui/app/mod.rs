//! The screens and open pages, and a frame of them. Only `draw` needs a window.

mod routing;

use std::sync::Arc;

use macroquad::math::Vec2;

use super::arcade::Arcade;
use super::gfx::{Canvas, Screen};
use super::home::Home;
use super::input::{Input, Keyboard};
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
    /// `None` when a single room was opened.
    pub(super) arcade: Option<Arcade>,
    /// The open pages, the top one last, each with its selected row.
    pub(super) pages: Vec<(Page, usize)>,
    keyboard: Keyboard,
    screen: Screen,
    has_focus: bool,
    has_quit: bool,
}

impl App {
    pub fn at_home(store: Store, seed: Option<u64>) -> Result<App, SaveError> {
        let Opened { saves, session, notice } = Saves::open(store.clone())?;
        let play = session.map(|session| Play::new(Game::Adventure(Box::new(session))));
        let app = App::new(Some(Home::new(saves, seed, notice)), play, vec![(Page::Home, 0)]);
        Ok(App { arcade: Some(Arcade::new(store, seed)), ..app })
    }

    pub fn in_room(room: Room) -> App {
        let game = Game::Room(Box::new(Attempt::new(Arc::new(room))), Mode::Snap);
        App::new(None, Some(Play::new(game)), Vec::new())
    }

    fn new(home: Option<Home>, play: Option<Play>, pages: Vec<(Page, usize)>) -> App {
        let (keyboard, screen) = (Keyboard::default(), Screen::of_pixels(Vec2::ZERO));
        App { home, play, arcade: None, pages, keyboard, screen, has_focus: true, has_quit: false }
    }

    /// Every press takes effect at once and in order, whatever is animating.
    pub fn frame(&mut self, inputs: impl Iterator<Item = Input>, screen: Screen, seconds: f32) {
        self.screen = screen;
        inputs.for_each(|input| self.handle(input));
        let steering = self.keyboard.steering();
        if let Some(repeat) = self.keyboard.tick(seconds) {
            self.press(repeat, None);
        }
        let is_at_home = self.is_at_home();
        if let Some(home) = self.home.as_mut().filter(|_| is_at_home) {
            home.update(screen, seconds);
        }
        let is_live = self.pages.is_empty() && self.has_focus;
        if let Some(page) = self.arcade.as_mut().and_then(|arcade| arcade.update(seconds, is_live))
        {
            self.choose(Choice::Open(Page::Arcade(page)));
        }
        let is_in_arcade = self.arcade_on_screen().is_some();
        if let Some(play) = &mut self.play {
            if is_live && !is_in_arcade {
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
        match (&self.home, self.arcade.as_ref().filter(|it| it.is_on_screen()), &mut self.play) {
            (Some(home), ..) if is_at_home => home.draw(canvas),
            (_, Some(arcade), _) => arcade.draw(canvas, self.pages.is_empty()),
            (.., Some(play)) => play.draw(canvas, self.keyboard.armed(), self.pages.is_empty()),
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
        let classic = self.arcade.as_mut().map_or(Ok(()), Arcade::flush);
        let Some(session) = self.play.as_mut().and_then(|play| play.game.session_mut()) else {
            return classic;
        };
        session.flush();
        session.save_failure().map_or(classic, |why| Err(format!("the game was not saved: {why}")))
    }

    fn arcade_on_screen(&mut self) -> Option<&mut Arcade> {
        self.arcade.as_mut().filter(|arcade| arcade.is_on_screen())
    }

    fn is_at_home(&self) -> bool {
        matches!(self.pages.first(), Some((Page::Home, _)))
    }

    fn menu(&self) -> Option<(Menu, usize)> {
        let &(page, selected) = self.pages.last()?;
        let menu = match (page, &self.arcade) {
            (Page::Arcade(page), Some(arcade)) => arcade.menu(page),
            _ => page.menu(self.home.as_ref(), self.play.as_ref().map(|play| &play.game)),
        };
        Some((menu, selected))
    }

    fn choose(&mut self, choice: Choice) {
        self.keyboard.halt();
        match (choice, &mut self.play) {
            (Choice::Open(Page::Home), _) => {
                self.arcade.iter_mut().for_each(Arcade::leave);
                self.pages = vec![(Page::Home, 0)];
            }
            (Choice::Turn(dial, by), _) => self.arcade.iter_mut().for_each(|it| it.turn(dial, by)),
            (Choice::Arcade(order), _) => match self.arcade.as_mut().and_then(|it| it.order(order))
            {
                Some(question) => self.pages.push((Page::Arcade(question), 0)),
                None => self.pages.clear(),
            },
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
