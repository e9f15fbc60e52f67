//! Where the bot goes next on the continent. In a land it follows the plain ways and the walkthroughs.
//! Between lands it makes a trip from each savepoint on the road to the next.

use pathfinding::prelude::bfs;

use super::goal::Goal;
use crate::game::places::Visit;
use crate::game::rehearsal::{Route, routes, walks};
use crate::game::{Adventure, Command, Purchase};
use crate::grid::{Area, Grid, Playfield, Pos, Value};
use crate::hunt::WAKING_RADIUS;
use crate::rules::Move;
use crate::world::PlaceRole;
use crate::world::continent::Continent;
use crate::world::drawn::{DrawnLand, Surface, WayKind};

/// Cells to each side of the road that a trip may use. With fewer, hostiles would do what the search did
/// not foresee, as they plan by cells that it cannot see.
const VERGE: i32 = WAKING_RADIUS;

pub enum Leg {
    /// They need no search, and nothing can spoil them.
    Known(Vec<Command>),
    Trip(Goal),
}

pub struct Tour {
    /// Those of each land.
    routes: Vec<Vec<Route>>,
}

impl Tour {
    pub fn of(continent: &Continent) -> Tour {
        Tour { routes: continent.lands.iter().map(routes).collect() }
    }

    /// The first thing that is left to do, land by land.
    pub fn next(&self, adventure: &Adventure) -> Option<Leg> {
        let continent = adventure.terrain().continent()?;
        continent.lands.iter().zip(&self.routes).find_map(|(land, routes)| {
            let stay = Stay { adventure, land };
            if !stay.is_visited(land.entrance) {
                return road_to(adventure, continent, land.entrance).map(Leg::Trip);
            }
            let mut open = routes.iter().filter(|it| stay.is_visited(it.from.pos));
            open.find_map(|route| stay.follow(route)).or_else(|| stay.secret()).map(Leg::Known)
        })
    }
}

struct Stay<'a> {
    adventure: &'a Adventure,
    land: &'a DrawnLand,
}

impl Stay<'_> {
    /// `None` if nothing is to be done at the route's end.
    fn follow(&self, route: &Route) -> Option<Vec<Command>> {
        let (adventure, player) = (self.adventure, self.adventure.world().player_pos());
        let from_savepoint = || self.set_out(route.from.pos, &route.moves, false);
        let Some(place) = adventure.terrain().site_at(route.to) else {
            return self
                .is_wanted(route.to)
                .then(|| self.walk_to(route.to).unwrap_or_else(from_savepoint));
        };
        let (site, entry) =
            (&adventure.terrain().sites()[place], &adventure.places().get(place).entry);
        let lacks_crowns =
            || Visit::summit_with(&entry.room, adventure.crowns()).start != entry.room.start;
        let beyond = site.savepoint().unwrap_or(site.goal);
        match (adventure.places().is_cleared(place), adventure.record(&entry.id).won) {
            _ if route.to != site.door => None,
            (false, _) if site.role == PlaceRole::Summit && lacks_crowns() => None,
            (false, _) => self.with_push_limit(entry.room.push_limit, from_savepoint),
            (true, false) if player == site.door => Some(vec![Command::Enter]),
            (true, false) => Some(from_savepoint()),
            (true, true) => {
                self.is_wanted(beyond).then(|| self.walk_to(beyond).unwrap_or_else(from_savepoint))
            }
        }
    }

    fn secret(&self) -> Option<Vec<Command>> {
        let is_won =
            |pos| self.adventure.portal_at(pos).is_none_or(|it| self.adventure.record_of(it).won);
        self.land.ways.iter().find_map(|way| {
            let swims = way.kind == WayKind::Cliff;
            let is_ready = !is_won(way.portal)
                && self.is_visited(way.from.pos)
                && (!swims || self.adventure.has_ended());
            let commands = || self.set_out(way.from.pos, &way.moves, swims);
            is_ready.then(|| self.with_push_limit(way.push_limit, commands))?
        })
    }

    /// An open portal that is not won, or a savepoint or a gate that is not visited.
    fn is_wanted(&self, pos: Pos) -> bool {
        match self.adventure.portal_at(pos) {
            Some(it) => !self.adventure.record_of(it).won && self.adventure.check_open(it).is_ok(),
            None => !self.is_visited(pos),
        }
    }

    fn walk_to(&self, goal: Pos) -> Option<Vec<Command>> {
        let (adventure, world) = (self.adventure, self.adventure.world());
        world.player_value().filter(|_| self.land.drawing.holds(world.player_pos()))?;
        if goal == world.player_pos() && adventure.portal_underfoot().is_some() {
            return Some(vec![Command::Enter]);
        }
        // A zone's kin and hostiles would answer no step of the walk, as its first one leaves the zone.
        let is_cleared = |pos| {
            adventure.terrain().site_at(pos).is_some_and(|it| adventure.places().is_cleared(it))
        };
        let (_, moves) = walks(self.land, world, world.player_pos(), is_cleared)
            .into_iter()
            .find(|it| it.0 == goal)?;
        Some(moves.into_iter().map(Command::Move).collect())
    }

    /// Travel keeps a 2048, so only a restart makes sure of the savepoint's own value.
    fn set_out(&self, from: Pos, moves: &[Move], swims: bool) -> Vec<Command> {
        let is_2048 = self.adventure.world().player_value() == Some(Value::SUMMIT);
        let summit = swims.then(|| Command::Travel(self.adventure.terrain().summit()));
        let shrink = (is_2048 && !swims).then_some(Command::Restart);
        let arrival = summit.into_iter().chain([Command::Travel(from)]).chain(shrink);
        arrival.chain(moves.iter().copied().map(Command::Move)).collect()
    }

    /// The commands, or first the purchase that they need. `None` if that is too dear as yet.
    fn with_push_limit(
        &self,
        limit: u8,
        commands: impl FnOnce() -> Vec<Command>,
    ) -> Option<Vec<Command>> {
        match self.adventure.progress().push_limit >= limit {
            true => Some(commands()),
            false => {
                self.adventure.can_buy_push_limit().then(|| vec![Command::Buy(Purchase::PushLimit)])
            }
        }
    }

    fn is_visited(&self, pos: Pos) -> bool {
        self.adventure.progress().visited.contains(&pos)
    }
}

/// The first savepoint, or else the gate, on the road from the nearest landmark that was visited.
fn road_to(adventure: &Adventure, continent: &Continent, gate: Pos) -> Option<Goal> {
    let is_landmark = |pos| adventure.is_gate(pos) || continent.cell(pos).floor.is_landmark();
    let is_road = |&pos: &Pos| {
        adventure.is_gate(pos) || continent.country.drawing.surface(pos) == Surface::Path
    };
    let onward = |pos: &Pos| pos.neighbours().into_iter().filter(is_road);
    let mut road = bfs(&gate, onward, |it| adventure.progress().visited.contains(it))?;
    road.reverse();
    let length = road.iter().skip(1).position(|&it| is_landmark(it))? + 1;
    let area = Area::holding(road[0], road[..=length].iter().copied()).grown(VERGE);
    Some(Goal { through: Some(area), ..Goal::at(road[length], area) })
}
