//! The roads between the gates. They keep to a lattice, so that they run straight for a shift or a
//! held key. They wind round the hills, and join where they can.

use std::ops::Range;

use pathfinding::prelude::{astar, dijkstra_reach};
use rustc_hash::FxHashSet;

use super::nearness::Nearness;
use crate::grid::{Area, Dir, Pos};
use crate::world::drawn::DrawnLand;

/// Cells between two bends, at the least.
const PITCH: i32 = 4;
/// How near to a land a road may pass, and how far from any it may stray to cross between two that lie apart.
const ALLOWED: Range<f64> = 3.0..56.0;
/// How near and how far it likes to.
const ROOMY: f64 = 5.0;
const FAR: f64 = 24.0;
/// What a stretch costs along a road that is already there, and over level ground. A bend adds to it, and
/// so does lying too near to the lands or too far from them.
const ALONG_ROAD: u32 = 4;
const OVER_GROUND: u32 = 7;
const BEND: u32 = 4;
const AWKWARD: u32 = 30;

#[derive(Clone, Copy)]
pub struct RoadCell {
    pub pos: Pos,
    /// The way that it was laid, which is away from the start.
    pub dir: Dir,
    /// The later of the two lands that it was laid between.
    pub towards: usize,
}

#[derive(Default)]
pub struct Roads {
    /// In the order in which they were laid.
    pub cells: Vec<RoadCell>,
    known: FxHashSet<Pos>,
}

/// The cells at which roads may bend, of which this is one.
#[derive(Clone, Copy)]
pub struct Lattice(pub Pos);

impl Lattice {
    pub fn nearest(self, pos: Pos) -> Pos {
        let rounded = pos - self.0 + Pos::new(PITCH / 2, PITCH / 2);
        self.0 + Area::of_block(rounded.block(PITCH), PITCH).top_left
    }
}

/// What a road must take account of.
pub struct Ground<'a> {
    pub lands: &'a [DrawnLand],
    pub to_lands: &'a Nearness,
    /// The size, in ranks, of the hill or the pit at a cell.
    pub steepness: &'a dyn Fn(Pos) -> u32,
}

impl Roads {
    /// Joins the first gates of each two linked lands, and then every other gate to the nearest road.
    pub fn lay(ground: &Ground, links: &[[usize; 2]]) -> Roads {
        let mut roads = Roads::default();
        let gates: Vec<_> =
            ground.lands.iter().flat_map(DrawnLand::gates).map(|it| it.pos).collect();
        let lattice = Lattice(gates.first().copied().unwrap_or(Pos::ORIGIN));
        let drives: Vec<Vec<_>> = (ground.lands.iter())
            .map(|land| land.gates().map(|gate| drive(land, gate.pos, lattice)).collect())
            .collect();
        let end = |drive: &[Pos]| drive[drive.len() - 1];
        for link in links {
            let (near, far) = (link[0].min(link[1]), link[0].max(link[1]));
            let (out, back) = (&drives[near][0], &drives[far][0]);
            let between = roads.route(ground, end(out), end(back));
            let whole = out.iter().copied().chain(between).chain(back.iter().rev().copied());
            roads.add(whole.collect(), far);
        }
        for (land, drive) in
            drives.iter().enumerate().flat_map(|(land, it)| it.iter().map(move |it| (land, it)))
        {
            let nodes = roads.cells.iter().filter(|it| it.pos == lattice.nearest(it.pos));
            let (nearest, towards) = (nodes.min_by_key(|it| it.pos.manhattan(end(drive))))
                .map_or((end(drive), land), |it| (it.pos, it.towards));
            let between = roads.route(ground, nearest, end(drive));
            roads.add(between.into_iter().chain(drive.iter().rev().copied()).collect(), towards);
        }
        // A lone land keeps its drive, which shows where its gate is.
        if gates.len() > 1 {
            roads.drop_dead_ends(&gates);
        }
        roads
    }

    /// A road that joins a drive part of the way along leaves the rest of it leading nowhere.
    fn drop_dead_ends(&mut self, gates: &[Pos]) {
        let mut suspects: Vec<_> = self.cells.iter().map(|it| it.pos).collect();
        while let Some(pos) = suspects.pop() {
            let ways =
                pos.neighbours().into_iter().filter(|it| self.holds(*it) || gates.contains(it));
            if ways.count() < 2 && self.known.remove(&pos) {
                suspects.extend(pos.neighbours());
            }
        }
        self.cells.retain(|it| self.known.contains(&it.pos));
    }

    pub fn holds(&self, pos: Pos) -> bool {
        self.known.contains(&pos)
    }

    /// The cells that this many steps along the roads lead to.
    pub fn within(&self, steps: u32, from: Pos) -> impl Iterator<Item = Pos> {
        let onward =
            |pos: &Pos| pos.neighbours().into_iter().filter(|&it| self.holds(it)).map(|it| (it, 1));
        dijkstra_reach(&from, onward).take_while(move |it| it.total_cost <= steps).map(|it| it.node)
    }

    /// Where three or four roads meet.
    pub fn forks(&self) -> impl Iterator<Item = Pos> {
        let is_fork =
            |pos: &Pos| pos.neighbours().into_iter().filter(|&it| self.holds(it)).count() >= 3;
        self.cells.iter().map(|it| it.pos).filter(is_fork)
    }

    /// A way has each cell next to the last, or twice over.
    fn add(&mut self, way: Vec<Pos>, towards: usize) {
        for (index, &pos) in way.iter().enumerate() {
            let dir =
                way[index..].iter().find(|&&it| it != pos).map_or(Dir::Up, |&it| pos.dir_to(it));
            if self.known.insert(pos) {
                self.cells.push(RoadCell { pos, dir, towards });
            }
        }
    }

    /// Between two cells of the lattice.
    fn route(&self, ground: &Ground, from: Pos, to: Pos) -> Vec<Pos> {
        let onward = |&(pos, heading): &(Pos, Option<Dir>)| {
            Dir::ALL.into_iter().filter_map(move |dir| {
                let next = pos.steps(dir, PITCH);
                let distance = ground.to_lands.at(next);
                let is_open = ALLOWED.contains(&distance);
                let is_awkward = !(ROOMY..FAR).contains(&distance);
                let cost = match self.holds(pos.steps(dir, PITCH / 2)) {
                    true => ALONG_ROAD,
                    false => {
                        OVER_GROUND + (ground.steepness)(next) + u32::from(is_awkward) * AWKWARD
                    }
                };
                let bend = if heading.is_some_and(|it| it != dir) { BEND } else { 0 };
                (is_open || next == to).then_some(((next, Some(dir)), cost + bend))
            })
        };
        let estimate = |&(pos, _): &(Pos, _)| pos.manhattan(to) / PITCH as u32 * ALONG_ROAD;
        let nodes = astar(&(from, None), onward, estimate, |it| it.0 == to).map(|it| it.0);
        nodes.unwrap_or_default().windows(2).flat_map(|it| line(it[0].0, it[1].0)).collect()
    }
}

/// From the cell outside a gate, straight on until it is clear of the land. A land's first gate lies on
/// the lattice, and only the drive of another has to turn to reach it.
fn drive(land: &DrawnLand, gate: Pos, lattice: Lattice) -> Vec<Pos> {
    let dir = land.way_out(gate).unwrap_or(Dir::Down);
    let is_level = |pos: Pos| {
        let off = lattice.nearest(pos) - pos;
        if dir.offset().x == 0 { off.y == 0 } else { off.x == 0 }
    };
    let is_clear = |pos| !land.tract.area.grown(ROOMY as i32).contains(pos);
    let mut ray = (1..).map(|cells| gate.steps(dir, cells));
    let bend = ray.find(|&it| is_clear(it) && is_level(it)).unwrap_or(gate);
    line(gate.step(dir), bend).chain(line(bend, lattice.nearest(bend))).collect()
}

/// Along a row or a column, with both ends.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    (0..=from.manhattan(to) as i32).map(move |cells| from.steps(from.dir_to(to), cells))
}
