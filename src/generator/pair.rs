//! Two rooms as one, in which the first gives the value that the second needs.

use strum::VariantArray;

use super::reshape::{rescaled, turned, walled};
use crate::grid::{Board, Cell, Floor, Grid, Playfield, Pos};
use crate::room::{Exit, Mechanic, Room, RoomState};

/// The two as one room, and the second as it is scaled there.
pub fn paired(first: &Room, second: &Room, orientations: [u8; 2]) -> Option<(Room, Room)> {
    let end = RoomState::new(first).after(first, &first.solution.as_ref()?.moves).ok()?;
    let (brought, own) = (end.board.player_value()?.rank(), second.start.player_value()?.rank());
    let second = rescaled(second, brought.abs() - own.abs(), (brought * own.signum()).signum() | 1)
        .filter(|it| it.start.player_value() == end.board.player_value())
        // Kin would step in one part while the other is being played.
        .filter(|it| it.push_limit == first.push_limit && !it.kin && !first.kin)?;
    let [before, after] = [(first, orientations[0]), (&second, orientations[1])]
        .map(|(it, way)| turned(&it.start, way));
    let start = joined(&before, &after)?;
    let points = [first, &second].into_iter().filter_map(|it| it.exit.points).reduce(|a, b| a + b);
    let part = |name: &'static str| move |hint| format!("{name} {hint}");
    let is_taught = |it: &Mechanic| first.teaches.contains(it) || second.teaches.contains(it);
    let clear = first.exit.clear || second.exit.clear;
    let room = Room {
        idea: format!("{} Then: {}", first.idea, second.idea),
        hints: (first.hints.iter().map(part("First part:")))
            .chain(second.hints.iter().map(part("Second part:")))
            .collect(),
        teaches: Mechanic::VARIANTS.iter().copied().filter(is_taught).collect(),
        allow: [first, &second].into_iter().map(|it| &it.allow).max_by_key(|it| it.len())?.clone(),
        exit: Exit { value: second.exit.value, points, clear },
        start,
        ..first.clone()
    };
    Some((room, second))
}

/// The second room to the right of the first, whose portal becomes a gray passage to the second's
/// start. `None` unless only walls lie between those two.
fn joined(first: &Board, second: &Board) -> Option<Board> {
    let mut portals = first.floors(|it| it == Floor::Portal);
    let portal =
        portals.next().filter(|&it| first.cell(it).piece.is_none() && portals.next().is_none())?;
    let start = second.player_pos();
    // The two share one column of wall.
    let offset = Pos::new(first.area().width - 1, portal.y - start.y);
    let passage = || (portal.x..start.x + offset.x).map(|x| Pos::new(x, portal.y));
    let is_wall = |pos| first.cell(pos) == Cell::WALL && second.cell(pos - offset) == Cell::WALL;
    let before = first.iter().filter(|&(pos, _)| pos != portal);
    let after = second.iter().map(|(pos, cell)| {
        (pos + offset, if pos == start { Cell::bare(cell.floor) } else { cell })
    });
    let gray = passage().map(|pos| (pos, Cell::bare(Floor::GrayMembrane)));
    passage().skip(1).all(is_wall).then(|| walled(before.chain(after).chain(gray)))
}
