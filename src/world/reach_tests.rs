//! No seed may box the player in: a search by the real rules walks from portal to portal.

use std::hash::{Hash, Hasher};

use pathfinding::prelude::astar;

use super::Terrain;
use crate::grid::{Area, Board, Cell, Change, Dir, Grid, Piece, Pos, Value};
use crate::rules::{MoveKind, resolve};

/// Walkers on one cell with one value count as the same, which keeps the search small.
#[derive(Clone)]
struct Walker<'a> {
    land: &'a Board,
    trail: Vec<Change>,
    pos: Pos,
}

impl Walker<'_> {
    fn key(&self) -> (Pos, Cell) {
        (self.pos, self.cell(self.pos))
    }

    fn steps(&self) -> Vec<(Self, u32)> {
        let moves =
            [MoveKind::Slide, MoveKind::Split].map(|kind| Dir::ALL.map(|dir| kind.towards(dir)));
        (moves.into_iter().flatten().filter_map(|mv| resolve(self, self.pos, mv, 1).ok()))
            .filter(|step| !step.consumes_player())
            .map(|step| {
                let trail = [&self.trail[..], &step.changes].concat();
                (Walker { land: self.land, trail, pos: step.destination() }, 1)
            })
            .collect()
    }
}

impl Grid for Walker<'_> {
    fn cell(&self, pos: Pos) -> Cell {
        let (cell, edit) = (self.land.cell(pos), self.trail.iter().rfind(|it| it.pos == pos));
        edit.map_or(cell, |change| Cell { piece: change.after, ..cell })
    }
}

impl PartialEq for Walker<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Walker<'_> {}

impl Hash for Walker<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

#[test]
fn a_2_can_walk_from_each_portal_of_the_campaign_to_the_next() {
    for seed in 0..100 {
        let terrain = Terrain::new(seed);
        let land = terrain.survey(Area::around(Pos::ORIGIN, 60));
        for [pos, goal] in terrain.campaign_portals().windows(2).map(|leg| [leg[0], leg[1]]) {
            let player = Some(Piece::Player(Value::TWO));
            let trail = vec![
                Change::in_place(Pos::ORIGIN, player, None),
                Change::in_place(pos, None, player),
            ];
            let start = Walker { land: &land, trail, pos };
            let found =
                astar(&start, Walker::steps, |it| it.pos.manhattan(goal), |it| it.pos == goal);
            let (_, length) = found.unwrap_or_else(|| panic!("seed {seed}: no way to {goal:?}"));
            assert!(length <= 2 * pos.manhattan(goal), "seed {seed}: {length} moves to {goal:?}");
        }
    }
}
