//! The overworld in play: the player's moves, the hostiles' steps, and their shared history.

use rustc_hash::{FxHashMap, FxHashSet};

use super::turn_log::TurnLog;
use super::world_rules::Arrival;
use super::{Denial, Event, Events, History, Mode, Note, WorldRules};
use crate::grid::{Area, Board, Cell, Change, Dir, Floor, Grid, Piece, Playfield, Pos, Value};
use crate::hunt::{self, WAKING_RADIUS, sighting};
use crate::room::Illegal;
use crate::rules::chase::{Intent, resolve_intent, strike};
use crate::rules::{MAX_PUSH_LIMIT, Move, Obstacle, Refusal, Step, resolve};
use crate::world::drawn::{CLIFF, DrawnLand, Surface};
use crate::world::{Terrain, World};

pub struct Overworld {
    pub world: World,
    pub log: TurnLog,
    /// Its tally is the points from chests and bounties.
    pub history: History<i64>,
    hostiles: Hostiles,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hostiles {
    /// Until the player's next move.
    HoldStill,
    MayStep,
    /// They have yet to answer the player's last move.
    OweStep,
}

/// A turn that a held undo should not rush past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    /// Also a revert or a rewind.
    Restart,
    Regrowth,
    /// A recall, or fast travel.
    Jump,
}

impl Overworld {
    pub fn new(terrain: Terrain) -> Overworld {
        let world = World::new(terrain);
        let history = History::new(&world, 0);
        Overworld { history, world, log: TurnLog::default(), hostiles: Hostiles::HoldStill }
    }

    pub fn points(&self) -> i64 {
        self.history.tally()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// What the last turn did, if it threw the player back or across the world.
    pub fn last_setback(&self) -> Option<Setback> {
        let turn = self.history.done();
        let changes = self.changes_since(turn.checked_sub(1)?);
        let mut notes = self.notes().iter().rev().take_while(|&&(of, _)| of == turn);
        let player_cell = |side: fn(&Change) -> Option<Piece>| {
            changes.iter().find(|it| side(it).is_some_and(Piece::is_player)).map(|it| it.pos)
        };
        let has_jumped = !changes.iter().any(|it| it.linked)
            && player_cell(|it| it.before) != player_cell(|it| it.after);
        match notes.next() {
            Some((_, Note::Regrown(_))) => Some(Setback::Regrowth),
            Some((_, Note::Rewound(_) | Note::Reverted(_))) => Some(Setback::Restart),
            Some(_) => None,
            None => has_jumped.then_some(Setback::Jump),
        }
    }

    /// The notes of the turns in effect.
    pub fn notes(&self) -> &[(usize, Note)] {
        self.log.through(self.history.done())
    }

    /// Every change in effect that came after the first so many turns.
    pub fn changes_since(&self, turns: usize) -> &[Change] {
        self.history.changes_since(turns)
    }

    /// The changes of one turn, counting from 1.
    pub fn turn(&self, number: usize) -> &[Change] {
        self.history.turn(number - 1)
    }

    /// The numbers of the turns that led to the cells as they are, the latest first. It leaves out
    /// each revert, and the turns that it took back.
    pub fn lineage(&self) -> impl Iterator<Item = usize> {
        let unreverted = |mut turn: usize| {
            while let Some(&(_, Note::Reverted(kept))) = self.notes_of(turn).last() {
                turn = kept.min(turn.checked_sub(1)?);
            }
            Some(turn).filter(|&it| it > 0)
        };
        std::iter::successors(unreverted(self.history.done()), move |turn| unreverted(turn - 1))
    }

    pub fn notes_of(&self, turn: usize) -> &[(usize, Note)] {
        let through = self.log.through(turn);
        &through[through.partition_point(|&(of, _)| of < turn)..]
    }

    /// Puts the cells back as they stood after so many turns, by a turn of its own. Points stay.
    pub fn revert_to(&mut self, turns: usize) -> Result<Event, Denial> {
        let mut seen = FxHashSet::default();
        let earliest = self.changes_since(turns).iter().filter(|it| seen.insert(it.pos));
        let changes = self.changes_to(earliest.map(|it| (it.pos, it.before)));
        if changes.is_empty() {
            return Err(Denial::AlreadyThere);
        }
        let event = self.add_turn(changes);
        self.note(Note::Reverted(turns));
        Ok(event)
    }

    /// The drawn land that the player is in.
    pub fn land(&self) -> Option<&DrawnLand> {
        self.world.terrain().drawn_land_at(self.world.player_pos())
    }

    pub fn hostiles_may_move(&self) -> bool {
        self.hostiles != Hostiles::HoldStill && self.world.player_value().is_some()
    }

    /// Whether the hostiles must take their step before the player's next command.
    pub fn owes_hostile_step(&self) -> bool {
        self.hostiles == Hostiles::OweStep
    }

    pub fn hold_hostiles(&mut self) {
        self.hostiles = Hostiles::HoldStill;
    }

    /// Lets hostiles move again. With `answer`, any that has noticed the player owes a step.
    pub fn release_hostiles(&mut self, answer: bool) {
        let is_owed = answer
            && self.world.player_value().is_some()
            && hunt::is_any_alerted(&self.surroundings());
        self.hostiles = if is_owed { Hostiles::OweStep } else { Hostiles::MayStep };
    }

    /// Settles the step that was owed, whether or not any hostile took one.
    pub fn end_hostile_step(&mut self) {
        if self.owes_hostile_step() {
            self.hostiles = Hostiles::MayStep;
        }
    }

    /// A copy of the cells that a plan for the hostiles needs.
    pub fn surroundings(&self) -> Board {
        let cells = self.world.survey(Area::around(self.world.player_pos(), WAKING_RADIUS));
        match self.land() {
            Some(land) => cells.mapped(|pos, cell| land.as_hunted(pos, cell)),
            None if self.has_long_roads() && !hunt::is_any_tempted(&cells) => cells
                .mapped(|_, cell| if cell.has_hostile() { Cell::bare(cell.floor) } else { cell }),
            None => cells,
        }
    }

    fn has_long_roads(&self) -> bool {
        WorldRules::of(self.world.terrain().id().version).has_long_roads
    }

    /// Where the sight of a pack stops this step, if it does.
    fn first_sight_of_pack(&self, step: &Step) -> Option<Pos> {
        self.first_sight_in(sighting::ground_of(step)?, step)
    }

    /// Whether the sight of a pack is what ended a step that `resolve` gave.
    pub fn is_pulled_up(&self, step: &Step) -> bool {
        let end = sighting::ground_of(step).map(|_| sighting::in_sight_of(step.destination()));
        end.and_then(|ground| self.first_sight_in(ground, step)).is_some()
    }

    fn first_sight_in(&self, ground: Area, step: &Step) -> Option<Pos> {
        (self.has_long_roads() && self.land().is_none()).then_some(())?;
        sighting::first_sight(&self.survey_from_outside(ground), step)
    }

    /// The cells without the hostiles of drawn lands, which hold still for a player who is not in them.
    pub fn survey_from_outside(&self, area: Area) -> Board {
        self.world.survey(area).mapped(|pos, cell| {
            let is_penned = cell.has_hostile() && self.world.terrain().drawn_land_at(pos).is_some();
            if is_penned { Cell::bare(cell.floor) } else { cell }
        })
    }

    pub fn resolve(&self, mv: Move, push_limit: u8) -> Result<Step, Illegal> {
        self.world.player_value().ok_or(Illegal::Consumed)?;
        let step = match self.land() {
            Some(land) => land.resolve(&self.world, mv, push_limit),
            None => resolve(&self.world, self.world.player_pos(), mv, push_limit).map(|step| {
                let stop = self.first_sight_of_pack(&step);
                step.stopped_at(stop)
            }),
        };
        let plainer = |refusal| match refusal {
            Refusal::PushLimit(limit) if limit < push_limit => Refusal::ZoneLimit(limit),
            _ => self.obstacle(refusal, mv.dir).map_or(refusal, Refusal::Scenery),
        };
        Ok(step.map_err(plainer)?)
    }

    /// What the wall or the rock that blocked a move looks like, if it is scenery.
    fn obstacle(&self, refusal: Refusal, dir: Dir) -> Option<Obstacle> {
        matches!(refusal, Refusal::Rock | Refusal::Floor(Floor::Wall | Floor::Mortar))
            .then_some(())?;
        let blocks = |cell: Cell| {
            cell.is_rock() || cell.floor.is_solid() || refusal == Refusal::Floor(cell.floor)
        };
        let ahead =
            (1..=i32::from(MAX_PUSH_LIMIT) + 1).map(|it| self.world.player_pos().steps(dir, it));
        let mut cells = ahead.map(|pos| (self.world.cell(pos), self.world.terrain().surface(pos)));
        match cells.find(|it| blocks(it.0))? {
            (_, Surface::Outside) => None,
            (CLIFF, _) => Some(Obstacle::Cliff),
            (_, Surface::Water) => Some(Obstacle::Water),
            (_, Surface::Figure) => Some(Obstacle::Figure),
            _ => None,
        }
    }

    /// The steps with which a zone would answer the player's.
    pub fn answer(&self, step: &Step) -> Vec<Step> {
        self.land().map(|land| land.answer(&self.world, step)).unwrap_or_default()
    }

    /// `None` if the step may not be taken.
    pub fn resolve_intent(&self, intent: Intent) -> Option<Step> {
        resolve_intent(&self.world, intent).filter(|_| self.hostiles_may_move())
    }

    /// Whether a hostile could consume the player straight after this step.
    pub fn invites_strike(&self, step: &Step) -> bool {
        if self.land().is_some_and(|land| !land.is_hunt()) {
            return self.answer(step).iter().any(Step::consumes_player);
        }
        let mut after =
            Board::from_fn(Area::around(step.destination(), 1), |pos| self.world.cell(pos));
        after.apply_all(&step.changes);
        let player = step.destination();
        player.neighbours().into_iter().any(|from| strike(&after, from, player).is_some())
    }

    pub fn undo(&mut self, mode: Mode) -> Result<Events, Denial> {
        self.history.undo(&mut self.world, mode).inspect(|_| self.hold_hostiles())
    }

    pub fn redo(&mut self, mode: Mode) -> Result<Events, Denial> {
        self.history.redo(&mut self.world, mode)
    }

    /// Begins a turn, which the next undo will take back.
    pub fn begin_turn(&mut self) {
        self.log.forget_after(self.history.done());
        self.history.push(&[], self.points());
    }

    /// Makes these changes as a turn of their own.
    pub fn add_turn(&mut self, changes: Vec<Change>) -> Event {
        self.begin_turn();
        self.extend_turn(changes, 0)
    }

    /// Makes these changes as part of the last turn.
    pub fn extend_turn(&mut self, changes: Vec<Change>, points: i64) -> Event {
        self.world.apply_all(&changes);
        self.history.extend(&changes, self.points() + points);
        Event::Changed(changes)
    }

    /// Adds a note to the last turn.
    pub fn note(&mut self, note: Note) {
        self.log.push(self.history.done(), note);
    }

    /// The changes that give each cell its piece.
    pub fn changes_to(&self, pieces: impl Iterator<Item = (Pos, Option<Piece>)>) -> Vec<Change> {
        let change = |(pos, piece)| Change::in_place(pos, self.world.cell(pos).piece, piece);
        pieces.map(change).filter(|change| change.before != change.after).collect()
    }

    /// Puts a player of this value on the free cell nearest to `goal`, as a turn of its own.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn teleport(&mut self, goal: Pos, value: Value) -> Result<Events, Denial> {
        self.rearrange(Vec::new(), goal, value, Arrival::Anywhere)
    }

    /// One turn that gives each listed cell its piece, and then sets the player down near `goal`.
    pub fn rearrange(
        &mut self,
        pieces: Vec<(Pos, Option<Piece>)>,
        goal: Pos,
        value: Value,
        arrival: Arrival,
    ) -> Result<Events, Denial> {
        let (from, player) = (self.world.player_pos(), Piece::Player(value));
        let departure = self.world.player_value().map(|_| (from, None));
        let mut order: Vec<_> = departure.into_iter().chain(pieces).collect();
        let mut after: FxHashMap<_, _> = order.iter().copied().collect();
        let cell_after = |pos| {
            let cell = self.world.cell(pos);
            Cell { piece: after.get(&pos).copied().unwrap_or(cell.piece), ..cell }
        };
        let is_passable = |pos| {
            let floor = self.world.cell(pos).floor;
            arrival == Arrival::Anywhere || (floor.admits_player() && !floor.is_door())
        };
        let to = goal.flood(is_passable).find(|&pos| cell_after(pos).is_open_to(player));
        order.push((to.ok_or(Denial::NoFreeCell)?, Some(player)));
        after.extend(order.last().copied());
        // A cell that is listed twice is changed once, to its last piece.
        let changes = self
            .changes_to(order.into_iter().filter_map(|(pos, _)| Some((pos, after.remove(&pos)?))));
        if changes.is_empty() {
            return Err(Denial::AlreadyThere);
        }
        self.hold_hostiles();
        Ok(vec![self.add_turn(changes)])
    }
}
