//! How hard a solution is to find. Its length says little, as most of a long one may be walking.

use super::estimate::Estimate;
use crate::grid::{Change, Piece, chains};
use crate::room::{Room, RoomState};

/// The least intricacy of each difficulty above 1.
const THRESHOLDS: [u32; 4] = [9, 14, 19, 24];

/// From 1 to 5, by the intricacy of the room's solution.
pub fn difficulty_of(room: &Room) -> u8 {
    let found = intricacy(room);
    1 + THRESHOLDS.iter().filter(|&&least| found >= least).count() as u8
}

/// One for each new thing done to a piece, and one for each move that looks wrong: one that leads
/// away from the portal, or makes the player smaller.
pub fn intricacy(room: &Room) -> u32 {
    let (distances, mut state) = (Estimate::walking(room), RoomState::new(room));
    let size = |piece: Option<Piece>| piece.and_then(Piece::value).map(|it| it.rank().abs());
    let (mut total, mut last_deed) = (0, None);
    for &mv in room.official_moves() {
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

#[cfg(test)]
mod tests {
    use crate::testing::room;

    #[test]
    fn walking_is_not_intricate_and_wrong_looking_moves_are() {
        let intricacy = |solution, drawing| {
            super::intricacy(&room(&format!("solution = '{solution}'"), drawing))
        };
        assert_eq!(intricacy("r r r", "@2 . . P"), 0);
        assert_eq!(intricacy("r r r", "@2 8 . P ."), 1);
        assert_eq!(intricacy("sl r r", ". @2 P"), 3);
    }
}
