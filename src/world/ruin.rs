//! What stands at a site.

use std::sync::LazyLock;

use super::sites::Site;
use crate::grid::{Area, Cell, Piece, Pos, Sign, Value};

const RADIUS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Start,
    Arch,
    Temple,
    Colonnade,
    Keep,
    /// A portal behind a gate: a tile that cannot be pushed, and so must be matched.
    Sanctum,
    Summit,
    Camp,
    /// A chest, with the makings of one large tile.
    Treasury,
    /// The same, behind a gate.
    Vault,
    /// The same, with a garrison and the tiles that would neutralise it.
    Fort,
    /// A garrison around a savepoint.
    Barracks,
}

/// In the order of [`Plan`]. A portal or a savepoint has open ground on all eight sides.
const DRAWINGS: [&str; 12] = [
    ". . . .  . . .
     . . . .  . . .
     . . . .  . . .
     . . . @2 . . .
     . . . .  . . .
     . . . .  . . .
     . . . .  . . .",
    ". . . . . . .
     . # # . # # .
     . . . . . # .
     . . . P . . .
     . . . . . # .
     . # # . # # .
     . . . . . . .",
    ". . . . . . .
     . # # G # # .
     . # . . . R .
     . B . P . # .
     . # . . . # .
     . # # G # # .
     . . . . . . .",
    "# . # . # . #
     . . . . . . .
     # . . . . . #
     . . . P . . .
     # . . . . . #
     . . . . . . .
     # . # . # . #",
    "# # G # # . .
     # . . . # . .
     G . . . . . .
     # . . P . . .
     # # . . . . .
     . # . . . S .
     . # # G . . .",
    ". . # 2 # . .
     . # # G # # .
     # # . . . # #
     2 G . P . G 2
     # # . . . # #
     . # # G # # .
     . . # 2 # . .",
    "1024 1024 1024 1024 1024 1024 1024
     1024 #    .    .    .    #    1024
     1024 .    .    .    .    .    1024
     1024 .    .    P    .    .    1024
     1024 .    .    .    .    .    1024
     1024 #    .    .    .    #    1024
     1024 1024 1024 1024 1024 1024 1024",
    ". . . . . . .
     . # # . . . .
     . # . . . . .
     . . . S . . .
     . . . . . # .
     . . . . # # .
     . . . . . . .",
    "# # . . . #  #
     . 4 . 4 . C+ #
     . . . . . .  .
     . . # . . .  .
     . . . 8 . 16 .
     # . . . . .  .
     # # . . . .  #",
    "# # #  # #  # #
     # . .  . .  . #
     # . 16 . 16 . #
     # . .  . .  . #
     # . .  . C+ . #
     # # #  G #  # #
     . . #  4 #  . .",
    "# #  #  G #  #  #
     # !2 .  . .  -4 #
     # .  16 . 16 .  #
     B .  .  . .  .  G
     # .  .  . C+ .  #
     # -2 .  . .  !4 #
     # #  #  G #  #  #",
    "# #  B G B #  #
     # !2 . . . !2 #
     B .  . . . .  B
     # -4 . S . -2 #
     # .  . . . .  #
     # !4 . . . .  #
     # #  # G # #  #",
];

static CELLS: LazyLock<[Vec<Cell>; DRAWINGS.len()]> = LazyLock::new(|| {
    let cell = |word: &str| word.parse().expect("ruins are drawn in cell notation");
    DRAWINGS.map(|drawing| drawing.split_whitespace().map(cell).collect())
});

impl Plan {
    /// For the rooms of a chapter after the first, in order.
    pub const WITH_PORTAL: [Plan; 6] =
        [Plan::Keep, Plan::Colonnade, Plan::Temple, Plan::Colonnade, Plan::Temple, Plan::Sanctum];

    /// What stands in its place where a chest would be too near to a peak.
    pub fn without_chest(self) -> Plan {
        match self {
            Plan::Treasury | Plan::Vault => Plan::Camp,
            Plan::Fort => Plan::Barracks,
            other => other,
        }
    }

    pub fn has_portal(self) -> bool {
        Plan::WITH_PORTAL.contains(&self) || matches!(self, Plan::Arch | Plan::Summit)
    }

    /// The radius of open ground around the centre. It takes in the whole drawing.
    pub fn clearing(self) -> f64 {
        match self {
            Plan::Arch | Plan::Camp | Plan::Summit => 4.3,
            Plan::Start | Plan::Temple => 4.5,
            _ => 5.1,
        }
    }
}

impl Site {
    /// What the site's drawing puts at `pos`, if it reaches there.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        let offset = (pos - self.centre).oriented(self.orientation);
        let cell = CELLS[self.plan as usize][Area::around(Pos::ORIGIN, RADIUS).index(offset)?];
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
    use crate::grid::{Board, Floor};
    use crate::room::Room;
    use crate::search::{Budget, Solver, Verdict, solve};
    use crate::slices::Finish;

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
