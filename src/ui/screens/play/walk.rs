//! Walking to a clicked cell: planned on the worker, and then made of ordinary moves.

use macroquad::math::Vec2;

use super::game::Game;
use crate::game::Adventure;
use crate::grid::{Board, Cell, Floor, Playfield, Pos, Value};
use crate::room::Illegal;
use crate::rules::Move;
use crate::search::path::{Path, PathGoal, is_near_danger};
use crate::ui::art::{Sprite, label};
use crate::ui::gfx::Canvas;
use crate::ui::view::Camera;
use crate::words::Message;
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
    /// The goal whose way changes the player's value, and that value. A second click takes it.
    offer: Option<(Pos, Value)>,
}

/// What a walk does in a frame.
pub enum WalkEvent {
    Move(Move),
    /// It has stopped, or has not begun, and this says why.
    GaveUp(Message),
    Refused(Illegal),
}

impl Walk {
    pub fn new() -> Walk {
        let job = LatestJob::new(async |(land, target): (Board, PathGoal)| {
            let states = if executor::is_inline() { STATES_IN_A_SLICE } else { STATES };
            let unchanged = Path::plan(&land, PathGoal { keeps_value: true, ..target }, states);
            let may_change = !target.keeps_value && target.push_limit.is_some();
            unchanged.or_else(|| may_change.then(|| Path::plan(&land, target, states))?)
        });
        Walk { job, goal: None, path: Path::default(), wait: 0.0, offer: None }
    }

    #[cfg(test)]
    pub fn is_under_way(&self) -> bool {
        self.goal.is_some()
    }

    pub fn stop(&mut self) {
        self.job.cancel();
        (self.goal, self.path) = Default::default();
    }

    pub fn plan(&mut self, game: &Game, goal: Pos) {
        let question = match (game.attempt(), game.adventure()) {
            (Some(attempt), _) => (attempt.state().board.clone(), PathGoal::to(goal, None)),
            (None, Some(adventure)) => {
                let world = adventure.world();
                let target = PathGoal {
                    keeps_value: adventure.rules().value_is_key,
                    // In a drawn land every tile matters, so a push is the player's to decide on.
                    ..PathGoal::to(
                        goal,
                        adventure
                            .overworld()
                            .land()
                            .map_or(Some(adventure.progress().push_limit), |_| None),
                    )
                };
                match adventure.visit().map(|visit| adventure.terrain().sites()[visit.place].area) {
                    Some(place) => (world.survey(place), PathGoal::to(goal, None)),
                    None => {
                        let land = world.survey(target.scope(world.player_pos(), MARGIN));
                        (with_solved_passes_open(land, adventure), target)
                    }
                }
            }
            (None, None) => return,
        };
        self.job.submit(question);
        (self.goal, self.path, self.wait) = (Some(goal), Path::default(), 0.0);
    }

    pub fn update(&mut self, game: &Game, seconds: f32) -> Option<WalkEvent> {
        let event = self.next_event(game, seconds)?;
        if !matches!(event, WalkEvent::Move(_)) {
            self.stop();
        }
        Some(event)
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let Some(goal) = self.goal else { return };
        let (cell, ink) = (Vec2::splat(camera.cell), canvas.look.mark().with_alpha(0.55));
        for pos in self.path.cells().filter(|&pos| pos != goal) {
            canvas.sprite(Sprite::Disc, camera.project(pos), cell * 0.16, ink);
        }
        canvas.sprite(Sprite::Ring, camera.project(goal), cell, ink);
    }

    fn next_event(&mut self, game: &Game, seconds: f32) -> Option<WalkEvent> {
        match self.job.poll() {
            Some(Some(path)) => {
                let change = self.goal.zip(path.changed_value());
                let offer = std::mem::replace(&mut self.offer, change);
                match change.filter(|_| change != offer) {
                    Some((_, value)) => {
                        let why = message!("walk-would-change", value = label(value));
                        return Some(WalkEvent::GaveUp(why));
                    }
                    None => self.path = path,
                }
            }
            Some(None) => return Some(WalkEvent::GaveUp(why_no_way(game))),
            None => {}
        }
        let goal = self.goal.filter(|_| !self.job.is_busy())?;
        self.wait -= seconds;
        if self.wait > 0.0 {
            return None;
        }
        self.wait = (self.wait + PACE).max(PACE / 2.0);
        let Some((mv, planned)) = self.path.advance() else {
            self.stop();
            return None;
        };
        match game.resolve(mv) {
            Ok(_) if is_near_danger(game.playfield(), &planned, DANGER_REACH) => {
                Some(WalkEvent::GaveUp(message!("walk-threatened")))
            }
            Ok(step) if step == planned => Some(WalkEvent::Move(mv)),
            Err(why @ (Illegal::NotAllowed(_) | Illegal::Consumed | Illegal::AlreadyWon)) => {
                Some(WalkEvent::Refused(why))
            }
            // Each new plan would move the kin again, and might never get past them.
            // A new plan would not know that a zone's savepoint does this either.
            Ok(step) if step.mover_after() != planned.mover_after() && game.zone().is_some() => {
                Some(WalkEvent::GaveUp(message!("walk-out-of-zone")))
            }
            _ if game.rules_here().is_some_and(|it| it.kin) => {
                Some(WalkEvent::GaveUp(message!("walk-kin-in-the-way")))
            }
            // Hostiles have moved things since the plan was made.
            _ => {
                self.plan(game, goal);
                None
            }
        }
    }
}

fn why_no_way(game: &Game) -> Message {
    match game.puzzle() {
        Some(_) => message!("walk-not-clear"),
        None if game.adventure().is_some_and(|it| it.overworld().land().is_some()) => {
            message!("walk-not-clear")
        }
        None if game.world_has(|it| it.value_is_key) => message!("walk-changes-value"),
        None => message!("walk-not-safe"),
    }
}

/// A path keeps off doors and savepoints, but the way through a solved pass leads over both.
fn with_solved_passes_open(land: Board, adventure: &Adventure) -> Board {
    if adventure.terrain().lands().is_empty() {
        return land;
    }
    land.mapped(|pos, cell| match cell.floor {
        Floor::Door if adventure.places().unsolved_at(pos).is_none() && !adventure.is_gate(pos) => {
            Cell { floor: Floor::GrayMembrane, ..cell }
        }
        Floor::Savepoint => Cell { floor: Floor::Ground, ..cell },
        _ => cell,
    })
}
