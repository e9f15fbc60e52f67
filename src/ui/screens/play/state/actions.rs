//! What each action does in each phase, and the help that the player can ask for.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::Play;
use crate::game::{Command, Denial, Finding, Purchase, Setback};
use crate::grid::Pos;
use crate::room::{Room, check_solution};
use crate::rules::Move;
use crate::solver::hints::{Advice, Question};
use crate::ui::geometry::heading;
use crate::ui::input::{Action, Source};
use crate::ui::screens::play::map::Map;
use crate::ui::screens::play::pages::{Page, ViewState, Watched};
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::playback::Playback;

const SOLUTION: &str = "Solution";
const BEST_RUN: &str = "Your best run";

impl Play {
    /// Is called for every press, whatever handles it: it may retire a tip, and it stops a walk.
    pub fn note_press(&mut self, action: Action) {
        self.tips.learn_from(action, self.tip(), &mut self.game);
        if !matches!(action, Action::ZoomIn | Action::ZoomOut) {
            self.walk.stop();
        }
    }

    pub fn act(&mut self, action: Action, source: Source) {
        let is_in_room = self.game.attempt().is_some();
        let command = match action {
            Action::Point(cell) => return self.point_at(cell),
            Action::Move(mv) => return self.steer(mv, source),
            // "Which way?" is shown where a toast would be.
            Action::Arm(_) => return self.effects.notices.clear_toast(),
            Action::ZoomIn => return self.zoom_by(1),
            Action::ZoomOut => return self.zoom_by(-1),
            Action::Undo => match self.game.last_setback().filter(|_| source == Source::Repeat) {
                Some(setback) => return self.halt_undo_at(setback),
                None => Command::Undo,
            },
            Action::Redo => Command::Redo,
            Action::Restart => Command::Restart,
            Action::Revert => Command::Revert,
            Action::ToggleMode => Command::ToggleMode,
            Action::Leave if self.game.session().is_some() => Command::Leave,
            Action::Confirm if !is_in_room => Command::Enter,
            Action::Map if !is_in_room => return self.open_map(),
            Action::Map if self.view.other_view().is_some() => {
                return self.view.toggle_whole_room();
            }
            Action::Travel | Action::Journal | Action::Map if self.game.session().is_some() => {
                return self.say(Denial::NotInOverworld);
            }
            Action::Help => return self.say(Denial::NotInRoom),
            _ => return,
        };
        self.command(&command);
    }

    /// Returns whether a win was on show. A key that only meant "go on" must not enter the room again.
    pub fn dismiss_solved_card(&mut self) -> bool {
        if self.phase.is_won() {
            self.dismiss_win();
            return true;
        }
        matches!(self.phase, Phase::Live)
            && self.game.puzzle().is_none()
            && self.effects.notices.clear_banner()
    }

    /// Returns whether the map is open and took the action. It passes on those that open a page.
    pub fn press_in_map(&mut self, action: Action) -> bool {
        let (Phase::Map(map), Some(adventure)) = (&mut self.phase, self.game.adventure()) else {
            return false;
        };
        match action {
            Action::Move(mv) => map.pan(mv.dir, adventure),
            Action::ZoomIn => map.zoom_by(1),
            Action::ZoomOut => map.zoom_by(-1),
            Action::Point(at) => match map.pin_at(at, adventure) {
                Some(pin) => _ = self.command(&Command::Travel(pin)),
                None => map.centre_on(at, adventure),
            },
            Action::Map | Action::Menu | Action::Confirm | Action::Undo => self.phase = Phase::Live,
            Action::Travel | Action::Journal | Action::Controls => return false,
            _ => {}
        }
        true
    }

    /// Returns whether the ending took the press. Only the keys that go on or back skip it.
    pub fn press_in_ending(&mut self, action: Option<Action>) -> bool {
        // The win that leads to the ending must not be cut short by a key from the last move.
        if matches!(&self.phase, Phase::Won { victory, .. } if victory.is_ending) {
            return true;
        }
        let Phase::Ending(lookback) = &mut self.phase else { return false };
        if matches!(action, Some(Action::Confirm | Action::Menu)) {
            lookback.skip();
        }
        true
    }

    /// Returns whether a playback took the press. Any but its own keys stops it.
    pub fn press_in_playback(&mut self, action: Option<Action>) -> bool {
        let Phase::Playback(playback) = &mut self.phase else { return false };
        match action {
            Some(Action::Confirm) => playback.is_paused ^= true,
            Some(Action::ZoomIn) => playback.change_speed(1),
            Some(Action::ZoomOut) => playback.change_speed(-1),
            Some(step @ (Action::StepOn | Action::StepBack)) => {
                playback.is_paused = true;
                self.step_playback(step == Action::StepOn);
            }
            _ => self.cut_to(Phase::Live),
        }
        true
    }

    /// The cell at this point of the board, or of the map if that is open.
    pub fn cell_at(&self, at: Vec2) -> Pos {
        match &self.phase {
            Phase::Map(map) => map.cell_at(at),
            _ => self.view.camera.cell_at(at),
        }
    }

    pub fn zoom_by(&mut self, steps: i32) {
        self.view.zoom_by(steps, self.phase.shown(&self.game));
    }

    pub fn view_state(&self) -> ViewState {
        ViewState {
            zoom: self.view.zoom_factor(self.shown()),
            is_large: self.game.attempt().is_some() && self.view.other_view().is_some(),
            hints_shown: self.help.hints_shown,
        }
    }

    pub fn ask(&mut self, question: Question) {
        if self.game.visit().is_some_and(|visit| visit.shortfall.is_some()) {
            self.requests.page = Some(Page::Shortfall);
            return;
        }
        match self.game.puzzle() {
            None => self.say(Denial::NotInRoom),
            Some(attempt) if self.help.ask(question, attempt) => self.effects.notices.clear_toast(),
            Some(_) => {}
        }
    }

    pub fn watch_solution(&mut self) {
        let Some(room) = self.game.puzzle_file().cloned() else {
            return self.say(Denial::NotInRoom);
        };
        if room.solution.is_none() {
            return self.say("Nothing to show: this room comes without a solution");
        }
        match check_solution(&room).map(|solution| solution.moves.clone()) {
            Ok(moves) if self.pay(&Command::Buy(Purchase::Solution)) => {
                self.watch(SOLUTION, room, moves)
            }
            Ok(_) => {}
            Err(error) => self.say(format!("Nothing to show: {}", error.cause)),
        }
    }

    pub fn watch_best_run(&mut self) {
        if let Some((room, record)) = self.game.puzzle_file().zip(self.game.record()) {
            self.watch(BEST_RUN, room.clone(), record.best_run.clone());
        }
    }

    /// Plays back a run of one of the adventure's findings, without entering its room.
    pub fn watch_finding(&mut self, index: usize, watched: Watched) {
        let Some(adventure) = self.game.adventure() else { return };
        let Some(Finding { id, room, .. }) = adventure.findings().nth(index) else { return };
        let best_run = adventure.record(&id).best_run.clone();
        self.help.hints_shown = 0;
        match (watched, &room.solution) {
            (Watched::BestRun, _) => self.watch(BEST_RUN, room, best_run),
            (Watched::Solution, Some(solution))
                if self.pay(&Command::Buy(Purchase::SolutionOf(id))) =>
            {
                self.watch(SOLUTION, room.clone(), solution.moves.clone())
            }
            (Watched::Solution, _) => {}
        }
    }

    /// A move is paid for only once there is one to show.
    pub(super) fn update_help(&mut self) {
        match self.help.poll() {
            Some((Question::CanStillWin, Advice::Go(_))) => self
                .say(format!("Yes: this {} can still be won from here", self.game.puzzle_noun())),
            Some((Question::NextMove, Advice::Go(way))) => {
                let mv = self.game.visit().map_or(way[0], |visit| visit.to_world(way[0]));
                self.help.next_move = self.pay(&Command::Buy(Purchase::Move)).then_some(mv)
            }
            Some((_, Advice::Stuck(stuck))) => self.requests.page = Some(Page::Stuck(stuck)),
            None => {}
        }
    }

    /// Returns whether there was a move to make, or to take back.
    pub(super) fn step_playback(&mut self, is_forwards: bool) -> bool {
        let Phase::Playback(playback) = &mut self.phase else { return false };
        let next = playback.next_move().filter(|_| is_forwards);
        let Some(events) = playback.step(is_forwards) else { return false };
        if let Some(mv) = next {
            self.effects.face.aim = heading(self.shown().placement().dir_to_world(mv.dir));
        }
        self.show(events);
        true
    }

    fn watch(&mut self, name: &'static str, room: Arc<Room>, moves: Vec<Move>) {
        let mut playback = Playback::new(name, room, moves);
        if let Some((adventure, visit)) = self.game.adventure().zip(self.game.visit()) {
            playback = playback.set_in(adventure.world(), visit.placement);
        }
        self.cut_to(Phase::Playback(Box::new(playback)));
    }

    fn halt_undo_at(&mut self, setback: Setback) {
        self.requests.halt_keys = true;
        let what = match setback {
            Setback::Restart => "This is where you started again",
            Setback::Regrowth => "This is where the land grew back",
            Setback::Jump => "You came here by a recall or by fast travel",
        };
        self.say(format!("{what}. {{undo}} once more goes further back"));
    }

    fn open_map(&mut self) {
        self.dismiss_win();
        self.phase = Phase::Map(Map::at(
            self.game.playfield().player_pos(),
            self.game.world_has(|it| it.has_crowded_portals),
        ));
    }

    /// Returns whether the player may have the help. Outside the adventure, it is free.
    fn pay(&mut self, purchase: &Command) -> bool {
        self.game.session().is_none() || self.command(purchase)
    }
}
