//! Plays a room's official solution through, to see that it does what the file says.

use super::{Mechanic, Room, RoomError, RoomState, Solution, Status};

/// The official solution must win, and use each mechanic that the room claims to teach.
pub fn check_teaching(room: &Room) -> Result<&Solution, RoomError> {
    let (solution, unused) = replay(room)?;
    let Some(lesson) = unused.first().map(|it| it.name()) else { return Ok(solution) };
    Err(RoomError::at(solution.line, message!("room-lesson-unused", lesson)))
}

/// The official solution, if there is one and it wins.
pub fn check_solution(room: &Room) -> Result<&Solution, RoomError> {
    replay(room).map(|(solution, _)| solution)
}

/// What the room teaches and a winning solution does not use.
pub fn unused_lessons(room: &Room) -> Vec<Mechanic> {
    replay(room).map_or_else(|_| room.teaches.clone(), |(_, unused)| unused)
}

/// The position that the lure leads to, if there is one. Each of its moves must be legal.
pub fn after_lure(room: &Room) -> Result<Option<RoomState>, RoomError> {
    let Some(lure) = &room.lure else { return Ok(None) };
    let mut state = RoomState::new(room);
    for (number, &mv) in (1..).zip(&lure.moves) {
        state.play_turn(room, mv).map_err(|reason| {
            let (mv, cause) = (mv.to_string(), reason.message());
            RoomError::at(lure.line, message!("room-lure-blocked", number, mv, cause))
        })?;
    }
    Ok(Some(state))
}

/// Also returns what the room teaches and the solution does not use.
fn replay(room: &Room) -> Result<(&Solution, Vec<Mechanic>), RoomError> {
    let solution = room.solution.as_ref().ok_or(RoomError::whole(message!("room-no-solution")))?;
    let failure = |cause| RoomError::at(solution.line, cause);
    let mut state = RoomState::new(room);
    let mut unused = room.teaches.clone();
    for (number, &mv) in (1..).zip(&solution.moves) {
        let changes = state.play_turn(room, mv).map_err(|reason| {
            let (mv, cause) = (mv.to_string(), reason.message());
            failure(message!("room-solution-blocked", number, mv, cause))
        })?;
        unused.retain(|mechanic| !mechanic.is_used(mv, &changes, &state.board));
    }
    match state.status {
        Status::Won => Ok((solution, unused)),
        Status::Lost => Err(failure(message!("room-solution-consumed"))),
        Status::Playing => Err(failure(message!("room-solution-falls-short"))),
    }
}
