//! Plain play: each zone by its plain way, and a walk over the lawn beyond it. A hunt has its walkthrough.

use std::collections::VecDeque;

use pathfinding::prelude::{build_path, dijkstra_all};

use super::Rehearsal;
use crate::grid::{Floor, Grid, Playfield, Pos, Value};
use crate::rules::{Move, MoveKind};
use crate::world::drawn::{DrawnLand, Flag};

/// The first way by which plain play reaches a savepoint, a door, a gate or a portal.
pub struct Route {
    pub from: Flag,
    pub moves: Vec<Move>,
    pub to: Pos,
    /// What the player arrives as.
    pub value: Value,
}

/// In the order in which they open up, from the land's entrance.
pub fn routes(land: &DrawnLand) -> Vec<Route> {
    let mut routes = Vec::<Route>::new();
    let mut flags = VecDeque::from_iter(land.flag_at(land.entrance));
    while let Some(from) = flags.pop_front() {
        let mut board = land.entered_at(from);
        let plain_way = land.zone_at(from.pos).map_or(&[][..], |zone| zone.room.official_moves());
        let crossed = Rehearsal { land, push_limit: 1 }.replay(&mut board, plain_way);
        let Some(value) = crossed.ok().and(board.player_value()) else { continue };
        for (to, walk) in walks(land, &board, board.player_pos(), |_| false) {
            if to != land.entrance && routes.iter().all(|it| it.to != to) {
                let pass = land.places.iter().find(|it| it.site.door == to);
                flags.extend(land.flag_at(pass.and_then(|it| it.site.savepoint()).unwrap_or(to)));
                routes.push(Route { from, moves: [plain_way, &walk].concat(), to, value });
            }
        }
    }
    routes
}

/// The moves over empty lawn to each portal, door and savepoint, the portals first. A walk ends at a
/// portal, at a zone's savepoint, and at any door but those that `is_open`.
pub fn walks(
    land: &DrawnLand,
    cells: &impl Grid,
    from: Pos,
    is_open: impl Fn(Pos) -> bool,
) -> Vec<(Pos, Vec<Move>)> {
    let floor = |pos| cells.cell(pos).floor;
    let is_end = |pos| {
        pos != from
            && (floor(pos) == Floor::Portal
                || (floor(pos).is_door() && !is_open(pos))
                || land.zone_at(pos).is_some())
    };
    let is_lawn = |&pos: &Pos| {
        land.drawing.holds(pos)
            && cells.cell(pos).piece.is_none()
            && floor(pos).admits_player()
            && land.zone_at(pos).is_none_or(|zone| zone.savepoint.pos == pos && !zone.holds(from))
    };
    let onward = |&pos: &Pos| {
        pos.neighbours().into_iter().filter(move |_| !is_end(pos)).filter(is_lawn).map(|it| (it, 1))
    };
    let parents = dijkstra_all(&from, onward);
    let mut ends: Vec<_> = parents
        .iter()
        .filter(|(pos, _)| floor(**pos).is_landmark() || floor(**pos).is_door())
        .collect();
    ends.sort_by_key(|&(&pos, &(_, steps))| (floor(pos) != Floor::Portal, steps, pos.y, pos.x));
    let slide = |pair: &[Pos]| MoveKind::Slide.towards(pair[0].dir_to(pair[1]));
    ends.into_iter()
        .map(|(pos, _)| (*pos, build_path(pos, &parents).windows(2).map(slide).collect()))
        .collect()
}

/// The next move of a hunt's walkthrough, if its cells are as they are at some moment of that.
pub fn next_in_hunt(land: &DrawnLand, cells: &impl Grid) -> Option<Move> {
    let (way, rehearsal) = (land.ways.first()?, Rehearsal { land, push_limit: 1 });
    let (mut board, mut next) = (land.entered_at(way.from), None);
    for &mv in &way.moves {
        if board.iter().all(|(pos, cell)| !land.drawing.holds(pos) || cells.cell(pos) == cell) {
            next = Some(mv);
        }
        let step = rehearsal.resolve(&board, mv)?;
        rehearsal.take(&mut board, &step);
    }
    next
}
