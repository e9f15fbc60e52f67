//! How hard a solution is to find. Its length says little, as most of a long one may be walking.

use crate::grid::{Change, Piece, chains};
use crate::room::{Room, RoomState, unused_lessons};
use crate::search::estimate::Estimate;

/// The least intricacy of each difficulty, and of what is too hard for any.
const THRESHOLDS: [u32; 6] = [5, 9, 14, 19, 24, 40];
/// What it counts for that a solution does not use a mechanic of its theme.
const UNUSED_LESSON: u32 = 6;

/// No solution need be longer than this to reach the difficulty.
pub fn longest(difficulty: u8) -> usize {
    6 + 5 * usize::from(difficulty)
}

/// That of a room with a solution.
pub fn difficulty_of(room: &Room) -> u8 {
    let found = intricacy(room);
    1 + THRESHOLDS[1..5].iter().filter(|&&least| found >= least).count() as u8
}

/// How far a solved room is from being one of its difficulty that uses what it teaches.
pub fn shortfall(room: &Room) -> u32 {
    let level = usize::from(room.difficulty);
    let (found, least, most) = (intricacy(room), THRESHOLDS[level - 1], THRESHOLDS[level] - 1);
    found.abs_diff(found.clamp(least, most)) + UNUSED_LESSON * unused_lessons(room).len() as u32
}

/// One for each new thing done to a piece, and one for each move that looks wrong: one that leads
/// away from the portal, or makes the player smaller.
pub fn intricacy(room: &Room) -> u32 {
    let (distances, mut state) = (Estimate::walking(room), RoomState::new(room));
    let size = |piece: Option<Piece>| piece.and_then(Piece::value).map(|it| it.rank().abs());
    let (mut total, mut last_deed) = (0, None);
    for &mv in room.solution.iter().flat_map(|solution| &solution.moves) {
        let Ok(turn) = state.play_turn(room, mv) else { break };
        let (from, to) = (turn[0], turn[1]);
        // Pushing a tile along for three cells is one idea, not three.
        let deed = chains(&turn).any(touches_a_piece).then_some((mv, to.before));
        total += u32::from(deed.is_some() && deed != last_deed);
        total += u32::from(distances.at(to.pos) > distances.at(from.pos));
        total += u32::from(size(to.after) < size(from.before));
        last_deed = deed;
    }
    total
}

fn touches_a_piece(chain: &[Change]) -> bool {
    chain[1].before.is_some()
}
