//! Drives the whole interface with no window, for tests and benchmarks.

use std::any::Any;
use std::cell::{Ref, RefMut};

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{KeyCode, KeyMods};

use super::app::App;
pub use super::gfx::Canvas;
use super::gfx::Viewport;
use super::host::HostEvent;
use super::input::{Input, Key};
pub use super::screens::Game;
use super::screens::{HomeScreen, Phase, Play, PlayScreen, Playback};
use super::stack::{HasPages, Screen, Shared};
use crate::game::Adventure;
use crate::save::{Autosave, Slot, Store};
use crate::testing::wait_until;
use crate::words::Message;
use crate::worker::executor;

const FRAME: f32 = 1.0 / 60.0;

pub fn down(key: KeyCode) -> Input {
    Input::KeyDown { key: Key::Board(key), mods: KeyMods::default(), is_echo: false }
}

pub fn up(key: KeyCode) -> Input {
    Input::KeyUp(Key::Board(key))
}

pub fn click(at: Vec2) -> [Input; 2] {
    [Input::Click(at), Input::Release(at)]
}

/// The game at its home screen.
pub fn start(store: &Store, seed: u64) -> App {
    App::at_home(store.clone(), Some(seed), None).unwrap()
}

/// The game playing this adventure, which is first saved to slot 1 and loaded from there.
pub fn resumed(store: &Store, mut adventure: Adventure) -> App {
    Autosave::anew(store, Slot(1)).flush(&mut adventure);
    let mut app = start(store, 1);
    app.tap(&[KeyCode::Enter]);
    app.wait(1.0);
    app
}

/// Gives the workers that have no thread a few slices. Returns whether work is left.
fn work_for_a_while() -> bool {
    let mut slices = 0..64;
    executor::work_while(|| slices.next().is_some())
}

/// Input and time.
impl App {
    /// Runs one frame with these inputs, and more that take no time if any input has to wait.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.send_with(inputs, || {});
    }

    /// The same, with a call after each of those frames.
    pub fn send_with(&mut self, inputs: impl IntoIterator<Item = Input>, after_frame: impl Fn()) {
        self.frame(inputs.into_iter(), Viewport::default(), FRAME);
        self.until_in_frames_of(0.0, |app| {
            after_frame();
            app.waiting.is_empty()
        });
    }

    /// Presses and releases each key, all within one frame.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        self.send(keys.iter().flat_map(|&key| [down(key), up(key)]));
    }

    pub fn paste(&mut self, text: &str) {
        self.hear(HostEvent::Pasted(text.into()));
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME) as u32).for_each(|_| self.send([]));
    }

    pub fn hold(&mut self, keys: &[KeyCode], seconds: f32) {
        self.send(keys.iter().copied().map(down));
        self.wait(seconds);
        self.send(keys.iter().copied().map(up));
    }

    /// Runs frames until the worker has done what makes this hold.
    pub fn until(&mut self, holds: impl Fn(&App) -> bool) {
        self.until_in_frames_of(FRAME, holds);
    }

    pub fn until_in_frames_of(&mut self, seconds: f32, holds: impl Fn(&App) -> bool) {
        wait_until(|| {
            let is_done = holds(self);
            if !is_done {
                work_for_a_while();
                self.frame([].into_iter(), Viewport::default(), seconds);
            }
            is_done
        });
    }

    /// Lets every worker finish, so that what happens next does not depend on their speed.
    pub fn settle(&self) {
        wait_until(|| !work_for_a_while() && !executor::is_busy());
    }

    /// Clicks on each in turn. One is a message's id, or else a text that the test itself typed.
    pub fn choose(&mut self, ids: &[&'static str]) {
        ids.iter().for_each(|&id| self.click_on(&[Message { id, args: Vec::new() }]));
    }

    pub fn click_on(&mut self, labels: &[impl ToString]) {
        for label in labels {
            let at = self.centre_of(label.to_string());
            // The mouse comes from elsewhere, so that this is no double click.
            self.send([Input::Pointer(Vec2::NEG_ONE)].into_iter().chain(click(at)));
        }
    }
}

/// What is on screen, and the state behind it.
impl App {
    /// Every text in view, and where it is.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        let mut canvas = Canvas::new();
        canvas.transcript = Some(Vec::new());
        self.draw(&mut canvas);
        assert!(canvas.draw_calls() <= 12);
        canvas.transcript.unwrap()
    }

    /// The words may run over several lines.
    pub fn shows(&mut self, words: impl ToString) -> bool {
        let lines: Vec<_> = self.texts().into_iter().map(|(text, _)| text).collect();
        lines.join(" ").contains(&words.to_string())
    }

    pub fn centre_of(&mut self, words: impl ToString) -> Vec2 {
        let (words, texts) = (words.to_string(), self.texts());
        let found = texts.iter().rev().find(|(text, _)| *text == words);
        found.unwrap_or_else(|| panic!("no {words:?} among {texts:?}")).1.center()
    }

    /// The highest screen of this type on the stack.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.stack.iter().rev().find_map(|screen| (screen as &dyn Any).downcast_ref())
    }

    pub fn home(&self) -> &HomeScreen {
        self.screen().expect("there is no home screen")
    }

    pub fn has_page(&self) -> bool {
        self.stack.top().has_page()
    }

    /// The page that is open on the top screen, which must be of this type.
    pub fn page<S: Screen + HasPages>(&self) -> Option<S::Page> {
        let top = (self.stack.top() as &dyn Any).downcast_ref::<S>();
        top.expect("another screen is on top").pages().top()
    }

    /// The play that is on the stack, or else the adventure that the home screen holds.
    pub fn playing(&self) -> Ref<'_, Play> {
        self.play().get()
    }

    pub fn playing_mut(&mut self) -> RefMut<'_, Play> {
        self.play().get_mut()
    }

    pub fn playback(&self) -> Option<Ref<'_, Playback>> {
        let playback = Ref::filter_map(self.playing(), |play| match &play.phase {
            Phase::Playback(playback) => Some(&**playback),
            _ => None,
        });
        playback.ok()
    }

    pub fn adventure(&self) -> Ref<'_, Adventure> {
        Ref::map(self.playing(), |play| play.game.adventure().expect("this is a single room"))
    }

    /// The board of the room that the player is in, as text.
    pub fn board(&self) -> String {
        let play = self.playing();
        play.game.attempt().expect("the player is in no room").state().board.rows().join("\n")
    }

    fn play(&self) -> &Shared<Play> {
        let on_stack = self.screen::<PlayScreen>().map(|screen| &screen.play);
        on_stack.or_else(|| self.home().adventure.as_ref()).expect("nothing is being played")
    }
}
