//! The bot's trip to one goal.
//!
//! It sets out from the nearest landmark, or from where the goal's key is to be had, and goes on by
//! searches. If one fails, or the bot is consumed, it sets out again as a 2 and takes care. Each
//! further setback has it try the next nearest landmark.

use std::collections::VecDeque;

use super::BotError;
use super::distances::Distances;
use super::goal::Goal;
use super::keys::Stage;
use super::overland::{Hostiles, Search};
use crate::game::{Adventure, Command, HostileClock, Purchase};
use crate::generator::generate;
use crate::grid::{Area, Board, Cell, Grid, Playfield, Pos};
use crate::rules::{Move, Step};
use crate::slices::Finish;
use crate::world::glades::GLADE_RADIUS;

/// Times that it sets out again for a goal that it cannot pass over.
const MOST_SETBACKS: usize = 8;
/// Even a careless bot takes notice of hostiles that have spoilt its plans this often. At twice as
/// many, it sets out again.
const MOST_SURPRISES: u32 = 6;
/// A plan of the hostiles' takes about a millisecond. The wild has other portals, so no search for one
/// is worth more of them than this.
const OPTIONAL_PLANS: u32 = 300;
/// How much farther the goal seems for each doubling between the player's value and the key.
const RANK_DISTANCE: u32 = 40;

pub struct Trip {
    pub goal: Goal,
    /// These are given before any move.
    commands: VecDeque<Command>,
    /// Each move, with what it was planned to do.
    way: VecDeque<(Move, Step)>,
    has_set_out: bool,
    setbacks: usize,
    surprises: u32,
    is_careless: bool,
}

impl Trip {
    pub fn new(goal: Goal, is_careless: bool) -> Trip {
        let (commands, way) = Default::default();
        Trip { goal, commands, way, has_set_out: false, setbacks: 0, surprises: 0, is_careless }
    }

    /// `None` if it needs a new plan. A careless bot makes its move even if a hostile has changed what
    /// that will do.
    pub fn next_command(&mut self, adventure: &Adventure) -> Option<Command> {
        self.commands.pop_front().or_else(|| {
            let (mv, planned) = self.way.pop_front()?;
            let step = adventure.resolve(mv).ok();
            if step.as_ref() != Some(&planned) {
                self.way.clear();
                self.surprises += 1;
            }
            // A pack beyond the cells that were searched can cut a shift short, which does no harm.
            let is_pulled_up = |step| adventure.overworld().is_pulled_up(step);
            (step
                .as_ref()
                .filter(|&step| *step == planned || self.is_careless || is_pulled_up(step)))
            .map(|_| Command::Move(mv))
        })
    }

    pub fn plan(&mut self, adventure: &Adventure, clock: HostileClock) -> Result<(), BotError> {
        let (world, goal) = (adventure.world(), self.goal);
        self.is_careless &= self.surprises < MOST_SURPRISES;
        let Some(value) = world.player_value() else {
            self.commands.push_back(start_afresh(adventure));
            return self.set_back(world.player_pos());
        };
        if adventure.progress().push_limit < goal.push_limit {
            self.commands.push_back(Command::Buy(Purchase::PushLimit));
        } else if world.player_pos() == goal.pos && goal.key.is_none_or(|key| key == value) {
            self.commands.push_back(enter(adventure));
        } else if !std::mem::replace(&mut self.has_set_out, true) {
            self.set_out(adventure);
        } else if self.surprises < 2 * MOST_SURPRISES
            && let Some(way) = self.search(adventure, clock)
        {
            self.way = way.into();
        } else {
            return self.set_back(world.player_pos());
        }
        Ok(())
    }

    fn set_back(&mut self, from: Pos) -> Result<(), BotError> {
        (self.has_set_out, self.is_careless, self.surprises) = (false, false, 0);
        self.setbacks += 1;
        let most = if self.goal.is_optional { 1 } else { MOST_SETBACKS };
        (self.setbacks <= most).then_some(()).ok_or(BotError::Unreachable(from, self.goal.pos))
    }

    fn set_out(&mut self, adventure: &Adventure) {
        if let Some((key, garden)) = self.goal.key.zip(self.goal.garden) {
            let mut portals = adventure.portals_in(Area::around(garden.hub, GLADE_RADIUS));
            let giver = portals.find(|&it| adventure.record_of(it).values.contains(&key));
            let start = giver.map_or(garden.hub, |it| it.pos);
            self.commands.extend([Command::Travel(start), start_afresh(adventure)]);
            self.commands.extend(giver.map(|_| Command::TakeValue(key)));
            return;
        }
        let world = adventure.world();
        let distances = self.distances(adventure, &world.survey(self.goal.area));
        let visited = adventure.progress().visited.iter();
        let mut starts: Vec<_> = visited.filter_map(|&it| Some((distances.at(it)?, it))).collect();
        starts.sort_by_key(|&(distance, _)| distance);
        let own = distances.at(world.player_pos()).filter(|_| self.setbacks == 0);
        let start = starts.iter().cycle().nth(self.setbacks.saturating_sub(1));
        let start = start.filter(|&&(distance, _)| own.is_none_or(|own| distance < own));
        self.commands.extend(start.map(|&(_, pos)| Command::Travel(pos)));
        self.commands.extend((self.setbacks > 0).then(|| start_afresh(adventure)));
    }

    /// For the next stage of making the key, or else for the rest of the way.
    fn search(&self, adventure: &Adventure, clock: HostileClock) -> Option<Vec<(Move, Step)>> {
        let (land, Goal { key, garden, is_optional, .. }) = (self.survey(adventure), self.goal);
        let search = Search {
            push_limit: adventure.progress().push_limit,
            hostiles: Hostiles::of(adventure, clock),
            plans: if is_optional { OPTIONAL_PLANS } else { u32::MAX },
        };
        let own = land.player_value()?;
        if let Some((key, garden)) = key.filter(|&key| key != own).zip(garden) {
            let stage = Stage::towards(key, own, garden, &land);
            let is_free = |step: &Step| !self.is_barred(adventure, &land, step.destination());
            return search.find_way(&land, |step| stage.remaining(step).filter(|_| is_free(step)));
        }
        let distances = self.distances(adventure, &land);
        // Where the map shows no way, a search would only spend all its states.
        distances.at(land.player_pos())?;
        search.find_way(&land, |step| {
            let rank = step.mover_after()?.value()?.rank();
            let ranks = key.map_or(0, |key| u32::from(key.rank().abs_diff(rank)));
            // A key from a garden could not be made again on the way.
            (ranks == 0 || garden.is_none()).then_some(())?;
            Some(distances.at(step.destination())? + RANK_DISTANCE * ranks)
        })
    }

    /// Even a careless player sees that the next cell is taken.
    fn survey(&self, adventure: &Adventure) -> Board {
        let world = adventure.world();
        adventure.overworld().survey_from_outside(self.goal.area).mapped(|pos, cell| {
            match pos.manhattan(world.player_pos()) {
                _ if !(self.is_careless && cell.has_hostile()) => cell,
                1 => Cell::WALL,
                _ => Cell::bare(cell.floor),
            }
        })
    }

    fn distances(&self, adventure: &Adventure, land: &Board) -> Distances {
        Distances::to(self.goal.pos, land, |pos| self.is_barred(adventure, land, pos))
    }

    /// Unsolved places and portals would take the player in, so a trip keeps off them. It keeps out of
    /// drawn lands too, which the tour sees to.
    fn is_barred(&self, adventure: &Adventure, land: &Board, pos: Pos) -> bool {
        let floor = land.cell(pos).floor;
        let is_unsolved = |it| !adventure.record_of(it).won && adventure.check_open(it).is_ok();
        (adventure.terrain().drawn_land_at(pos).is_some() && !adventure.is_gate(pos))
            || (floor.is_door() && self.goal.through.is_none_or(|area| !area.contains(pos)))
            || (floor.is_landmark() && adventure.portal_at(pos).is_some_and(is_unsolved))
    }
}

/// A recall as a 2, which also regrows the land in a world where lands regrow.
fn start_afresh(adventure: &Adventure) -> Command {
    if adventure.rules().restart_regrows { Command::Restart } else { Command::Revert }
}

/// Enters what is underfoot, and first generates its room if that is a new wild portal.
fn enter(adventure: &Adventure) -> Command {
    let new =
        adventure.portal_underfoot().filter(|it| !adventure.wild_rooms().contains_key(&it.id()));
    match new.and_then(|portal| portal.wild_room()) {
        Some(wild) => Command::EnterWild(generate(wild.seed, wild.difficulty).finish().into()),
        None => Command::Enter,
    }
}
