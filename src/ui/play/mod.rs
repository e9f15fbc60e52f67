//! The play screen: turns actions into commands, and the game's events into things to see.

mod deeds;
mod fate;
mod framing;
mod game;
mod glide;
mod help;
mod hud;
mod map;
mod markers;
mod notices;
mod outcome;
mod playback;
mod portals;
mod prompts;
mod render;
mod steering;
mod threats;
mod tips;
mod walk;

use macroquad::math::Vec2;

pub use game::Game;
pub use help::Question;
pub use notices::Notices;

use super::gfx::Screen;
use super::input::{Action, Source};
use super::menu::{Choice, Page};
use super::view::{Animator, Camera, Face, Minimap, Region, Sparks, Tempo};
use crate::game::{Attempt, Command, Denial, Mode, Portal, Victory};
use crate::grid::Playfield;
use crate::room::{Room, RoomState, Status};
use crate::search::pack::Plan;
use crate::sound::{Effect, Mood};
use fate::Fate;
use framing::Zoom;
use glide::Glide;
use help::Help;
use map::Map;

use playback::Playback;
use walk::Walk;

/// How the player came to a room that is no part of the adventure, and so where leaving it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Playtest,
    /// Only to watch the draft's solution.
    Preview,
    Shelf,
    Link,
}

pub struct Play {
    pub game: Game,
    pub visit: Option<Visit>,
    /// Yet to be heard.
    pub sounds: Vec<Effect>,
    pub(super) fate: Option<Fate>,
    pub(super) glide: Glide,
    pub(super) notices: Notices,
    pub(super) playback: Option<Playback>,
    pub(super) help: Help,
    pub(super) walk: Walk,
    pub(super) map: Option<Map>,
    /// A page that the game has something to say on.
    wanted_page: Option<Page>,
    compass: Option<Portal>,
    /// The name of the first-time tip on show, and for how many moves it has been.
    tip_on_show: (Option<&'static str>, u32),
    /// A room that was just won, and for how much longer it is shown.
    lingering: Option<(Box<Victory>, f32)>,
    animator: Animator,
    camera: Camera,
    minimap: Minimap,
    /// What the hostiles of the room on screen would do next, and that position's hash.
    room_plan: (u64, Plan),
    zoom: Zoom,
    face: Face,
    sparks: Sparks,
    region: Region,
    /// Seconds since the view cut to another place.
    since_cut: f32,
    /// In slide mode, the first cell after a press is that press's; later ones are repeats.
    has_fresh_press: bool,
    wants_halt: bool,
}

impl Play {
    pub fn new(game: Game) -> Play {
        Play {
            compass: game.adventure().and_then(|adventure| adventure.nearest_unsolved()),
            game,
            visit: None,
            glide: Glide::default(),
            notices: Notices::default(),
            playback: None,
            help: Help::new(),
            walk: Walk::new(),
            map: None,
            wanted_page: None,
            tip_on_show: (None, 0),
            lingering: None,
            animator: Animator::default(),
            // It may be drawn once before it is aimed.
            camera: Camera::at(Default::default(), framing::OVERWORLD_CELL),
            minimap: Minimap::default(),
            room_plan: Default::default(),
            zoom: Zoom::default(),
            face: Face::default(),
            sparks: Sparks::default(),
            region: Region::default(),
            sounds: Vec::new(),
            fate: None,
            since_cut: 0.0,
            has_fresh_press: false,
            wants_halt: false,
        }
    }

    pub fn in_room(room: Room, visit: Option<Visit>) -> Play {
        Play { visit, ..Play::new(Game::Room(Box::new(Attempt::new(room.into())), Mode::Snap)) }
    }

    pub fn can_leave(&self) -> bool {
        self.visit.is_some() || self.game.session().is_some()
    }

    /// Whether held keys should stop acting, as after going through a portal.
    pub fn take_halt(&mut self) -> bool {
        std::mem::take(&mut self.wants_halt)
    }

    pub fn take_page(&mut self) -> Option<Page> {
        self.wanted_page.take()
    }

    pub fn act(&mut self, action: Action, source: Source) {
        let is_in_room = self.game.attempt().is_some();
        let command = match action {
            Action::Point(cell) => return self.point_at(cell),
            Action::Move(mv) => return self.steer(mv, source),
            // The question of which way takes the line that a toast is on.
            Action::Arm(_) => return self.notices.clear_toast(),
            Action::ZoomIn => return self.zoom_by(1),
            Action::ZoomOut => return self.zoom_by(-1),
            Action::Undo => Command::Undo,
            Action::Redo => Command::Redo,
            Action::Restart => Command::Restart,
            Action::Revert => Command::Revert,
            Action::ToggleMode => Command::ToggleMode,
            Action::Leave if self.game.session().is_some() => Command::Leave,
            // An Enter that only meant "go on" must not walk straight back into the room.
            Action::Confirm if self.lingering.is_some() => {
                return self.end_lingering();
            }
            Action::Confirm if !is_in_room => Command::Enter,
            Action::Map if !is_in_room => return self.open_map(),
            Action::Travel | Action::Map if self.game.session().is_some() => {
                return self.notices.say(Denial::NotInOverworld);
            }
            Action::Help => return self.notices.say(Denial::NotInRoom),
            _ => return,
        };
        self.command(&command);
    }

    /// Does what was chosen on a page that has now closed.
    pub fn carry_out(&mut self, choice: Choice) {
        match choice {
            Choice::Do(command) => _ = self.command(&command),
            Choice::ShowSolution => self.watch_solution(),
            Choice::ShowBestRun => self.watch_best_run(),
            Choice::Ask(question) => self.ask(question),

            _ => {}
        }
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
        self.map = None;
        let offset = std::mem::take(&mut self.glide).offset;
        if *command == Command::ToggleMode {
            self.announce_mode(offset);
        }
        self.show(events);
        true
    }

    /// Returns whether the player may have the help. In a room on its own, it is free.
    fn pay(&mut self, purchase: &Command) -> bool {
        self.game.session().is_none() || self.command(purchase)
    }

    /// Lets time pass in the game. Not called in menus, or while the window has no focus.
    pub fn run(&mut self, steering: Vec2, seconds: f32) {
        if self.playback.is_some() {
            self.run_playback(seconds);
        } else if self.map.is_none() {
            let events = self.game.session_mut().map(|session| session.update_unpaused(seconds));
            self.show(events.unwrap_or_default());
            self.run_glide(steering, seconds);
            self.run_walk(seconds);
            self.run_help();
        }
    }

    /// Everything that goes on even while the game is paused.
    pub fn tend(&mut self, screen: Screen, tempo: Tempo, seconds: f32) {
        if let Some(session) = self.game.session_mut() {
            session.update_always(seconds);
            let world = &session.adventure().overworld.world;
            self.region.update(world, world.player_pos(), seconds);
        }
        self.notices.update(seconds);
        let seconds = seconds * tempo.speed;
        if let Some((_, seconds_left)) = &mut self.lingering {
            *seconds_left -= seconds;
            if *seconds_left <= 0.0 {
                self.end_lingering();
            }
        }
        self.map.iter_mut().for_each(|map| map.tend(screen, seconds));
        self.animator.update(seconds);
        self.sparks.update(seconds);
        (self.face.worry, self.face.is_glad) = (self.tension(), self.has_just_won());
        self.face.update(seconds);
        self.aim_camera(screen, tempo.is_calm, seconds);
        self.since_cut += seconds.max(f32::EPSILON);
    }

    pub fn mood(&self) -> Mood {
        if self.shown_room().is_some() { Mood::Room } else { self.region.mood }
    }

    fn has_just_won(&self) -> bool {
        self.shown_room().is_some_and(|(_, state)| state.status == Status::Won)
    }

    /// The room on screen, which is not the game's during a playback or just after a win.
    fn shown_room(&self) -> Option<(&Room, &RoomState)> {
        let played_back = self.playback.as_ref().map(|it| &it.attempt);
        let won = self.lingering.as_ref().map(|(it, _)| (&*it.room, &it.state));
        won.or(played_back.or(self.game.attempt()).map(|it| (&**it.room(), it.state())))
    }

    fn shown_playfield(&self) -> &dyn Playfield {
        self.shown_room().map_or(self.game.playfield(), |(_, state)| &state.board)
    }

    fn end_lingering(&mut self) {
        if let Some((victory, _)) = self.lingering.take() {
            self.wanted_page = victory.is_ending.then_some(Page::Ending);
            // A key pressed since the win is meant for the overworld, and may go on repeating.
            let wants_halt = self.wants_halt;
            self.cut();
            self.wants_halt = wants_halt;
        }
    }

    /// The view changes to another board, so nothing that was moving carries over.
    fn cut(&mut self) {
        (self.animator, self.glide, self.sparks, self.face) = Default::default();
        self.walk.stop();
        (self.since_cut, self.wants_halt) = (0.0, true);
    }
}
