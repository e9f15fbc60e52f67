//! The turn of the overworld's hostiles: when it comes, and what it does.
//!
//! They take a step after each of the player's moves where the world says so, and another whenever
//! their clock is due. A step is a plan, made on a copy of the cells round the player, of which each
//! intent is then checked and taken in order. The game, the bot's foresight and the benchmarks all
//! go through these functions, so they cannot disagree.

use super::{Adventure, Command, Denial, Events};
use crate::grid::{Area, Board, Change, Grid, Playfield};
use crate::hunt::{self, WAKING_RADIUS};
use crate::rules::chase::{Intent, resolve_intent};
use crate::slices::Finish;

/// Seconds between steps: over five times a running player's.
const INTERVAL: f32 = 0.45;

/// It is told how much time has passed.
#[derive(Clone, Copy, Default)]
pub struct HostileClock {
    since_step: f32,
}

impl HostileClock {
    /// Time counts only while the clock `runs`, and it starts again after each stop.
    pub fn pass_time(&mut self, seconds: f32, runs: bool) {
        self.since_step = if runs { self.since_step + seconds } else { 0.0 };
    }

    /// Whether a step is due, which starts the clock again. However long a stall was, it is worth
    /// one step, so hostiles never catch up in a burst.
    pub fn strikes(&mut self) -> bool {
        let is_due = self.since_step >= INTERVAL;
        self.pass_time(0.0, !is_due);
        is_due
    }
}

impl Adventure {
    pub fn hostile_clock_runs(&self) -> bool {
        self.overworld().hostiles_may_move() && !self.progress().relaxed
    }

    /// The hostiles' next step. It plans on this thread, and so may take a few milliseconds.
    pub fn hostile_step(&self) -> Command {
        Command::Hostiles(plan(self.overworld().surroundings()))
    }

    /// Gives a command, and lets the hostiles take any step that they then owe.
    pub fn take_turn(&mut self, command: &Command) -> Result<Events, Denial> {
        let mut events = self.apply(command)?;
        if self.overworld().owes_hostile_step() {
            events.extend(self.apply(&self.hostile_step())?);
        }
        Ok(events)
    }
}

/// What the hostiles on a copy of the land would mean to do.
pub fn foresee(land: &Board) -> Vec<Intent> {
    plan(Board::from_fn(Area::around(land.player_pos(), WAKING_RADIUS), |pos| land.cell(pos)))
}

/// Takes their step on a copy of the land.
pub fn take_step(land: &mut Board, intents: Vec<Intent>) -> Vec<Change> {
    let take = |intent| resolve_intent(land, intent).inspect(|step| land.apply_all(&step.changes));
    intents.into_iter().filter_map(take).flat_map(|step| step.changes).collect()
}

fn plan(surroundings: Board) -> Vec<Intent> {
    hunt::plan(surroundings).finish().intents
}
