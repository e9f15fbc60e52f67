//! The bot's trips in the Journey: to a cell, or to a value.

use super::distances::Distances;
use super::overland::{Trip, find_way};
use super::without_hostiles;
use crate::game::{Adventure, Command};
use crate::grid::{Area, Board, Cell, Floor, Grid, Piece, Playfield, Pos, Value};
use crate::rules::{Move, Step};
use crate::world::journey::{GLADE_RADIUS, Site};

/// Cells round the straight way that a trip in the wild may use.
const WILD_MARGIN: i32 = 30;
const STATES: u32 = 30_000;
/// A plan of the hostiles' takes about a millisecond. The wild has other portals, so no trip there is
/// worth more of them than this.
const WILD_ANSWERS: u32 = 300;

pub struct TripPlanner<'a> {
    pub adventure: &'a Adventure,
    pub is_careless: bool,
}

impl TripPlanner<'_> {
    pub fn player(&self) -> Pos {
        self.adventure.world().player_pos()
    }

    pub fn land_at(&self, pos: Pos) -> Option<usize> {
        self.adventure.terrain().land_at(pos)
    }

    /// A landmark that a tile has been pushed onto cannot be stood on until its land is regrown.
    pub fn travel_or_regrow(&self, landmark: Pos) -> Command {
        let is_beside = self.adventure.progress().recall_point == landmark
            && self.player().manhattan(landmark) <= 2;
        if is_beside { Command::Restart } else { Command::Travel(landmark) }
    }

    /// The goal's land and any whose pass leads there, or the wild between the goal and the nearest
    /// landmark there.
    pub fn survey(&self, goal: Pos) -> Board {
        let terrain = self.adventure.terrain();
        let pass = terrain.sites().iter().find(|site| site.savepoint() == Some(goal));
        let area = match pass.map(|site| site.land).or(self.land_at(goal)) {
            Some(land) => terrain.lands()[land].area().joined(Area::around(goal, GLADE_RADIUS)),
            None => {
                let visited = self.adventure.progress().visited.iter().copied();
                let starts = visited
                    .chain([self.player()])
                    .filter(|&it| it != goal && self.land_at(it).is_none());
                let start = starts.min_by_key(|it| it.manhattan(goal)).unwrap_or(goal);
                Area::spanning(start, goal).grown(WILD_MARGIN)
            }
        };
        let land = self.adventure.world().survey(area);
        if !self.is_careless {
            return land;
        }
        // Even a careless player sees that the next cell is taken.
        let is_in_the_way =
            |pos: Pos| pos.manhattan(self.player()) == 1 && land.cell(pos).has_hostile();
        without_hostiles(&land)
            .mapped(|pos, cell| if is_in_the_way(pos) { Cell::WALL } else { cell })
    }

    /// Unsolved places and portals would take the player in, so a trip keeps off them.
    fn is_barred(&self, pos: Pos, land: &Board) -> bool {
        match land.cell(pos).floor {
            Floor::Door => self.adventure.places().unsolved_at(pos).is_some(),
            Floor::Portal => self.adventure.portal_at(pos).is_some_and(|it| {
                !self.adventure.record_of(it).won && self.adventure.check_open(it).is_ok()
            }),
            _ => false,
        }
    }

    pub fn distances(&self, goal: Pos, land: &Board) -> Distances {
        // Guards may wait behind any door, so a trip uses only that of the place that it is for.
        let terrain = self.adventure.terrain();
        let is_elsewhere =
            |site: &Site| !site.area.contains(goal) && site.savepoint() != Some(goal);
        let is_other_door = |pos| {
            land.cell(pos).floor.is_door()
                && terrain.site_at(pos).is_some_and(|it| is_elsewhere(&terrain.sites()[it]))
        };
        Distances::to(goal, land, |pos| self.is_barred(pos, land) || is_other_door(pos))
    }

    /// With a `key`, only by steps that keep it.
    pub fn way_to(&self, goal: Pos, key: Option<Value>) -> Option<Vec<(Move, Step)>> {
        let land = self.survey(goal);
        let distances = self.distances(goal, &land);
        // Where the map shows no way, a search would only spend all its states.
        land.player_value().and(distances.at(self.player()))?;
        self.search(land, &|step| {
            let keeps_key = key.is_none_or(|key| step.mover_after() == Some(Piece::Player(key)));
            distances.at(step.destination()).filter(|_| keeps_key)
        })
    }

    /// One stage of becoming `key` from the tiles by a place: a split, a merge, or the pushing
    /// together of the tile that the next merge needs.
    pub fn way_towards(&self, key: Value, site: &Site) -> Option<Vec<(Move, Step)>> {
        // A shift can run far out of the glade, and must be seen to.
        let land = self.survey(site.key_source());
        let glade = Area::around(site.key_source(), GLADE_RADIUS);
        let own = land.player_value()?;
        let tiles = |value: Option<Value>| -> Vec<Pos> {
            site.garden()
                .cells()
                .filter(|&pos| {
                    value.is_some_and(|it| land.cell(pos).piece == Some(Piece::Tile(it)))
                })
                .collect()
        };
        let (next, meal) = next_value(own, key);
        // A missing tile is made first, before a merge can use up one of its halves.
        let stages = std::iter::successors(Some((next, meal)), |&(it, _)| {
            (it != key).then(|| next_value(it, key))
        });
        let missing = stages.filter_map(|(_, meal)| meal).find(|&it| tiles(Some(it)).is_empty());
        let half = missing.and_then(Value::halved);
        let targets = tiles(half.or(meal));
        self.search(land.clone(), &|step| {
            let (to, value) = (step.destination(), step.mover_after()?.value()?);
            let front = step.changes[step.changes.len() - 1];
            let is_done = match missing {
                Some(meal) => {
                    value == own
                        && site.garden().contains(front.pos)
                        && front.after == Some(Piece::Tile(meal))
                }
                None => value == next && (meal.is_none() || targets.contains(&to)),
            };
            // One that left the garden would be missed when its own turn to be eaten came.
            let pushes_half = step.pushed() == 1
                && site.garden().contains(front.pos)
                && step.changes[1].before == half.map(Piece::Tile);
            let is_harmless = value == own
                && front.before.is_none_or(|it| it == Piece::ZERO)
                && (step.changes.len() == 2 || pushes_half)
                && step.changes[0].after.is_none();
            let distance = targets.iter().map(|it| it.manhattan(to)).min().unwrap_or(0);
            match () {
                () if !glade.grown(1).contains(to) || self.is_barred(to, &land) => None,
                () if is_done => Some(0),
                () => is_harmless.then_some(1 + 2 * distance),
            }
        })
    }

    fn search(
        &self,
        land: Board,
        remaining: &dyn Fn(&Step) -> Option<u32>,
    ) -> Option<Vec<(Move, Step)>> {
        let (push_limit, floors) = (self.adventure.progress().push_limit, land.clone());
        let remaining =
            &|step: &Step| remaining(step).filter(|_| !meets_edge(&floors, step, push_limit));
        let answers = if self.land_at(self.player()).is_some() { STATES } else { WILD_ANSWERS };
        find_way(land, &Trip { push_limit, remaining, states: STATES, answers })
    }
}

/// Whether the edge of this copy of the land may have had a say in the step. It would stop a shift, or a
/// row of zeros, that in the world runs on.
fn meets_edge(land: &Board, step: &Step, push_limit: u8) -> bool {
    let (from, to) = (step.changes[0].pos, step.destination());
    let way = Pos::new((to.x - from.x).signum(), (to.y - from.y).signum());
    let mut ahead =
        std::iter::successors(Some(to), |&pos| Some(pos + way)).take(usize::from(push_limit) + 2);
    ahead
        .find(|&pos| land.cell(pos).floor == Floor::Wall)
        .is_some_and(|it| !land.area().contains(it))
}

/// The value after `own` on the way to `key`, and the tile to merge with for it. A split needs none.
fn next_value(own: Value, key: Value) -> (Value, Option<Value>) {
    let (rank, wanted) = (i32::from(own.rank()), i32::from(key.rank()));
    match rank.signum() {
        0 => (key, Some(key)),
        sign if sign != wanted.signum() => (Value::ZERO, Some(Value::clamped(-rank))),
        sign if rank.abs() > wanted.abs() => (Value::clamped(rank - sign), None),
        sign => (Value::clamped(rank + sign), Some(own)),
    }
}
