//! What the bot does next in the Journey.

use crate::game::places::Visit;
use crate::game::{Adventure, Portal};
use crate::grid::Pos;
use crate::world::journey::{GLADE_RADIUS, PlaceRole, hub_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// A portal to win, or a glade's hub to visit.
    Landmark(Pos),
    Place(usize),
    /// A wild portal. The wild promises no way to any one of them, so the bot may pass it over.
    Wild(Pos),
}

/// The first thing left to do, land by land: rooms in reach, then places, then glades not yet seen.
/// After those comes the nearest wild portal that has not been `passed_over`.
pub fn next_objective(adventure: &Adventure, passed_over: &[Pos]) -> Option<Objective> {
    let (progress, terrain) = (adventure.progress(), adventure.terrain());
    let is_visited = |pos: Pos| progress.visited.contains(&pos);
    let in_land = |index: usize| {
        let land = &terrain.lands()[index];
        let is_in_reach = |pos: Pos| {
            is_visited(pos)
                || land
                    .hubs()
                    .any(|hub| is_visited(hub) && hub.chebyshev(pos) <= GLADE_RADIUS as u32)
        };
        let room = adventure.portals_in(land.area()).find(|&it| {
            !adventure.record_of(it).won && adventure.check_open(it).is_ok() && is_in_reach(it.pos)
        });
        let place = || {
            (0..terrain.sites().len())
                .find(|&it| terrain.sites()[it].land == index && is_ready(adventure, it))
        };
        let hub = || {
            land.hubs().filter(|&hub| !is_visited(hub)).find(|&hub| is_next_glade(adventure, hub))
        };
        (room.map(|it| Objective::Landmark(it.pos)))
            .or_else(|| place().map(Objective::Place))
            .or_else(|| hub().map(Objective::Landmark))
    };
    // A pass is of use only once its savepoint has been stood on.
    let beyond = terrain
        .sites()
        .iter()
        .enumerate()
        .filter(|&(place, _)| adventure.places().is_cleared(place));
    let savepoint = beyond
        .filter_map(|(_, site)| {
            site.savepoint().filter(|&it| !is_visited(it) && is_visited(site.key_source()))
        })
        .next();
    savepoint
        .map(Objective::Landmark)
        .or_else(|| (0..terrain.lands().len()).find_map(in_land))
        .or_else(|| in_wild(adventure, passed_over))
}

fn in_wild(adventure: &Adventure, passed_over: &[Pos]) -> Option<Objective> {
    let is_wanted = |it: Portal| {
        it.wild_room().is_some() && !adventure.record_of(it).won && !passed_over.contains(&it.pos)
    };
    // The portal that is nearest to a player in a land lies behind its wall.
    let from = last_wild_landmark(adventure)?;
    adventure.portal_nearest_to(from, is_wanted).map(|it| Objective::Wild(it.pos))
}

/// Until the wild has others, it is the savepoint beyond the last pass.
fn last_wild_landmark(adventure: &Adventure) -> Option<Pos> {
    let terrain = adventure.terrain();
    let is_wild = |pos: &&Pos| terrain.land_at(**pos).is_none() && terrain.site_at(**pos).is_none();
    adventure.progress().visited.iter().rfind(is_wild).copied()
}

/// Whether the place is still to be solved, and the bot has all that it needs for that.
fn is_ready(adventure: &Adventure, place: usize) -> bool {
    let (site, entry, progress) = (
        &adventure.terrain().sites()[place],
        &adventure.places().get(place).entry,
        adventure.progress(),
    );
    let has_crowns = site.role != PlaceRole::Summit
        || Visit::summit_with(&entry.room, adventure.crowns()).start == entry.room.start;
    !(adventure.places().is_cleared(place) && adventure.record(&entry.id).won)
        && progress.visited.contains(&site.key_source())
        && (progress.push_limit >= entry.room.push_limit || adventure.can_buy_push_limit())
        && has_crowns
}

/// Whether no other hub and no unsolved pass lies between this hub and a landmark that was visited.
fn is_next_glade(adventure: &Adventure, hub: Pos) -> bool {
    let terrain = adventure.terrain();
    let arrivals = terrain.sites().iter().filter_map(|site| site.savepoint()).chain([Pos::ORIGIN]);
    let is_known = |pos: Pos| pos == Pos::ORIGIN || adventure.progress().visited.contains(&pos);
    arrivals.filter(|&it| is_known(it)).any(|it| hub_of(it) == hub)
        || (terrain
            .land_at(hub)
            .map(|it| terrain.lands()[it].neighbouring_hubs(hub))
            .unwrap_or_default())
        .into_iter()
        .any(is_known)
}
