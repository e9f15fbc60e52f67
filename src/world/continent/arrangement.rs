//! Where the lands lie: one in the middle, the others in a ring round it, and the hunts near their gates.
//!
//! The start's two neighbours in the ring are the next two lands of the plan, and so on round both
//! sides. So a player always has two ways to go, and each land is a little harder than the last.

use super::roads::Lattice;
use crate::grid::{Area, Pos};
use crate::world::drawn::DrawnLand;
use crate::world::layer::Dice;

/// The least ground between two lands, and between a hunt and anything.
const LAND_GAP: i32 = 20;
const HUNT_GAP: i32 = 12;
/// Gates face as they were drawn, so of this many rings, the one with the shortest roads is kept.
const RINGS_TRIED: u64 = 120;
/// A full turn, in the units of a bearing.
const TURN: i32 = 256;

pub struct Arrangement {
    /// Each land's top left corner.
    pub origins: Vec<Pos>,
    /// The lands that a road joins, the nearest to the start first.
    pub links: Vec<[usize; 2]>,
}

/// Each of the `lands` lies at 0,0.
pub fn arrange(seed: u64, lands: &[DrawnLand]) -> Arrangement {
    let count = lands.iter().take_while(|land| !land.is_hunt()).count();
    if count < 2 {
        return Arrangement { origins: vec![Pos::ORIGIN; lands.len()], links: Vec::new() };
    }
    let rings = (0..RINGS_TRIED).map(|it| ring(Dice::new(seed, "ring").again(it), &lands[..count]));
    let length = |it: &Arrangement| {
        let lengths = it.links.iter().map(|link| link.map(|land| it.doorstep(lands, land)));
        lengths.map(|[from, to]| from.manhattan(to).pow(2)).sum::<u32>()
    };
    let mut best = rings.min_by_key(length).expect("some rings are tried");
    for (index, hunt) in lands[count..].iter().enumerate() {
        // A road is sure to pass near a gate, so the way to the hunt is short.
        let [from, to] = best.links[index % best.links.len()];
        let wanted = best.doorstep(lands, from.max(to)) - approach(hunt, HUNT_GAP / 2);
        let taken = best.areas(lands);
        let mut nearest_first = wanted.flood(|_| true).map(|it| aligned(hunt, it));
        let origin = nearest_first.find(|&it| is_clear(hunt, it, &taken, HUNT_GAP));
        best.origins.push(origin.expect("the plane is endless"));
    }
    let start = best.origins[0] + lands[0].entrance;
    best.origins.iter_mut().for_each(|origin| *origin = *origin - start);
    best
}

fn ring(dice: Dice, lands: &[DrawnLand]) -> Arrangement {
    let (middle, around) = (lands.len() - 1, lands.len() as i32 - 1);
    let roll = |land: usize, throw, sides: i32| {
        dice.again(throw).roll(Pos::new(land as i32, 0), sides as u32)
    };
    // Lands 1 and 2 take the slots at each side of the start's, 3 and 4 the next two, and so on.
    let slot = |land: usize| {
        let pair = land.div_ceil(2);
        let side = if (roll(pair, 0, 2) as usize + land).is_multiple_of(2) { 1 } else { -1 };
        (side * pair as i32).rem_euclid(around)
    };
    let centred = |land: &DrawnLand, pos| aligned(land, pos - land.tract.area.middle());
    let mut origins = vec![centred(&lands[middle], Pos::ORIGIN); lands.len()];
    let mut taken = vec![Area { top_left: origins[middle], ..lands[middle].tract.area }];
    for (index, land) in lands[..middle].iter().enumerate() {
        let bearing = roll(0, 1, TURN) + slot(index) * TURN / around + roll(index, 2, TURN / 32);
        let outwards = (1..).map(|cells| centred(land, along(bearing, cells)));
        let mut clear = outwards.filter(|&it| is_clear(land, it, &taken, LAND_GAP));
        origins[index] = clear.next().expect("the plane is endless");
        taken.push(Area { top_left: origins[index], ..land.tract.area });
    }
    let next = |land| (0..middle).find(|&it| slot(it) == (slot(land) + 1) % around);
    let mut links: Vec<_> = (0..middle).filter_map(|land| Some([land, next(land)?])).collect();
    links.retain(|[from, to]| from != to);
    links.sort_by_key(|&[from, to]| from.max(to));
    links.push([middle - 1, middle]);
    Arrangement { origins, links }
}

/// A cell on a rectangle round 0,0, which is wider than high as the lands are. Sines would do, but
/// they differ between platforms.
fn along(bearing: i32, cells: i32) -> Pos {
    let (quarter, half) = (TURN / 4, TURN / 8);
    let part = bearing % quarter - half;
    let (x, y) = [(half, part), (-part, half), (-half, -part), (part, -half)]
        [(bearing / quarter % 4) as usize];
    Pos::new(x * cells * 4 / (3 * half), y * cells / half)
}

/// The nearest top left corner that puts the land's gate on the roads' lattice. Otherwise a road could
/// run right beside the one that leads to the gate.
fn aligned(land: &DrawnLand, top_left: Pos) -> Pos {
    let gate = approach(land, 0);
    Lattice(Pos::ORIGIN).nearest(top_left + gate) - gate
}

fn is_clear(land: &DrawnLand, top_left: Pos, taken: &[Area], gap: i32) -> bool {
    let wanted = Area { top_left, ..land.tract.area }.grown(gap);
    !taken.iter().any(|it| it.overlaps(wanted))
}

impl Arrangement {
    fn areas(&self, lands: &[DrawnLand]) -> Vec<Area> {
        let placed = self.origins.iter().zip(lands);
        placed.map(|(&top_left, land)| Area { top_left, ..land.tract.area }).collect()
    }

    /// Some way out from a land's gate, so that one which faces away counts as farther off.
    fn doorstep(&self, lands: &[DrawnLand], land: usize) -> Pos {
        self.origins[land] + approach(&lands[land], LAND_GAP)
    }
}

/// So many cells straight out from a land's first gate.
fn approach(land: &DrawnLand, cells: i32) -> Pos {
    let gate = land.gates().next().map_or(Pos::ORIGIN, |it| it.pos);
    land.way_out(gate).map_or(gate, |dir| gate.steps(dir, cells))
}
