//! Walking to a clicked cell: planned on the worker, and then made of ordinary moves.

use macroquad::math::Vec2;

use super::Play;
use crate::game::Command;
use crate::grid::{Board, Dir, Playfield, Pos};
use crate::room::Illegal;
use crate::rules::MoveKind;
use crate::search::path::{Path, PathGoal, is_near_danger};
use crate::ui::art::Sprite;
use crate::ui::gfx::Canvas;
use crate::ui::view::heading;
use crate::worker::{LatestJob, executor};

/// Seconds a step: a held key's top rate.
const PACE: f32 = 0.08;
/// Cells around the straight way that a walk may use.
const MARGIN: i32 = 14;
const STATES: u64 = 60_000;
/// The search cannot be paused, so without a thread it must be over within a frame or two.
const STATES_IN_A_SLICE: u64 = 2_500;
/// A hostile on the clock may take a step and strike before the player is past.
const DANGER_REACH: u32 = 2;

pub struct Walk {
    job: LatestJob<(Board, PathGoal), Option<Path>>,
    /// `None` unless a walk is being planned or made.
    goal: Option<Pos>,
    path: Path,
    wait: f32,
}

impl Walk {
    pub fn new() -> Walk {
        let job = LatestJob::new(async |(land, target)| {
            Path::plan(
                &land,
                target,
                if executor::is_inline() { STATES_IN_A_SLICE } else { STATES },
            )
        });
        Walk { job, goal: None, path: Path::default(), wait: 0.0 }
    }

    #[cfg(test)]
    pub fn is_under_way(&self) -> bool {
        self.goal.is_some()
    }

    pub fn stop(&mut self) {
        self.job.cancel();
        (self.goal, self.path) = Default::default();
    }
}

impl Play {
    /// A click on a neighbour is that one slide, so that the mouse can push and merge in a room.
    pub(super) fn point_at(&mut self, goal: Pos) {
        let from = self.game.playfield().player_pos();
        match Dir::ALL.into_iter().find(|&dir| from.step(dir) == goal) {
            // The cell is one of a room that has been won and left.
            _ if self.lingering.is_some() => self.end_lingering(),
            _ if self.game.playfield().player_value().is_none() => {
                self.refuse(Illegal::Consumed.into())
            }
            Some(dir) => self.snap(MoveKind::Slide.towards(dir), false),
            None if !self.game.playfield().cell(goal).floor.admits_player() => {
                self.notices.say("You cannot stand there");
            }
            None => self.plan_walk(goal),
        }
    }

    fn plan_walk(&mut self, goal: Pos) {
        let question = match (self.game.attempt(), self.game.adventure()) {
            (Some(attempt), _) => (attempt.state().board.clone(), PathGoal::to(goal, None)),
            (None, Some(adventure)) => {
                let world = &adventure.overworld.world;
                let target = PathGoal::to(goal, Some(adventure.progress.push_limit));
                (world.survey(target.scope(world.player_pos(), MARGIN)), target)
            }
            (None, None) => return,
        };
        self.walk.job.submit(question);
        (self.walk.goal, self.walk.path, self.walk.wait) = (Some(goal), Path::default(), 0.0);
    }

    pub(super) fn run_walk(&mut self, seconds: f32) {
        match self.walk.job.poll() {
            Some(Some(path)) => self.walk.path = path,
            Some(None) if self.game.attempt().is_some() => {
                self.give_up_walk("No clear way there. {click} beside you to push or merge");
            }
            Some(None) => self.give_up_walk("No safe way there was found"),
            None => {}
        }
        let Some(goal) = self.walk.goal.filter(|_| !self.walk.job.is_busy()) else { return };
        self.walk.wait -= seconds;
        if self.walk.wait > 0.0 {
            return;
        }
        self.walk.wait = (self.walk.wait + PACE).max(PACE / 2.0);
        let Some((mv, planned)) = self.walk.path.advance() else { return self.walk.stop() };
        match self.game.resolve(mv) {
            Ok(_) if is_near_danger(self.game.playfield(), &planned, DANGER_REACH) => {
                self.give_up_walk("Stopped: a hostile ahead could consume you");
            }
            Ok(step) if step == planned => {
                self.face.aim = heading(mv.dir);
                if !self.command(&Command::Repeat(mv)) {
                    self.walk.stop();
                }
            }
            Err(why @ (Illegal::NotAllowed(_) | Illegal::Consumed | Illegal::AlreadyWon)) => {
                self.walk.stop();
                self.refuse(why.into());
            }
            // Hostiles have moved things since the plan was made.
            _ => self.plan_walk(goal),
        }
    }

    fn give_up_walk(&mut self, why: &str) {
        self.walk.stop();
        self.notices.say(why);
    }

    pub(super) fn draw_walk(&self, canvas: &mut Canvas) {
        let Some(goal) = self.walk.goal else { return };
        let (cell, ink) = (Vec2::splat(self.camera.cell), canvas.look.mark().with_alpha(0.55));
        for pos in self.walk.path.cells().filter(|&pos| pos != goal) {
            canvas.sprite(Sprite::Disc, self.camera.project(pos), cell * 0.16, ink);
        }
        canvas.sprite(Sprite::Ring, self.camera.project(goal), cell, ink);
    }
}
