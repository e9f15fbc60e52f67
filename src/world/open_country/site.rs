//! One ruin where it stands: its plan, turned and scaled.

use super::ruin::Plan;
use crate::grid::{Cell, Piece, Pos, Sign, Value};
use crate::world::layer::Dice;

/// Ranks that the land may rise for each cell beyond a clearing.
pub const SLOPE: f64 = 0.8;
/// Around the summit's terrace the land is no higher than 1024, the last meal on the way to 2048.
const SUMMIT_RANK: f64 = 11.0;

#[derive(Clone, Copy)]
pub struct Site {
    pub centre: Pos,
    pub plan: Plan,
    /// Which of the plan's eight turns and mirror images.
    pub orientation: u8,
    /// What becomes of the values in the plan.
    pub doublings: i32,
    pub is_negative: bool,
}

impl Site {
    pub fn as_drawn(plan: Plan, centre: Pos) -> Site {
        Site { centre, plan, orientation: 0, doublings: 0, is_negative: false }
    }

    /// Values grow with the distance from the start, a little.
    pub fn varied(plan: Plan, centre: Pos, dice: Dice) -> Site {
        let doublings = (centre.distance(Pos::ORIGIN) / 110.0).min(2.0) as i32;
        Site {
            orientation: dice.again(3).roll(centre, 8) as u8,
            doublings: doublings + i32::from(plan == Plan::Sanctum),
            is_negative: doublings > 0 && dice.again(8).roll(centre, 3) == 0,
            ..Site::as_drawn(plan, centre)
        }
    }

    /// The highest rank that the land may have at `pos`; below 0 in the site's clearing.
    pub fn ceiling(&self, pos: Pos) -> f64 {
        let rise = (pos.distance(self.centre) - self.plan.clearing()) * SLOPE;
        if self.plan == Plan::Summit { SUMMIT_RANK + rise.max(0.0) } else { rise }
    }

    /// What the site's drawing puts at `pos`, if it reaches there.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let offset = (pos - self.centre).oriented(self.orientation);
        let cell = self.plan.cell(offset)?;
        Some(Cell { piece: cell.piece.map(|piece| self.adapted(piece)), ..cell })
    }

    fn adapted(&self, piece: Piece) -> Piece {
        let sign = if self.is_negative { -1 } else { 1 };
        let scaled = |value: Value| {
            let rank = i32::from(value.rank());
            Value::clamped(sign * (rank + rank.signum() * self.doublings))
        };
        match piece {
            Piece::Tile(value) => Piece::Tile(scaled(value)),
            Piece::Hostile(value, breed) => Piece::Hostile(scaled(value), breed),
            Piece::Chest(_) if self.is_negative => Piece::Chest(Sign::Minus),
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Area, Board, Floor};
    use crate::room::Room;
    use crate::search::{Budget, Verdict};
    use crate::slices::Finish;
    use crate::solver::{Solver, solve};

    #[test]
    fn the_makings_beside_each_chest_can_all_be_merged_and_fed_to_it() {
        for (plan, player) in [(Plan::Treasury, "@1"), (Plan::Vault, "@4"), (Plan::Fort, "@8")] {
            let site = Site::as_drawn(plan, Pos::ORIGIN);
            let door = Cell { floor: Floor::Portal, ..player.parse().unwrap() };
            let cell = |pos| {
                site.cell(pos).unwrap_or(if pos == Pos::new(0, 4) { door } else { Cell::WALL })
            };
            // A garrison moves on the clock, so it can be outrun, as one in a room could not.
            let start = Board::from_fn(Area::around(Pos::ORIGIN, 4), cell)
                .mapped(|_, cell| if cell.has_hostile() { Cell::EMPTY } else { cell });
            let rules = "allow = ['slide']\nexit_points = 32";
            let room = Room { start, ..crate::testing::room(rules, "@2 P") };
            let verdict = solve(&room, Solver::AStar, Budget::of(3_000_000)).finish().verdict;
            assert!(matches!(verdict, Verdict::Solved(_)), "{plan:?}: {verdict:?}");
        }
    }
}
