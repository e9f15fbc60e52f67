//! The play screen: turns actions into commands, and the game's events into things to see.

mod framing;
mod game;
mod glide;
mod hud;
mod markers;
mod notices;
mod playback;
mod prompts;
mod render;
mod steering;
mod threats;

use macroquad::math::Vec2;

pub use game::Game;

use super::gfx::Screen;
use super::input::Action;
use super::view::{Animator, Camera, Minimap, heading};
use crate::game::{Command, Denial, Event, Events, Mode, Victory};
use crate::grid::{Change, Floor, Piece, Stage};
use crate::room::{Illegal, Room, RoomState};
use crate::search::pack::Plan;
use framing::Zoom;
use glide::Glide;
use notices::Notices;
use playback::{Cue, Playback};

/// Seconds for which a won room stays on screen, unless a key cuts that short.
const LINGER: f32 = 0.7;

pub struct Play {
    pub game: Game,
    pub(super) glide: Glide,
    pub(super) notices: Notices,
    pub(super) playback: Option<Playback>,
    /// A room that was just won, and for how much longer it is shown.
    lingering: Option<(Box<Victory>, f32)>,
    animator: Animator,
    camera: Camera,
    minimap: Minimap,
    /// What the hostiles of the room on screen would do next, and that position's hash.
    room_plan: (u64, Plan),
    zoom: Zoom,
    gaze: Vec2,
    /// Seconds since the view cut to another place.
    since_cut: f32,
    /// In slide mode, the first cell after a press is that press's; later ones are repeats.
    has_fresh_press: bool,
    wants_halt: bool,
}

impl Play {
    pub fn new(game: Game) -> Play {
        Play {
            game,
            glide: Glide::default(),
            notices: Notices::default(),
            playback: None,
            lingering: None,
            animator: Animator::default(),
            camera: Camera::at(Default::default(), 1.0),
            minimap: Minimap::default(),
            room_plan: Default::default(),
            zoom: Zoom::default(),
            gaze: Vec2::ZERO,
            since_cut: 0.0,
            has_fresh_press: false,
            wants_halt: false,
        }
    }

    /// Whether held keys should stop acting, as after going through a portal.
    pub fn take_halt(&mut self) -> bool {
        std::mem::take(&mut self.wants_halt)
    }

    pub fn act(&mut self, action: Action, is_repeat: bool) {
        let command = match action {
            Action::Move(mv) => return self.steer(mv, is_repeat),
            // The question of which way takes the line that a toast is on.
            Action::Arm(_) => return self.notices.clear_toast(),
            Action::ZoomIn => return self.zoom.step(self.shown_room().is_some(), 1),
            Action::ZoomOut => return self.zoom.step(self.shown_room().is_some(), -1),
            Action::Undo => Command::Undo,
            Action::Redo => Command::Redo,
            Action::Restart => Command::Restart,
            Action::Revert => Command::Revert,
            Action::ToggleMode => Command::ToggleMode,
            Action::Leave if self.game.session().is_some() => Command::Leave,
            // An Enter that only meant "go on" must not walk straight back into the room.
            Action::Confirm if self.lingering.is_some() => return self.end_lingering(),
            Action::Confirm if self.game.attempt().is_none() => Command::Enter,
            Action::Travel if self.game.session().is_some() => {
                return self.notices.say(Denial::NotInOverworld);
            }
            _ => return,
        };
        self.command(&command);
    }

    /// Returns whether the command was carried out. If not, the player is told why.
    pub fn command(&mut self, command: &Command) -> bool {
        self.end_lingering();
        let events = match self.game.apply(command) {
            Ok(events) => events,
            Err(denial) => {
                self.refuse(denial);
                return false;
            }
        };
        self.notices.hush();
        let offset = std::mem::take(&mut self.glide).offset;
        if *command == Command::ToggleMode {
            self.announce_mode(offset);
        }
        self.show(events);
        true
    }

    pub fn start_playback(&mut self) {
        match self.game.attempt().map(|attempt| Playback::new(attempt.room().clone())) {
            Some(Ok(playback)) => {
                self.playback = Some(playback);
                self.cut();
            }
            Some(Err(error)) => self.notices.say(format!("Nothing to show: {}", error.cause)),
            None => self.notices.say(Denial::NotInRoom),
        }
    }

    /// Returns whether a solution was playing.
    pub fn stop_playback(&mut self) -> bool {
        self.playback.take().inspect(|_| self.cut()).is_some()
    }

    /// Lets time pass in the game. Not called in menus, or while the window has no focus.
    pub fn run(&mut self, steering: Vec2, seconds: f32) {
        match self.playback.as_mut().map(|playback| playback.update(seconds)) {
            Some(Cue::Wait) => {}
            Some(Cue::Moved(mv, changes)) => {
                self.gaze = heading(mv.dir);
                self.animate(&changes);
            }
            Some(Cue::End) => _ = self.stop_playback(),
            None => {
                let events = self.game.session_mut().map(|session| session.run_hostiles(seconds));
                self.show(events.unwrap_or_default());
                self.run_glide(steering, seconds);
            }
        }
    }

    /// Everything that goes on even while the game is paused.
    pub fn tend(&mut self, screen: Screen, seconds: f32) {
        if let Some(session) = self.game.session_mut() {
            session.tend(seconds);
        }
        if let Some((_, seconds_left)) = &mut self.lingering {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.end_lingering();
            }
        }
        self.animator.update(seconds);
        self.notices.update(seconds);
        self.aim_camera(screen, seconds);
        self.since_cut += seconds.max(f32::EPSILON);
    }

    /// The room on screen, which is not the game's during a playback or just after a win.
    fn shown_room(&self) -> Option<(&Room, &RoomState)> {
        let played_back = self.playback.as_ref().map(|it| (&*it.room, &it.state));
        let won = self.lingering.as_ref().map(|(it, _)| (&*it.room, &it.state));
        played_back.or(won).or(self.game.attempt().map(|it| (&**it.room(), it.state())))
    }

    fn shown_stage(&self) -> &dyn Stage {
        self.shown_room().map_or(self.game.stage(), |(_, state)| &state.board)
    }

    fn refuse(&mut self, denial: Denial) {
        self.wants_halt |= denial == Denial::Fatal;
        // Cards say these two for as long as they hold.
        if !matches!(denial, Denial::Illegal(Illegal::Consumed | Illegal::AlreadyWon)) {
            self.notices.say(denial);
        }
    }

    fn announce_mode(&mut self, offset: Vec2) {
        let stage = self.game.stage();
        if let Some(value) = stage.player_value() {
            self.animator.settle(stage.player_pos(), Piece::Player(value), offset);
        }
        self.notices.say(match (self.game.chosen_mode(), self.game.mode()) {
            (Mode::Snap, _) => "Snap mode: one press, one move",
            (Mode::Slide, Mode::Slide) => "Slide mode: glide freely, and push without merging",
            (Mode::Slide, Mode::Snap) => "This room is played in snap mode",
        });
    }

    fn show(&mut self, events: Events) {
        for event in events {
            match event {
                Event::Changed(changes) => self.animate(&changes),
                Event::Undone(changes) => self.animator.rewind(&changes),
                Event::Landed => self.land(),
                Event::Entered | Event::Left => self.cut(),
                Event::Won(victory) => {
                    let is_over =
                        self.game.adventure().is_some_and(|it| it.next_portal().is_none());
                    let next = if is_over {
                        "Every room is won. The world goes on: there are peaks to climb."
                    } else {
                        "The green arrow points to the next portal."
                    };
                    self.notices.celebrate(&victory, next);
                    (self.lingering, self.wants_halt) = (Some((victory, LINGER)), true);
                }
            }
        }
    }

    fn animate(&mut self, changes: &[Change]) {
        self.animator.play(changes);
        self.notices.remark_on(changes);
    }

    fn land(&mut self) {
        let floor = self.game.stage().floor_under_player();
        self.wants_halt |= floor == Floor::Portal;
        match (floor, self.game.attempt()) {
            (Floor::Savepoint, Some(_)) => {
                self.notices.say("Saved. T brings you back to this moment")
            }
            (Floor::Savepoint, None) => self.notices.say("Savepoint. T recalls you here as a 2"),
            (_, Some(attempt)) => {
                let needs = markers::exit_needs(attempt.room(), attempt.state());
                self.notices.say(format!("The portal is shut. {needs}"));
            }
            (_, None) => {}
        }
    }

    fn end_lingering(&mut self) {
        if self.lingering.take().is_some() {
            // A key pressed since the win is meant for the overworld, and may go on repeating.
            let wants_halt = self.wants_halt;
            self.cut();
            self.wants_halt = wants_halt;
        }
    }

    /// The view changes to another board, so nothing that was moving carries over.
    fn cut(&mut self) {
        (self.animator, self.glide) = Default::default();
        (self.gaze, self.since_cut, self.wants_halt) = (Vec2::ZERO, 0.0, true);
    }
}
