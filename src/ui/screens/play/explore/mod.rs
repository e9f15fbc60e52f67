//! The adventure in words. It is the play screen itself, given typed orders in place of keys, and
//! read out in place of being drawn.

mod order;
mod reading;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use order::Order;
pub use reading::Reading;

use super::game::Game;
use super::origin::Origin;
use super::pages::Choice;
use super::phase::Phase;
use super::screen::PlayScreen;
use super::state::Play;
use crate::content::Catalogue;
use crate::game::{Adventure, Command, Denial, Mode};
use crate::save::Store;
use crate::session::Session;
use crate::ui::input::{Action, Legend, Source};
use crate::ui::stack::{AnyPages, Context, HasPages, Presence, Screen, Shared};
use crate::words::Message;
use crate::worker::executor;

/// Seconds that pass after each order. The camera comes to rest in that time, and a message that
/// comes and goes is still in view, though not after a further move.
const BEAT: f32 = 1.2;

pub struct Explorer {
    screen: PlayScreen,
    cx: Context,
    /// The commands that gave snap mode and hostiles that take turns. Each also undoes itself.
    switches: Vec<Command>,
}

/// What came of a list of orders.
pub struct Outcome {
    /// The first that did nothing, with its number and the reason. It ended the list.
    pub blocked: Option<(usize, Order, String)>,
    /// The messages that came and went on the way, each after the order of this number.
    pub earlier: Vec<(usize, String)>,
    pub reading: Reading,
}

impl Explorer {
    /// Nobody can glide or race a clock by typing, so those are off, except in the save.
    pub fn new(mut session: Session) -> Explorer {
        let progress = session.adventure().progress();
        let switches = [
            (progress.mode == Mode::Slide).then_some(Command::ToggleMode),
            (!progress.relaxed).then_some(Command::ToggleRelaxed),
        ];
        let switches: Vec<_> = switches.into_iter().flatten().collect();
        switches.iter().for_each(|switch| _ = session.apply(switch));
        // The settings are for a window, and a script must read the same whatever they are.
        let (mut cx, _) = Context::new(Store::nowhere(), Catalogue::built_in(), None);
        // A camera that pulled back at a viewpoint would fill the terminal with cells.
        cx.change_settings(|settings| settings.reduced_motion = true);
        let screen = PlayScreen::adventure(Shared::new(Play::adventure(session)));
        let mut explorer = Explorer { screen, cx, switches };
        explorer.settle();
        explorer
    }

    pub fn with_adventure<T>(&self, read: impl FnOnce(&Adventure) -> T) -> T {
        read(self.screen.play.get().game.adventure().expect("it was made from a session"))
    }

    pub fn follow(&mut self, orders: &[Order]) -> Outcome {
        let (mut blocked, mut said) = (None, Vec::new());
        let mut on_show = self.messages();
        for (number, &order) in (1..).zip(orders) {
            let result = self.obey(order);
            self.settle();
            let before = std::mem::replace(&mut on_show, self.messages());
            let new = on_show.iter().filter(|text| !before.contains(text));
            said.extend(new.map(|text| (number, text.clone())));
            let crash = executor::take_crash();
            if let Some(why) = result.err().map(String::from).or(crash) {
                blocked = Some((number, order, self.legend().fill(&why)));
                break;
            }
        }
        said.retain(|(_, text)| !on_show.contains(text));
        Outcome { blocked, earlier: said, reading: self.read() }
    }

    /// Waits until everything is saved, or says why it is not. The save has the player's own mode
    /// and pace, as the program may be ended at any prompt.
    pub fn save(&mut self) -> Result<(), Message> {
        let game = &mut self.screen.play.get_mut().game;
        let switch = |game: &mut Game| self.switches.iter().for_each(|it| _ = game.apply(it));
        switch(game);
        game.flush();
        switch(game);
        game.save_failure().cloned().map_or(Ok(()), Err)
    }

    fn obey(&mut self, order: Order) -> Result<(), Message> {
        self.screen.play.get_mut().requests.denial = None;
        let is_playback = self.screen.play.get().phase.is_playback();
        match order {
            Order::Row(number) => self.pick(number)?,
            Order::Back if self.screen.has_page() => self.screen.press_back(&mut self.cx),
            Order::Back if self.is_on_the_board() => return Err(message!("explore-nothing-open")),
            Order::Back => self.press(Action::Menu),
            Order::Press(Action::Undo) if is_playback => self.press(Action::StepBack),
            Order::Press(Action::Redo) if is_playback => self.press(Action::StepOn),
            Order::Press(action) => {
                self.return_to_the_board();
                self.press(action);
            }
            Order::Enter => {
                self.return_to_the_board();
                self.screen.play.get_mut().note_press(Action::Confirm);
                _ = self.screen.choose(Choice::Do(Command::Enter), &mut self.cx);
            }
            Order::Values if self.screen.play.get().is_offered_values() => {
                self.return_to_the_board();
                // The key would only put a win's banner away.
                self.screen.play.get_mut().effects.notices.banner = None;
                self.press(Action::Confirm);
            }
            Order::Values => return Err(message!("explore-no-values")),
        }
        self.screen.play.get().requests.denial.map(Denial::message).map_or(Ok(()), Err)
    }

    /// No order leaves the adventure, so there is no transition to follow.
    fn press(&mut self, action: Action) {
        _ = self.screen.press(action, Source::Key(0), &mut self.cx);
    }

    fn pick(&mut self, number: usize) -> Result<(), Message> {
        let (menu, _) = self.screen.top_menu(&self.cx).ok_or(message!("explore-no-page"))?;
        let row = number.wrapping_sub(1);
        menu.pick(row, 1).ok_or(message!("explore-no-row", number))?;
        self.screen.select_row(row, &mut self.cx);
        _ = self.screen.pick_row(1, &mut self.cx);
        Ok(())
    }

    fn is_on_the_board(&self) -> bool {
        matches!(self.screen.play.get().phase, Phase::Live) && !self.screen.has_page()
    }

    fn return_to_the_board(&mut self) {
        if !matches!(self.screen.play.get().phase, Phase::Live) {
            self.screen.play.get_mut().cut_to(Phase::Live);
            // The journal comes back when its playback ends.
            self.pass(0.0);
        }
        self.screen.reset_pages();
    }

    /// Goes on to where the window would stand still, and wait for the player.
    fn settle(&mut self) {
        if let Phase::Playback(playback) = &mut self.screen.play.get_mut().phase {
            playback.is_paused = true;
        }
        self.wait_for_workers();
        self.pass(BEAT);
        if let Phase::Ending(lookback) = &mut self.screen.play.get_mut().phase {
            lookback.skip();
        }
        self.wait_for_workers();
    }

    fn wait_for_workers(&mut self) {
        self.pass(0.0);
        while self.is_on_the_board() && self.screen.play.get().is_thinking() {
            std::thread::sleep(Duration::from_micros(20));
            self.pass(0.0);
        }
    }

    fn pass(&mut self, seconds: f32) {
        let presence = if self.screen.has_page() { Presence::Paused } else { Presence::Running };
        _ = self.screen.update(seconds, presence, &mut self.cx);
        self.cx.sounds.clear();
    }

    /// Wherever the window names a key, this names what to type.
    fn legend(&self) -> Legend {
        let play = self.screen.play.get();
        Legend::typed(|action| match action {
            Action::Confirm if play.phase.is_playback() => None,
            Action::Confirm if play.is_offered_values() => Order::Values.spelling(),
            Action::Confirm => Order::Enter.spelling(),
            Action::Menu => Order::Back.spelling().filter(|_| !self.is_on_the_board()),
            Action::StepBack => Order::Press(Action::Undo).spelling(),
            Action::StepOn => Order::Press(Action::Redo).spelling(),
            _ => Order::Press(action).spelling(),
        })
    }

    fn messages(&self) -> Vec<String> {
        if self.screen.has_page() {
            return Vec::new();
        }
        reading::messages(&self.screen.play.get().comment(Origin::Adventure, &self.legend(), None))
    }

    fn read(&self) -> Reading {
        let page = self.screen.top_menu(&self.cx).map(|(menu, _)| menu);
        let legend = self.legend();
        Reading::of(&mut self.screen.play.get_mut(), page, &legend, self.cx.viewport)
    }
}
