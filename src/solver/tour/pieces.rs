//! Where the pieces that a tour may visit stand.

use super::needs::{ChestVisit, Target};
use super::sets::{ENDS, Stops};
use super::stops::Stop;
use crate::grid::{Dir, Grid, Piece, Pos, Sign, Value};
use crate::room::{Room, RoomState};

/// The pieces of a position, each with the index of its cell.
#[derive(Default)]
pub struct Pieces {
    /// The largest first, and no zeros.
    pub tiles: Vec<(Value, usize)>,
    pub chests: Vec<(Sign, usize)>,
    pub hostiles: Vec<usize>,
}

impl Pieces {
    pub fn find(&mut self, state: &RoomState, with_hostiles: bool) {
        self.tiles.clear();
        self.chests.clear();
        self.hostiles.clear();
        for (index, cell) in state.board.cells().iter().enumerate() {
            match cell.piece {
                Some(Piece::Tile(value)) if value != Value::ZERO => self.tiles.push((value, index)),
                Some(Piece::Chest(sign)) => self.chests.push((sign, index)),
                Some(Piece::Hostile(..)) if with_hostiles => self.hostiles.push(index),
                _ => {}
            }
        }
        self.tiles.sort_by_key(|(value, _)| (-value.rank().abs(), value.is_negative()));
    }

    pub fn list_stops(&self, room: &Room, targets: &[Target], stops: &mut Stops) {
        stops.clear();
        stops.push((ENDS, Stop::EXIT));
        let chests = || self.chests.iter().map(|&(_, cell)| cell);
        for (slot, target) in (1..).zip(targets) {
            match target {
                Target::Tile(tile) => stops.push((slot, Stop::at(self.tiles[*tile].1))),
                Target::AnyChest(ChestVisit::Fed) => {
                    stops.extend(chests().map(|cell| (slot, Stop::beside(cell))));
                }
                Target::AnyChest(ChestVisit::Pushed) => {
                    let pushable = chests().filter(|&cell| is_pushable(room, cell));
                    stops.extend(pushable.map(|cell| (slot, Stop::at(cell))));
                }
            }
        }
    }
}

/// Whether the floors around this cell would let a chest be pushed off it.
fn is_pushable(room: &Room, cell: usize) -> bool {
    let pos: Pos = room.start.area().pos(cell);
    let floor = |dir: Dir| room.start.cell(pos.step(dir)).floor;
    let is_way =
        |dir| floor(dir).admits(Piece::Chest(Sign::Plus)) && !floor(dir.opposite()).is_solid();
    Dir::ALL.into_iter().any(is_way)
}
