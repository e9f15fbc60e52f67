//! The plan of the overworld's hostiles: each follows the room rule, within a short sight.

use crate::grid::{Board, Pos, Stage};
use crate::rules::Move;
use crate::rules::chase::Scent;

/// Steps, over floors that hostiles may enter, at which a hostile notices the player.
const SIGHT: u32 = 8;
/// How much of the world a plan needs: the sight, and the cells that a push can reach.
pub const WAKING_RADIUS: i32 = SIGHT as i32 + 2;

/// A move that a hostile means to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub from: Pos,
    pub mv: Move,
}

/// One step for each hostile that has noticed the player, in the order in which to take them.
pub fn plan_prowlers(mut surroundings: Board) -> Vec<Intent> {
    let scent = Scent::spread(&surroundings, surroundings.player_pos(), SIGHT);
    let hostiles: Vec<_> = surroundings.hostiles().collect();
    let plan = |from| {
        surroundings.player_value()?;
        let (mv, step) = scent.follow(&surroundings, from)?;
        surroundings.apply_all(&step.changes);
        Some(Intent { from, mv })
    };
    hostiles.into_iter().filter_map(plan).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    fn plan(drawing: &str) -> Vec<String> {
        let describe = |intent: Intent| format!("{} {}", intent.from.x, intent.mv);
        plan_prowlers(board(drawing)).into_iter().map(describe).collect()
    }

    #[test]
    fn only_hostiles_within_sight_give_chase() {
        assert_eq!(plan("!4 . . . . . . . @2 . . . . . . . . !-4"), ["0 r"]);
    }

    #[test]
    fn a_gray_membrane_hides_the_player() {
        assert_eq!(plan("!2 . G @2 B . !4"), ["6 l"]);
    }

    #[test]
    fn the_chase_ends_with_the_first_strike() {
        assert_eq!(plan("!4 @2 . !2"), ["0 sr"]);
    }
}
