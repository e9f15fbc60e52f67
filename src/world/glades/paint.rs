//! From the plan of a land to its cells.

use super::chance::Chance;
use super::layout::Approach;
use super::layout::{GladeKind, Layout, Link};
use super::patrol::GATE_RADIUS;
use super::plot::{self, Edge, HALF};
use super::recipe::{Palette, RECIPES, Recipe};
use super::{field, garden, patrol};
use crate::grid::{Area, Board, Cell, Floor, Piece, Placement, Pos, Value};
use crate::world::layer::Layer;
use crate::world::{PlaceRole, Site};

/// The radius of a glade's rounded corners.
const CORNER: f64 = 8.0;
/// The open ground round a glade's centre, and to each side of the lanes from there.
const HUB_RADIUS: i32 = 3;
const LANE_RADIUS: i32 = 1;

pub fn paint(seed: u64, index: usize, land: &Layout, sites: &[(&Site, Approach)]) -> Board {
    let mut painter = Painter {
        area: land.area(),
        cells: Vec::new(),
        recipe: &RECIPES[index],
        chance: Chance::new(seed, 1 + index as u64),
    };
    painter.lay_ground(&Layer::new(seed, "glade edges", 7.3));
    let own: Vec<_> = sites.iter().copied().filter(|(site, _)| site.land == index).collect();
    for glade in &land.glades {
        let radius = if glade.kind == GladeKind::Patrol { patrol::RADIUS } else { HUB_RADIUS };
        painter.fill(Area::around(plot::centre(glade.plot), radius), Cell::EMPTY);
    }
    for &(edge, link) in &land.links {
        painter.link(edge, link);
    }
    for (site, approach) in sites {
        painter.clear_ways_to(site, approach.edge);
    }
    painter.gardens(land, &own);
    let beyond = sites.iter().map(|(site, _)| site.savepoint().unwrap_or(site.goal));
    let landmarks: Vec<_> = land.hubs().chain(land.slots()).chain(beyond).collect();
    for (site, Approach { edge, .. }) in own.iter().filter(|(_, it)| it.source != it.edge) {
        let cells =
            patrol::populate(site, *edge, &painter.recipe.patrol, &landmarks, &mut painter.chance);
        cells.into_iter().for_each(|(pos, cell)| painter.set(pos, cell));
    }
    for hub in land.hubs() {
        painter.set(hub, Cell::bare(Floor::Savepoint));
    }
    for &portal in &land.portals {
        painter.set(portal, Cell::bare(Floor::Portal));
    }
    painter.fill(Area::around(Pos::ORIGIN, 2), Cell::EMPTY);
    painter.fill(Area::new(Pos::ORIGIN, HUB_RADIUS, 1), Cell::EMPTY);
    painter.set(Pos::ORIGIN, Cell::holding(Piece::Player(Value::TWO)));
    Board::new(painter.area, painter.cells)
}

/// Whatever falls outside the land is left out, so a neighbour's places can be painted too.
struct Painter {
    area: Area,
    cells: Vec<Cell>,
    recipe: &'static Recipe,
    chance: Chance,
}

impl Painter {
    fn set(&mut self, pos: Pos, cell: Cell) {
        if let Some(index) = self.area.index(pos) {
            self.cells[index] = cell;
        }
    }

    fn fill(&mut self, area: Area, cell: Cell) {
        area.cells().for_each(|pos| self.set(pos, cell));
    }

    /// Fills an area that is given in a drawing's own cells.
    fn fill_placed(&mut self, placement: Placement, area: Area, cell: Cell) {
        self.fill(placement.area_to_world(area), cell);
    }

    /// Rock along every edge of every plot, and the land's own ground within.
    fn lay_ground(&mut self, noise: &Layer) {
        let palettes: Vec<_> = self.recipe.ground.iter().map(|cells| Palette::of(cells)).collect();
        for pos in self.area.cells() {
            let offset: Pos = pos - plot::centre(plot::holding(pos));
            let [x, y] = [offset.x, offset.y]
                .map(|it: i32| -> f64 { (f64::from(it.abs() - HALF) + CORNER).max(0.0) });
            let depth = CORNER - (x * x + y * y).sqrt() - 1.0 - 2.2 * noise.at(pos);
            let is_edge =
                offset.x == -HALF || offset.y == -HALF || !self.area.grown(-1).contains(pos);
            // The noise must not bring the last palette's open middle to an end.
            let ring = if x + y == 0.0 { usize::MAX } else { depth as usize };
            let ground = palettes[ring.min(palettes.len() - 1)].pick(&mut self.chance);
            self.cells.push(if is_edge || depth < 0.0 { Cell::WALL } else { ground });
        }
    }

    /// Open ground from the centre of a glade towards one of its edges.
    fn lane(&mut self, edge: Edge, length: i32, radius: i32) {
        let lane = Area::spanning(Pos::new(0, -radius), Pos::new(length, radius));
        self.fill_placed(edge.placement(), lane, Cell::EMPTY);
    }

    fn link(&mut self, edge: Edge, link: Link) {
        match link {
            Link::Pass => {}
            Link::Gate => {
                [edge, edge.reversed()].into_iter().for_each(|it| self.lane(it, HALF, GATE_RADIUS));
                let gate = Area::new(Pos::new(HALF, -GATE_RADIUS), 1, 2 * GATE_RADIUS + 1);
                self.fill_placed(edge.placement(), gate, Cell::bare(Floor::GrayMembrane));
            }
            Link::Field => {
                [edge, edge.reversed()].into_iter().for_each(|it| self.lane(it, HALF, LANE_RADIUS));
                let field = field::generate(&self.recipe.field, &mut self.chance);
                let width = field.area().width;
                let placement =
                    edge.placement().moved_to(Pos::new(HALF - width / 2, -(field::ROWS / 2)));
                // Walls along both sides keep a player from walking round the first columns.
                let walled = Area::new(Pos::new(2, -1), width - 4, field::ROWS + 2);
                self.fill_placed(placement, walled, Cell::WALL);
                field.iter().for_each(|(pos, cell)| self.set(placement.pos_to_world(pos), cell));
            }
        }
    }

    /// From the centre of the glade to the door, and on from the far door of a pass.
    fn clear_ways_to(&mut self, site: &Site, edge: Edge) {
        let ends =
            [Some((edge, site.doorstep())), site.savepoint().map(|it| (edge.reversed(), it))];
        for (edge, end) in ends.into_iter().flatten() {
            let placement = edge.placement();
            let end = placement.pos_to_local(end);
            self.lane(edge, end.x, LANE_RADIUS);
            let (top, bottom) = (end.y.min(0) - 1, end.y.max(0) + 1);
            let apron = Area::spanning(Pos::new(end.x - 1, top), Pos::new(end.x, bottom));
            self.fill_placed(placement, apron, Cell::EMPTY);
        }
    }

    /// The makings of each place's key, and chests in some of the corners that are left.
    fn gardens(&mut self, land: &Layout, sites: &[(&Site, Approach)]) {
        let keyed = sites.iter().filter(|(site, _)| site.role != PlaceRole::Summit);
        for (site, approach) in keyed {
            let makings = garden::makings(site.key, &mut self.chance);
            self.garden(approach.source.placement(), makings);
        }
        let (tile, chests) = self.recipe.chests;
        // Camps come first, as they have nothing else to offer.
        for kind in [GladeKind::Camp, GladeKind::Court].into_iter().take(chests.div_ceil(3)) {
            let glades = land.glades.iter().filter(|glade| glade.kind == kind);
            let corners = glades.flat_map(|glade| Edge::around(glade.plot));
            let free = corners.filter(|&edge| sites.iter().all(|(_, it)| it.source != edge));
            for edge in self.chance.shuffled(free).into_iter().take(chests.min(3)) {
                let treasure =
                    garden::treasure(Value::new(tile).unwrap_or(Value::TWO), &mut self.chance);
                self.garden(edge.placement(), treasure);
            }
        }
    }

    fn garden(&mut self, placement: Placement, pieces: Vec<(Pos, Piece)>) {
        self.fill_placed(placement, garden::AREA, Cell::EMPTY);
        for (pos, piece) in pieces {
            self.set(placement.pos_to_world(pos), Cell::holding(piece));
        }
    }
}
