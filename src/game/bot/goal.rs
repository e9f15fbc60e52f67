//! Where the bot goes next. This is all that it knows of a world's geography. Where a terrain has no
//! walled lands and no places, what is left is to take the portals in order.

use crate::game::places::Visit;
use crate::game::{Adventure, Denial, Portal, SUMMIT_VALUE};
use crate::grid::{Area, Playfield, Pos, Value};
use crate::world::glades::{GLADE_RADIUS, Layout, hub_of};
use crate::world::{PlaceRole, Site};

/// Cells round the straight way that a trip may use, outside the lands.
const MARGIN: i32 = 30;

#[derive(Clone, Copy)]
pub struct Goal {
    pub pos: Pos,
    /// The cells that the trip keeps to.
    pub area: Area,
    /// The solved place whose doors it may use. Guards may wait behind any other.
    pub through: Option<Area>,
    /// What to arrive as.
    pub key: Option<Value>,
    /// Where to get that key, if not on the way.
    pub garden: Option<Garden>,
    pub push_limit: u8,
    /// The wild promises no way to any one of its portals, so the bot may pass this one over.
    pub is_optional: bool,
}

impl Goal {
    pub fn at(pos: Pos, area: Area) -> Goal {
        Goal {
            pos,
            area,
            through: None,
            key: None,
            garden: None,
            push_limit: 1,
            is_optional: false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Garden {
    pub hub: Pos,
    pub tiles: Area,
}

/// The first thing left to do, chapter by chapter: rooms in reach, then places, then glades not yet
/// seen. After those comes the nearest wild portal that has not been `passed_over`.
pub fn next(adventure: &Adventure, passed_over: &[Pos]) -> Option<Goal> {
    let map = Map { adventure };
    let in_chapter = |it| map.room(it).or_else(|| map.place(it)).or_else(|| map.glade(it));
    let built_in =
        || map.beyond_a_pass().or_else(|| (0..adventure.chapters()).find_map(in_chapter));
    // On the continent, the tour has done all that.
    (adventure.terrain().continent().is_none().then(built_in).flatten())
        .or_else(|| map.wild_portal(passed_over))
}

struct Map<'a> {
    adventure: &'a Adventure,
}

impl Map<'_> {
    /// A pass is of use only once its savepoint has been stood on.
    fn beyond_a_pass(&self) -> Option<Goal> {
        let mut passed = (self.sites())
            .filter(|&(place, site)| self.is_cleared(place) && self.is_visited(site.key_source));
        let pos = passed.find_map(|(_, it)| it.savepoint().filter(|&it| !self.is_visited(it)))?;
        Some(self.goal(pos))
    }

    fn room(&self, chapter: usize) -> Option<Goal> {
        let is_in_reach = |pos: Pos| {
            let is_near =
                |hub: Pos| self.is_visited(hub) && hub.chebyshev(pos) <= GLADE_RADIUS as u32;
            self.is_visited(pos)
                || self.lands().get(chapter).is_none_or(|it| it.hubs().any(is_near))
        };
        let adventure = self.adventure;
        let portal = adventure.portals_of(chapter).find(|&it| {
            !adventure.record_of(it).won
                && matches!(adventure.check_open(it), Ok(()) | Err(Denial::SummitNeedsValue))
                && is_in_reach(it.pos)
        })?;
        let key = Value::new(SUMMIT_VALUE.into()).filter(|_| adventure.is_summit(portal));
        Some(Goal { key, ..self.goal(portal.pos) })
    }

    /// One that is still to be solved, and for which the bot has all that it needs.
    fn place(&self, chapter: usize) -> Option<Goal> {
        let adventure = self.adventure;
        self.sites().filter(|(_, site)| site.land == chapter).find_map(|(place, site)| {
            let entry = &adventure.places().get(place).entry;
            let (file, is_summit) = (&entry.room, site.role == PlaceRole::Summit);
            let is_ready = !(self.is_cleared(place) && adventure.record(&entry.id).won)
                && self.is_visited(site.key_source)
                && (adventure.progress().push_limit >= file.push_limit
                    || adventure.can_buy_push_limit())
                && (!is_summit || Visit::summit_with(file, adventure.crowns()).start == file.start);
            let key = file.start.player_value().filter(|_| !is_summit && !self.is_cleared(place));
            let garden = key.and(site.garden).map(|tiles| Garden { hub: site.key_source, tiles });
            let push_limit = file.push_limit;
            is_ready.then(|| Goal { key, garden, push_limit, ..self.goal(site.door) })
        })
    }

    /// The hub of one that has a known landmark, or is next to a hub that was visited.
    fn glade(&self, chapter: usize) -> Option<Goal> {
        let layout = self.lands().get(chapter)?;
        let is_known = |pos: Pos| pos == Pos::ORIGIN || self.is_visited(pos);
        let is_next = |&hub: &Pos| {
            let mut arrivals =
                self.sites().filter_map(|(_, it)| it.savepoint()).chain([Pos::ORIGIN]);
            arrivals.any(|it| is_known(it) && hub_of(it) == hub)
                || layout.neighbouring_hubs(hub).into_iter().any(is_known)
        };
        layout.hubs().filter(|&hub| !self.is_visited(hub)).find(is_next).map(|hub| self.goal(hub))
    }

    fn wild_portal(&self, passed_over: &[Pos]) -> Option<Goal> {
        let is_wanted = |it: Portal| {
            it.is_wild() && !self.adventure.record_of(it).won && !passed_over.contains(&it.pos)
        };
        // The portal that is nearest to a player in a land lies behind its wall.
        let portal = self.adventure.portal_nearest_to(self.open_landmarks().last()?, is_wanted)?;
        Some(Goal { is_optional: true, ..self.goal(portal.pos) })
    }

    /// A trip keeps to the goal's land, or to the one whose pass leads there. Outside the lands, it
    /// keeps near the straight way from the nearest landmark.
    fn goal(&self, pos: Pos) -> Goal {
        let site =
            self.sites().find(|(_, it)| it.area.contains(pos) || it.savepoint() == Some(pos));
        let land = site.map(|(_, it)| it.land).or(self.adventure.terrain().land_at(pos));
        let in_the_open = || {
            let start =
                self.open_landmarks().filter(|&it| it != pos).min_by_key(|it| it.manhattan(pos));
            Area::spanning(start.unwrap_or(Pos::ORIGIN), pos).grown(MARGIN)
        };
        let area = land.map_or_else(in_the_open, |it| {
            self.adventure.terrain().lands()[it].area.joined(Area::around(pos, GLADE_RADIUS))
        });
        let through = site.filter(|&(place, _)| self.is_cleared(place)).map(|(_, it)| it.area);
        Goal { through, ..Goal::at(pos, area) }
    }

    /// Those that were visited outside every land and place, the latest last.
    fn open_landmarks(&self) -> impl Iterator<Item = Pos> {
        let terrain = self.adventure.terrain();
        let is_open = |pos: &Pos| terrain.land_at(*pos).or(terrain.site_at(*pos)).is_none();
        self.adventure.progress().visited.iter().copied().filter(is_open)
    }

    fn lands(&self) -> &[Layout] {
        self.adventure.terrain().layouts()
    }

    fn sites(&self) -> impl Iterator<Item = (usize, &Site)> {
        self.adventure.terrain().sites().iter().enumerate()
    }

    fn is_cleared(&self, place: usize) -> bool {
        self.adventure.places().is_cleared(place)
    }

    fn is_visited(&self, pos: Pos) -> bool {
        self.adventure.progress().visited.contains(&pos)
    }
}
