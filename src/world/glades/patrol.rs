//! What stands in a patrol's glade: cover, a fenced yard before a door, hostiles, and the tiles that
//! would neutralise them.
//!
//! Guards stay in the yard, and are deadly to the door's key. The fence is gray, so a player can
//! draw them to one end of it and shift to the other. Roamers have the rest of the glade.

use super::chance::Chance;
use super::plot::Edge;
use super::recipe::{Palette, PatrolRecipe};
use crate::grid::{Area, Breed, Cell, Floor, Piece, Pos, Value};
use crate::world::Site;
use crate::world::wild::den_range;

/// The open ground reaches this far from the glade's centre.
pub const RADIUS: i32 = 8;
/// A gate is this wide on each side of its middle.
pub const GATE_RADIUS: i32 = 2;
/// Every row and column has cover this often, which keeps shifts short. No two pieces of it touch,
/// so none shuts a way.
const SPACING: i32 = 5;
const YARD_DEPTH: i32 = 6;
const YARD_RADIUS: i32 = 5;
/// Roamers start this near to the centre of the glade, and guards this near to the door's row.
const START_RADIUS: i32 = 3;

/// Later cells replace earlier ones. No hostile starts within sight of any of the `landmarks`.
pub fn populate(
    site: &Site,
    edge: Edge,
    recipe: &PatrolRecipe,
    landmarks: &[Pos],
    chance: &mut Chance,
) -> Vec<(Pos, Cell)> {
    // From here on, 0,0 is the centre of the glade and the door lies to the right.
    let placement = edge.placement();
    let doorstep = placement.pos_to_local(site.doorstep());
    let corner = Pos::new(doorstep.x - YARD_DEPTH + 1, -YARD_RADIUS);
    let yard = Area::spanning(corner, Pos::new(doorstep.x, YARD_RADIUS));
    let mut cells = fenced(yard);
    let cover = cover(yard, recipe, chance);
    let mut free_cover =
        chance.shuffled(cover.iter().map(|&(pos, _)| pos).filter(|&it| it.x < yard.top_left.x - 2));
    cells.extend(cover);

    let guards = recipe.guards.iter().map(|&breed| (breed, site.key, true));
    let prey = [Value::TWO, site.key].into_iter().cycle();
    let roamers = recipe.roamers.iter().zip(prey).map(|(&breed, prey)| (breed, prey, false));
    for (breed, prey, is_guard) in guards.chain(roamers) {
        let middle = Area::around(Pos::ORIGIN, START_RADIUS);
        let is_start = |&pos: &Pos| match is_guard {
            true => yard.grown(-1).contains(pos) && (pos.y - doorstep.y).abs() <= START_RADIUS,
            false => middle.contains(pos) && !yard.grown(1).contains(pos),
        };
        let is_free =
            |pos: &Pos| cells.iter().all(|(taken, cell)| taken != pos || *cell == Cell::EMPTY);
        let starts = chance.shuffled(yard.joined(middle).cells().filter(is_start).filter(is_free));
        let start_for = |breed| {
            // Nothing sees past a fence, but no landmark should even seem to be in danger.
            let range = den_range(if is_guard { Breed::Prowler } else { breed });
            let is_unseen = |pos: &&Pos| {
                landmarks.iter().all(|it| it.manhattan(placement.pos_to_world(**pos)) > range)
            };
            Some((*starts.iter().find(is_unseen)?, breed))
        };
        // A prowler sees least far, so it fits where another breed would not.
        let Some((start, breed)) = start_for(breed).or_else(|| start_for(Breed::Prowler)) else {
            continue;
        };
        let value = deadly_to(prey, chance);
        cells.push((start, Cell::holding(Piece::Hostile(value, breed))));
        // One opposite for each value is enough, as regrowing brings it back.
        let opposite = Cell::holding(Piece::Tile(Value::clamped((-value.rank()).into())));
        if !is_guard && cells.iter().all(|&(_, cell)| cell != opposite) {
            cells.extend(free_cover.pop().map(|pos| (pos, opposite)));
        }
    }
    cells.into_iter().map(|(pos, cell)| (placement.pos_to_world(pos), cell)).collect()
}

/// Open ground, with a wall on the door's side and gray membranes on the other three.
fn fenced(yard: Area) -> Vec<(Pos, Cell)> {
    let cell = |pos: Pos| match pos {
        _ if yard.contains(pos) => Cell::EMPTY,
        _ if pos.x > yard.bottom_right().x => Cell::WALL,
        _ => Cell::bare(Floor::GrayMembrane),
    };
    yard.grown(1).cells().map(|pos| (pos, cell(pos))).collect()
}

/// It leaves the fence clear, and the column before the door.
fn cover(yard: Area, recipe: &PatrolRecipe, chance: &mut Chance) -> Vec<(Pos, Cell)> {
    let palette = Palette::of(recipe.cover);
    let (slant, phase) =
        (if chance.flip() { 2 } else { -2 }, chance.below(SPACING as usize) as i32);
    let glade = Area::around(Pos::ORIGIN, RADIUS - 1);
    let has_room = |it: &Pos| match yard.grown(1).contains(*it) {
        true => yard.contains(*it) && it.x < yard.bottom_right().x,
        false => glade.contains(*it),
    };
    let spots =
        glade.joined(yard).cells().filter(|it| (it.x + slant * it.y + phase) % SPACING == 0);
    let piece = |pos: Pos| {
        let cell = palette.pick(chance);
        // Nobody shifts straight from gate to gate, or to the door.
        let must_stop_shifts = pos.x.abs().min(pos.y.abs()) <= GATE_RADIUS || yard.contains(pos);
        (pos, if must_stop_shifts && cell.floor.admits_player() { Cell::WALL } else { cell })
    };
    spots.filter(has_room).map(piece).collect()
}

/// The prey's own value, or its double, which strikes by splitting.
fn deadly_to(prey: Value, chance: &mut Chance) -> Value {
    let rank = i32::from(prey.rank());
    Value::clamped(if rank == 0 { 3 } else { rank + rank.signum() * chance.below(2) as i32 })
}
