//! Wonders: drawn hills, pits and ruins that stand open beside the roads, each with a beacon at its heart.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

use super::nearness::Nearness;
use super::roads::Roads;
use super::scene::{Scene, Speaker};
use super::{Beacon, Country};
use crate::grid::{Area, Board, Cell, Dir, Grid, Piece, Placement, Playfield, Pos, Value};
use crate::rules::{Move, resolve};
use crate::world::drawn::{CLIFF, Number, Surface, walkthrough};
use crate::world::layer::Dice;

/// Cells from the road to a wonder's foot, and from the nearest land to any part of it.
const SETBACK: i32 = 2;
const FROM_LANDS: Range<f64> = 2.0..32.0;
/// Steps across country between two beacons. The smaller gaps serve where the larger leave no room.
const GAPS: [u32; 3] = [48, 30, 0];
/// The same, from one that wants a number to the one that gives it. It keeps no gap from any other.
const CARRY: u32 = 22;

/// Its bottom row faces the road. `docs/making-lands.md` has the format.
#[derive(Deserialize)]
#[serde(try_from = "WonderLines")]
pub struct Wonder {
    /// With the cells of its own map.
    pub beacon: Beacon,
    pub scene: Scene,
    /// What one must be to light it, and moves that then do so from its foot.
    pub arrives: Value,
    pub moves: Vec<Move>,
    /// Each of its tiles that a land's beacon gives is cliff until that is lit.
    pub waits: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WonderLines {
    name: String,
    #[serde(rename = "idea")]
    _idea: String,
    arrives: Option<Number>,
    gives: Number,
    #[serde(default)]
    waits: bool,
    #[serde(default)]
    key: BTreeMap<char, String>,
    #[serde(default)]
    inhabitants: Vec<Speaker>,
    moves: String,
    map: String,
}

impl TryFrom<WonderLines> for Wonder {
    type Error = String;

    fn try_from(lines: WonderLines) -> Result<Wonder, String> {
        let cell = |symbol| {
            Scene::cells_of(symbol, &lines.map).next().ok_or(format!("the map has no {symbol}"))
        };
        let (pos, foot, gives) = (cell('S')?, cell('@')?, lines.gives.0);
        Ok(Wonder {
            beacon: Beacon { name: lines.name, pos, foot, gives, seat: None },
            waits: lines.waits,
            scene: Scene::parse(&lines.map.replace('S', "@"), lines.key, lines.inhabitants)?,
            arrives: lines.arrives.map_or(Value::TWO, |it| it.0),
            moves: walkthrough(&lines.moves)?,
        })
    }
}

impl Country {
    /// The first stands nearest to the start. One that wants another's number stands near that one, so
    /// that the walk between them is short. Returns the cell of the road before each, and its area.
    pub(super) fn raise_wonders(
        &mut self,
        dice: Dice,
        (roads, to_lands): (&Roads, &Nearness),
        wonders: &[Wonder],
    ) -> Vec<(Pos, Area)> {
        let mut raised: Vec<(Pos, Area)> = Vec::new();
        let mut before: Vec<(Value, Pos)> = Vec::new();
        for wonder in wonders {
            let key = before.iter().rev().find(|it| it.0 == wonder.arrives).map(|it| it.1);
            let from = key.or(roads.cells.first().map(|it| it.pos));
            let road: Vec<_> = from.into_iter().flat_map(|it| roads.within(u32::MAX, it)).collect();
            let is_apart = |&(gap, pos): &(u32, Pos)| match key {
                Some(key) => key.manhattan(pos) >= gap.min(CARRY),
                None => raised.iter().all(|it| it.0.manhattan(pos) >= gap),
            };
            let spots = GAPS.into_iter().flat_map(|gap| road.iter().map(move |&pos| (gap, pos)));
            let spots = spots.filter(is_apart);
            let spots = spots.flat_map(|(_, pos)| Dir::ALL.map(|side| (pos, side)));
            let mut placements =
                spots.map(|(pos, side)| (pos, wonder.facing(pos, side, dice.roll(pos, 2) == 0)));
            let is_free = |pos| !self.drawing.holds(pos) && FROM_LANDS.contains(&to_lands.at(pos));
            let Some((pos, placement)) =
                placements.find(|it| wonder.area(it.1).grown(SETBACK - 1).cells().all(is_free))
            else {
                continue;
            };
            self.raise(wonder, placement);
            raised.push((pos, wonder.area(placement)));
            before.push((wonder.beacon.gives, pos));
        }
        raised
    }

    fn raise(&mut self, Wonder { beacon, scene, waits, .. }: &Wonder, placement: Placement) {
        for (local, cell, surface) in scene.drawing.iter() {
            let pos = placement.pos_to_world(local);
            let is_guest = |it: &&mut Beacon| *waits && cell.piece == Some(Piece::Tile(it.gives));
            let (cell, surface) = match self.beacons.iter_mut().find(is_guest) {
                Some(guest) => {
                    guest.seat = Some(pos);
                    (CLIFF, surface)
                }
                // The country's own hills keep off its corners, where they would lend it their tiles.
                None if surface == Surface::Outside => (Cell::EMPTY, Surface::Plain),
                None => (cell, surface),
            };
            self.drawing.set(pos, cell, surface);
        }
        self.inhabitants.extend(scene.inhabitants_at(placement));
        let [pos, foot] = [beacon.pos, beacon.foot].map(|it| placement.pos_to_world(it));
        self.beacons.push(Beacon { pos, foot, ..beacon.clone() });
    }
}

impl Wonder {
    /// Its moves must bring the player to the beacon as the number that it gives.
    pub fn check(&self) -> Result<(), String> {
        let (drawing, beacon) = (&self.scene.drawing, &self.beacon);
        let mut board = Board::from_fn(drawing.area.grown(SETBACK - 1), |pos| match pos {
            _ if !drawing.holds(pos) => Cell::EMPTY,
            _ if pos == beacon.foot => {
                Cell { piece: Some(Piece::Player(self.arrives)), ..drawing.cell(pos) }
            }
            _ => drawing.cell(pos),
        });
        for (number, &mv) in (1..).zip(&self.moves) {
            let step = resolve(&board, board.player_pos(), mv, 1)
                .map_err(|why| format!("move {number} is blocked: {why}"))?;
            board.apply_all(&step.changes);
        }
        match (board.player_pos(), board.player_value()) == (beacon.pos, Some(beacon.gives)) {
            true => Ok(()),
            false => Err(format!("its moves do not end on the beacon as {}", beacon.gives)),
        }
    }

    /// At this side of a cell of the road.
    fn facing(&self, road: Pos, side: Dir, is_mirrored: bool) -> Placement {
        let forward = if is_mirrored { side.clockwise().opposite() } else { side.clockwise() };
        Placement { origin: road.steps(side, SETBACK), forward, is_mirrored }
            .moved_to(Pos::ORIGIN - self.beacon.foot)
    }

    fn area(&self, placement: Placement) -> Area {
        placement.area_to_world(self.scene.drawing.area)
    }
}
