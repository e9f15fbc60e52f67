//! The overworld in play: the player's moves, the hostiles' steps, and their shared history.

use pathfinding::prelude::bfs_reach;

use super::{Denial, Event, Events, History, Mismatch, Mode, Patch};
use crate::grid::{Area, Board, Change, Grid, Piece, Playfield, Pos, Value};
use crate::room::Illegal;
use crate::rules::chase::{Intent, resolve_hostile, strike};
use crate::rules::{Move, Step, resolve};
use crate::search::pack::WAKING_RADIUS;
use crate::world::{Terrain, World};

pub struct Overworld {
    pub world: World,
    /// Its tally is the points taken from chests.
    history: History<i64>,
    /// Hostiles hold still until the player's next move.
    hostiles_hold_still: bool,
}

impl Overworld {
    pub fn new(terrain: Terrain) -> Overworld {
        let world = World::new(terrain);
        Overworld { history: History::new(&world, 0), world, hostiles_hold_still: true }
    }

    /// Adds saved turns to the history. The world is left as it is until [`Overworld::replay`].
    pub fn apply_patch(&mut self, patch: &Patch<i64>) -> Result<(), Mismatch> {
        self.history.apply_patch(patch)
    }

    /// Brings an untouched world up to date with its history.
    pub fn replay(&mut self) {
        self.world.apply_all(self.history.changes_since(0));
    }

    pub fn take_patch(&mut self, whole: bool) -> Patch<i64> {
        self.history.take_patch(whole)
    }

    pub fn chest_points(&self) -> i64 {
        self.history.tally()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn hostiles_may_move(&self) -> bool {
        !self.hostiles_hold_still && self.world.player_value().is_some()
    }

    pub fn hold_hostiles(&mut self) {
        self.hostiles_hold_still = true;
    }

    /// A copy of the cells that a plan for the hostiles needs.
    pub fn surroundings(&self) -> Board {
        self.world.survey(Area::around(self.world.player_pos(), WAKING_RADIUS))
    }

    pub fn resolve(&self, mv: Move, push_limit: u8) -> Result<Step, Illegal> {
        self.world.player_value().ok_or(Illegal::Consumed)?;
        Ok(resolve(&self.world, self.world.player_pos(), mv, push_limit)?)
    }

    /// Whether a hostile could consume the player straight after this step.
    pub fn invites_strike(&self, step: &Step) -> bool {
        let mut after =
            Board::from_fn(Area::around(step.destination(), 1), |pos| self.world.cell(pos));
        after.apply_all(&step.changes);
        let player = step.destination();
        player.neighbours().into_iter().any(|from| strike(&after, from, player).is_some())
    }

    pub fn take(&mut self, step: &Step) -> Events {
        self.hostiles_hold_still = false;
        self.record(step.changes.to_vec(), step.points)
    }

    pub fn move_hostiles(&mut self, intents: &[Intent]) -> Events {
        let mut events = Vec::new();
        for &Intent { from, mv } in intents {
            // The plan may be a move old, and one that it counted on leaving may be held up.
            if self.hostiles_may_move()
                && let Ok(step) = resolve_hostile(&self.world, from, mv)
                && !step.merges_into_hostile()
            {
                self.world.apply_all(&step.changes);
                self.history.extend(&step.changes, self.chest_points() + i64::from(step.points));
                events.push(Event::Changed(step.changes.to_vec()));
            }
        }
        events
    }

    pub fn undo(&mut self, mode: Mode) -> Result<Events, Denial> {
        self.history.undo(&mut self.world, mode).inspect(|_| self.hostiles_hold_still = true)
    }

    pub fn redo(&mut self, mode: Mode) -> Result<Events, Denial> {
        self.history.redo(&mut self.world, mode)
    }

    /// Puts a player of this value on the free cell nearest to `goal`.
    pub fn teleport(&mut self, goal: Pos, value: Value) -> Result<Events, Denial> {
        let (from, leaving) = (self.world.player_pos(), self.world.player_value());
        let (leaving, arriving) = (leaving.map(Piece::Player), Piece::Player(value));
        let is_free = |&pos: &Pos| {
            (pos == from && leaving.is_some()) || self.world.cell(pos).is_open_to(arriving)
        };
        let to = bfs_reach(goal, |pos| pos.neighbours()).find(is_free);
        let to = to.filter(|&to| (to, Some(arriving)) != (from, leaving));
        let arrival = Change::in_place(to.ok_or(Denial::AlreadyThere)?, None, Some(arriving));
        let departure = leaving.map(|piece| Change::in_place(from, Some(piece), None));
        self.hostiles_hold_still = true;
        Ok(self.record(departure.into_iter().chain([arrival]).collect(), 0))
    }

    pub fn record(&mut self, changes: Vec<Change>, points: i32) -> Events {
        self.world.apply_all(&changes);
        self.history.push(&changes, self.chest_points() + i64::from(points));
        vec![Event::Changed(changes)]
    }
}
