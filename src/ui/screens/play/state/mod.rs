//! A game in play: gives it commands, lets its time pass, and shows the events that it returns.

mod choices;
mod describe;
mod draw;
mod movement;
mod presses;
mod previewing;

use macroquad::math::Vec2;

use super::arrival::Arrivals;
use super::effects::Effects;
use super::game::Game;
use super::glide::Glide;
use super::help::Help;
use super::lookback::Lookback;
use super::pages::Page;
use super::phase::{Phase, Shown};
use super::preview::Preview;
use super::score::Score;
use super::threats::nearest_threat;
use super::tips::TipTracker;
use super::view::View;
use super::walk::Walk;
use crate::game::{Adventure, Attempt, Command, Denial, Event, Events, Mode};
use crate::grid::{Change, Dir, Floor, Pos, chains};
use crate::room::{Illegal, Room};
use crate::session::Session;
use crate::sound::{Cue, Effect};
use crate::ui::art::label;
use crate::ui::stack::Context;
use crate::ui::view::{Lands, Moment, Reaction, land_of};

/// Seconds for which a won room stays in view, unless a key cuts that short.
const WIN_SHOWN: f32 = 0.85;

pub struct Play {
    pub game: Game,
    pub phase: Phase,
    pub(super) view: View,
    pub effects: Effects,
    pub glide: Glide,
    pub walk: Walk,
    pub help: Help,
    pub preview: Option<Preview>,
    score: Score,
    tips: TipTracker,
    arrivals: Arrivals,
    pub(super) requests: Requests,
}

/// What the play asks of its screen.
#[derive(Default)]
pub(super) struct Requests {
    pub page: Option<Page>,
    /// Held keys should stop acting, as after going through a portal.
    pub halt_keys: bool,
    /// Why the last thing that was refused did nothing.
    pub denial: Option<Denial>,
}

/// How the player is seen to get from cell to cell.
#[derive(Clone, Copy)]
enum Gait {
    Snap,
    /// The glide has already brought the player to the next cell this way.
    Glide(Dir),
}

impl Play {
    pub fn adventure(session: Session) -> Play {
        Play::new(Game::Adventure(Box::new(session)))
    }

    /// A land by itself, from this savepoint if it still has one there.
    pub fn land(mut land: Adventure, savepoint: Option<Pos>) -> Play {
        land.open_up();
        savepoint.into_iter().for_each(|it| _ = land.apply(&Command::Travel(it)));
        Play::adventure(Session::new(land, None))
    }

    pub fn room(room: Room) -> Play {
        Play::attempt(Attempt::new(room.into()))
    }

    pub fn attempt(attempt: Attempt) -> Play {
        Play::new(Game::Room(Box::new(attempt), Mode::Snap))
    }

    fn new(game: Game) -> Play {
        Play {
            view: View::new(&game),
            score: Score::new(&game),
            game,
            phase: Phase::Live,
            effects: Effects::default(),
            glide: Glide::default(),
            walk: Walk::new(),
            help: Help::new(),
            preview: None,
            tips: TipTracker::default(),
            arrivals: Arrivals::default(),
            requests: Requests::default(),
        }
    }

    pub fn say(&mut self, message: impl ToString) {
        self.effects.notices.say(message);
    }

    /// Returns whether the command was carried out. If not, the player is told why.
    pub fn command(&mut self, command: &Command) -> bool {
        self.give(command, Gait::Snap)
    }

    /// Every command goes to the game through here.
    fn give(&mut self, command: &Command, gait: Gait) -> bool {
        self.dismiss_win();
        let from = self.game.playfield().player_pos();
        let (zone, hunt) = (self.zone_exit(), self.hunt_gate());
        let mut events = match self.game.apply(command) {
            Ok(events) => events,
            // The card that says so is under the map or the page from which this was asked.
            Err(Denial::Illegal(Illegal::Consumed))
                if matches!(command, Command::Travel(_) | Command::Replay(_)) =>
            {
                self.say(say!("play-consumed-first"));
                self.requests.denial = Some(Illegal::Consumed.into());
                return false;
            }
            Err(denial) => {
                self.refuse(denial);
                return false;
            }
        };

        if self.phase.is_map() {
            self.phase = Phase::Live;
        }
        if matches!(command, Command::Move(_) | Command::Repeat(_)) {
            self.view.note_move();
        }
        match gait {
            Gait::Snap => {
                self.effects.notices.fade_early();
                let offset = self.glide.reset();
                if *command == Command::ToggleMode {
                    self.effects.show_mode(&self.game, offset);
                }
            }
            Gait::Glide(dir) => {
                self.glide.cross(dir, from);
                // The glide shows the player's own move, so only the hostiles' are animated.
                if let Some(Event::Changed(changes)) = events.first_mut() {
                    let own = chains(changes).next().map_or(0, <[Change]>::len);
                    self.effects.show_moves(&changes[..own]);
                    changes.drain(..own);
                }
            }
        }
        if (zone, hunt) != (self.zone_exit(), self.hunt_gate()) {
            self.help.hints_shown = 0;
        }
        self.show(events);
        if zone == Some(self.game.playfield().player_pos())
            && matches!(command, Command::Move(_) | Command::Repeat(_))
        {
            self.effects.show_crossing(self.game.playfield().player_pos());
        }
        true
    }

    fn hunt_gate(&self) -> Option<Pos> {
        Some(self.game.hunt()?.entrance)
    }

    /// It tells one zone from another.
    fn zone_exit(&self) -> Option<Pos> {
        Some(self.game.adventure()?.zone()?.exit)
    }

    /// Whether the hostiles have answered the last move, so that the next need not wait for them.
    pub fn poll_ready(&mut self) -> bool {
        if self.game.is_waiting_for_hostiles() {
            let events = self.game.session_mut().map(Session::poll_hostile_step);
            self.show(events.unwrap_or_default());
        }
        !self.game.is_waiting_for_hostiles()
    }

    pub fn is_thinking(&self) -> bool {
        self.help.is_thinking() || self.game.session().is_some_and(Session::is_thinking)
    }

    /// Lets time pass in the game. It is not called under a page, or without the focus.
    pub fn update_unpaused(&mut self, steering: Vec2, seconds: f32) {
        match &mut self.phase {
            Phase::Map(_) => {}
            Phase::Ending(lookback) if lookback.is_over => self.cut_to(Phase::Live),
            Phase::Ending(lookback) => {
                lookback.advance(seconds);
                lookback.is_over = lookback.has_run_out();
                self.requests.page = lookback.is_over.then_some(Page::Ending);
            }
            Phase::Playback(playback) => {
                if playback.is_due_after(seconds) && !self.step_playback(true) {
                    self.cut_to(Phase::Live);
                }
            }
            Phase::Live | Phase::Won { .. } => {
                let events = self.game.session_mut().map(|it| it.update_unpaused(seconds));
                self.show(events.unwrap_or_default());
                self.update_glide(steering, seconds);
                self.update_walk(seconds);
                self.update_help();
                self.update_moments(seconds);
            }
        }
    }

    /// Saves and animates, which go on even while the game is paused.
    pub fn update_always(&mut self, seconds: f32, cx: &mut Context) {
        if let Some(session) = self.game.session_mut() {
            session.update_always(seconds);
            self.view.region.update(session.adventure(), seconds);
        }
        self.effects.notices.update(seconds);
        self.score.update(&self.game, self.phase.shown(&self.game), seconds);
        let seconds = seconds * cx.animation().speed;
        match &mut self.phase {
            Phase::Won { seconds_left, .. } if *seconds_left > seconds => *seconds_left -= seconds,
            Phase::Won { .. } => self.dismiss_win(),
            Phase::Map(map) => map.update(cx.viewport, seconds),
            Phase::Ending(lookback) => {
                lookback.aim(cx.viewport, seconds, cx.animation().is_motion_reduced)
            }
            Phase::Live | Phase::Playback(_) => {}
        }
        let shown = self.phase.shown(&self.game);
        self.effects.face.threat = nearest_threat(shown.playfield).filter(|_| !shown.is_won());
        if shown.is_won() && self.effects.face.reaction().is_none() {
            self.effects.face.react(Reaction::Glad);
        }
        self.effects.update(shown, seconds);
        let (player, outside) =
            (shown.playfield.player_pos(), self.game.adventure().filter(|_| shown.room.is_none()));
        let is_swimming = outside
            .is_some_and(|it| Lands::of(it).is_swimmer(player, shown.playfield.cell(player)));
        self.effects.swim.update(is_swimming.then_some(player), seconds);
        let offset = self.effects.animator.offset(shown.playfield.player_pos()) + self.glide.offset;
        self.view.follow(&self.game, shown, offset, seconds, cx);
        cx.sounds.append(&mut self.effects.sounds);
    }

    pub fn music(&self) -> Cue {
        let shown = self.shown();
        match (&self.phase, self.game.adventure()) {
            (Phase::Ending(lookback), Some(adventure)) => {
                Cue { mood: lookback.land(adventure).music, ..Cue::default() }
            }
            _ => Cue {
                mood: shown.room.map_or(self.view.region.mood, |(room, _)| land_of(room).music),
                tension: self.view.tension(&self.game, shown),
                is_sparse: shown.puzzle().is_some(),
            },
        }
    }

    /// Begins the ending's scene.
    pub fn look_back(&mut self, is_first_time: bool) {
        if let Some(adventure) = self.game.adventure() {
            self.phase = Phase::Ending(Box::new(Lookback::new(adventure, is_first_time)));
            self.walk.stop();
            self.requests.halt_keys = true;
        }
    }

    #[cfg(test)]
    pub fn camera(&self) -> &crate::ui::view::Camera {
        &self.view.camera
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        self.phase.shown(&self.game)
    }

    /// They belong to the overworld, so they wait while a puzzle is in view.
    fn update_moments(&mut self, seconds: f32) {
        if self.shown().puzzle().is_none() {
            if let Some(arrival) = self.game.adventure().and_then(|it| self.arrivals.poll(it)) {
                self.effects.moments.add(arrival);
            }
            self.effects.sounds.extend(self.effects.moments.update(seconds));
        }
    }

    fn refuse(&mut self, denial: Denial) {
        self.requests.denial = Some(denial);
        self.requests.halt_keys |= denial == Denial::Fatal;
        // These two are already in view for as long as they hold.
        if !matches!(denial, Denial::Illegal(Illegal::Consumed | Illegal::AlreadyWon)) {
            self.say(denial);
        }
    }

    fn show(&mut self, events: Events) {
        if !events.is_empty() && !self.phase.is_playback() {
            self.help.forget();
            self.preview = None;
            self.view.compass = self.game.adventure().and_then(Adventure::compass);
        }
        for event in events {
            match event {
                Event::Changed(changes) => {
                    self.effects.show_changes(self.phase.shown(&self.game), &changes);
                    if let Some(adventure) =
                        self.game.adventure().filter(|_| !self.phase.is_playback())
                    {
                        self.effects.show_early_2048(adventure, &changes);
                    }
                    if self.shown().is_won() && !changes.is_empty() {
                        self.throw_confetti();
                    }
                }
                Event::Undone(changes) => self.effects.show_undo(&changes),
                Event::Landed => {
                    self.requests.halt_keys |=
                        self.game.playfield().floor_under_player() == Floor::Portal;
                    self.effects.show_landing(&self.game);
                }
                Event::AwaitingRoom => self.requests.halt_keys = true,
                Event::Entered | Event::Left => {
                    self.help.hints_shown = 0;
                    self.cut_to(Phase::Live);
                    self.effects.sounds.push(Effect::Portal);
                }
                Event::PlaceEntered => {
                    self.help.hints_shown = 0;
                    self.requests.halt_keys = true;
                    self.walk.stop();
                    self.effects.notices.clear_toast();
                    self.effects.sounds.push(Effect::Portal);
                }
                Event::PlaceLeft => self.say(say!("play-place-left")),
                Event::PlaceSolved(victory) => {
                    self.effects.show_victory(&victory, &self.game);
                    self.requests.halt_keys = true;
                    self.throw_confetti();
                    if victory.is_ending {
                        self.look_back(true);
                    }
                }
                Event::PassOpened => {
                    self.effects.moments.add(Moment::PassOpened);
                    self.say(say!("play-pass-opened"))
                }
                Event::Regrown => {
                    let value = self.game.playfield().player_value().map(label).unwrap_or_default();
                    self.say(say!("play-regrown", value));
                }
                Event::GatePassed => {
                    let value = self.game.playfield().player_value().map(label).unwrap_or_default();
                    self.say(say!("play-gate", value));
                }
                Event::BackedOut(value) => self.say(say!("play-backed-out", value = label(value))),
                Event::Reverted => self.say(say!("play-reverted")),
                Event::EmptyChest => {
                    self.effects.notices.forget_last_gain();
                    self.say(say!("play-empty-chest"));
                }
                Event::BeaconLit { pos, points } => self.effects.show_lighting(pos, points),
                Event::PulledUp => {
                    self.requests.halt_keys = true;
                    self.say(say!("play-pulled-up"));
                }
                Event::Bounty { pos, points } => self.effects.show_bounty(pos, points),
                Event::Won(victory) => {
                    // The win's banner takes its place.
                    self.effects.moments.forget_arrival();
                    self.effects.show_victory(&victory, &self.game);
                    self.phase = Phase::Won { victory, seconds_left: WIN_SHOWN };
                    self.requests.halt_keys = true;
                    self.throw_confetti();
                }
            }
        }
    }

    fn throw_confetti(&mut self) {
        self.effects.throw_confetti(self.shown().playfield.player_pos());
    }

    /// Goes on to the overworld, if a won room is in view.
    fn dismiss_win(&mut self) {
        let Phase::Won { victory, .. } = &self.phase else { return };
        // A key pressed since the win is meant for the overworld, and may go on repeating.
        let (halt_keys, is_ending) = (self.requests.halt_keys, victory.is_ending);
        self.cut_to(Phase::Live);
        self.requests.halt_keys = halt_keys;
        if is_ending {
            self.look_back(true);
        }
    }

    /// Another board comes into view, so nothing that was moving carries over.
    pub(super) fn cut_to(&mut self, phase: Phase) {
        self.phase = phase;
        self.preview = None;
        self.effects.stop_moving();
        self.glide.reset();
        self.walk.stop();
        self.view.cut();
        self.requests.halt_keys = true;
    }
}
