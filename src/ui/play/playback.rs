//! A solution, played on a copy of the room so that the player's position is untouched.

use std::sync::Arc;

use super::Play;
use crate::game::{Attempt, Command, Denial, Event, Mode};
use crate::room::{Room, check_solution};
use crate::rules::Move;
use crate::ui::input::Action;
use crate::ui::view::heading;

/// Seconds between moves, and before the first and after the last.
const PACE: f32 = 0.42;
const PAUSE: f32 = 1.0;
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub struct Playback {
    pub attempt: Attempt,
    name: &'static str,
    moves: Vec<Move>,
    /// A place in [`SPEEDS`].
    speed: usize,
    pub is_paused: bool,
    wait: f32,
}

impl Playback {
    pub fn played(&self) -> usize {
        self.attempt.run().moves as usize
    }

    pub fn caption(&self) -> String {
        let pace =
            if self.is_paused { "paused".into() } else { format!("{}×", SPEEDS[self.speed]) };
        format!("{}: {} of {} · {pace}", self.name, self.played(), self.moves.len())
    }
}

impl Play {
    pub(super) fn watch_solution(&mut self) {
        let Some(room) = self.game.attempt().map(|attempt| attempt.room().clone()) else {
            return self.notices.say(Denial::NotInRoom);
        };
        match check_solution(&room).map(|solution| solution.moves.clone()) {
            Ok(moves) if self.pay(&Command::BuySolution) => self.watch("Solution", room, moves),
            Ok(_) => {}
            Err(error) => self.notices.say(format!("Nothing to show: {}", error.cause)),
        }
    }

    pub(super) fn watch_best_run(&mut self) {
        if let Some((attempt, record)) = self.game.attempt().zip(self.game.record()) {
            self.watch("Your best run", attempt.room().clone(), record.best_run.clone());
        }
    }

    /// Returns whether a playback took the press. Any but its own keys stops it.
    pub fn press_in_playback(&mut self, action: Option<Action>) -> bool {
        let Some(playback) = &mut self.playback else { return false };
        match action {
            Some(Action::Confirm) => playback.is_paused ^= true,
            Some(Action::ZoomIn) => playback.speed = (playback.speed + 1).min(SPEEDS.len() - 1),
            Some(Action::ZoomOut) => playback.speed = playback.speed.saturating_sub(1),
            Some(step @ (Action::StepOn | Action::StepBack)) => {
                playback.is_paused = true;
                self.step_playback(step == Action::StepOn);
            }
            _ => self.stop_playback(),
        }
        true
    }

    pub(super) fn run_playback(&mut self, seconds: f32) {
        let Some(playback) = self.playback.as_mut().filter(|it| !it.is_paused) else { return };
        playback.wait -= seconds * SPEEDS[playback.speed];
        if playback.wait <= 0.0 && !self.step_playback(true) {
            self.stop_playback();
        }
    }

    fn watch(&mut self, name: &'static str, room: Arc<Room>, moves: Vec<Move>) {
        let attempt = Attempt::new(room);
        self.playback =
            Some(Playback { attempt, name, moves, speed: 1, is_paused: false, wait: PAUSE });
        self.cut();
    }

    fn stop_playback(&mut self) {
        self.playback = None;
        self.cut();
    }

    /// Returns whether there was a move to make, or to take back.
    fn step_playback(&mut self, is_forwards: bool) -> bool {
        let Some(playback) = &mut self.playback else { return false };
        let next = playback.moves.get(playback.played()).copied();
        let command = if is_forwards { next.map(Command::Move) } else { Some(Command::Undo) };
        let Some(Ok(events)) = command.map(|it| playback.attempt.apply(&it, Mode::Snap)) else {
            return false;
        };
        let is_over = playback.played() == playback.moves.len();
        playback.wait = if is_over { PAUSE * SPEEDS[playback.speed] } else { PACE };
        self.face.aim = next.filter(|_| is_forwards).map_or(self.face.aim, |mv| heading(mv.dir));
        self.show(events.into_iter().filter(|event| *event != Event::Landed).collect());
        true
    }
}
