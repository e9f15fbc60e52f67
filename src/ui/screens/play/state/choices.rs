//! What the pages ask of the play: its view, the solver's help, and playbacks.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::Play;
use crate::game::{Adventure, Command, Denial, Finding, Purchase};
use crate::grid::Pos;
use crate::room::{Room, check_solution};
use crate::rules::Move;
use crate::solver::hints::{Advice, Question};
use crate::ui::geometry::heading;
use crate::ui::input::Device;
use crate::ui::screens::play::help;
use crate::ui::screens::play::pages::{Page, ViewState};
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::playback::{Playback, Watched};

impl Play {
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

    pub fn view_state(&self, device: Device) -> ViewState {
        ViewState {
            device,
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
        if let Some(advice) = self.game.adventure().and_then(help::in_hunt) {
            return self.say(advice);
        }
        let in_zone = self.game.adventure().and_then(Adventure::zone_attempt);
        match self.game.puzzle().or(in_zone.as_ref()) {
            None if self.game.zone().is_some() => self.say(Denial::AlreadyThere),
            Some(_) if self.game.adventure().is_some_and(Adventure::has_crossed_zone) => {
                self.say(say!("play-zone-crossed"))
            }
            None => self.say(Denial::NotInRoom),
            Some(attempt) if self.help.ask(question, attempt) => self.effects.notices.clear_toast(),
            Some(_) => {}
        }
    }

    pub fn watch_solution(&mut self) {
        let Some(room) = self.game.puzzle_file().cloned() else {
            return self.refuse(Denial::NotInRoom);
        };
        if room.solution.is_none() {
            return self.say(say!("play-no-solution"));
        }
        match check_solution(&room).map(|solution| solution.moves.clone()) {
            Ok(moves) if self.pay(&Command::Buy(Purchase::Solution)) => {
                self.watch(Watched::Solution, room, moves)
            }
            Ok(_) => {}
            Err(error) => self.say(say!("play-bad-solution", cause = error.cause)),
        }
    }

    pub fn watch_best_run(&mut self) {
        if let Some((room, record)) = self.game.puzzle_file().zip(self.game.record()) {
            self.watch(Watched::BestRun, room.clone(), record.best_run.clone());
        }
    }

    /// Plays back a run of one of the adventure's findings, without entering its room.
    pub fn watch_finding(&mut self, index: usize, watched: Watched) {
        let Some(adventure) = self.game.adventure() else { return };
        let Some(Finding { id, room, .. }) = adventure.findings().nth(index) else { return };
        let best_run = adventure.record(&id).best_run.clone();
        self.help.hints_shown = 0;
        match (watched, &room.solution) {
            (Watched::BestRun, _) => self.watch(Watched::BestRun, room, best_run),
            (Watched::Solution, Some(solution))
                if self.pay(&Command::Buy(Purchase::SolutionOf(id))) =>
            {
                self.watch(Watched::Solution, room.clone(), solution.moves.clone())
            }
            (Watched::Solution, _) => {}
        }
    }

    /// A move is paid for only once there is one to show.
    pub(super) fn update_help(&mut self) {
        match self.help.poll() {
            Some((Question::CanStillWin, Advice::Go(_))) => {
                self.say(say!("play-can-win", puzzle = self.game.puzzle_noun()))
            }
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

    fn watch(&mut self, watched: Watched, room: Arc<Room>, moves: Vec<Move>) {
        let mut playback = Playback::new(watched, room, moves);
        let shown = Phase::Live.shown(&self.game);
        let setting =
            shown.place.or(shown.zone).filter(|it| it.room.title == playback.attempt.room().title);
        if let Some((adventure, setting)) = self.game.adventure().zip(setting) {
            playback = playback.set_in(adventure.world(), setting.placement);
        }
        self.cut_to(Phase::Playback(Box::new(playback)));
    }

    /// Returns whether the player may have the help. Outside the adventure, it is free.
    fn pay(&mut self, purchase: &Command) -> bool {
        self.game.session().is_none() || self.command(purchase)
    }
}
