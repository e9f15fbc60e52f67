//! The open country between the lands: its roads and signposts, its hills, and its coast.

use pathfinding::prelude::{bfs_reach, dijkstra_all};

use super::ContinentPlan;
use super::nearness::Nearness;
use super::roads::{Ground, Roads};
use crate::grid::{Area, Cell, Dir, Floor, Piece, Pos, Value};
use crate::world::drawn::{Drawing, DrawnLand, Inhabitant, Surface};
use crate::world::layer::{Dice, Layer};
use crate::world::wild::Wild;

/// The coast lies about this far from the nearest land or road, and a sea this wide lies beyond it.
const TO_COAST: f64 = 16.0;
const BAYS: f64 = 7.0;
const SEA: f64 = 5.0;
/// Cells round all the lands, which is enough for the farthest wonder and the coast beyond it.
const MARGIN: i32 = 60;
/// Level ground beside a road, a scene or a cliff, and the ranks that a hill may then rise for each cell.
const VERGE: f64 = 2.0;
const SLOPE: f64 = 0.9;
/// The rank of an 8.
const FOOTHILLS: i32 = 4;

pub struct Country {
    /// What is outside it is the wild. The lands lie over it.
    pub drawing: Drawing,
    pub inhabitants: Vec<Inhabitant>,
    pub signposts: Vec<Signpost>,
    pub beacons: Vec<Beacon>,
}

pub struct Signpost {
    pub pos: Pos,
    /// Each road from its fork, with the nearest land that way.
    pub arms: Vec<(Dir, usize)>,
}

/// That of a wonder, or of a land's landmark. Both it and its foot are savepoints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beacon {
    pub name: String,
    pub pos: Pos,
    pub foot: Pos,
    /// What the flag at its foot shows, once it is lit.
    pub gives: Value,
    /// The cell of a wonder at which cliff becomes that number, once it is lit.
    pub seat: Option<Pos>,
}

impl Country {
    pub(super) fn generate(
        seed: u64,
        lands: &[DrawnLand],
        links: &[[usize; 2]],
        plan: &ContinentPlan,
    ) -> Country {
        let areas = lands.iter().map(|land| land.tract.area);
        let area = areas.reduce(Area::joined).unwrap_or(Area::around(Pos::ORIGIN, 0)).grown(MARGIN);
        let mut drawing = Drawing::blank(area);
        for (pos, ..) in
            lands.iter().flat_map(|it| it.drawing.iter()).filter(|it| it.2 != Surface::Outside)
        {
            drawing.set(pos, Cell::EMPTY, Surface::Plain);
        }
        let (wild, to_lands) =
            (Wild::new(seed, Pos::ORIGIN), Nearness::to(area, |it| drawing.holds(it)));
        let hills = wild.hills(area);
        let steepness = |pos| hills(pos).map_or(0, |it| it.rank().unsigned_abs().into());
        let roads =
            Roads::lay(&Ground { lands, to_lands: &to_lands, steepness: &steepness }, links);
        roads.cells.iter().for_each(|it| drawing.set(it.pos, Cell::EMPTY, Surface::Path));

        let mut country = Country {
            drawing,
            inhabitants: Vec::new(),
            signposts: Vec::new(),
            beacons: Vec::new(),
        };
        country.mark_forks(&roads, lands);
        country.mark_bends(&roads);
        country.flag_gates(lands);
        let setting = (&roads, &to_lands);
        let wonders = country.raise_wonders(Dice::new(seed, "wonders"), setting, &plan.wonders);
        let (mut sights, wonders): (Vec<_>, Vec<_>) = wonders.into_iter().unzip();
        sights
            .extend(roads.forks().chain(lands.iter().flat_map(DrawnLand::gates).map(|it| it.pos)));
        country.line_roads(
            Dice::new(seed, "waysides"),
            setting,
            &plan.waysides,
            (sights, &wonders),
        );
        country.raise_ground(&hills, &Layer::new(seed, "coast", 19.3));
        country
    }

    /// Each gets a savepoint, and a signpost at its corner.
    fn mark_forks(&mut self, roads: &Roads, lands: &[DrawnLand]) {
        let along = |pos: Pos| pos.neighbours().into_iter().filter(|&it| roads.holds(it));
        let distances: Vec<Vec<_>> = (lands.iter())
            .map(|land| {
                land.gates()
                    .map(|it| dijkstra_all(&it.pos, |&it| along(it).map(|it| (it, 1))))
                    .collect()
            })
            .collect();
        for fork in roads.forks() {
            // The search began at the gate, so the cell that it came from is the next one towards it.
            let way_to = |land: usize| {
                let (next, steps) =
                    distances[land].iter().filter_map(|it| it.get(&fork)).min_by_key(|it| it.1)?;
                Some((*steps, fork.dir_to(*next), land))
            };
            let mut ways: Vec<(u32, _, _)> = (0..lands.len()).filter_map(way_to).collect();
            ways.sort_by_key(|&(steps, _, land)| (lands[land].is_hunt(), steps));
            let arm = |dir| ways.iter().find(|it| it.1 == dir).map(|it| (dir, it.2));
            let mut corners = Dir::ALL.into_iter().map(|dir| fork.step(dir).step(dir.clockwise()));
            self.drawing.set(fork, Cell::bare(Floor::Savepoint), Surface::Path);
            if let Some(pos) = corners.find(|&it| !self.drawing.holds(it)) {
                self.drawing.set(pos, Cell::WALL, Surface::Figure);
                self.signposts
                    .push(Signpost { pos, arms: Dir::ALL.into_iter().filter_map(arm).collect() });
            }
        }
    }

    /// The foot of a land's beacon lies just outside its gate, where the number can be of use.
    fn flag_gates(&mut self, lands: &[DrawnLand]) {
        let beacon = |land: &DrawnLand| {
            let ((pos, gives), gate) = (land.beacon?, land.gates().next()?.pos);
            let (name, foot) =
                (land.landmark.as_ref()?.name.clone(), gate.step(land.way_out(gate)?));
            Some(Beacon { name, pos, foot, gives, seat: None })
        };
        for beacon in lands.iter().filter_map(beacon) {
            self.drawing.set(beacon.foot, Cell::bare(Floor::Savepoint), Surface::Path);
            self.beacons.push(beacon);
        }
    }

    /// Fills all that is not yet drawn, out to the wild.
    fn raise_ground(&mut self, hills: &impl Fn(Pos) -> Option<Value>, coast: &Layer) {
        let area = self.drawing.area;
        let to_drawn = Nearness::to(area, |pos| self.drawing.holds(pos));
        let is_remote = |pos| match to_drawn.at(pos) - TO_COAST - SEA {
            beyond if beyond.abs() > BAYS => beyond > 0.0,
            beyond => beyond > BAYS * coast.at(pos),
        };
        // Ground between the lands can be as remote, but the wild's peaks must not stand there.
        let mut is_wild = vec![false; area.size()];
        let onward = |pos: &Pos| {
            pos.neighbours().into_iter().filter(|&it| area.contains(it) && is_remote(it))
        };
        bfs_reach(area.top_left, onward)
            .filter_map(|it| area.index(it))
            .for_each(|it| is_wild[it] = true);
        let to_wild = Nearness::to(area, |pos| area.index(pos).is_some_and(|it| is_wild[it]));
        for pos in area.cells().filter(|&pos| to_drawn.at(pos) > 0.0 && to_wild.at(pos) > 0.0) {
            let highest = (to_drawn.at(pos) - VERGE).min(to_wild.at(pos) - SEA) * SLOPE;
            let tile = match to_wild.at(pos) <= SEA {
                true => Some(Value::ZERO),
                false => hills(pos).filter(|_| highest > 0.0).map(|it| lowered(it, highest)),
            };
            self.drawing.set(
                pos,
                Cell { piece: tile.map(Piece::Tile), ..Cell::EMPTY },
                Surface::Plain,
            );
        }
    }
}

/// The wild's foothills stay, and its peaks are flattened so that no tile is above 64. No tile is higher
/// than `highest` ranks either.
fn lowered(tile: Value, highest: f64) -> Value {
    let size = i32::from(tile.rank().abs());
    let flattened = size.min(FOOTHILLS) + (size - FOOTHILLS).max(0) / 3;
    Value::clamped(i32::from(tile.rank().signum()) * flattened.min(highest.ceil() as i32))
}
