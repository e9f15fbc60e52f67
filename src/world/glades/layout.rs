//! The plan of one land: its glades, what joins them, and where its courts and places stand.
//!
//! Every glade but a patrol has a portal or a savepoint at its centre. A patrol is entered only by
//! open gates, so at most one field lies between two such landmarks, and a 2 can cross any field.

use pathfinding::prelude::bfs;

use super::blueprint::{COURT_SLOTS, LandBlueprint};
use super::chance::Chance;
use super::plot::{self, Edge};
use super::recipe::Recipe;
use crate::grid::{Area, Pos};
use crate::world::PlaceRole;
use crate::world::land::Land;

/// From a court's centre. The first three make a court that is whole without the others.
const SLOT_OFFSETS: [Pos; COURT_SLOTS] =
    [Pos::new(0, 0), Pos::new(2, -2), Pos::new(2, 2), Pos::new(-2, 2), Pos::new(-2, -2)];
/// Glades that lie between the way in and the first way out, at the least.
const SHORTEST_WAY: usize = 3;

pub struct Layout {
    pub land: &'static Land,
    pub plots: Area,
    /// In the order of the land's rooms.
    pub portals: Vec<Pos>,
    pub(super) glades: Vec<Glade>,
    /// Each leads away from the land's entrance.
    pub(super) links: Vec<(Edge, Link)>,
    /// In the order of the blueprint's places.
    pub(super) approaches: Vec<Approach>,
}

#[derive(Clone, Copy)]
pub(super) struct Glade {
    pub plot: Pos,
    pub kind: GladeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GladeKind {
    Court,
    /// It has a savepoint.
    Camp,
    Patrol,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Field,
    /// Gray membranes, which keep a patrol in.
    Gate,
    Pass,
}

/// How a place is reached.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// The place lies across this edge, with its door towards `from`.
    pub edge: Edge,
    /// The makings of its key lie beside the way to this edge, which is never a patrol's.
    pub source: Edge,
}

/// What the arrangement of the lands has settled.
pub(super) struct Setting<'a> {
    pub plots: Area,
    /// Where the player arrives. The first is the entrance.
    pub entries: Vec<Pos>,
    pub exits: Vec<Edge>,
    pub recipe: &'a Recipe,
    pub blueprint: &'a LandBlueprint,
}

/// The glades of a land, joined without a loop.
struct Tree {
    /// Each edge comes after the one that leads to it.
    edges: Vec<Edge>,
}

impl Tree {
    /// Depth first, which gives long ways with short branches.
    fn grow(plots: Area, root: Pos, chance: &mut Chance) -> Tree {
        let (mut edges, mut trail) = (Vec::<Edge>::new(), vec![root]);
        while let Some(&plot) = trail.last() {
            let is_new =
                |to: Pos| plots.contains(to) && to != root && edges.iter().all(|it| it.to() != to);
            let onward: Vec<_> =
                Edge::around(plot).into_iter().filter(|it| is_new(it.to())).collect();
            match chance.pick(&onward) {
                Some(edge) => {
                    edges.push(edge);
                    trail.push(edge.to());
                }
                None => _ = trail.pop(),
            }
        }
        Tree { edges }
    }

    fn edge_to(&self, plot: Pos) -> Option<Edge> {
        self.edges.iter().copied().find(|edge| edge.to() == plot)
    }

    /// From the plot back to the root.
    fn way_to(&self, plot: Pos) -> Vec<Edge> {
        std::iter::successors(self.edge_to(plot), |edge| self.edge_to(edge.from)).collect()
    }

    /// The edges between the land's plots that it does not use, each once.
    fn spare_edges(&self, plots: Area) -> impl Iterator<Item = Edge> {
        let inner = plots.cells().flat_map(|plot| Edge::around(plot).into_iter().take(2));
        let is_used = |it: &Edge| self.edges.contains(it) || self.edges.contains(&it.reversed());
        inner.filter(move |it| plots.contains(it.to()) && !is_used(it))
    }
}

impl Layout {
    /// Plots along the land. Each beyond the first gives one spare edge for a vault or a lair.
    pub(super) fn length(blueprint: &LandBlueprint, patrols: usize) -> i32 {
        let sides = blueprint.count(|role| !role.is_pass());
        (sides + 1).max(patrols + 2).max((blueprint.courts() + patrols + 1).div_ceil(2)).max(3)
            as i32
    }

    /// `None` if these choices led to a dull land, or to one that breaks a rule.
    pub(super) fn plan(setting: &Setting, chance: &mut Chance) -> Option<Layout> {
        let Setting { plots, entries, exits, blueprint, .. } = setting;
        let tree = Tree::grow(*plots, entries[0], chance);
        let main_way = tree.way_to(exits[0].from);
        if main_way.len() < SHORTEST_WAY || exits.iter().any(|exit| entries.contains(&exit.from)) {
            return None;
        }
        let (mut exits_left, mut spare) =
            (exits.iter().copied(), chance.shuffled(tree.spare_edges(*plots)));
        let edge_for = |role: PlaceRole| match role {
            PlaceRole::Exit => exits_left.next(),
            PlaceRole::Inner => chance.pick(&main_way),
            PlaceRole::Side | PlaceRole::Summit => {
                spare.pop().map(|edge| if chance.flip() { edge } else { edge.reversed() })
            }
        };
        let doors: Vec<_> =
            blueprint.places.iter().map(|it| it.role).map(edge_for).collect::<Option<_>>()?;

        let patrols = choose_patrols(setting, &tree, &doors, chance)?;
        let link = |edge: Edge| match edge {
            _ if doors.contains(&edge) => (edge, Link::Pass),
            _ if patrols.iter().any(|&plot| edge.touches(plot)) => (edge, Link::Gate),
            _ => (edge, Link::Field),
        };
        main_way.iter().find(|&&edge| link(edge).1 == Link::Field)?;
        let approach = |&edge: &Edge| {
            let source = if patrols.contains(&edge.from) { tree.edge_to(edge.from)? } else { edge };
            Some(Approach { edge, source })
        };
        let approaches: Vec<_> = doors.iter().map(approach).collect::<Option<_>>()?;

        // The last court stands by the way out, so that its rooms can give the key.
        let by_exit = approaches.iter().find(|it| it.edge == exits[0])?.source.from;
        let mut courts = vec![entries[0]];
        let others = approaches.iter().map(|it| it.source.from).chain(plots.cells());
        for plot in [by_exit].into_iter().chain(others).filter(|plot| !patrols.contains(plot)) {
            if courts.len() < blueprint.courts() && !courts.contains(&plot) {
                courts.push(plot);
            }
        }
        courts.sort_by_key(|&plot| (plot == by_exit, tree.way_to(plot).len()));
        let glade = |plot| match plot {
            _ if courts.contains(&plot) => Glade { plot, kind: GladeKind::Court },
            _ if patrols.contains(&plot) => Glade { plot, kind: GladeKind::Patrol },
            _ => Glade { plot, kind: GladeKind::Camp },
        };
        (by_exit != entries[0]).then(|| Layout {
            land: setting.recipe.land,
            plots: *plots,
            portals: portals(&courts, blueprint),
            glades: plots.cells().map(glade).collect(),
            links: tree.edges.iter().copied().map(link).collect(),
            approaches,
        })
    }

    pub fn area(&self) -> Area {
        plot::cells(self.plots)
    }

    /// The portal or savepoint at the centre of each glade that has one.
    pub fn hubs(&self) -> impl Iterator<Item = Pos> {
        let safe = self.glades.iter().filter(|glade| glade.kind != GladeKind::Patrol);
        safe.map(|glade| plot::centre(glade.plot))
    }

    /// The hubs that one field or one patrol separates from this one.
    pub fn neighbouring_hubs(&self, hub: Pos) -> Vec<Pos> {
        let beside = |plot| self.links_from(plot).filter(|it| it.1 != Link::Pass).map(|it| it.0);
        let is_patrol =
            |plot| self.glades.iter().any(|it| it.plot == plot && it.kind == GladeKind::Patrol);
        let beyond = |plot| if is_patrol(plot) { beside(plot).collect() } else { vec![plot] };
        let hubs = beside(plot::holding(hub)).flat_map(beyond).map(plot::centre);
        hubs.filter(|&it| it != hub).collect()
    }

    /// The plots that are joined to this one, each with what joins them.
    fn links_from(&self, plot: Pos) -> impl Iterator<Item = (Pos, Link)> {
        let links = self.links.iter().filter(move |(edge, _)| edge.touches(plot));
        links
            .map(move |&(edge, link)| (if edge.from == plot { edge.to() } else { edge.from }, link))
    }

    /// Every cell of a court that holds a portal, or may come to.
    pub(super) fn slots(&self) -> impl Iterator<Item = Pos> {
        let courts = self.glades.iter().filter(|glade| glade.kind == GladeKind::Court);
        courts.flat_map(|glade| SLOT_OFFSETS.map(|offset| plot::centre(glade.plot) + offset))
    }

    /// The next place to head for, on the way from one cell of the land to another.
    pub fn waypoint(&self, from: Pos, to: Pos) -> Pos {
        let onward = |&plot: &Pos| self.links_from(plot).map(|(next, _)| next);
        match bfs(&plot::holding(from), onward, |&it| it == plot::holding(to)).as_deref() {
            Some([_, next, _, ..]) => plot::centre(*next),
            _ => to,
        }
    }
}

/// A patrol has no savepoint, and borders no other patrol. It guards the door of one place, so that
/// carrying a key is the dangerous part. The first lies on the way through the land.
fn choose_patrols(
    setting: &Setting,
    tree: &Tree,
    doors: &[Edge],
    chance: &mut Chance,
) -> Option<Vec<Pos>> {
    let main_way = tree.way_to(setting.exits[0].from);
    let mut patrols: Vec<Pos> = Vec::new();
    for _ in 0..setting.recipe.patrol.glades {
        let fits = |&plot: &Pos| {
            let places = doors.iter().filter(|door| door.from == plot).count();
            let is_on_the_way = main_way.iter().any(|edge| edge.to() == plot);
            let is_arrival = setting.entries.contains(&plot)
                || tree.edge_to(plot).is_some_and(|edge| doors.contains(&edge));
            let is_linked = |other: &Pos| {
                tree.edges.iter().any(|edge| edge.touches(plot) && edge.touches(*other))
            };
            !is_arrival
                && places == 1
                && (is_on_the_way || !patrols.is_empty())
                && !patrols.iter().any(is_linked)
        };
        let choices: Vec<_> = setting.plots.cells().filter(fits).collect();
        patrols.push(chance.pick(&choices)?);
    }
    Some(patrols)
}

/// The founding portals are shared evenly among the courts. Added ones take the slots left over.
fn portals(courts: &[Pos], blueprint: &LandBlueprint) -> Vec<Pos> {
    let (mut founding, mut spare) = (Vec::<Pos>::new(), Vec::<Pos>::new());
    for (index, &plot) in courts.iter().enumerate() {
        let slots = SLOT_OFFSETS.map(|offset| plot::centre(plot) + offset);
        let (used, unused) = slots.split_at((blueprint.portals + index) / courts.len());
        founding.extend(used);
        spare.extend(unused);
    }
    founding.extend(spare.into_iter().take(blueprint.added_portals));
    founding
}
