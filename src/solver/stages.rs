//! A long room is too much for one search, but the stretches between its savepoints are not.

use super::assumptions::{
    Assumptions, EXIT_CONDITIONS, FOUR_PIECES, ROCK, STILL_FLOORS, STRAIGHT_MOVES,
};
use super::estimate::Estimate;
use super::{Solver, solve_from};
use crate::grid::{Cell, Floor, Playfield, Pos};
use crate::room::{Exit, Room, RoomState, Status};
use crate::rules::Move;
use crate::search::Budget;

/// A stage is the room with walls behind the player and a portal ahead. That is a fair model only if
/// the floors that those replace do nothing, and if what lies behind no longer moves with the player.
const ASSUMES: Assumptions =
    Assumptions(&[STILL_FLOORS, FOUR_PIECES, STRAIGHT_MOVES, EXIT_CONDITIONS, ROCK]);

/// A way to win by the `landings` of the official solution on savepoints, if there are any. Finding
/// none proves nothing.
pub async fn solve(
    room: &Room,
    landings: &[RoomState],
    start: &RoomState,
    budget: Budget<'_>,
) -> Option<Vec<Move>> {
    if landings.is_empty() || !ASSUMES.hold_in(room) {
        return None;
    }

    let distances = Estimate::walking(room);
    let distance = |state: &RoomState| distances.at(state.board.player_pos());
    let (mut state, mut way) = (start.clone(), Vec::new());
    while state.status == Status::Playing {
        let (ahead, behind): (Vec<&RoomState>, Vec<_>) =
            landings.iter().partition(|it| distance(it) < distance(&state));
        // Going back only multiplies the states. One step is left, for dodging a hostile.
        let is_way_back = |pos: Pos| {
            behind.iter().any(|it| {
                pos.manhattan(it.board.player_pos()) == 2
                    && distances.at(pos) == distance(it).map(|steps| steps + 2)
            })
        };
        let stage = stage(room, &state, ahead.first().copied(), is_way_back);
        let from = RoomState { board: stage.start.clone(), ..state };
        let moves = solve_from(&stage, from, Solver::AStar, budget).await.verdict.solution()?;
        state = state.after(room, &moves).ok()?;
        // Walls and portals were moved, so the moves are checked in the real room.
        if state.status != Status::Won
            && ahead.first().is_none_or(|it| distance(it) != distance(&state))
        {
            return None;
        }
        way.extend(moves);
    }
    (state.status == Status::Won).then_some(way)
}

/// The room from this position on. It ends at the `goal`'s cell, with its value and points, if there
/// is one.
fn stage(
    room: &Room,
    state: &RoomState,
    goal: Option<&RoomState>,
    is_walled: impl Fn(Pos) -> bool,
) -> Room {
    let start = state.board.mapped(|pos, cell| match (cell.floor, goal) {
        _ if is_walled(pos) => Cell::WALL,
        (_, Some(goal)) if pos == goal.board.player_pos() => Cell { floor: Floor::Portal, ..cell },
        (Floor::Portal, Some(_)) => Cell { floor: Floor::Savepoint, ..cell },
        _ => cell,
    });
    let exit = goal.map_or(room.exit, |goal| Exit {
        value: goal.board.player_value(),
        points: room.exit.points.map(|_| goal.points),
        clear: false,
    });
    Room { start, exit, ..room.clone() }
}
